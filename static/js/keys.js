// A key presses the button that names it in data-key, so the keyboard can do what the mouse can.
{
  const waiting = [];
  let busy = 0;

  function press(key) {
    const button = [...document.querySelectorAll("[data-key]")]
      .find((each) => !each.disabled && each.dataset.key.split(" ").includes(key));
    if (button?.matches("input")) button.focus();
    else button?.click();
    return !!button;
  }

  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (key === "Escape") {
      for (const menu of document.querySelectorAll(".menu[open]")) menu.open = false;
      if (!target.closest("dialog")) target.blur();
      return;
    }
    if (key === "Enter" && target.dataset.enter) {
      target.blur();
      return document.getElementById(target.dataset.enter).click();
    }
    const typing = target.matches("input:not([type=checkbox]), textarea, select");
    const chord = event.ctrlKey || event.metaKey || event.altKey;
    if (typing || chord || event.repeat || document.querySelector("dialog[open]")) return;
    // A quick typist's next key is meant for the board that the last one brings.
    if (busy && key.length === 1) waiting.push(key);
    else if (press(key)) event.preventDefault();
  });

  document.addEventListener("htmx:beforeSend", ({ detail }) => {
    busy += 1;
    detail.xhr.addEventListener("loadend", () => {
      busy -= 1;
      if (detail.xhr.status !== 200 || document.querySelector("dialog[open]")) waiting.length = 0;
      while (!busy && waiting.length) press(waiting.shift());
    });
  });

  // A list chosen from with the mouse would keep the focus, and take the next key as a choice.
  let pointing = false;
  for (const name of ["pointerdown", "keydown"]) {
    document.addEventListener(name, () => { pointing = name === "pointerdown"; }, true);
  }
  document.addEventListener("change", ({ target }) => {
    if (pointing && target.matches("select[data-carry]")) target.blur();
  });

  // Each list follows its own news, and only when there is some. The page itself never jumps.
  const seen = {};
  function follow(list, selector) {
    const box = document.getElementById(list);
    const item = box?.querySelector(selector);
    const news = item && (item.id || item.textContent);
    if (seen[list] === news) return;
    seen[list] = news;
    if (!item) return;
    const outer = box.getBoundingClientRect(), inner = item.getBoundingClientRect();
    if (inner.bottom > outer.bottom) box.scrollTop += inner.bottom - outer.bottom;
    else if (inner.top < outer.top) box.scrollTop += inner.top - outer.top - 30;
  }
  for (const name of ["DOMContentLoaded", "htmx:afterSwap", "wasteland:pushed"]) {
    document.addEventListener(name, () => {
      follow("order", ".selected");
      follow("targets", "[aria-checked=true]");
      follow("log", ":scope > :first-child .entries > :last-child");
    });
  }
}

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
    // A field keeps the focus for a moment after its dialog has closed.
    const typing = target.matches("input:not([type=checkbox]), textarea, select") && !target.closest("dialog:not([open])");
    const chord = event.ctrlKey || event.metaKey || event.altKey;
    if (typing || chord || event.repeat || document.querySelector("dialog[open]")) return;
    // A quick typist's next key is meant for the board that the last one brings.
    if (busy && key.length === 1) waiting.push(key);
    else if (press(key)) event.preventDefault();
  });

  document.addEventListener("htmx:beforeSend", ({ detail }) => {
    if (detail.elt.id === "catch-up") return; // It gives way to a click.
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
}

// What every page needs around htmx: morphing, dialogs, menus and failures. No rules live here.
{
  const byId = (id) => document.getElementById(id);
  const on = (name, handler, capture) => document.addEventListener(name, handler, capture);

  // A swap leaves alone what someone has opened, is typing, or has loaded for themselves.
  Idiomorph.defaults.ignoreActiveValue = true;
  Object.assign(Idiomorph.defaults.callbacks, {
    beforeNodeMorphed: (old, fresh) => {
      if (old.nodeType !== Node.ELEMENT_NODE) return true;
      if (old.id === fresh.id && fresh.matches("[data-kept]")) return false;
      if (old.matches("[data-keep]") && old.id === fresh.id && fresh.matches("[data-keep]")) return false;
      return old.matches("input, select, textarea") || !old.isEqualNode(fresh) || !!old.querySelector("input, select");
    },
    beforeAttributeUpdated: (name, node) =>
      name !== "open" && !(name === "value" && node.matches("[data-typed]")),
  });
  // ignoreActiveValue would also freeze a focused button's label.
  for (const name of ["htmx:beforeSwap", "wasteland:pushing"]) {
    on(name, () => {
      Idiomorph.defaults.ignoreActiveValue = document.activeElement.matches("input:not([type=checkbox]), textarea");
    });
  }

  on("click", (event) => {
    // The second click of a double click must not resolve a second round.
    if (event.detail > 1 && event.target.closest("[data-once]")) return event.stopPropagation();
    // What has a tooltip lies over the row's own button.
    const row = event.target.closest(event.shiftKey ? "[data-row], [title]" : "[title]:not(button)")?.closest(".unit");
    const button = row?.querySelector(event.shiftKey ? ".check" : "[data-row]");
    if (button && event.isTrusted) {
      event.stopPropagation();
      button.click();
    }
  }, true);

  on("click", ({ target }) => {
    for (const menu of document.querySelectorAll(".menu[open]")) {
      if (!menu.querySelector("summary").contains(target)) menu.open = false;
    }
    if (target.closest("[data-closes]")) target.closest("dialog").close();
    byId(target.closest("[data-opens]")?.dataset.opens)?.showModal();
    if (target.closest("[data-print]")) print();
    if (target.closest("[data-add-row]")) addRow(target.closest("[data-rows]"));
    if (target.closest("[data-copies]")) copy(target.closest("[data-copies]"));
  });

  function addRow(rows) {
    const total = rows.querySelector("[name$=TOTAL_FORMS]");
    const template = rows.querySelector("template");
    template.insertAdjacentHTML("beforebegin", template.innerHTML.replaceAll("__prefix__", total.value++));
    template.previousElementSibling.querySelector("input").focus();
  }

  // navigator.clipboard is missing over plain HTTP, which is how a table's devices connect.
  async function copy(button) {
    const source = byId(button.dataset.copies);
    source.select();
    const copied = document.execCommand("copy") ||
      await navigator.clipboard?.writeText(source.value).then(() => true, () => false);
    button.textContent = copied ? "Copied" : "Selected: now copy it";
  }

  on("htmx:afterSwap", ({ detail }) => {
    const dialog = byId("dialog");
    if (detail.target === dialog) {
      if (!dialog.open) dialog.showModal();
      // On a phone, focusing a field would cover the dialog with the keyboard.
      const first = matchMedia("(hover: none)").matches ? null : dialog.querySelector("input:not([type=hidden]), select, textarea");
      (dialog.querySelector("[aria-invalid]") ?? dialog.querySelector("[autofocus]") ?? first)?.focus();
    } else if (detail.requestConfig?.verb === "post" && detail.target.id === "board") {
      dialog?.close();
      if (detail.xhr.status === 200) {
        for (const input of document.querySelectorAll("[data-typed]")) input.value = input.defaultValue;
      }
    }
    speak();
  });

  // A screen reader hears each new line of the log, and whose turn it is, once.
  const lines = () => [...document.querySelectorAll("[data-spoken]")].reverse()
    .flatMap((each) => each.dataset.spoken.split("\n"));
  let heard = lines();
  function speak() {
    const now = lines();
    const fresh = now.filter((line) => !heard.includes(line));
    heard = now;
    if (fresh.length) byId("spoken").textContent = fresh.join(" ");
  }
  on("wasteland:pushed", speak);

  const trouble = (text) => { byId("trouble").textContent = text; };
  on("htmx:responseError", ({ detail: { xhr } }) => {
    const page = new DOMParser().parseFromString(xhr.responseText, "text/html");
    trouble(page.querySelector("[data-trouble]")?.textContent ?? `That did not work (error ${xhr.status}). Try again.`);
  });
  for (const name of ["htmx:sendError", "htmx:timeout"]) {
    on(name, () => trouble("Wasteland cannot be reached, so that may not have been saved. Try again: it is never done twice."));
  }
  on("htmx:afterOnLoad", ({ detail }) => { if (!detail.failed) trouble(""); });
  byId("trouble").addEventListener("click", () => trouble(""));
}

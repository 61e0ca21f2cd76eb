// Times in the reader's own zone. The text lives in a shadow root, where a morph leaves it alone.
customElements.define("local-time", class extends HTMLElement {
  static observedAttributes = ["datetime"];

  attributeChangedCallback() {
    const style = { dateStyle: "medium", timeStyle: this.hasAttribute("seconds") ? "medium" : "short" };
    const text = new Date(this.getAttribute("datetime")).toLocaleString([], style);
    (this.shadowRoot ?? this.attachShadow({ mode: "open" })).textContent = text;
  }
});

document.addEventListener("htmx:load", () => {
  for (const input of document.querySelectorAll("[data-zone]")) {
    input.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
  }
});

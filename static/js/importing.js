// While an import's form is on its way, show how far the server has come.
{
  const form = document.querySelector("[data-progress]");
  const working = form.querySelector(".working");
  const [bar, words] = working.children;

  async function ask() {
    const { done, total } = await (await fetch(form.dataset.progress)).json();
    if (total) {
      Object.assign(bar, { max: total, value: done });
      words.textContent = `Saving: ${done.toLocaleString()} of ${total.toLocaleString()}`;
    }
    if (!working.hidden) setTimeout(ask, 300);
  }

  form.addEventListener("submit", (event) => {
    if (!working.hidden) return event.preventDefault();
    working.hidden = false;
    if (event.submitter?.name === "save") setTimeout(ask, 300);
  });
  form.elements.file.addEventListener("change", () => form.requestSubmit());
  // The Back button may bring the page back as it was left.
  addEventListener("pageshow", () => { working.hidden = true; });
}

// Each list follows its own news, and only when there is some. The page itself never jumps.
{
  const seen = {};
  function follow(list, selector) {
    const box = document.querySelector(list);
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
      follow("#order", ".selected");
      follow("#targets", "[aria-checked=true]");
      follow(".screen .story, .pane > #log", "#log > :first-child .entries > :last-child");
    });
  }
}

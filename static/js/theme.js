// Runs before the first paint. With no choice stored, the system's setting is followed.
{
  const root = document.documentElement;
  const chosen = localStorage.getItem("wasteland-theme");
  if (chosen) root.dataset.theme = chosen;

  document.addEventListener("click", (event) => {
    if (!event.target.closest("[data-theme-switch]")) return;
    const system = matchMedia("(prefers-color-scheme: light)").matches ? "light" : "dark";
    root.dataset.theme = (root.dataset.theme ?? system) === "dark" ? "light" : "dark";
    localStorage.setItem("wasteland-theme", root.dataset.theme);
  });
}

// Keeps a page up to date over server-sent events, and says so when it cannot.
{
  const byId = (id) => document.getElementById(id);
  const host = document.querySelector("[data-stream]");
  const SILENCE_MS = 35_000; // The server sends a pulse every 15 seconds.
  const PUT_OFF_MS = 150;
  const parser = document.createElement("template");
  const banner = byId("offline");
  let source, watchdog, revision, asked, drawing, busy = 0, overtaken = {}, putOff = {};

  function connect() {
    disconnect();
    // A browser allows six connections to a host, so a hidden tab gives its own up.
    if (document.hidden) return;
    source = new EventSource(host.dataset.stream);
    source.onopen = () => { banner.hidden = true; listen(SILENCE_MS); };
    source.onmessage = ({ data }) => { listen(SILENCE_MS); receive(JSON.parse(data)); };
    source.onerror = () => (source.readyState === EventSource.CLOSED ? refused() : lost());
    source.addEventListener("revoked", () => location.reload());
    listen(5000);
  }

  function disconnect() {
    source?.close();
    clearTimeout(watchdog);
  }

  function listen(ms) {
    clearTimeout(watchdog);
    watchdog = setTimeout(lost, ms);
  }

  function lost() {
    disconnect();
    banner.hidden = false;
    watchdog = setTimeout(connect, 1500);
  }

  // EventSource does not say why it was turned away. A 404 is a link revoked while we slept.
  async function refused() {
    disconnect();
    const asking = new AbortController();
    const answer = await fetch(host.dataset.stream, { signal: asking.signal, redirect: "manual" }).catch(() => null);
    asking.abort();
    if (answer?.status === 404 || answer?.type === "opaqueredirect") location.reload();
    else if (answer?.status !== 204) lost();
  }

  function receive({ revision: latest, ...fragments }) {
    if (busy) Object.assign(overtaken, fragments);
    else if (fragments.turn) byId("refusal")?.remove(); // It was about a turn that has changed.
    draw(fragments);
    if (latest) { revision = latest; catchUp(); }
  }

  // What is on another tab waits, so that what is on screen is painted first.
  function draw(fragments) {
    const covered = ([id]) => byId(byId(id).closest("[data-shown-by]")?.dataset.shownBy)?.checked === false;
    const all = Object.entries({ ...putOff, ...fragments });
    putOff = Object.fromEntries(all.filter(covered));
    morph(all.filter((each) => !covered(each)));
    if (all.some(covered)) drawing ??= setTimeout(drawTheRest, PUT_OFF_MS);
  }

  function drawTheRest() {
    const rest = Object.entries(putOff);
    [putOff, drawing] = [{}, null];
    morph(rest);
  }

  function morph(fragments) {
    if (!fragments.length) return;
    host.dispatchEvent(new Event("wasteland:pushing", { bubbles: true }));
    for (const [id, html] of fragments) {
      parser.innerHTML = html; // Twice as quick as the document that idiomorph would parse it into.
      mend(byId(id), parser.content.firstElementChild);
    }
    host.dispatchEvent(new Event("wasteland:pushed", { bubbles: true }));
  }

  // A slow answer to a tap may be older than a push, which the server would never send again.
  function answered() {
    busy -= 1;
    draw(overtaken);
    if (!busy) overtaken = {};
    catchUp();
  }

  // A GM's page asks for itself, unless the change was its own click.
  function catchUp() {
    if (busy || !revision) return;
    const shown = byId("board").dataset.revision;
    const stale = !(Number(revision) <= Number(shown));
    [asked, revision] = [revision, null];
    if (stale) htmx.trigger(host, "wasteland:changed");
  }

  if (host) {
    document.addEventListener("htmx:beforeSend", ({ detail }) => {
      busy += 1;
      detail.xhr.addEventListener("loadend", answered);
    });
    // A click cuts catching up short, and may only open a dialog. So look again after it.
    host.addEventListener("htmx:sendAbort", () => setTimeout(() => { revision ??= asked; catchUp(); }));
    document.addEventListener("visibilitychange", connect);
    addEventListener("online", connect);
    addEventListener("offline", lost);
    addEventListener("pagehide", disconnect);
    addEventListener("pageshow", connect);
  }
}

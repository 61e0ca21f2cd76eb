// Makes a pushed fragment match its new HTML. Idiomorph takes three times as long over a whole one,
// so it is given only what a person can change: fields, and things that open.
function mend(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (old.nodeType !== Node.ELEMENT_NODE) old.data = fresh.data;
  else if (old.matches("input, select, textarea, details")) Idiomorph.morph(old, fresh).forEach(htmx.process);
  else {
    mendAttributes(old, fresh);
    mendChildren(old, fresh);
  }
}

function mendAttributes(old, fresh) {
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (old.getAttribute(name) === value) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
    if (name.startsWith("hx-")) htmx.process(old);
  }
}

function mendChildren(old, fresh) {
  const named = new Map([...old.children].map((each) => [each.id, each]));
  const wanted = new Set([...fresh.children].map((each) => each.id));
  for (const [id, each] of named) if (id && !wanted.has(id)) each.remove();
  let next = old.firstChild;
  for (const child of [...fresh.childNodes]) {
    const twin = child.id ? named.get(child.id) : !next?.id && next;
    if (twin?.nodeName !== child.nodeName) {
      old.insertBefore(child, next);
      if (child.nodeType === Node.ELEMENT_NODE) htmx.process(child);
      continue;
    }
    if (twin === next) next = next.nextSibling;
    else (old.moveBefore ?? old.insertBefore).call(old, twin, next); // Only the first keeps the focus.
    mend(twin, child);
  }
  while (next?.nextSibling) next.nextSibling.remove();
  next?.remove();
}

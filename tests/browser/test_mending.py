"""static/js/mend.js, on random pairs of fragments."""

import random

from tests.browser.test_phones import join

MENDED = """(pairs) => pairs.filter(([before, after]) => {
    const parse = (html) => Object.assign(document.createElement("div"), {innerHTML: html});
    const old = document.body.appendChild(parse(before));
    const named = [...old.children].filter((each) => each.id);
    mend(old, parse(after));
    const kept = named.every((each) => (old.children[each.id] ?? each) === each);
    old.remove();
    return !(kept && old.isEqualNode(parse(after)));
})"""


def fragment(chance, prefix="n", depth=2):
    parts = []
    for number in chance.sample(range(6), chance.randint(0, 5)):
        name = f"{prefix}{number}"
        inside = fragment(chance, name, depth - 1) if depth else chance.choice(["", "7", "12"])
        marks = chance.choice(["", ' class="out"', ' class="now" title="Up"'])
        tag = chance.choice(["b", "span"])
        shapes = [f'<i id="{name}"{marks}>{inside}</i>', f"<{tag}{marks}>{inside}</{tag}>", name]
        parts.append(chance.choice(shapes))
    return "".join(parts)


def test_a_mended_fragment_is_the_new_one_and_keeps_its_named_elements(serve, new_page):
    chance = random.Random(9)
    phone = join(new_page, serve("--demo").links[1])
    assert phone.evaluate(MENDED, [(fragment(chance), fragment(chance)) for _ in range(500)]) == []

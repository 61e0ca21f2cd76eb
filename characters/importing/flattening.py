"""The tables within a sheet, turned into lines of `label: value`."""

import re
from collections.abc import Iterator

from wasteland.rules.attributes import ATTRIBUTES

from . import labels, literal, sections
from .lines import Line

_WEAPON_BESIDE = re.compile(
    rf"((?:{labels.any_of(labels.ATTRIBUTES | labels.SKILLS)})[\s:=]{{1,4}}\d{{1,3}}%?)"
    r"(?:\t+|  )(?=[\w.].{2,60}(?:\b(?:dmg|damage)\b|\dd\d))(.+)",
    re.IGNORECASE,
)
_LONE_VALUE = re.compile(r"\d[\d,]{0,8}(?: ?/ ?[\d,]{1,9})?%?(?: \([^()]{1,40}\))?")
_IN_SECOND_COLUMN = re.compile(
    r"(?P<first>[^\t]*\t[^\t]*)\t+(?P<label>(?P<weapon>weapon(?: \d)?)|damage|dmg|ap|ap cost):?"
    r"\t(?P<value>(?(weapon)(?!damage|dmg))[^\t]+)\t*",
    re.IGNORECASE,
)
_TOTALS = {"total", "final", "current", "effective", "value", "score", "rank", "ranks", "now"}
_SCORES = labels.ATTRIBUTES | labels.INITIALS
_ADDENDS = {"bonus", "mod", "mods", "modifier", "racial", "points", "gear", "spent", ""}
_SLASHED = re.compile(
    r"(?<![\w/])(?P<labels>[a-z]{1,12}(?: ?/ ?[a-z]{1,12}){1,6}) ?[:=]? ?"
    r"(?P<values>\d{1,5}(?: ?/ ?\d{1,5}){1,6})",
    re.IGNORECASE,
)
_SEVEN = re.compile(
    r"(?:(?:s\W?p\W?e\W?c\W?i\W?a\W?l|stats|attributes)\b[\s.:=(\[–—-]{0,6})"
    r"(?P<scores>\d[\d\s/|,.–-]{5,60})(?![\d\s/|,.–-]{0,9}(?:str|s\b))",
    re.IGNORECASE,
)


def flattened(lines: list[Line]) -> Iterator[Line]:
    lines = _weapons_column_last(lines)
    titles: list[str] = []
    taken = -1
    for at, line in enumerate(lines):
        if at <= taken:
            continue
        following = [each for each in range(at + 1, min(at + 3, len(lines))) if lines[each].text]
        below = lines[following[0]] if following else Line(0, "")
        cells = _cells(line)
        words = [labels.key(cell) for cell in cells]
        if _heads_columns(words, line.text):
            titles = words
            yield line._replace(text="Weapons" if _damage_in(words) else cells[0])
        elif scores := _total_row(cells, lines[at + 1 : at + 8]):
            titles, taken = [], at + 1 + scores[0]
            yield from (lines[taken]._replace(text=text) for text in scores[1])
        elif stacked := _stacked(lines[at : at + 4 * len(ATTRIBUTES)]):
            titles, taken = [], at + stacked[0]
            yield from stacked[1]
        elif paired := _paired(line, below):
            titles, taken = [], following[0]
            yield from (below._replace(text=text) for text in paired)
        elif titles and len(cells) > 1:
            if "\t" not in line.text:
                cells = _under_total(titles, cells)
            texts = _weapon(titles, cells) if _damage_in(titles) else _totals(titles, cells)
            yield from (line._replace(text=text) for text in texts)
        else:
            titles = titles if not line.text and _damage_in(titles) and "\t" in below.text else []
            beside = _WEAPON_BESIDE.fullmatch(line.text.strip())
            for text in beside.groups() if beside else sections.parted(line.text.strip()):
                yield line._replace(text=_spelt_special(text))


def _cells(line: Line) -> list[str]:
    if "\t" in line.text:
        return [cell.strip() for cell in line.text.rstrip().split("\t")]
    return [cell.strip() for cell in re.split(r"\||  +", line.text) if cell.strip()]


def _weapons_column_last(lines: list[Line]) -> list[Line]:
    """`Weapon`, `Damage` and `AP` down a second column are moved below the first, together."""
    kept, moved = [], list[Line]()
    for line in lines:
        found = _IN_SECOND_COLUMN.fullmatch(line.text)
        if found and (moved or found["weapon"]):
            moved.append(line._replace(text=f"{found['label']}: {found['value']}"))
            kept.append(line._replace(text=found["first"]))
        else:
            kept += [*moved, line]
            moved = []
    return kept + moved


def _under_total(titles: list[str], cells: list[str]) -> list[str]:
    """Spaces do not show which cell was left empty, but it was not the total at the end."""
    gaps = len(titles) - len(cells)
    is_one_table = not any(map(labels.is_label, cells[2:]))
    if gaps > 0 and titles[-1] in _TOTALS and is_one_table:
        return [*cells[:-1], *[""] * gaps, cells[-1]]
    return cells


def _total_row(heads: list[str], below: list[Line]) -> tuple[int, list[str]] | None:
    """Attributes across the top, over rows called Base, Bonus and Total."""
    heads = [head for head in heads if labels.key(head) in _SCORES]
    for at, line in enumerate(below if len(heads) == len(ATTRIBUTES) else []):
        title, *scores = list(filter(None, _cells(line))) or [""]
        scores = " ".join(scores).split()
        if labels.key(title) in _TOTALS and len(scores) == len(heads):
            return at, [f"{head}: {score}" for head, score in zip(heads, scores, strict=True)]
    return None


def _stacked(lines: list[Line]) -> tuple[int, list[Line]] | None:
    """A document's table, copied one cell to a line: seven labels, then seven scores."""
    if labels.key(lines[0].text) not in _SCORES:
        return None
    filled = [(at, line) for at, line in enumerate(lines) if line.text][: 2 * len(ATTRIBUTES)]
    heads = [line.text.strip() for _, line in filled[: len(ATTRIBUTES)]]
    scores = [line for _, line in filled[len(ATTRIBUTES) :] if line.text.strip()[0].isdecimal()]
    if len(scores) < len(ATTRIBUTES) or not all(labels.key(head) in _SCORES for head in heads):
        return None
    return filled[-1][0], [
        line._replace(text=f"{head}: {line.text.strip()}")
        for head, line in zip(heads, scores, strict=True)
    ]


def _damage_in(titles: list[str]) -> bool:
    return any(labels.GEAR_FIELDS["weapon"].get(title) == "damage" for title in titles)


def _heads_columns(words: list[str], text: str) -> bool:
    if len(words) < 2 or re.search(r"\d", text):
        return False
    if sum(word in labels.ATTRIBUTES for word in words) > 3:
        return False
    return _damage_in(words) or any(word in _TOTALS or word == "base" for word in words[1:])


def _paired(line: Line, below: Line) -> list[str]:
    """Labels on one line, and their values on the next."""
    if re.search(r"\d", line.text) or not below.text:
        return []
    heads, values = _cells(line), _cells(below)
    if sum(map(bool, heads)) == sum(map(bool, values)) == 1:
        heads, below = [line.text.strip()], below._replace(text=below.text.strip())
        values = [below.text]
    if len(heads) == 1 and labels.key(heads[0]) in ("special", "s p e c i a l"):
        spelt = _spelt_special(joined := f"SPECIAL: {below.text}")
        return [spelt] if spelt != joined else []
    if all(map(labels.is_label, words := re.findall(r"[^\s/|]+", line.text))) and len(words) > 2:
        numbers = re.findall(r"[^\s/|]+", below.text)
        if len(numbers) == len(words) and any(map(str.isdecimal, numbers)):
            heads, values = words, numbers
    known = sum(map(labels.is_label, heads))
    if not known or re.search(r"[:=] ?\S", line.text) or labels.is_label(values[0]):
        return []
    if len(heads) == 1:
        is_name = labels.key(heads[0]) in labels.NAMES and labels.key(heads[0]) != "character"
        fits = (
            not re.search(r"[:=\t]", below.text) if is_name else _LONE_VALUE.fullmatch(below.text)
        )
        return [f"{heads[0].rstrip(':')}: {below.text}"] if fits else []
    is_aligned = len(values) == len(heads) or "\t" in line.text
    if known < 2 or not is_aligned or not labels.is_label(next(filter(None, heads[1:]), "")):
        return []
    return [
        f"{head}: {value}" for head, value in zip(heads, values, strict=False) if head and value
    ]


def _spelt_special(text: str) -> str:
    """`SPECIAL: 5/6/7/…`, with each score given its label."""
    if not (found := _SEVEN.search(text)):
        return _SLASHED.sub(_unslashed, text)
    scores = re.findall(r"\d+", found["scores"])
    scores = list(scores[0]) if len(scores) == 1 else scores
    if len(scores) != len(ATTRIBUTES):
        return text
    spelt = "".join(f"{name}: {score} | " for name, score in zip(ATTRIBUTES, scores, strict=True))
    return f"{text[: found.start()]} | {spelt}{text[found.end() :]}"


def _unslashed(found: re.Match[str]) -> str:
    """`HP/DT: 200/4`."""
    heads, values = found["labels"].split("/"), found["values"].split("/")
    if len(heads) != len(values) or not all(map(labels.is_label, heads)):
        return found[0]
    pairs = zip(heads, values, strict=True)
    return " | ".join(f"{head.strip()}: {value.strip()}" for head, value in pairs)


def _weapon(titles: list[str], cells: list[str]) -> list[str]:
    given = {
        labels.GEAR_FIELDS["weapon"].get(title): cell
        for title, cell in zip(titles, cells, strict=False)
        if not literal.is_blank(cell)
    }
    if labels.is_label(name := next(filter(None, cells), "")) and "damage" not in given:
        return ["\t".join(cells)]
    details = [
        f"{field.replace('_', ' ')}: {cell}" if field != "skill" else cell
        for field, cell in given.items()
        if field not in (None, "name")
    ]
    if "ap" not in given:
        details += [cell for cell in cells if re.fullmatch(r"(?i)\d{1,2} ?ap", cell)]
    return [", ".join([given.get("name", name), *details])]


def _totals(titles: list[str], cells: list[str]) -> Iterator[str]:
    """One line for each label in the row: two tables may stand side by side."""
    if not re.search(r"[^\W\d]", "".join(cells)):
        # The header names the row, as `HP, Current, Max` does.
        cells = [
            cell or (title if title in labels.NUMBERS else "")
            for title, cell in zip(titles, cells, strict=False)
        ]
    starts = [
        at
        for at, cell in enumerate(cells)
        if re.match(r"[^\W\d]", cell) and (len(cell) > 3 or labels.is_label(cell))
    ]
    # In `Science, INT, 52`, the attribute only governs the skill.
    starts = [
        at
        for at in starts
        if at - 1 not in starts or labels.key(cells[at]).partition(" ")[0] not in labels.ATTRIBUTES
    ]
    if not starts or (len(cells) > starts[0] + 1 and starts[0] + 1 in starts):
        yield "\t".join(cells).strip()
        return
    for start, end in zip(starts, [*starts[1:], len(cells)], strict=True):
        under = dict(zip(titles[start + 1 : end], cells[start + 1 : end], strict=False))
        under = {title: cell for title, cell in under.items() if not literal.is_blank(cell)}
        best = sorted(under.keys() & _TOTALS, key=lambda title: (title != "total", title))
        if "max" in under or best:
            value = under.get("max") or under[best[0]]
        elif "base" in under:
            addends = (under[title] for title in under if title in _ADDENDS)
            value = under["base"] + "".join(
                each if each[0] in "+-" else f"+{each}" for each in addends
            )
        else:
            value = "\t".join(cells[start + 1 : end])
        yield f"{cells[start].rstrip(':')}: {value}"

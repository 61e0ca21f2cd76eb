"""Taking out of a post its formatting, and all that is said rather than done."""

import re
from collections.abc import Collection

from .. import limits
from . import idioms, tables
from .tables import BULLET

_PLAIN = str.maketrans({"’": "'", "‘": "'", "“": '"', "”": '"', "«": '"', "»": '"', "…": "..."})
_UNPRINTABLE = re.compile(rf"[{limits.UNSTORABLE}\x01-\x08\u200b-\u200f\ufeff]")
_SLASHED = re.compile(r"^(?:[^/\n]{1,80} // ){2}.*", re.M)
_ARROW = re.compile("[⇒⇨⟶►▶➔➜➝➞➡➤]")
_SPACES = re.compile(r"[^\S\n]{2,}|[^\S\n ]")
_BLOCK = re.compile(r"\[(/?)(quote|s|strike|del|ooc|img|spoiler|sig)\b([^\[\]\n]{0,200})\]", re.I)
_NO_ACTIONS = re.compile(r"ooc|^\W*(?:inventory|sheet|stats|gear|equipment)\W*$", re.I)
_HTML_BLOCK = re.compile(r"<(/?)(?:block(?=quote))?(quote|s|strike|del)>", re.I)
_OVERSTRUCK = re.compile(r"(?:.\u0336)+")
_EMOTE = re.compile(r"\*(?<![\w*]\*)([a-z]+s\b[^*\n]{0,200})\*(?!\*)")
# A lookahead at the start of a pattern only makes it quick to pass over plain text.
_TAG = re.compile(
    r"(?=[\[<h|*_`])(?:"
    r"\[/?(?:[biu]|colou?r|size|font|url|list|[uo]l|center|left|right|indent|code|hr|h\d|sub|sup"
    r"|table|t[rdh]|div|highlight|user)(?:[= ][^\[\]\n]{0,200})?\](?<!left\])"
    r"|\[/?left\]|</?(?:[biup]|em|strong|[uo]l|span)>|https?://\S+|[*_`])",
    re.I,
)
_ITEM = re.compile(r"\[\*\]|\[li\]|<li>", re.I)
_BREAK = re.compile(r"\[/li\]|\[/\*\]|</li>|<br ?/?>", re.I)
_BULLET = re.compile(r"^ ?(?:[-–—*+•·] |[-•]|\(?\d{1,2}[.)] ?(?=\D)|[a-e]\) )", re.M)
_ASIDE = re.compile(
    r"(?=[(\[{~/]|ooc|p\.?s|^)(?:"
    r"\(\((?:[^()]|\([^()]{0,200}\)){0,2000}\)\)|\[\[[^\[\]]*\]\]|\{\{[^{}]*\}\}|~~[^~]*~~"
    r"|\( ?(?:ooc|out of character)\b(?:[^()]|\([^()]{0,200}\)){0,2000}\)"
    r"|\[ ?ooc\b[^\[\]]*\]|\{ ?ooc\b[^{}]*\}"
    r"|(?:\booc ?[:,–—-]|\bp\.?s\.?:|(?<!\S)//|^ ?(?:ooc|p\.?s|out of character)\b"
    r"|^\W{0,3}sent from my\b)(?:(?!\bic ?[:–—-]).)*)",
    re.I | re.M,
)
_ONLY_FIGURE = re.compile(
    r"(?!~)\W{0,4}(?:(?:total:? )?[\d/]{1,7} ?ap(?: \w{1,9})?|x\d)\W{0,4}", re.I
)
_QUOTED_LINE = re.compile(r"^(?:originally posted by .{1,60}\n)? ?>.*", re.I | re.M)
_ATTRIBUTED = re.compile(
    r"^(?P<header>originally posted by .{1,60}|.{1,60} wrote:)\n(?:[^\n>].*\n){1,6}\n", re.I | re.M
)
_OPENING_QUOTE = re.compile(
    r"\[quote[^\]]{0,99}\]([^\[]{1,300})\[/quote\]|(?:.{1,30}:\n)?((?:>.{1,300}\n){1,4})(?!>)"
    r'|[^"“]{0,300}["“]([^"”]{1,300})["”]',
    re.I,
)
_QUOTE = re.compile(r"\[quote[^\]]{0,99}\][^\[]{0,2000}\[/quote\]", re.I)
_UNCLOSED = re.compile(r'"(?<!\w")(?=[A-Z])[^"\n!]{0,200}!')
_SPEECH = re.compile(
    r'"(?<!\d")[^"\n]*"|\'(?<![\w\']\')(?!(?:em|im|er)\b)(?:[^\'\n]|(?<=\w)\'(?=\w)){1,400}\'(?!\w)'
)
_LONG_SPEECH = re.compile(r'"[^"]*"')
_SCRIPTED = re.compile(r"^ ?([A-Z][\w ]{1,30}): [^\n\d]*[!?] ?$", re.M)


def plain(text: str) -> str:
    return parted(text, (), ())[0]


def parted(text: str, names: Collection[str], speakers: Collection[str]) -> tuple[str, list[str]]:
    """What the author says is done, and their notes.

    One of `names` in quotes is not speech; an exclamation after one of `speakers` and a colon is.
    """
    text = _UNPRINTABLE.sub("", "\n".join(text.splitlines()))
    text = _ARROW.sub("→", text if "«" in text else text.replace("»", "→")).translate(_PLAIN)
    if "\u0336" in text:
        text = _OVERSTRUCK.sub(" ", text)
    text = _HTML_BLOCK.sub(r"[\1\2]", text)
    text = _SPACES.sub(" ", tables.with_bars(_without_blocks(text)))
    text = _QUOTED_LINE.sub("", _BREAK.sub("\n", _ITEM.sub(f"\n{BULLET}", text)))
    text = _EMOTE.sub(r", \1,", text).replace("||", " ; ")
    text = _SLASHED.sub(lambda it: it[0].replace("//", ";"), text) if " // " in text else text
    text = _TAG.sub("", _BULLET.sub(BULLET, tables.with_costs(text)))
    text = tables.with_orders(tables.with_costs(_SPACES.sub(" ", text)))
    text = idioms.reworded(text)
    notes: list[str] = []
    unspoken = {it.casefold() for it in names}
    speaking = " ".join(speakers).casefold().split()

    def noted(aside: re.Match[str]) -> str:
        if _ONLY_FIGURE.fullmatch(aside[0]):
            return aside[0][1:-1]
        if not aside[0].startswith("~~"):
            notes.append(aside[0])
        return " "

    def unsaid(speech: re.Match[str]) -> str:
        said = speech[0][1:-1]
        if said.strip(".,").casefold() in unspoken:
            return said
        return " . " if said.endswith((".", "!", "?")) else " , "

    text = _SCRIPTED.sub(lambda it: "" if it[1].split()[0].casefold() in speaking else it[0], text)
    text = _SPEECH.sub(unsaid, _ASIDE.sub(noted, text))
    return _SPACES.sub(" ", _UNCLOSED.sub(" . ", _LONG_SPEECH.sub(unsaid, text))), notes


def without_quotes(text: str, author: str) -> str:
    """Drop the paragraph under `Someone wrote:`, which has lost its markup in being copied."""
    own = author.casefold().split()[0]
    return _ATTRIBUTED.sub(lambda it: it[0] if own in it["header"].casefold() else "", text)


def opening_quote(text: str) -> str:
    """The quote that a post opens with, or else its first speech."""
    found = _OPENING_QUOTE.match(text)
    return unformatted("".join(found.groups(""))) if found else ""


def muffled(text: str) -> str:
    """Each word of its speech, quotes and notes becomes `_`, so that the rest keep their places."""
    text = text.translate(_PLAIN)
    for pattern in (_QUOTE, _QUOTED_LINE, _ASIDE, _SPEECH):
        text = pattern.sub(lambda it: re.sub(r"\w+", "_", it[0]), text)
    return text


def unformatted(line: str) -> str:
    return " ".join(_TAG.sub("", line).split())


def _without_blocks(text: str) -> str:
    """Quotes nest, so they are counted. A spoiler often holds the actions, so it stays."""
    kept, place, depth, skipping = [], 0, 0, ""
    for tag in _BLOCK.finditer(text):
        closes, name = bool(tag[1]), tag[2].lower()
        if name == "ooc" and tag[3]:
            continue
        if not skipping:
            kept.append(text[place : tag.start()])
            if not closes and (name != "spoiler" or _NO_ACTIONS.search(tag[3])):
                skipping, depth = name, 1
            place = tag.end()
        elif name == skipping:
            depth += -1 if closes else 1
            if not depth:
                skipping, place = "", tag.end()
    return " ".join(kept if skipping else [*kept, text[place:]])

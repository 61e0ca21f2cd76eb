"""The forms that a word takes: its tenses, and the slips made in typing it."""

import re
from collections.abc import Iterator

from .vocabulary import words

_IRREGULAR = {
    "shoot": "shot", "draw": "drew drawn", "take": "took taken", "run": "ran", "swing": "swung",
    "throw": "threw thrown", "strike": "struck", "drink": "drank drunk", "fly": "flew",
    "dive": "dove", "get": "got", "stand": "stood", "hide": "hid", "bite": "bit", "send": "sent",
    "hold": "held", "leap": "leapt", "creep": "crept", "sneak": "snuck", "bring": "brought",
    "give": "gave", "make": "made", "go": "went goes", "fall": "fell", "drive": "drove",
    "sink": "sank", "eat": "ate", "flee": "fled", "slide": "slid", "rise": "rose", "do": "does did",
    "see": "saw seen", "keep": "kept", "leave": "left", "say": "said", "tell": "told",
    "hear": "heard", "know": "knew", "feel": "felt", "meet": "met", "spit": "spat", "spin": "spun",
    "fling": "flung", "unsling": "unslung", "sling": "slung", "feed": "fed", "find": "found",
    "break": "broke", "catch": "caught", "swear": "swore", "think": "thought", "seek": "sought",
    "shake": "shook", "forget": "forgot", "stick": "stuck", "tear": "tore", "lay": "laid",
    "light": "lit", "blow": "blew", "dig": "dug", "speak": "spoke", "come": "came", "ring": "rang",
    "kneel": "knelt", "choose": "chose", "stride": "strode", "slink": "slunk", "mean": "meant",
    "have": "has", "bleed": "bled", "understand": "understood", "weave": "wove",
    "burn": "burnt", "smite": "smote", "slay": "slew", "spend": "spent", "deal": "dealt",
    "spring": "sprang", "speed": "sped", "sweep": "swept", "sing": "sang", "begin": "began",
    "wake": "woke", "sit": "sat", "lose": "lost", "pay": "paid", "bear": "bore", "wind": "wound",
    "withdraw": "withdrew withdrawn", "redraw": "redrew", "tread": "trod", "swim": "swam",
    "shrink": "shrank", "lie": "lain", "freeze": "froze", "weep": "wept", "steal": "stole",
    "lend": "lent", "hew": "hewn", "cleave": "clove cleft", "sting": "stung",
}  # fmt: skip
_PASTS = frozenset(" ".join(_IRREGULAR.values()).split())
_LOOKALIKES = words("""firs cove shot shots shoots soot sash sashes there thee tree ties time round
    gain moes taes""")
"""Slips that are words of their own."""
_NO_PARTICIPLE = re.compile(r"(?:[^aeiouy]+|\w*th|morn|even|lightn|unsl|dur)ing")
_DOUBLES = re.compile(r"[^aeiou]+[aeiou][bdgmnpt]")


def forms(verb: str) -> Iterator[str]:
    stem = verb.removesuffix("e")
    yield from (verb, f"{verb}s", *_IRREGULAR.get(verb, "").split())
    # `hoping` is no form of `hop`.
    if not _DOUBLES.fullmatch(verb):
        yield from (f"{stem}ed", f"{stem}ing")
    if verb.endswith(("sh", "ch", "ss", "x", "z")):
        yield f"{verb}es"
    elif verb.endswith("y"):
        yield from (f"{verb[:-1]}ies", f"{verb[:-1]}ied")
    elif verb[-1] in "bdglmnprt" and verb[-2] in "aeiou":
        yield from (f"{verb}{verb[-1]}ed", f"{verb}{verb[-1]}ing")


def tenses(verbs: str) -> frozenset[str]:
    return frozenset(form for verb in verbs.split() for form in forms(verb))


def slips(word: str) -> Iterator[str]:
    return (it for it in _slips(word) if it not in _LOOKALIKES)


def _slips(word: str) -> Iterator[str]:
    """Swapped, doubled and dropped letters. A changed one would make `shout` of `shoot`."""
    for at in range(1, len(word)):
        yield word[:at] + word[at] + word[at:]
        yield word[:at] + word[at + 1 : at + 2] + word[at] + word[at + 2 :]
        if len(word) > 4:
            yield word[:at] + word[at + 1 :]


def is_ing(word: str) -> bool:
    """A participle, which `swing` and `morning` are not."""
    return word.endswith("ing") and not _NO_PARTICIPLE.fullmatch(word)


def is_past(word: str) -> bool:
    return is_inflected(word) and not word.endswith("s")


def is_inflected(word: str) -> bool:
    """Whether it could be the verb of a subject in the third person."""
    regular = word.endswith(("ed", "s")) and not word.endswith(("ss", "us", "'s"))
    return regular or word in _PASTS

"""Telling a clause's verb from the words that only look like one."""

from itertools import pairwise

from . import vocabulary as v
from .clauses import Clause
from .inflection import is_inflected, is_ing
from .tokens import Token
from .verbs import ACTIONS, AIMED, ATTACKS, LEMMAS, NOUNS

_NOUN_AFTER = (v.DETERMINERS | v.PREPOSITIONS) - {"to", "that", "this", "her"} | {"without"}
_BEFORE_A_GERUND = v.words("of by on into")
_QUALIFIERS = v.QUALITIES.union(v.ORDINALS, ["last"])
_NOUNS_TOO = v.ADVERBS | v.BODY | v.SHOTS
_PARTS = v.LOCATIONS.keys() - {"headshot", "headshots"} | v.SIDES.keys() | {"the"}
_PARTICLES = v.words("down back cover")
_IS_A = [[verb, "a"] for verb in ("been", "was", "is", "am", "'m")]
_MEANS = [[noun, "to"] for noun in ("it", "chance", "moment", "opening", "lull", "time")]
_UNCHANGING = v.words("put hit cut let set cast thrust slit")
_WHICH_TURN = v.words("this previous")
_VERDICTS = v.words("bad nice smart dumb stupid risky bold clever wrong")


def is_no_verb(clause: Clause, token: Token, after: Token | None) -> bool:
    """Whether a word that is a verb elsewhere is a noun or an adjective here."""
    if after and _leads(clause, token, after):
        return True
    if not clause.tokens:
        return False
    is_noun = _is_introduced(clause, token, clause.tokens[-1])
    return _is_described(clause, token, clause.tokens[-1]) if is_noun is None else is_noun


def _leads(clause: Clause, token: Token, after: Token) -> bool:
    """`healing potion`, `ready to`, and the subjects of `Smoke drifts` and `Cover is no use`."""
    is_remedy = token.word == "healing" and after.word in v.SUPPLIES
    if is_remedy or (token.word, after.word) in (("ready", "to"), ("bolt", "of")):
        return True
    if after.word == "'s" or (after.word == "of" and not clause.tokens and token.sense in ATTACKS):
        return True
    if clause.tokens or "and" in clause.joints:
        return False
    acts = after.tag == "verb" and is_inflected(after.word) and after.word not in v.SHOTS
    return after.word in v.FINITE or (acts and after.word not in v.DIRECTIONS)


def _is_introduced(clause: Clause, token: Token, before: Token) -> bool | None:
    """`the fire`, `two stabs`, `for cover`. None if the word before does not settle it."""
    earlier = clause.tokens[-2].word if clause.tokens[1:] else ""
    if before.word in _BEFORE_A_GERUND and is_ing(token.word):
        return False
    if before.word in _NOUN_AFTER or before.tag == "number":
        return before.word != "no"
    if before.word in ("that", "this") and earlier:
        return earlier in v.PREPOSITIONS or clause.verb is not None
    if (before.word == "her" and earlier) or before.word in ("to", "that"):
        return clause.verb is not None or (before.word == "her" and earlier in v.PREPOSITIONS)
    is_a_means = before.word in ("hoof", "unarmed")
    is_counted = bool(earlier) and clause.tokens[-2].tag == "number"
    is_paired = (
        (not earlier and is_ing(before.word) and token.word == "run")
        or (before.word in ("same", "other") and earlier == "the" and token.word == "target")
        or (is_a_means and token.sense in ATTACKS and is_counted)
        or (before.word == "healing" and token.word in v.SUPPLIES)
        or (token.word == "turn" and before.word in _WHICH_TURN)
        or (token.word == "hoof" and earlier in v.ARTICLES and clause.verb is not None)
        or (token.word == "cover" and before.sense in ("idle", "use"))
        or (token.word in v.SHOTS and before.word in v.MAGIC)
        or (before.word in v.SHOTS and token.sense == "fly")
        or (token.word in NOUNS and before.word in _VERDICTS)
        or (token.sense == "task" and before.word in ("too", "very"))
    )
    return is_paired or None


def _is_described(clause: Clause, token: Token, before: Token) -> bool:
    """`two quick stabs`, `the cloud cover`, `the raider attacking Velvet`."""
    opened = [it.word in v.ARTICLES or it.tag == "number" for it in clause.tokens[-3:]]
    if before.word in _QUALIFIERS and token.sense in ATTACKS | AIMED.keys() and any(opened[-2:-1]):
        return True
    is_counted = clause.verb and [it.tag for it in clause.tokens[-2:]] == ["number", "gear"]
    if before.tag == "gear" and (token.word == "blow" or (is_counted and token.sense in ATTACKS)):
        return True
    # After a verb that is not known, too: `skitters down the hall`.
    is_strange = before.tag == "word" and before.word not in v.COMMON and is_inflected(before.word)
    if token.word in _NOUNS_TOO and (clause.verb or before.tag == "gear"):
        return True
    if token.word in _PARTICLES and (is_strange or before.word in v.OBJECTS):
        return True
    if clause.sense in ("deliver", "duck") and token.sense in ATTACKS and before.tag == "gear":
        return True
    if clause.sense in ATTACKS and token.sense in ATTACKS and before.tag not in ("who", "cost"):
        return True
    if len(clause.tokens) > 2 and [it.word for it in clause.tokens[-3:-1]] in _IS_A:
        return True
    is_adjective = before.tag == "word" and not v.is_adverb(before.word)
    if not clause.verb:
        # A verb would agree with its subject.
        agrees = is_inflected(token.word) or token.word in _UNCHANGING or before.word.endswith("s")
        is_verb = agrees or is_ing(token.word) or before.word in v.COMMON
        return is_adjective and not is_verb and any(opened)
    if token.sense not in ATTACKS and before.word in v.SUPPLIES:
        return False
    if is_adjective or before.word in ("quick", "hard"):
        return any(opened)
    return token.word.endswith(("ing", "ed", "drawn"))


def displaces(verb: Token, clause: Clause) -> bool:
    """Whether a verb says more than the one before it: `loose` does not in `tugs it loose`."""
    if not clause.verb or verb.sense in ACTIONS:
        return True
    follows_gear = any(it.tag == "gear" for it in clause.tokens[-4:])
    is_particle = follows_gear and verb.word == LEMMAS.get(verb.word)
    return verb.sense not in ("idle", "kill") and not is_particle


def spends(verb: Token, following: list[Token]) -> bool:
    """`uses his last 2 AP to reload`: the verb that matters is still to come."""
    rest = [it for it in following if it.word not in v.ARTICLES | {"last", "remaining", "final"}]
    is_time = bool(rest) and (
        rest[0].tag == "cost" or rest[0].word in ("rest", "turn", "action", "ap")
    )
    is_a_means = verb.sense == "use" and [it.word for it in rest[:2]] in _MEANS
    return is_a_means or (verb.sense in ("use", "deliver") and is_time)


def settle_location(clause: Clause) -> None:
    """In `Raider 1, head` and `Raider 1, left hind leg`, nobody heads or leaves anywhere."""
    is_a_part = clause.tokens[-1].word in v.LOCATIONS and clause.words <= _PARTS
    if is_a_part and clause.joints and v.SEQUENCE.isdisjoint(clause.joints):
        clause.verb = None
        for token in clause.tokens:
            token.tag, token.sense = "word", ""


def settle_aim(clause: Clause, verb: Token) -> None:
    """`wounds him` and `burning him` may only tell how the attack before them went."""
    is_attack = _has_victim(clause.tail)
    clause.oblique = is_attack and (verb.sense == "wound" or is_ing(verb.word))
    verb.sense = AIMED[verb.sense] if is_attack else "unknown"


def _has_victim(tail: list[Token]) -> bool:
    """`cracks him` and `burns a hole in the ghoul`, but not `cracks his neck`."""
    for token, after in pairwise([*tail, Token("", 0, 0, "stop")]):
        if token.tag == "who" or token.word in ("him", "them", "em") or token.word in v.INSULTS:
            return True
        if token.word == "her" and (after.tag in ("stop", "times") or after.word in v.PREPOSITIONS):
            return True
        if token.word == "it" and (after.tag == "times" or after.word in ("with", "again")):
            return True
        if token.word in v.INWARD or token.word in v.LANDMARKS:
            break
    return False

"""Attacks told with no verb of attack: `the rifle cracks`, `Grapeshot eats a bullet`."""

from . import vocabulary as v
from .clauses import Clause
from .phrases import Phrase
from .scene import Step
from .tokens import Token
from .verbs import LANDINGS, REPORTS

_RECEIVES = v.words("gets eats receives earns get eat")
_NOT_NOW = v.words("had was were been already still from by me missed")


def landing(phrase: Phrase, steps: list[Step]) -> Token | None:
    """The verb of `a bullet tears into him`, unless it only tells more of an earlier attack."""
    head = phrase.head
    tokens = [it for it in head.tokens[1:] if it.word not in v.SHOTS]
    verb = next((it for it in tokens if it.word in LANDINGS), None)
    if not (head.owned and verb) or head.words & _NOT_NOW:
        return None
    lead = head.tokens[: head.tokens.index(verb)]
    said = {it.word for it in lead}
    nth = next((v.ORDINALS[it] for it in said if it in v.ORDINALS), 0)
    made = sum(it.count for it in steps if it.action.kind == "attack")
    is_means = said & (v.SHOTS | v.HOOVES | v.MAGIC) or any(it.tag == "gear" for it in lead)
    if made:
        elsewhere = all(steps[-1].action.target not in it.choices for it in phrase.tokens)
        last = said & {"last", "next"} and elsewhere and steps[-1].sentence == head.sentence
        goes_on = nth == made + 1 or "another" in said or last
        is_bare = all(it.word in v.COMMON for it in lead)
        return verb if goes_on and (is_means or is_bare) else None
    is_past = said & {"last", "previous", "earlier"} and said.isdisjoint(v.OWNERS)
    return verb if is_means and nth < 2 and not is_past else None


def report(clause: Clause) -> Token | None:
    """The verb of `the rifle cracks`."""
    if not clause.owned or clause.words & _NOT_NOW:
        return None
    gear = next((n for n, it in enumerate(clause.tokens) if it.tag == "gear"), len(clause.tokens))
    return next((it for it in clause.tokens[gear + 1 : gear + 2] if it.word in REPORTS), None)


def receipt(phrase: Phrase) -> Token | None:
    """The verb of `Grapeshot gets two bullets`, whose subject is the target."""
    head = phrase.head
    verb = next((it for it in head.tokens if it.word in _RECEIVES), None)
    if not verb or phrase.said & (_NOT_NOW - {"from"}) or len(head.tagged("who")) > 1:
        return None
    rest = head.tokens[head.tokens.index(verb) + 1 :]
    said = {it.word for it in rest}
    if said & {"off", "out", "his", "her", "its", "at", "ready"}:
        return None
    armed = any(it.tag == "gear" for it in rest)
    fits = (said & v.SHOTS and "from" not in said) or armed or said == {"it"}
    return verb if fits else None


def is_handling(phrase: Phrase, sense: str) -> bool:
    """`the knife comes out`, `then a fresh magazine`, `first a healing potion`."""
    head = phrase.head
    if not head.owned or head.words & (_NOT_NOW - {"from"} | v.AUXILIARIES - {"goes", "went"}):
        return False
    is_next = "then" in head.joints or head.words & {"first", "next", "finally"}
    return sense in ("fetch", "reload") or (sense == "item" and bool(is_next) and not head.verb)


def is_lunge(phrase: Phrase, in_hand: str, blades: tuple[str, ...]) -> bool:
    """`goes for him` with a blade in hand, and `lunges at him with the knife`."""
    verb = phrase.head.verb
    if verb and verb.word.startswith("lung"):
        return "with" in phrase.said and any(set(it.choices) & set(blades) for it in phrase.gear)
    goes = verb and verb.sense == "fetch" and verb.word in ("go", "goes", "went")
    return bool(goes and not phrase.gear and in_hand in blades)


def retell(clause: Clause, verb: Token, *, passive: bool) -> None:
    """Make it the author's own attack, with a `passive` subject moved to after the verb."""
    clause.verb, clause.subject, clause.doer = verb, None, "me"
    if passive:
        place = clause.tokens.index(verb)
        clause.tokens[: place + 1] = [verb, *clause.tokens[:place]]

"""Attacks told with no verb of attack: `the rifle cracks`, `Grapeshot eats a bullet`."""

from itertools import pairwise

from . import vocabulary as v
from .clauses import Clause
from .cues import blow_in
from .phrases import Phrase
from .scene import Step
from .tokens import Token
from .verbs import ATTACKS, LANDINGS, REPORTS

_RECEIVES = v.words("gets eats receives earns get eat got ate getting received earned")
_TAKES = v.words("takes take took catches catch caught")
"""These are as often the opponent's own doing: `takes a shot`."""
_NOT_NOW = v.words("had was were been already still by me missed wide astray")
_SHARES = v.words("it same another one last other second third fourth next")


def landing(phrase: Phrase, attacks: list[Step], foes: list[Token]) -> Token | None:
    """The verb of `a bullet tears into him`, unless it only tells more of an earlier attack."""
    head = phrase.head
    tokens = [it for it in head.tokens[1:] if it.word not in v.SHOTS and it.start < foes[0].start]
    verb = next((it for it in tokens if it.word in LANDINGS and _is_no_blow(it)), None)
    is_meant = verb and verb.word in ("for", "aimed", "meant") and head.tokens[0].word in v.OWNERS
    if not (head.owned and verb) or head.words & (_NOT_NOW - {"was"} if is_meant else _NOT_NOW):
        return None
    lead = head.tokens[: head.tokens.index(verb)]
    said = {it.word for it in lead}
    nth = next((v.ORDINALS[it] for it in said if it in v.ORDINALS), 0)
    made = sum(it.count for it in attacks)
    is_means = blow_in(lead) or said & (v.HOOVES | v.MAGIC) or any(it.tag == "gear" for it in lead)
    if made:
        elsewhere = _is_new(foes[0], attacks)
        follows = said & {"last", "next"} or "then" in head.joints or "then" in said
        goes_on = nth == made + 1 or "another" in said or (follows and elsewhere)
        is_bare = all(it.word in v.COMMON for it in lead)
        return verb if goes_on and (is_means or is_bare) else None
    is_past = said & {"last", "previous", "earlier"} and said.isdisjoint(v.OWNERS)
    return verb if is_means and nth < 2 and not is_past else None


def report(phrase: Phrase, attacks: list[Step], foes: list[Token]) -> Token | None:
    """The verb of `the rifle cracks`, unless that is only the noise of an earlier attack."""
    head = phrase.head
    if not head.owned or head.words & (_NOT_NOW | {"from"}):
        return None
    is_another = phrase.said & v.AGAIN and (foes or head.tagged("gear"))
    if attacks and not (is_another or (foes and "at" in head.words and _is_new(foes[0], attacks))):
        return None
    gear = next((n for n, it in enumerate(head.tokens) if it.tag == "gear"), -1)
    if gear < 0 and not attacks:
        return None
    return next((it for it in head.tokens[gear + 1 : gear + 2] if it.word in REPORTS), None)


def receipt(phrase: Phrase, attacks: list[Step], victim: Token, *, is_shared: bool) -> Token | None:
    """The verb of `Grapeshot gets two bullets`, whose subject is the target."""
    head = phrase.head
    verb = next((it for it in head.tokens if it.word in _RECEIVES or it.word in _TAKES), None)
    if not verb or phrase.said & _NOT_NOW:
        return None
    rest = head.tokens[head.tokens.index(verb) + 1 :]
    said = {it.word for it in rest}
    armed = any(it.tag == "gear" for it in rest)
    is_own = "from" not in said and any(it.word in ("his", "her", "its") for it in rest[:2])
    if is_own or said & {"off", "out", "at", "ready", "up"} or _names_another(rest, armed=armed):
        return None
    is_news = _is_new(victim, attacks) or phrase.said & v.AGAIN
    if verb.word in _TAKES:
        joined = attacks and attacks[-1].sentence == head.sentence and said & v.BODY
        shared = victim.sense and head.words & v.EVERY and said & v.SHOTS
        return verb if is_news and ((armed and "from" in said) or joined or shared) else None
    blow = (blow_in(rest) or said & v.HOOVES) and "from" not in said
    share = rest and all(it.tag != "word" or it.word in _SHARES | {"the", "too"} for it in rest)
    is_due = is_shared or (rest[:1] and rest[0].word == "it")
    return verb if blow or armed or (share and is_news and is_due) else None


def suffers(clause: Clause) -> bool:
    """Whoever gets two bullets is not the one who fires them."""
    return not clause.words.isdisjoint(_RECEIVES) and bool(blow_in(clause.tokens))


def passive(clause: Clause, author: str) -> Token | None:
    """The verb of `Grapeshot is shot by Concrete`, and of `Grapeshot is getting shot twice`."""
    is_mine = any(
        one.word == "by" and (two.word in ("me", "my") or two.choices == (author,))
        for one, two in pairwise(clause.tail)
    )
    gets = any(it.word in ("gets", "getting") for it in clause.lead[-1:])
    is_mine |= gets and "by" not in clause.words
    is_mine |= "will" in clause.words and "be" in clause.words and "by" not in clause.words
    return clause.verb if is_mine and clause.sense in ATTACKS else None


def _is_no_blow(token: Token) -> bool:
    """The `slash` of `a slash` is the subject, not its verb."""
    return token.tag == "verb" or not token.sense


def _is_new(name: Token, attacks: list[Step]) -> bool:
    return all(it.action.target not in name.choices for it in attacks)


def _names_another(rest: list[Token], *, armed: bool) -> bool:
    """Anyone but the weapon's owner, in `from Concrete's pistol`."""
    return not armed and any(it.tag == "who" for it in rest)


def is_handling(phrase: Phrase, sense: str) -> bool:
    """`the knife comes out`, `then a fresh magazine`, `first a healing potion`."""
    head = phrase.head
    if not head.owned or head.words & (_NOT_NOW - {"me"} | v.AUXILIARIES - {"goes", "went"}):
        return False
    is_added = head.joints[-1:] == ["and"] and head.tokens[0].word in ("a", "some")
    is_next = is_added or "then" in head.joints or head.words & {"first", "next", "finally"}
    is_spent = sense in ("cover", "move") and "ap" in head.words
    return (
        is_spent
        or sense in ("fetch", "reload")
        or (sense == "item" and bool(is_next) and not head.verb)
    )


def is_lunge(phrase: Phrase, in_hand: str, blades: tuple[str, ...]) -> bool:
    """`goes for him` with a blade in hand, and `lunges at him with the knife`."""
    head = phrase.head
    if head.lemma == "lunge":
        is_armed = any(set(it.choices) & set(blades) for it in phrase.gear)
        is_armed |= in_hand in blades and head.tokens[-1].word == "it"
        return is_armed and bool(phrase.said & {"with", "first"})
    return (head.lemma, head.sense) == ("go", "fetch") and not phrase.gear and in_hand in blades


def retell(clause: Clause, verb: Token, *, passive: bool) -> None:
    """Make it the author's own attack, with a `passive` subject moved to after the verb."""
    clause.verb, clause.subject, clause.doer, clause.oblique = verb, None, "me", True
    if passive:
        place = clause.tokens.index(verb)
        clause.tokens[: place + 1] = [verb, *clause.tokens[:place]]

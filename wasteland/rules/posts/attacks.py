"""Reading an attack: with what, at whom and how often."""

from collections.abc import Iterator
from itertools import pairwise, product

from msgspec import Struct

from .. import limits
from ..actions import Action
from ..refusal import Refused
from . import vocabulary as v
from .arms import Arms
from .clauses import Clause
from .cues import blow_in
from .scene import Step, quoted
from .targets import Targets
from .tokens import Token

_TELLING = v.AGAIN | v.MAGIC | v.HOOVES | v.words("rest both shots rounds bullets attacks")
_SHOTS = v.words("shots rounds bullets attacks")
_BODILY = v.MAGIC | v.HOOVES
_PARTS = v.HOOVES | v.BODY - {"headshot", "headshots"}
_FIRST = v.words("first starting beginning")
_SEVERAL = v.words("""repeatedly everything burst bursts volley flurry barrage hail shots rounds
    bullets slugs bolts beams stabs slashes blows punches kicks worth""")
"""A number beside one of these says how many it is."""
_UNCOUNTED = v.UNCOUNTED - _SEVERAL - {"every", "remaining"}
_DIVIDING = v.words("split splits splitting divide divides divided spread spreads evenly")


class _Volley(Struct):
    """The blows at one target, or at each of several."""

    targets: list[str]
    times: int | None
    tokens: list[Token]
    again: bool = False


def attack_steps(
    clauses: list[Clause], sense: str, words: str, arms: Arms, targets: Targets
) -> Iterator[tuple[Step, list[Token]]]:
    """Each step of a clause and its bare details, with the tokens that speak of it."""
    clauses = [it for it in clauses if it.mood != "does not"]
    _settle_names(clauses)
    everything = [token for clause in clauses for token in _predicate(clause)]
    said = {it.word for it in everything}
    counts = sum(it.tag in ("number", "times") for it in everything)
    if said & _UNCOUNTED or ("respectively" in said and counts > 1):
        raise Refused(f"How many attacks is {quoted(words)}? Give a number.")
    between = next((it for it in everything if it.word == "between"), None)
    is_divided = between and said & _DIVIDING
    if between and is_divided:
        between.word = "each"
    volleys = _volleys(clauses, words, targets)
    if is_divided:
        _divide(volleys, words)
    is_mixed = _has_several_means(volleys)
    for volley in volleys:
        is_own = is_mixed and volley is not volleys[0]
        manner = (blow_in(volley.tokens) or "attack") if is_own and _names_means(volley) else sense
        using = arms.for_attack(manner, volley.tokens if is_mixed else everything, words)
        called = [*volley.tokens, *targets.aimed]
        if clauses[0].verb and not clauses[0].subject:  # `chest shot on him`
            called += clauses[0].lead[-1:]
        called += [it.verb for it in clauses if it.verb and it.sense == "shoot"]
        targets.aimed = []
        feet = next((it.number for it in called if it.tag == "range"), 0)
        feet = feet if arms.scene.allows(Action("attack", range=feet)) else 0
        together = arms.scene.is_area(using)
        for target in volley.targets[:1] if together else volley.targets:
            at = targets.location(called, target, words)
            also = tuple(volley.targets[1:]) if together else ()
            action = Action("attack", using, target, also=also, at=at, range=feet)
            step = Step(action, words, clauses[0].sentence, volley.times, again=volley.again)
            step.several = _is_several(clauses[0], everything) and len(volleys) == 1 and not counts
            targets.last = target
            yield step, volley.tokens if together or target == volley.targets[-1] else []


def times_in(tokens: list[Token], words: str) -> int | None:
    counts = []
    for place, token in enumerate(tokens):
        after = [it.word for it in tokens[place + 1 : place + 4]]
        if token.number > 1 and (after[:2] == ["of", "them"] or v.AMOUNTS.keys() & after[:1]):
            raise Refused(f"How many attacks is {quoted(words)}, and at whom?")
        if token.tag == "times" or (token.tag == "number" and _is_a_count(tokens, place)):
            counts.append(token.number)
        elif token.word == "both" and _SHOTS.intersection(after):
            counts.append(2)
    if len(set(counts)) > 1 or not all(0 < count <= limits.QUEUE for count in counts):
        raise Refused(f"How many times is {quoted(words)}?")
    return counts[0] if counts else None


def _is_a_count(tokens: list[Token], place: int) -> bool:
    """Not `the other one`, `one of my two bullets`, `two raiders` or `between two ribs`."""
    before, (number, *after) = [it.word for it in tokens[:place][-2:]], tokens[place : place + 3]
    if number.word == "one" and before[-1:] in (["other"], ["the"]):
        return False
    if (before[:1] == ["of"] and before[-1] in v.OWNERS) or before == ["the", "back"]:
        return False
    is_a_part = any(it.word in _PARTS for it in after[:1]) and not blow_in(after)
    counts_people = any(it.sense == "plural" or it.word == "of" for it in after[:1])
    counts_people &= _SHOTS.isdisjoint(it.word for it in tokens[place + 3 : place + 4])
    return not is_a_part and (number.word in v.AMOUNTS or not counts_people)


def _is_several(head: Clause, tokens: list[Token]) -> bool:
    """`fires shots`, `unloads on him`, `all 7 AP`: more than one, without saying how many."""
    said = [it.word for it in tokens if it.tag == "word"]
    is_single = any(one == "a" and two in v.SHOTS for one, two in pairwise(said))
    spends = any(one.word == "all" and two.tag == "cost" for one, two in pairwise(head.tokens))
    empties = head.lemma in ("empty", "unload") and not is_single
    return spends or empties or not _SEVERAL.isdisjoint(said)


def _has_several_means(volleys: list[_Volley]) -> bool:
    """`pistol for one and knife for the other`, `a bullet for one, a hoof for the other`."""
    kicks = any(it.word in v.HOOVES for volley in volleys[1:] for it in volley.tokens[:2])
    return kicks or sum(map(_names_means, volleys)) > 1


def _names_means(volley: _Volley) -> bool:
    return any(it.tag == "gear" or it.word in _BODILY for it in volley.tokens)


def _predicate(clause: Clause) -> list[Token]:
    """Without the verb, and what leads up to it unless that is a count, a cost or a weapon."""
    if not clause.verb:
        return clause.tokens
    place = clause.tokens.index(clause.verb)
    lead = [
        it
        for it in clause.tokens[:place]
        if it.tag not in ("word", "who", "verb") or it.word in _TELLING
    ]
    return lead + clause.tokens[place + 1 :]


def _divide(volleys: list[_Volley], words: str) -> None:
    """`splits four shots between the raiders` is two at each."""
    shares = sum(len(it.targets) for it in volleys)
    each, over = divmod(volleys[0].times or 0, shares)
    is_repeated = len({key for it in volleys for key in it.targets}) < shares
    if over or not each or is_repeated:
        raise Refused(f"How many attacks go to each target in {quoted(words)}?")
    for volley in volleys:
        volley.times = each


def _settle_names(clauses: list[Clause]) -> None:
    """`the raider on the left (Raider 1)` is Raider 1."""
    for one, two in pairwise(clauses):
        is_apposed = two.aside or (two.joints == [","] and len(two.tokens) == 1)
        for vague, exact in product(one.tagged("who"), two.tagged("who") if is_apposed else ()):
            is_renamed = one.verb and exact.end - exact.start != vague.end - vague.start
            is_narrower = set(exact.choices) < set(vague.choices)
            if not vague.sense and (is_narrower or (is_renamed and exact.choices == vague.choices)):
                vague.choices = exact.choices
                exact.tag, exact.word, exact.choices = "word", "just", ()  # It has had its say.
                return


def _volleys(clauses: list[Clause], words: str, targets: Targets) -> list[_Volley]:
    volleys: list[_Volley] = []
    lead = _Volley([], None, [])
    # `shoots the raiders, one bullet each`
    each = [it for clause in clauses[1:] for it in clause.tokens if it.word in ("each", "apiece")]
    each = each if any(it.sense in ("plural", "listed") for it in clauses[0].tokens) else []
    for clause in clauses:
        tokens = _predicate(clause)
        said = {it.word for it in tokens}
        # A second verb only tells more of the same attack: `fires at him, hitting his flank`.
        retold = bool(volleys and clause.verb)
        is_named = targets.opponents(tokens)
        if volleys and volleys[-1].targets:
            targets.last = volleys[-1].targets[-1]
        # `…, and that's it`, `…, it costs 3 AP`
        retold |= bool(volleys) and "it" in said and not said & (v.AGAIN | v.TOWARDS)
        retold |= bool(volleys) and clause.joints == ["after"]  # `throws it after her`
        # `over his back, I fire`
        leads = bool(volleys and tokens) and tokens[0].start < clauses[0].tokens[0].start
        retold |= leads and not blow_in(tokens)
        aimed = [] if retold and not is_named else targets.in_phrase(tokens + each, words)
        aimed = aimed[::-1] if any("reverse" in it.words for it in clauses) else aimed
        aimed = [] if retold and aimed == volleys[-1].targets else aimed
        times = times_in(tokens, words)
        again = bool(said & v.AGAIN) or any(v.ORDINALS.get(it, 0) > 1 for it in said if volleys)
        last = volleys[-1] if volleys else lead
        # `keeps firing at him, two more rounds` counts the attack, and adds none.
        is_gloss = clause.joints == [","] and not (aimed or last.times) and blow_in(tokens)
        again = (again and not (is_gloss and (times or 0) > 1)) or _is_another_blow(clause, last)
        if len(last.targets) > 1 and clause.is_bare and all(map(str.isdecimal, clause.words)):
            raise Refused(f"How many attacks go to each target in {quoted(words)}?")
        if volleys and "number" in said and not aimed:
            raise Refused(f"Who is the target of {quoted(words)}? Name each one.")
        earlier = next((it for it in volleys if it.targets == aimed), None)
        if earlier and "first" in said and not times:
            volleys.sort(key=lambda it: it is not earlier)
        elif len(last.targets) > 1 and len(aimed) == 1 and aimed[0] in last.targets and not times:
            last.targets.remove(aimed[0])
            last.targets.insert(0 if clause.words & _FIRST else len(last.targets), aimed[0])
        elif aimed:
            if not volleys and blow_in(lead.tokens) and _is_another_blow(clause, lead):
                raise Refused(f"How many attacks is {quoted(words)}?")
            if volleys and _is_shared_unclearly(clause, last):
                raise Refused(f"How many attacks go to each target in {quoted(words)}?")
            times = times or (last.times if said & {"ditto", "likewise", "same"} else None)
            volleys.append(_Volley(aimed, times, list(tokens), again))
        elif again and (volleys or any(it.tag != "cost" for it in lead.tokens)):
            if not volleys:
                volleys.append(_Volley([targets.unsaid(words)], lead.times, lead.tokens))
                lead = _Volley([], None, [])
            volleys.append(_Volley(volleys[-1].targets, times, list(tokens), again))
        elif times and "each" in said:
            if any(it.times not in (None, times) for it in volleys):
                raise Refused(f"How many attacks is {quoted(words)}?")
            for volley in volleys:
                volley.times = times
            last.tokens += tokens
            lead.times = lead.times if volleys else times
        else:
            is_next = {"then", "plus"}.intersection(clause.joints) and not clause.tagged("cost")
            if (is_next and clause.is_bare and last.tokens) or (
                times and last.times not in (None, times)
            ):
                raise Refused(f"How many attacks is {quoted(words)}?")
            last.times, last.again = times or last.times, last.again or again
            last.tokens += tokens
    if not volleys:
        lead.targets = [targets.unsaid(words)]
        return [lead]
    volleys[0].tokens += lead.tokens
    _share_out(lead.times, volleys, words)
    return volleys


def _is_shared_unclearly(clause: Clause, last: _Volley) -> bool:
    """`shoots one and the other twice`, `shoots one twice and the other too`."""
    end = clause.tokens[-1]
    is_once = end.tag == "times" and end.number > 1 and not last.times
    return clause.joints == ["and"] and (is_once or ((last.times or 1) > 1 and end.word == "too"))


def _is_another_blow(clause: Clause, last: _Volley) -> bool:
    """`in the chest and then in the head`, `once for you and once for me`."""
    places = clause.words & v.BODY and any(it.word in v.BODY for it in last.tokens)
    counts = last.times and clause.tagged("times", "number")
    blows = "a" in clause.words and blow_in(clause.tokens) and blow_in(last.tokens)
    is_next = not v.SEQUENCE.isdisjoint(clause.joints)
    adds = (places and counts) or (is_next and (places or counts or blows))
    return bool(adds) and not clause.verb


def _share_out(total: int | None, volleys: list[_Volley], words: str) -> None:
    """`three shots: two at one and one at the other` must add up."""
    shared = [it for it in volleys if any(token.word in ("each", "apiece") for token in it.tokens)]
    if len(volleys) > 1 and shared:
        for volley in volleys:
            volley.times = volley.times or shared[-1].times
    elif len(volleys) > 1 and volleys[0].times and not (volleys[1].times or volleys[1].again):
        counts_first = volleys[0].tokens[0].tag == "number" and volleys[0].times > 1
        if counts_first:
            raise Refused(f"How many attacks go to each target in {quoted(words)}?")
    if total is None:
        return
    if len(volleys) == 1 and volleys[0].times is None and len(volleys[0].targets) == 1:
        volleys[0].times = total
    elif total == 1 and all(it.times is None for it in volleys):
        return
    elif sum((it.times or 1) * len(it.targets) for it in volleys) != total:
        raise Refused(f"How many attacks go to each target in {quoted(words)}?")

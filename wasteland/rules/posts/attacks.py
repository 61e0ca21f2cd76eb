"""Reading an attack: with what, at whom and how often."""

from collections.abc import Iterator

from msgspec import Struct

from .. import limits
from ..actions import Action
from ..refusal import Refused
from . import vocabulary as v
from .arms import Arms
from .clauses import Clause
from .scene import Step, quoted
from .targets import Targets
from .tokens import Token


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
    phrases = [_predicate(it) for it in clauses if it.mood != "does not"]
    everything = [token for phrase in phrases for token in phrase]
    if v.UNCOUNTED.difference(["every", "remaining"]) & {it.word for it in everything} or (
        clauses[0].verb and clauses[0].verb.word.startswith(("empt", "unload"))
        and not any(it.tag in ("number", "times") for it in everything)
    ):  # fmt: skip
        raise Refused(f"How many attacks is {quoted(words)}? Give a number.")
    volleys = _volleys(phrases, words, targets)
    armed = [it for it in volleys if any(token.tag == "gear" for token in it.tokens)]
    for volley in volleys:
        tokens = volley.tokens if len(armed) > 1 else everything
        using = arms.for_attack(sense, tokens, words)
        called = [*volley.tokens, *targets.aimed]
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
            targets.last = target
            yield step, volley.tokens if together or target == volley.targets[-1] else []


def times_in(tokens: list[Token], words: str) -> int | None:
    counts = []
    for place, token in enumerate(tokens):
        after = tokens[place + 1] if place + 1 < len(tokens) else None
        counts_people = after and (after.sense == "plural" or after.word == "of")
        is_pronoun = token.word == "one" and place and tokens[place - 1].word in ("other", "the")
        if token.tag == "times" or (
            token.tag == "number"
            and not is_pronoun
            and not (counts_people and token.word not in v.AMOUNTS)
            and not (after and after.word in v.HOOVES)
        ):
            counts.append(token.number)
    if len(set(counts)) > 1 or not all(0 < count <= limits.QUEUE for count in counts):
        raise Refused(f"How many times is {quoted(words)}?")
    return counts[0] if counts else None


def _predicate(clause: Clause) -> list[Token]:
    """Without the verb, and what leads up to it unless that is a count, a cost or a weapon."""
    if not clause.verb:
        return clause.tokens
    place = clause.tokens.index(clause.verb)
    lead = [
        it
        for it in clause.tokens[:place]
        if it.tag not in ("word", "who", "verb") or it.word in v.AGAIN | v.MAGIC | v.HOOVES
    ]
    return lead + clause.tokens[place + 1 :]


def _volleys(phrases: list[list[Token]], words: str, targets: Targets) -> list[_Volley]:
    volleys: list[_Volley] = []
    lead = _Volley([], None, [])
    for tokens in phrases:
        said = {it.word for it in tokens}
        aimed, times = targets.in_phrase(tokens, words), times_in(tokens, words)
        again = bool(said & v.AGAIN)
        last = volleys[-1] if volleys else lead
        if len(last.targets) > 1 and len(aimed) == 1 and aimed[0] in last.targets and not times:
            last.targets.remove(aimed[0])
            last.targets.insert(0 if "first" in said else len(last.targets), aimed[0])
        elif aimed:
            volleys.append(_Volley(aimed, times, list(tokens), again))
        elif again and (volleys or lead.tokens):
            if not volleys:
                volleys.append(_Volley([targets.understood(words)], lead.times, lead.tokens))
                lead = _Volley([], None, [])
            volleys.append(_Volley(volleys[-1].targets, times, list(tokens), again))
        elif times and "each" in said:
            for volley in volleys:
                volley.times = times
            last.tokens += tokens
            lead.times = lead.times if volleys else times
        else:
            if times and last.times not in (None, times):
                raise Refused(f"How many attacks is {quoted(words)}?")
            last.times, last.again = times or last.times, last.again or again
            last.tokens += tokens
    if not volleys:
        lead.targets = [targets.understood(words)]
        return [lead]
    volleys[0].tokens += lead.tokens
    _share_out(lead.times, volleys, words)
    return volleys


def _share_out(total: int | None, volleys: list[_Volley], words: str) -> None:
    """`three shots: two at one and one at the other` must add up."""
    if len(volleys) > 1 and any(it.word == "each" for it in volleys[-1].tokens):
        for volley in volleys:
            volley.times = volley.times or volleys[-1].times
    elif len(volleys) > 1 and (volleys[0].times or 1) > 1 and not volleys[1].times:
        if not volleys[1].again:
            raise Refused(f"How many attacks go to each target in {quoted(words)}?")
    if total is None:
        return
    if len(volleys) == 1 and volleys[0].times is None and len(volleys[0].targets) == 1:
        volleys[0].times = total
    elif total == 1 and all(it.times is None for it in volleys):
        return
    elif sum((it.times or 1) * len(it.targets) for it in volleys) != total:
        raise Refused(f"How many attacks go to each target in {quoted(words)}?")

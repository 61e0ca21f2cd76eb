"""Conditions. A queue can hold one kind: where an attack goes if its target is already out."""

from itertools import pairwise

from msgspec.structs import replace

from ..actions import HOLD
from ..refusal import Refused
from ..sheet import UNARMED
from . import vocabulary as v
from .clauses import Clause
from .inflection import tenses
from .moods import is_counterfactual
from .scene import Step, quoted
from .targets import Targets
from .tokens import Token
from .verbs import ACTIONS, ATTACKS, NOUNS

_IF = v.CONDITIONS | {"should"}
_HOLDS = tenses("hold save stop cease skip keep wait pass conserve cancel lower hang quit")
_HOLDS |= v.words("nothing none")
_REDIRECTS = ATTACKS | v.words("aim draw deliver fetch move use duck unknown kill again step")
_OVERKILL = v.words("overkill overflow spillover excess")
_SPARE = _OVERKILL | v.words("any anything whatever leftover leftovers remaining spare unused")
_LABELS = v.ALTERNATIVES - {"else", "otherwise", "failing"}
_SETTING_OFF = v.words("( ) [ and but then or")
_TABLE_TALK = v.FIRST_PERSON | v.CHATTER | v.words("you me my that they")
_PAUSES = v.words(", - — –")
_TARGET = v.words("he she it")
_ANY = v.words("either both they each")
_SOONER = v.words("gets got someone somebody somepony anyone anypony")
_CHANCES = v.words("chance act acts turn there")
_ELSEWHERE = v.words("close near next behind in on to of")
"""`if he is standing in the open` asks more than whether he stands."""


def split(sentence: list[Clause]) -> tuple[list[Clause], list[Clause], list[Clause]]:
    """What comes before the first condition, the condition with its outcome, and the rest."""
    is_next_round = sentence[0].mood == "another time" and "next" in sentence[0].words
    if is_counterfactual(sentence) or all(is_next_round and it.mood != "does" for it in sentence):
        return sentence, [], []
    if _is_overflow(sentence):
        return [], sentence, []
    for place, clause in enumerate(sentence):
        joints = set(clause.joints)
        offers = "or" in joints and clause.mood in ("does", "perhaps") and clause.tagged("who")
        if not (joints & _IF or joints & v.ALTERNATIVES or offers):
            continue
        start = place
        is_set_off = not place or joints & _SETTING_OFF or not joints & _IF
        runs_on = any(not it.joints and it.sense in ATTACKS for it in sentence[place + 1 :][:1])
        has_outcome = runs_on or (bool(joints & _PAUSES) and place + 1 < len(sentence))
        if not is_set_off and not has_outcome:
            start -= 1
        end = place + 1
        has_outcome = start < place or not joints & _IF
        while end < len(sentence):
            following = sentence[end]
            if (clause.aside and not following.aside) or (
                joints & _LABELS and ":" in following.joints and clause.tagged("who")
            ):
                break
            if has_outcome and {"then", ">", "->", "|"} & set(following.joints):
                break
            if offers and following.joints == [",", "and"]:
                break
            has_outcome, end = has_outcome or not _is_timing(following), end + 1
        return sentence[:start], sentence[start:end], sentence[end:]
    return sentence, [], []


def is_a_fallback(branch: list[Clause]) -> bool:
    """`Fallback: Raider 2` and `if he is down, Raider 2` may come before their attack."""
    is_named = any(_LABELS.intersection(it.joints) or it.words & v.FALLEN for it in branch)
    is_named = is_named and any(it.tagged("who") for it in branch)
    return is_named and all(it.sense not in ATTACKS for it in branch)


def _is_overflow(sentence: list[Clause]) -> bool:
    """`any shots that are left when he is dead go to Raider 1` is a condition with no `if`."""
    tokens = [token for it in sentence for token in it.tokens]
    opening = {it.word for it in tokens[:3]}
    if opening.isdisjoint(_SPARE) or any(_IF.intersection(it.joints) for it in sentence):
        return False
    said = {it.word for it in tokens}
    is_out = said & v.FALLEN or (said & v.STANDING and said & v.NEGATIONS) or said & _OVERKILL
    return bool(is_out) and any(
        one.word in ("to", "at", "on", "into") and two.tag == "who"
        for one, two in pairwise(it for it in tokens if it.word != "the")
    )


def apply(branch: list[Clause], words: str, steps: list[Step], targets: Targets) -> None:
    """Give the attacks their fallback, or ask about a condition that a queue cannot hold."""
    if any(it.mood == "another time" and it.words & {"next", "later"} for it in branch):
        return
    if _is_overflow(branch):
        heirs = targets.opponents([token for it in branch for token in it.tokens])[-1:]
        if heirs and _redirect(steps, targets.last, targets.resolve(heirs[0], set())[0]):
            return
        raise Refused(_conditional(words))
    tests = [it for it in branch if _IF.intersection(it.joints) or _goes_on_testing(it)]
    outcome = [it for it in branch if it not in tests and not _is_timing(it)]
    tested = [token for it in tests for token in it.tokens]
    named = targets.opponents([token for it in outcome for token in it.tokens])
    if not outcome:
        # With no comma, the outcome runs on: `if he drops Raider 2 instead`.
        fall = next((n for n, it in enumerate(tested) if it.word in v.FALLEN), len(tested))
        named, tested = targets.opponents(tested[fall:]), tested[: fall + 1]
    said = {it.word for it in tested}
    doubted = bool(said & v.NEGATIONS) != any("unless" in it.joints for it in tests)
    fallen = said & v.STANDING if doubted else said & v.FALLEN or _is_beaten_to_it(tests)
    # `if Velvet is down` and `if the bridge is down` are not about the target.
    is_another = said & v.SCENERY or any(it.tag == "who" for it in tested)
    is_about_it = targets.opponents(tested) or said & (v.OBJECTS | {"first"}) or not is_another
    fallen = fallen if is_about_it else set()
    labelled = not tests and (v.ALTERNATIVES | {"which"}).intersection(branch[0].joints)
    attacks = [it for it in steps if it.action.kind == "attack"]
    if (fallen or labelled) and attacks:
        first = [key for it in targets.opponents(tested) for key in it.choices]
        first = [it.action.target for it in attacks if it.action.target in first] or first
        whose = first[-1] if first else targets.last
        volley = {it.action.target for it in attacks if it.words == attacks[-1].words}
        if said & _ANY or len(volley if labelled else set(first)) > 1:
            raise Refused(f"Which attacks is {quoted(words)} for? Give each its own fallback.")
        fallback = _fallback(outcome or tests, named, whose, targets)
        means = [set(token.choices) for it in outcome for token in it.tagged("gear", "lacking")]
        means += [{UNARMED} for it in outcome if it.sense == "kick"]
        used = {it.action.using for it in attacks if it.action.target == whose}
        # In a list, brackets speak only of their own line.
        line = [it for it in attacks if it.sentence == branch[0].sentence and not it.narrated]
        meant = line if branch[0].aside and line and line[-1].stated else steps
        if all(used <= it for it in means) and _redirect(meant, whose, fallback):
            return
    # After an attack, a condition that is not plainly about something else may be its fallback.
    is_table_talk = said & _TABLE_TALK and not said & {"him", "her", "already"}
    is_table_talk = is_table_talk and all(_HOLDS.isdisjoint(it.words) for it in outcome)
    points = not is_table_talk or any(
        it.subject and it.subject.word in _TARGET and it.joints != ["as"] for it in tests
    )
    redirects = attacks and (fallen or points or not tests or targets.opponents(tested))
    is_armed = any(it.tagged("gear", "cost") or it.words & v.SUPPLIES for it in branch)
    if redirects or is_armed or named or not outcome or any(map(_matters, outcome)):
        raise Refused(_conditional(words))


def _matters(outcome: Clause) -> bool:
    if outcome.mood == "does not":
        return outcome.sense in ATTACKS
    is_named = "and" in outcome.joints and any(it.sense in NOUNS for it in outcome.tokens)
    return is_named or (outcome.sense in ACTIONS and outcome.doer != "other")


def while_standing(branch: list[Clause]) -> tuple[Clause, list[Clause], list[Clause]] | None:
    """`if he still stands, shoot him, else …`: the test, what it allows, and the alternative."""
    tests = [it for it in branch if _IF.intersection(it.joints)]
    if len(tests) != 1:
        return None
    test = tests[0]
    doubted = bool(test.words & v.NEGATIONS) != ("unless" in test.joints)
    if not test.words & (v.FALLEN if doubted else v.STANDING) or test.words & _ELSEWHERE:
        return None
    rest = [it for it in branch if it is not test]
    turn = next((n for n, it in enumerate(rest) if _is_alternative(it)), len(rest))
    return test, rest[:turn], rest[turn:]


def hold(test: Clause, steps: list[Step], words: str, targets: Targets) -> None:
    """These steps are made only at a target that still stands."""
    tested = {key for it in test.tagged("who") for key in it.choices} or {targets.last}
    if test.words & v.FIRST_PERSON or not steps:
        raise Refused(_conditional(words))
    for step in steps:
        if step.action.kind != "attack" or step.action.target not in tested:
            raise Refused(_conditional(words))
        step.action = replace(step.action, fallback=HOLD)


def _redirect(steps: list[Step], target: str, fallback: str) -> bool:
    """Whether there was an attack on this target to take the fallback."""
    attacks = [it for it in steps if it.action.kind == "attack" and it.action.target == target]
    if fallback in ("", target):
        return False
    for step in attacks:
        step.action = replace(step.action, fallback=fallback)
    return bool(attacks)


def _goes_on_testing(clause: Clause) -> bool:
    """`if somepony beats me to it and he is down`."""
    return clause.joints in (["and"], ["or"]) and bool(clause.subject and clause.words & v.FALLEN)


def _is_timing(clause: Clause) -> bool:
    """`… before I get the chance`."""
    is_a_chance = clause.joints in (["when"], []) and clause.words & _CHANCES
    return bool(clause.joints == ["before"] or is_a_chance) and not clause.tagged("who", "gear")


def _is_alternative(clause: Clause) -> bool:
    return not (v.ALTERNATIVES | {"or", "which"}).isdisjoint(clause.joints)


def _is_beaten_to_it(tests: list[Clause]) -> bool:
    """`if Velvet gets him first`, `if somepony takes him out`."""
    for test in tests:
        takes = test.sense in ("attack", "fetch") and test.words & {"takes", "took", "taken"}
        finishes = takes and not test.tagged("gear", "lacking")
        gets = test.words & _SOONER and test.words & {"first", "already"}
        if (finishes or gets) and not test.words & {"me", "close", "closer"}:
            return True
    return False


def _conditional(words: str) -> str:
    return (
        f"{quoted(words)} depends on a condition or a choice. A queue can only name a fallback "
        "for a target that is already out, so what is to be done?"
    )


def _fallback(outcome: list[Clause], named: list[Token], whose: str, targets: Targets) -> str:
    said = {word for it in outcome for word in it.words}
    senses = {it.sense for it in outcome if it.verb and it.verb.word != "left"}
    if not named and "other" not in said:
        spares = any(it.mood == "does not" and it.sense in ATTACKS | {"deliver"} for it in outcome)
        holds = spares or said & _HOLDS or "pass" in senses
        holds = holds or (said & v.NEGATIONS and said & (v.SHOTS | {"waste", "bother", "attack"}))
        does_more = any(it.sense in ACTIONS and it.mood == "does" for it in outcome)
        return HOLD if holds and not does_more else ""
    moves = ("move" in senses and "on" not in said) or any(
        it.sense == "duck" and it.doer == "me" for it in outcome
    )
    if len(named) > 1 or senses - _REDIRECTS or moves or said & {"too", "also"}:
        return ""
    keys = targets.resolve(named[0], said) if named else [targets.the_other("the other")]
    return keys[0] if len(keys) == 1 and keys[0] != whose else ""

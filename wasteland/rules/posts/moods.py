"""Telling whether what a clause says is really done, and in this round."""

from itertools import pairwise, takewhile

from . import aspects
from . import vocabulary as v
from .clauses import Clause
from .inflection import is_ing, is_past
from .tokens import Token
from .verbs import ACTIONS, ATTACKS, PARTICIPLES

_OTHER_ROUND = v.words("next last previous following later future")
_PERIODS = v.ROUNDS | v.words("night week month year session fight go")
_PAST = v.words("last previous earlier previously yesterday ago years")
_OTHER_TIME = v.words("later earlier previously eventually tomorrow yesterday ago someday years")
_SUPPOSING = v.words("sure know knows knew think thinks hope hopes doubt doubts bet bets")
_TELLING = v.words("said told swore sworn promised vowed taught learned learnt warned how")
_SUPPOSING |= _TELLING | v.words("known thought dreamed dreamt wanted wished")
_BELIEVING = v.words("think believe dream imagine picture expect fear recall remember envision")
_MODALS = v.words("could should might")
_HURRYING = (["moving", "quickly"], ["moving", "fast"])
_INSTANTS = v.words("moment moments second seconds heartbeat instant")
_SAYING = v.words("says said thinks thought whispers whispered screams screamed used")
_HEARERS = v.words("guys people everyone everypony everybody folks girls")
_WONDERING = v.words("should why what how who when where did")
_OBLIGED = v.words("gotta must need have got")
_READYING = v.words("draw fetch reload move cover")
_LOOKING_BACK = [[when, what] for when in ("last", "previous") for what in ("round", "turn")]
_NOW = v.words("this now so but")
_RULINGS = v.words("is costs cost are")


class Moods:
    """Carries another round over from one sentence to those that go on from it."""

    def __init__(self) -> None:
        self.last: list[Clause] = []
        self.headed = False
        """A list is under way below `Next round:`."""

    def hear(self, sentence: list[Clause]) -> None:
        _mark(sentence)
        first = sentence[0]
        is_now = any(it.words & {"now", "this", "today"} for it in sentence)
        self.headed = self.headed and first.listed and not is_now
        is_plan = any(it.mood == "another time" and "next" in it.words for it in self.last)
        goes_on = is_plan and "then" in first.joints and _promises(first) and not is_now
        for clause in sentence if self.headed or goes_on else ():
            clause.mood = "another time"
        is_heading = len(first.tokens) == 2 and all(it.aside for it in sentence[1:])
        self.headed |= is_heading and bool(_other_time(first))
        self.last = sentence


def _mark(sentence: list[Clause]) -> None:
    unreal = sentence if _is_rhetorical(sentence) else _saying(sentence)
    is_headed = [it.word for it in sentence[0].tokens] in _LOOKING_BACK
    if is_headed and any(it.joints == [":"] for it in sentence[1:2]):
        past = list(takewhile(lambda it: _NOW.isdisjoint([*it.joints, *it.words]), sentence))
        _mark_each(sentence[len(past) :])
        for clause in past:
            clause.mood = "another time"
        return
    if is_counterfactual(sentence):
        unreal = list(takewhile(lambda it: "so" not in it.joints, sentence))
    _mark_each(sentence)
    for clause in unreal:
        clause.mood = "does not"
    if not all(v.CHATTER.isdisjoint(it.words) for it in sentence):
        _mark_chatter(sentence)


def _mark_each(sentence: list[Clause]) -> None:
    elsewhen: Token | None = None
    for place, clause in enumerate(sentence):
        previous = sentence[place - 1] if place else None
        joints = set(clause.joints)
        if previous and _only_helps(previous, clause):
            previous.mood = "another time"
            previous = None
        if "but" in joints or (clause.words & {"now", "this", "today"} and not clause.aside):
            elsewhen = None
        cue = _other_time(clause)
        # `Same as last round: …` and `Like last time, I fire` are of this one.
        if not _agrees(cue or elsewhen, clause):
            cue = elsewhen = None
        if cue:
            clause.mood = "another time"
            elsewhen = cue if not clause.verb or cue.start < clause.verb.start else None
            if previous and joints == {"and"} and not clause.subject and _promises(previous):
                previous.mood = "perhaps"
        elif elsewhen and _may_be_sooner(elsewhen, clause):
            clause.mood = "perhaps"
        elif elsewhen or _is_rule(clause) or (previous and _is_supposed(clause, previous)):
            clause.mood = "another time"
        elif previous and not joints and previous.sense == "talk" and "that" in previous.words:
            clause.mood = "another time" if _promises(clause) else "perhaps"
        elif (
            joints & {"like", "without"}
            or _is_forestalled(clause)
            or (previous and _is_passed_up(clause, previous))
        ):
            clause.mood = "does not"
        elif previous and _is_only_told(clause, previous):
            clause.mood = "perhaps"
        elif previous and joints == {"to"} and _is_wish(previous, sentence[place + 1 :]):
            clause.mood = "does not"
        elif previous and previous.mood != "does" and _shares_mood(sentence[place:], previous):
            clause.mood = previous.mood
        elif (mood := aspects.own_mood(clause, sentence[place + 1 :][:3])) != "does":
            clause.mood = mood
        elif previous and previous.mood != "does" and _may_run_on(clause, previous):
            clause.mood = "perhaps"
        elif previous and previous.mood == "does not" and joints == {"and"} and not clause.subject:
            same_form = previous.verb and clause.verb and not clause.verb.word.endswith(("s", "ed"))
            if same_form and "instead" not in clause.words and previous.lemma != "skip":
                clause.mood = "does not" if previous.words & _MODALS else "perhaps"


def _may_run_on(clause: Clause, previous: Clause) -> bool:
    """Whether it may be no more real than the last: `the smart thing is to duck and then shoot`."""
    if not clause.joints and previous.tokens[-1] is previous.verb:  # `not trading fire with him`
        return not clause.lead and is_ing(previous.verb.word)
    is_an_aim = "to" in previous.joints or clause.tokens[0].word == "to"
    is_bare = clause.verb and clause.verb.word == clause.lemma and not clause.subject
    return is_an_aim and bool(is_bare) and {"and", "then"} <= set(clause.joints)


def _agrees(when: Token | None, clause: Clause) -> bool:
    """Whether a clause can be of that time: an order, or the present tense, is not of the past."""
    if not when or when.word not in _PAST or "to" in clause.joints:
        return True
    if [it.word for it in clause.tokens[:3:2]] == ["last", "'s"]:  # `last turn's shot`
        return True
    if not clause.verb:
        return ":" not in clause.joints
    word = clause.verb.word
    return clause.sense not in ACTIONS or is_past(word) or is_ing(word) or word in PARTICIPLES


def _may_be_sooner(when: Token, clause: Clause) -> bool:
    """`Later, he runs` is no plan: it may be later in this turn, or a goodbye."""
    is_told = clause.verb and clause.sense in ACTIONS and clause.verb.word.endswith("s")
    return when.word == "later" and bool(is_told)


def _only_helps(clause: Clause, following: Clause) -> bool:
    """`moves to shoot` and `moving quickly, he shoots` go nowhere."""
    if clause.lemma != "move" or clause.mood != "does" or not clause.verb:
        return False
    if not clause.tail:
        return following.joints == ["to"] and following.sense in ATTACKS
    return [it.word for it in (clause.verb, *clause.tail)] in _HURRYING


def _is_wish(wish: Clause, following: list[Clause]) -> bool:
    """`hoping to hit him`, and `I'd love to shoot him, but …`"""
    is_unmet = wish.words & aspects.UNMET or {"must", "remember"} <= wish.words
    is_thwarted = wish.words & {"would", "'d"} and any("but" in it.joints for it in following)
    return bool(is_unmet or is_thwarted) or wish.tokens[-1].word in aspects.SPURNING


def _is_supposed(clause: Clause, previous: Clause) -> bool:
    """`isn't sure he can hit him`, `had sworn she would shoot`, `Pa said to shoot`."""
    if clause.joints == ["to"]:
        return not previous.words.isdisjoint(_TELLING)
    is_modal = clause.words & {"can", "would", "'d", "could", "should"}
    return clause.joints in ([], ["that"]) and bool(is_modal and previous.words & _SUPPOSING)


def _is_forestalled(clause: Clause) -> bool:
    """`… before it can strike again`."""
    is_anothers = clause.subject and clause.subject.word != "i"
    return bool(is_anothers) and "before" in clause.joints and bool(clause.words & {"can", "could"})


def _is_passed_up(clause: Clause, previous: Clause) -> bool:
    """`… rather than reload`, `… to stop him running`, `too angry to hide`."""
    if clause.subject or clause.joints not in ([], ["to"]):
        return False
    ending = [it.word for it in previous.tokens[-2:]]
    if ending[-1] == "than" or ending == ["instead", "of"] or ending[0] == "too":
        return True
    return not clause.joints and ending[-1] in v.OBJECTS and is_ing(clause.tokens[0].word)


def _is_only_told(clause: Clause, previous: Clause) -> bool:
    """`he thinks I will reload`, `dreamed that he fired`, `a story where I shoot him`."""
    if clause.joints == ["where"] or (clause.joints == ["to"] and previous.lemma == "think"):
        return clause.sense in ACTIONS
    is_own = previous.words & v.FIRST_PERSON and previous.verb and previous.verb.word == "think"
    return clause.joints in ([], ["that"]) and previous.lemma in _BELIEVING and not is_own


def _promises(clause: Clause) -> bool:
    return bool(clause.words & v.FUTURE) and clause.words.isdisjoint(("now", "this"))


def _shares_mood(rest: list[Clause], previous: Clause) -> bool:
    """`don't move, reload or hide` denies all three."""
    run = list(takewhile(lambda it: not it.subject and set(it.joints) <= {",", "or", "nor"}, rest))
    is_listed = any({"or", "nor"}.intersection(it.joints) for it in run)
    is_joined = not rest[0].subject and bool({"or", "nor", "to"} & set(rest[0].joints))
    is_before = rest[0].joints == ["before"] and is_ing(rest[0].tokens[0].word)
    is_joined |= is_before and previous.words.isdisjoint(v.NEGATIONS)
    is_an_object = rest[0].joints == ["and"] and not (rest[0].verb or rest[0].subject)
    is_paired = rest[0].tokens[0].word == "a" and "a" in previous.words  # `a shot and a reload`
    return (
        is_listed or is_joined or (is_an_object and (is_paired or previous.mood == "another time"))
    )


def _other_time(clause: Clause) -> Token | None:
    ending = [it.word for it in clause.tokens[-2:]]
    if clause.verb and (ending[-1] == "soon" or ending in (["all", "night"], ["all", "day"])):
        return clause.tokens[-1]
    if clause.words.isdisjoint(_OTHER_ROUND) and clause.words.isdisjoint(_OTHER_TIME):
        return None
    for one, two in pairwise(clause.tokens):
        is_when = two.word != "time" or clause.tokens[0].word in (one.word, "the")
        is_when |= not clause.words.isdisjoint(v.FUTURE)
        if one.word in _OTHER_ROUND and two.word in _PERIODS and is_when:
            # `his last round` and `one last round` are bullets.
            before = [it.word for it in clause.tokens if it.start < one.start][-1:]
            is_readied = clause.sense in _READYING and not clause.words & (v.FUTURE | v.STATIVE)
            if before == ["for"] and is_readied:
                return None
            spends = one.word == "last" and not (v.OWNERS | {"one"}).isdisjoint(before)
            is_fired = clause.sense in ATTACKS | {"deliver"} or clause.tokens[1:] == [one, two]
            return None if spends and is_fired and two.word.startswith("round") else one
    if clause.words & _INSTANTS:
        return None
    return next((it for it in clause.tokens if it.word in _OTHER_TIME), None)


def _is_rule(clause: Clause) -> bool:
    """`a reload is 2 AP` and `the rifle costs 3 AP a shot` quote the table."""
    opens = clause.tokens[0].word in ("a", "an", "the", "each", "note") and not clause.tagged("who")
    prices = any(one.word in _RULINGS and two.tag == "cost" for one, two in pairwise(clause.tokens))
    return opens and prices and clause.words.isdisjoint(v.FRONT_MATTER - _RULINGS - {"that"})


def is_counterfactual(sentence: list[Clause]) -> bool:
    """`if I had a grenade I would throw it`."""
    supposes = any("if" in it.joints and it.words & {"had", "were", "could"} for it in sentence)
    is_a_fallback = any(it.words & {"already", "dead", "down"} for it in sentence)
    return supposes and not is_a_fallback and any(it.words & {"would", "'d"} for it in sentence)


def _is_rhetorical(sentence: list[Clause]) -> bool:
    """`Should I run?` is put to nobody; `Can I run?` is put to the GM."""
    first = sentence[0]
    return first.mood == "perhaps" and [*first.joints, first.tokens[0].word][0] in _WONDERING


def _is_an_order(clause: Clause) -> bool:
    is_bare = clause.verb is clause.tokens[0] and clause.tokens[0].word == clause.lemma
    return is_bare and "then" not in clause.joints and not clause.tagged("cost")


def _saying(sentence: list[Clause]) -> list[Clause]:
    """Orders with a speaker or a hearer, and no quotes: `Move, Pa said`, `Guys, take cover`."""
    for place, clause in enumerate(sentence):
        is_said = clause.sense == "talk" and clause.lemma not in clause.words and not clause.tail
        following = sentence[place + 1 :] if is_said or clause.words <= _HEARERS else []
        if following and following[0].joints == [","] and _is_an_order(following[0]):
            return list(takewhile(_is_an_order, following))
    if not _is_an_order(sentence[0]):
        return []
    for place, clause in enumerate(sentence):
        if clause.tagged("cost") or "then" in clause.joints:
            break
        if clause.joints == [","] and not clause.words.isdisjoint(_SAYING):
            return sentence[:place]
    return []


def _mark_chatter(sentence: list[Clause]) -> None:
    """`sorry, gotta run` is the player's own going."""
    for aside in (False, True):
        clauses = [it for it in sentence if it.aside == aside]
        is_chatter = any(it.words & v.CHATTER for it in clauses)
        fights = any(it.tagged("who", "gear", "cost") for it in clauses)
        for clause in clauses if is_chatter else ():
            if clause.tagged("who", "gear", "cost") or clause.sense not in ("move", "step"):
                continue
            if not fights or clause.words & (v.CHATTER | _OBLIGED):
                is_a_place = "the" in clause.words and clause.words & v.CHATTER  # `the creek bed`
                clause.mood = "perhaps" if is_a_place else "another time"

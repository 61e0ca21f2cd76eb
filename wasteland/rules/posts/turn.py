"""The steps that a post has made so far, with the costs that it states for them."""

from msgspec.structs import replace

from ..actions import Action
from ..refusal import Refused
from . import vocabulary as v
from .attacks import times_in
from .costs import Sum
from .inflection import is_past
from .phrases import Phrase
from .scene import Scene, Step, quoted
from .tokens import Token

_REPEATABLE = v.words("move hack maneuver")
_INTENDING = v.words("time going gonna")
_VAGUE = v.words("go engage return retaliate counterattack finish assault take bring")
_ANNOUNCING = v.words("attack attacks attacked open opens opened")


class Turn:
    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.steps: list[Step] = []
        self.sums: list[Sum] = []

    @property
    def attacks(self) -> list[Step]:
        return [it for it in self.steps if it.action.kind == "attack"]

    def just_before(self, phrase: Phrase) -> Step | None:
        """The last step, if it is in the same sentence."""
        return next((it for it in self.steps[-1:] if it.sentence == phrase.head.sentence), None)

    def add(self, phrase: Phrase, action: Action) -> None:
        """Anything but an attack."""
        is_a_noun = not phrase.head.verb and not phrase.said & v.LOADS
        tags = ("times", "number") if is_remedy(action) or is_a_noun else ("times",)
        ending = phrase.tokens[-1]
        if ending.tag == "number" and ending.number > 1 and "number" in tags:
            raise Refused(f"Is the number in {quoted(phrase.words)} a count or a cost?")
        times = times_in([it for it in phrase.tokens if it.tag in tags], phrase.words)
        is_grouped = phrase.head.aside and ending.tag == "times" and not phrase.clauses[-1].aside
        if is_grouped or (phrase.spends_all and not times and action.using in ("move", "sprint")):
            raise Refused(f"How many times is {quoted(phrase.words)}?")
        again = bool(phrase.said & v.AGAIN)
        step = Step(action, phrase.words, phrase.head.sentence, times, again=again)
        step.fills = phrase.spends_both and not times and action.using in _REPEATABLE
        last = self.steps[-1] if self.steps else None
        # Nobody draws, reloads or takes cover twice running, so that is one deed told twice.
        is_once = action.kind in ("draw", "reload") or action.using == "cover"
        if last and (is_once or last.oblique) and last.action == action and not again:
            if last.stated is None or not phrase.costs:
                step.stated = self.steps.pop().stated
        elif last and (last.action, last.stated, action.kind) == (Action("draw"), None, "draw"):
            self.steps.pop()
        self.keep(step, phrase, phrase.costs)

    def keep(self, step: Step, phrase: Phrase, costs: list[Token]) -> None:
        step.aside, step.listed = phrase.head.aside, phrase.head.listed
        step.again |= phrase.head.sense == "again" or "time" in [
            it.word for it in phrase.tokens[1:]
        ]
        step.start = phrase.tokens[0].start
        step.verbless = not phrase.head.verb
        step.vague = _is_vague(phrase) and not costs
        step.narrated = bool(phrase.head.verb and phrase.head.subject)
        joints = v.SEQUENCE.intersection(phrase.clauses[0].joints)
        step.later = bool(joints - {"and"} or (joints and self.just_before(phrase)))
        step.oblique |= _is_an_intention(phrase)
        step.past = bool(phrase.head.verb and is_past(phrase.head.verb.word))
        if costs:
            step.each = costs[0].sense == "each"
            step.stated = costs[0].number if step.each else sum(it.number for it in costs)
        if not (self.steps and _is_sooner(phrase, step)):
            self.steps.append(step)
        elif len({it.sentence for it in self.steps}) == 1:
            self.steps.insert(0, step)
        else:
            raise Refused(f"Where does {quoted(phrase.words)} come? Give the actions in order.")

    def price_last(self, phrase: Phrase) -> None:
        """A cost that trails after some colour belongs to the action before it."""
        for cost in phrase.costs:
            is_a_rate = cost.sense == "each" and self.steps
            last = self.steps[-1] if is_a_rate else self.just_before(phrase)
            if last and last.stated is None:
                last.stated, last.each = cost.number, cost.sense == "each"
            elif cost.number:
                self.sums.append(Sum("", cost.number, len(self.steps)))

    def absorb(self, phrase: Phrase, attack: Step, *, is_detail: bool) -> None:
        """Settle the step before an attack: a bare `draw`, a charge, or the same attack."""
        if not self.steps:
            return
        last, head = self.steps[-1], phrase.head
        is_next = (
            head.listed
            or attack.again
            or head.sense == "again"
            or "then" in phrase.said
            or "then" in head.joints
        )
        # `Concrete fires. A good shot.`
        is_fragment = not (head.verb or head.joints or last.sentence == attack.sentence)
        # `I go for him with the knife, one stab.`
        is_apposed = not (head.verb or head.tagged("who")) and head.joints in ([","], [":"], ["—"])
        is_gloss = last.narrated and (is_fragment or is_apposed)
        is_gloss |= is_apposed and not last.verbless and last.times in (None, attack.times)
        if last.action == Action("draw") and attack.action.using in self.scene.weapons:
            last.action = Action("draw", attack.action.using)
        elif last.action == Action("other", "charge") and last.sentence == attack.sentence:
            attack.action = replace(attack.action, charge=True)
            attack.words, attack.stated = f"{last.words}, {attack.words}", last.stated
            self.steps.pop()
        elif last.action.charge and last.oblique and last.action.target == attack.action.target:
            at = attack.action.at or last.action.at
            attack.action = replace(attack.action, at=at, charge=True)
            self._retell(attack)
            attack.words = f"{last.words}, {attack.words}"
        elif (last.oblique or attack.oblique or is_gloss) and last.action == attack.action:
            is_next |= not phrase.said.isdisjoint(("second", "third", "fourth"))
            if not (is_next or (last.stated is not None and phrase.costs)):
                self._retell(attack)
        elif is_fragment and is_detail and not is_next and last.count == attack.times != 1:
            # `Seven shots at him. Seven shots.`
            self._retell(attack)
        elif last.action.kind == "attack" and last.times is None and last.stated is None:
            announced = not head.verb or _ANNOUNCING.intersection(last.words.lower().split())
            is_detail = is_detail and last.action.target == attack.action.target
            if is_detail and announced and attack.times and not (is_next or head.joints):
                attack.words = f"{self.steps.pop().words}. {attack.words}"

    def _retell(self, attack: Step) -> None:
        """One attack, told both by its verb and by its effect."""
        last = self.steps.pop()
        if last.times and attack.times and attack.times > last.times:
            raise Refused(f"How many attacks is {quoted(f'{last.words}, {attack.words}')}?")
        attack.times = last.times or attack.times
        attack.stated, attack.each = last.stated, last.each
        if not last.oblique:
            attack.words, attack.oblique = last.words, False


def _is_vague(phrase: Phrase) -> bool:
    head = phrase.head
    is_told = head.lemma in ("attack", "pull", "squeeze") and not head.listed and not head.aside
    is_told &= bool(head.subject or head.lemma != "attack")
    return head.sense in ("attack", "shoot") and (is_told or head.lemma in _VAGUE)


def _is_an_intention(phrase: Phrase) -> bool:
    """`Time to move.` and `I use an item:` may be followed by the deed itself."""
    head = phrase.head
    if head.listed or phrase.costs or phrase.is_plural or head.joints or not head.is_last:
        return False
    is_meant = head.verb and any(it.word in _INTENDING for it in head.lead)
    is_vague = head.lemma == "move" and head.subject and not head.tail
    return bool(is_meant or is_vague or head.tokens[-1].word == "item")


def _is_sooner(phrase: Phrase, step: Step) -> bool:
    """`before that, I reload`, `reloading first`."""
    opening = phrase.clauses[0]
    bare = (it for it in phrase.clauses if "before" in it.joints and not it.verb)
    if any(it.words & {"that", "this"} for it in bare):
        return True
    said = [it.word for it in phrase.tokens if it.tag != "cost"]
    is_adverb = any(
        word == "first" and before not in v.ARTICLES and after not in ("aid", "action")
        for before, word, after in zip(["", *said], said, [*said[1:], ""], strict=False)
    )
    is_set_off = step.action.kind != "attack" or "but" in opening.joints
    return "beforehand" in said or (is_adverb and is_set_off)


def is_remedy(action: Action) -> bool:
    return action.kind in ("use", "cast") or action.using == "item"

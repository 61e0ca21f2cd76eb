"""A post is read only if its steps account for every sign of an action in it.

The excuses are few. A phrase needs no step if it is denied, is of another round, or is someone
else's own deed. `signs` passes over plain statements of how things stand.
"""

from collections.abc import Iterable, Iterator

from ..refusal import Refused
from . import signs
from . import vocabulary as v
from .arms import Arms
from .clauses import Clause
from .cues import Cues
from .phrases import Phrase
from .scene import Step, unpriced, unread
from .signs import Place, Sign
from .turn import Turn, is_remedy
from .verbs import ACTIONS, QUIET

_ORDERS = ACTIONS - {"dose"}


class Accounts:
    def __init__(self, turn: Turn, arms: Arms) -> None:
        self.scene, self.turn, self.arms = turn.scene, turn, arms
        self.open: list[tuple[Phrase, Sign, bool]] = []
        """Signs that a step must account for, and whether holding fire would do as well."""
        self.sentence: list[Clause] = []
        self.orders = 0
        """How many orders that sentence has, unless it is prose."""

    def begin(self, sentence: list[Clause]) -> None:
        self.sentence, is_prose = sentence, any(it.subject for it in sentence)
        orders = (it.sense in _ORDERS or bool(it.tagged("times")) for it in sentence)
        self.orders = 0 if is_prose else sum(orders)

    def made(self, cues: Cues, sense: str) -> None:
        """A phrase that was read."""
        self._enter(cues.phrase, signs.in_a_step(cues, sense))
        if sense in ("draw", "fetch", "reload"):
            self._enter(cues.phrase, (Sign(it.choices) for it in cues.foes), is_aim=True)

    def left(self, cues: Cues, sense: str) -> None:
        """A phrase that made no step."""
        phrase, head, place = cues.phrase, cues.head, self._place(cues.phrase)
        if head.mood == "does not" and place.after_an_attack:
            self._enter(phrase, signs.in_a_denial(cues, sense))
        elif head.mood in ("does not", "another time"):
            return
        elif head.doer == "other" and (head.subject or not head.is_bare):
            self._enter(phrase, signs.in_anothers(cues, sense, self._victim(head), place))
        else:
            is_handled = head.doer == "me" and sense not in QUIET and not phrase.said & v.STATIVE
            for token in head.tagged("lacking") if is_handled else ():
                raise Refused(self.arms.lacks(token))
            self._enter(phrase, signs.left_over(cues, sense, place), is_aim=sense == "aim")

    def hold_fire(self) -> None:
        self.open = [it for it in self.open if not it[2]]

    def unsettled(self) -> Iterator[tuple[Phrase, str]]:
        steps = self.turn.steps
        shown = {self.scene.me.drawn or "", *(it for step in steps for it in self._shown(step))}
        shown.add(f"x{sum(it.count for it in self.turn.attacks)}")
        for phrase, sign, _ in self.open:
            own = [it for it in steps if it.sentence == phrase.head.sentence]
            place = sum(it.start < phrase.tokens[0].start for it in own)
            near = own[max(0, place - 1) : place + 1]
            among = {it for step in near for it in self._shown(step)} if sign.near else shown
            if among.isdisjoint(sign.shown_by):
                yield phrase, self._question(phrase, sign)

    def _enter(self, phrase: Phrase, found: Iterable[Sign], *, is_aim: bool = False) -> None:
        for sign in found:
            if not sign.shown_by:
                raise Refused(self._question(phrase, sign))
            is_named = sign.shown_by[0] in (*self.scene.foes, *self.scene.weapons)
            self.open.append((phrase, sign, is_aim and is_named))

    def _question(self, phrase: Phrase, sign: Sign) -> str:
        return unpriced(phrase.words, self.scene) if sign.is_a_task else unread(phrase.words)

    def _shown(self, step: Step) -> Iterator[str]:
        action = step.action
        yield from (action.kind, action.using, action.target, action.fallback, *action.also)
        yield self.scene.kinds.get(action.using, "task" if action.cost else "")
        yield from (f"x{step.count}", action.fallback and "fallback")
        yield "item" if is_remedy(action) else ""

    def _victim(self, head: Clause) -> tuple[str, ...]:
        """The opponent who is a clause's subject, there or earlier in its sentence."""
        earlier = [it for it in self.sentence if it.tokens[0].start <= head.tokens[0].start]
        subject = next((it.subject for it in reversed(earlier) if it.subject), None)
        return subject.choices or ("",) if subject and self.scene.is_hostile(subject) else ()

    def _place(self, phrase: Phrase) -> Place:
        head, joints = phrase.head, set(phrase.clauses[0].joints)
        follows = bool(self.turn.just_before(phrase))
        tacked_on = (follows and joints & v.SEQUENCE) or (self.turn.steps and "then" in joints)
        is_terse = self.orders + follows > 1
        is_listed = head.listed and not (head.subject or head.joints[1:])
        is_an_entry = (is_listed or (is_terse and len(head.tokens) < 4)) and not head.aside
        return Place(bool(self.turn.attacks), follows, bool(tacked_on), is_an_entry)

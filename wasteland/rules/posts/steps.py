"""Going through a post's phrases, and making steps of the author's own."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise, takewhile

from ..actions import Action
from ..refusal import Refused
from ..sheet import named
from . import branches, oblique, sequence
from . import vocabulary as v
from .accounts import Accounts
from .arms import Arms
from .attacking import Attacking
from .attacks import times_in
from .clauses import Clause
from .costs import Sum
from .cues import Cues
from .deeds import Deeds
from .phrases import Phrase, phrases, words_of
from .revisions import Revisions
from .scene import Scene, Step, quoted, step_before, unsure
from .senses import sense_of
from .signs import is_scenery
from .targets import Targets
from .tokens import Token
from .turn import Turn
from .verbs import ACTIONS, ATTACKS, NAMED_DEEDS

_DOINGS = ACTIONS | v.words("item spell fetch")
_DISOWNING = v.NEGATIONS | v.MUSINGS | v.words("next last later previous costs cost")


class Steps:
    def __init__(self, scene: Scene, text: str) -> None:
        self.scene, self.text = scene, text
        self.turn, self.arms, self.targets = Turn(scene), Arms(scene, text), Targets(scene, text)
        self.accounts = Accounts(self.turn, self.arms)
        self.attacking = Attacking(self.turn, self.arms, self.targets)
        self.deeds = Deeds(self.turn, self.arms, self.targets)
        self.revisions = Revisions(text, self.targets)
        self.steps = self.turn.steps
        self.questions: list[str] = []
        self.gaps: list[tuple[Step | None, Phrase, Step | None]] = []
        """Each phrase that raised a question, between the step before and what is known of it."""
        self.sense = ""
        """That of the phrase being read."""
        self.passes = False
        self.clauses: list[Clause] = []
        self.fallbacks: list[list[Clause]] = []
        """Those that were named before their attack."""

    def read(self, sentence: list[Clause]) -> None:
        self.clauses += sentence
        if self.revisions.amend(sentence, self.turn.attacks):
            return
        while sentence:
            plain, branch, sentence = branches.split(sentence)
            had_steps = bool(self.steps)
            with self._asking():
                self.revisions.heed(plain, self.steps)
            if had_steps and not self.steps:  # All before it was taken back.
                self.clauses = [it for it in self.clauses if it.sentence >= plain[0].sentence]
            if all(is_scenery(it, self.scene.me.id) for it in plain):
                self.arms.note(plain)
            else:
                self._plain(plain)
            if branches.is_a_fallback(branch) and not self.turn.attacks:
                self.fallbacks.append(branch)
            elif branch:
                with self._asking():
                    self._branch(branch)
        if self.turn.attacks:
            self._early_fallbacks()

    def _early_fallbacks(self) -> None:
        while self.fallbacks:
            with self._asking():
                self._branch(self.fallbacks.pop(0))

    def finish(self) -> None:
        self._early_fallbacks()
        for step in [it for it in self.steps if it.action == Action("draw")]:
            self.steps.remove(step)
            self.questions.append(self.deeds.which_weapon(step.words))
        with self._asking():
            self.attacking.finish()
        self.questions = self.questions or [
            *self._unsettled(),
            *self._memories(),
            *sequence.doubts(self.scene, self.clauses, self.steps, self.text),
        ]
        # A weapon that is not on the sheet is the likely cause of any question.
        self.questions += map(self.arms.lacks, self.arms.missed if self.questions else ())

    def _unsettled(self) -> Iterator[str]:
        for phrase, question in self.accounts.unsettled():
            is_new = all(it is not phrase for _, it, _ in self.gaps)
            if is_new and not phrase.head.heeded:
                self.gaps.append((step_before(phrase.tokens[0], self.steps), phrase, None))
            yield question

    def _memories(self) -> Iterator[str]:
        """A post that acts in the present may remember in the past."""
        told = [it for it in self.steps if it.narrated]
        now = next((it.sentence for it in told if not it.past and it.action.kind == "attack"), 0)
        return (unsure(it.words, self.scene) for it in told if it.past and it.sentence < now)

    @contextmanager
    def _asking(self) -> Iterator[None]:
        """Turn a refusal into a question, so that the rest of the post is still read."""
        try:
            yield
        except Refused as refusal:
            self.questions.append(str(refusal))

    def _plain(self, clauses: list[Clause]) -> None:
        earlier = len(self.steps)
        self.accounts.begin(clauses)
        for phrase in phrases(clauses, self.text):
            asked, self.sense = len(self.questions), ""
            with self._asking():
                if not earlier or "sorry" in phrase.said:
                    self.revisions.heed(phrase.clauses, self.steps)
                self._phrase(phrase)
            if len(self.questions) > asked:
                last = self.steps[-1] if self.steps else None
                self.gaps.append((last, phrase, self.attacking.unaimed(phrase, self.sense)))
            for clause in phrase.clauses:
                self.targets.note(clause)
            self.arms.note(phrase.clauses)

    def _branch(self, branch: list[Clause]) -> None:
        words = words_of(branch, self.text)
        for clause in branch:
            clause.heeded = True
        if parts := branches.while_standing(branch):
            test, allowed, branch = parts
            earlier = len(self.steps)
            self.targets.note(test)
            for clause in allowed:
                clause.doer = clause.doer if clause.subject and clause.doer != "unsure" else "me"
            self._plain(allowed)
            same = [it for it in self.steps if it.action.target == self.targets.last]
            branches.hold(test, self.steps[earlier:] or same, words, self.targets)
            if not branch:
                return
        branches.apply(branch, words, self.steps, self.targets)
        for clause in () if self.turn.attacks else branch:
            self.targets.note(clause)

    def _phrase(self, phrase: Phrase) -> None:
        head = phrase.head
        foes = self.targets.opponents([it for it in phrase.tokens if it is not head.subject])
        cues = Cues(phrase, self.scene, foes, self.arms.raised or self.arms.in_hand)
        sense = sense_of(cues)
        self.turn.sums += [Sum(it.sense, it.number, len(self.steps)) for it in phrase.sums]
        if head.doer == "me" and _holds_fire(phrase, sense):
            self.accounts.hold_fire()
        is_read = False
        if head.mood in ("does not", "another time", "already"):
            self.passes |= head.doer == "me" and bool(phrase.said & v.IDLENESS)
            # Nobody prices what they are not doing, unless they say so outright.
            quotes = any(a.word == "is" and b.tag == "cost" for a, b in pairwise(phrase.tokens))
            is_priced = phrase.costs and _DISOWNING.isdisjoint(phrase.said) and not quotes
            if head.doer != "other" and is_priced:
                raise Refused(unsure(phrase.words, self.scene))
        elif head.doer in ("other", "thing") or (head.doer == "unsure" and oblique.suffers(head)):
            is_read = self._anothers(phrase, sense, foes)
        elif head.doer == "me" and head.mood == "does":
            is_read = self._mine(phrase, sense, foes)
            sense = self.sense
        elif sense in _DOINGS or phrase.costs:
            raise Refused(unsure(phrase.words, self.scene))
        is_a_label = phrase.glossed and sense != "aim"
        is_figurative = sense in ("idle", "aim") and sense != head.sense
        for clause in phrase.clauses if is_read or is_a_label else [head] * is_figurative:
            clause.heeded = True
        if is_read:
            self.accounts.made(cues, sense)
        elif not is_a_label:
            self.deeds.taken_out = phrase if cues.supplies and head.owned else self.deeds.taken_out
            self.accounts.left(cues, sense)

    def _anothers(self, phrase: Phrase, sense: str, foes: list[Token]) -> bool:
        """Whether it is the author's action after all."""
        is_done = phrase.head.mood == "does"
        if is_done and oblique.is_handling(phrase, sense):
            return self._mine(phrase, sense, foes)
        if is_done and self.attacking.told_sideways(phrase, foes):
            # What leans on the opponent as its subject now leans on the author.
            rest = self.accounts.sentence[self.accounts.sentence.index(phrase.head) + 1 :]
            for clause in takewhile(lambda it: not it.subject, rest):
                is_order = not clause.verb or clause.verb.word == clause.lemma
                if clause.doer == "other" and is_order and not clause.tagged("who"):
                    clause.doer = "me"
            return True
        last = self.turn.just_before(phrase)
        is_unpriced = last and last.stated is None
        is_a_deed = sense in ATTACKS or (last and phrase.tokens[0].word in v.DIRECTIONS)
        if phrase.costs and is_a_deed and not is_unpriced:
            raise Refused(unsure(phrase.words, self.scene))
        self.turn.price_last(phrase)
        return False

    def _mine(self, phrase: Phrase, sense: str, foes: list[Token]) -> bool:
        """Whether it is read as an action, or as a part of one."""
        sense = self.attacking.in_context(phrase, sense, foes)
        if sense == "heft":
            sense = "aim" if self.arms.in_hand in phrase.gear[0].choices else "fetch"
        self.sense, last = sense, self.steps[-1].action if self.steps else None
        if {"guns", "weapons"} & phrase.said and "both" in phrase.said and sense in ACTIONS:
            raise Refused(self.deeds.which_weapon(phrase.words))
        if self._counts_the_last(phrase):
            self.steps[-1].times = times_in(phrase.tokens[-1:], phrase.words)
        elif phrase.head.aside and phrase.head.words == {"attack"} and last and last.target:
            self.turn.price_last(phrase)
        elif sense in ("item", "fetch item") or (self.deeds.is_dose(phrase) and not foes):
            self.deeds.item(phrase, sense)
        elif sense == "spell":
            self._spell(phrase, foes)
        elif sense in ATTACKS and phrase.costs and not foes and _is_a_task(phrase, sense):
            self.deeds.free_text(phrase, "task", foes)
        elif sense == "charge" and self.attacking.is_armed_charge(phrase, foes):
            self.attacking.charge(phrase, foes)
        elif sense in ATTACKS:
            self.attacking.attack(phrase, sense, foes)
        elif self._repeats_several(phrase, sense):
            raise Refused(f"Which actions does {quoted(phrase.words)} repeat? Write each one out.")
        elif sense == "again" and last and last.kind != "attack" and not foes:
            self.turn.add(phrase, last)
        elif sense == "again" and (last or (foes and self.arms.in_hand)):
            self.attacking.again(phrase, foes)
        elif sense in ("draw", "fetch", "reload"):
            self.deeds.handle(phrase, sense)
        elif sense in NAMED_DEEDS or sense in ("move", "cover"):
            self.deeds.deed(phrase, sense, foes)
        elif phrase.costs:
            self.deeds.free_text(phrase, sense, foes)
        elif not self.attacking.completes(phrase, sense, foes):
            self.passes |= sense == "pass" or "nothing" in phrase.said
            self.arms.ready(phrase, sense)
            if sense == "aim":
                self.targets.aim(phrase.tokens)
            return False
        return True

    def _repeats_several(self, phrase: Phrase, sense: str) -> bool:
        """`Shoot, move. Repeat.`"""
        told = {it.action for it in self.steps if it.sentence == self.steps[-1].sentence}
        return sense == "again" and "repeat" in phrase.said and len(told) > 1

    def _counts_the_last(self, phrase: Phrase) -> bool:
        """`I buck him. Three times.`"""
        if not self.steps or any(it.tag != "times" for it in phrase.tokens):
            return False
        last = self.steps[-1]
        alone = all(it.sentence != last.sentence for it in self.steps[:-1])
        return alone and last.times is None and last.sentence == phrase.head.sentence - 1

    def _spell(self, phrase: Phrase, foes: list[Token]) -> None:
        token = next(it for it in phrase.gear if it.sense == "spell")
        spell = named(self.scene.me.sheet.spells, self.arms.named(token))
        if spell and not spell.damage:
            self.turn.add(phrase, Action("cast", spell.name, self.targets.patient(phrase)))
        else:
            self.attacking.attack(phrase, "cast", foes)


def _is_a_task(phrase: Phrase, sense: str) -> bool:
    """`shoot the lock`, `kick over the brazier`, `cut Velvet free`, `toss Velvet the keys`."""
    is_a_gift = sense == "throw" and phrase.head.tagged("who")
    is_work = phrase.said & (v.SCENERY | {"over", "open", "free", "loose"})
    return bool(is_a_gift or is_work) and not (phrase.gear or phrase.said & v.OBJECTS)


def _holds_fire(phrase: Phrase, sense: str) -> bool:
    declines = phrase.head.mood == "does not" and sense in ATTACKS
    return declines or sense == "pass" or {"better", "of"} <= phrase.said

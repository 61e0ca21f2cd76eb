"""Making steps of attacks, however they are told and over however many phrases."""

from msgspec.structs import replace

from ..actions import Action
from ..refusal import Refused
from . import oblique
from . import vocabulary as v
from .arms import Arms
from .attacks import attack_steps, times_in
from .cues import WOUNDED, blow_in
from .phrases import Phrase
from .scene import Step, quoted, unread
from .targets import Targets
from .tokens import Token
from .turn import Turn
from .verbs import ATTACKS

_DITTO = v.words("same repeat ditto likewise")


class Attacking:
    def __init__(self, turn: Turn, arms: Arms, targets: Targets) -> None:
        self.scene, self.turn, self.arms, self.targets = turn.scene, turn, arms, targets
        self.report: Phrase | None = None
        """Where a gun went off, at someone who is yet to be named."""
        self.announced: Phrase | None = None
        """Where attacks were counted or promised, before their targets were named."""
        self.manner = ""
        """The sense of those attacks."""

    def in_context(self, phrase: Phrase, sense: str, foes: list[Token]) -> str:
        """The sense of a phrase that is an attack only for what came before it."""
        head = phrase.head
        head.oblique |= bool(head.verb and not head.subject and blow_in(head.lead))
        is_aimed = foes or phrase.said & (WOUNDED | {"him", "her"})
        if is_aimed and oblique.is_lunge(phrase, self.arms.in_hand, self.scene.blades):
            head.oblique = True
            return "attack"
        if sense == "report":
            is_ready = self.arms.raised or self.targets.aimed or self.turn.steps
            is_counted = any(it.tag == "number" for it in phrase.tokens)
            is_mine = is_ready and is_counted and not self.turn.attacks
            return blow_in(phrase.tokens) if is_mine else ""
        # `lines up a shot and takes it`
        takes_it = head.sense == "deliver" and not sense and "it" in phrase.said
        is_lined_up = any(it.word == "shot" for it in self.targets.aimed)
        return "shoot" if takes_it and is_lined_up else sense

    def attack(self, phrase: Phrase, sense: str, foes: list[Token]) -> None:
        head = phrase.head
        self._require_means(phrase, sense, foes)
        # `stomps a hoof` and `bucks up` hurt nobody.
        is_aimed = foes or phrase.said & (v.OBJECTS | v.INSULTS | v.AGAIN | v.BODY | v.OWNERS)
        if (
            head.sense == "kick"
            and head.tail
            and not (is_aimed or phrase.costs or phrase.is_plural)
        ):
            raise Refused(f"Who is the target of {quoted(phrase.words)}?")
        if "with" in phrase.said and not phrase.gear and blow_in(head.tail) == "shoot":
            sense = "shoot" if sense in ("cut", "swing") else sense
        if not foes and self._announces(phrase):
            self.arms.raised = self.arms.named(phrase.gear[0]) if phrase.gear else self.arms.raised
            self.announced, self.manner = phrase, sense
            return
        clauses = sorted(phrase.clauses, key=lambda it: it is not head)
        found = list(attack_steps(clauses, sense, phrase.words, self.arms, self.targets))
        steps = [step for step, _ in found]
        for step in steps:
            step.oblique = head.oblique or head.sense in ("unknown", "kill", "dose")
        if self.turn.attacks and _looks_back(phrase, foes):
            if (volley := self.turn.attacks[-1]).several:
                volley.times = volley.times or steps[0].times
            if sum(it.count for it in steps) != sum(it.count for it in self.turn.attacks):
                raise Refused(f"Is {quoted(phrase.words)} more attacks, or the same ones?")
            return
        # `cuts him, then cuts him again (2 attacks)` counts them both.
        last = self.turn.just_before(phrase)
        is_summed = any(it.aside and it.tagged("number") for it in clauses[1:]) and not head.aside
        if (
            is_summed
            and last
            and (last.action, last.count + 1) == (steps[0].action, steps[0].times)
        ):
            steps[0].times = None
        self.turn.absorb(phrase, steps[0], is_detail=not foes)
        self._count_the_report(steps)
        for step, tokens in found:
            is_budgeted = (
                phrase.spends_all or phrase.spends_both or (step.several and bool(phrase.costs))
            )
            step.fills = step.times is None and is_budgeted
            self.turn.keep(step, phrase, [it for it in phrase.costs if it in tokens])

    def is_armed_charge(self, phrase: Phrase, foes: list[Token]) -> bool:
        is_aimed = foes or phrase.said & v.OBJECTS
        is_armed = phrase.gear or phrase.said & v.HOOVES or self.arms.in_hand in self.scene.blades
        return bool(is_aimed and is_armed) and phrase.said.isdisjoint(v.LANDMARKS)

    def charge(self, phrase: Phrase, foes: list[Token]) -> None:
        """`charges him with the spear`. The blow itself may yet be told."""
        phrase.head.oblique = True
        self.attack(phrase, "attack", foes)
        for step in (it for it in self.turn.attacks if it.start == phrase.tokens[0].start):
            step.action = replace(step.action, charge=True)

    def completes(self, phrase: Phrase, sense: str, foes: list[Token]) -> bool:
        """Whether it is the `At Grapeshot.` that an announced attack was waiting for."""
        announced, head = self.announced, phrase.head
        is_a_name = len(foes) == 1 and not head.subject and phrase.is_plain and sense in ("", "aim")
        if not (announced and is_a_name) or self.turn.attacks or phrase.gear or phrase.costs:
            return False
        self.targets.recent, self.targets.passed_over = foes, False
        self.attack(announced, self.manner, foes)
        return True

    def again(self, phrase: Phrase, foes: list[Token]) -> None:
        """The last attack over, or else one with what is in hand."""
        last = next((it for it in self.turn.steps[-1:] if it.action.kind == "attack"), None)
        is_repeat = last or self.arms.last_used == self.arms.in_hand
        self.attack(phrase, "again" if is_repeat else "attack", foes)
        # `two shots at him, and the same for her` is two more.
        if last and (phrase.said & _DITTO or phrase.head.lemma == "do"):
            self.turn.steps[-1].times = self.turn.steps[-1].times or last.times

    def told_sideways(self, phrase: Phrase, foes: list[Token]) -> bool:
        """Whether the author attacks, though something else is the subject."""
        head, attacks = phrase.head, self.turn.attacks
        if victim := self._victim(head.subject):
            is_shared = bool(attacks or self.announced)
            verb = oblique.receipt(phrase, attacks, victim, is_shared=is_shared)
            verb = verb or oblique.passive(head, self.scene.me.id)
        elif verb := oblique.report(phrase, attacks, foes):
            if not (foes or self.targets.aimed or attacks):
                self.arms.raised, self.report = self.arms.named(phrase.gear[0]), phrase
                return True
        elif foes:
            verb = oblique.landing(phrase, attacks, foes)
        if not verb:
            return False
        sense = verb.sense if victim and verb.sense in ATTACKS else blow_in(phrase.tokens)
        is_repeat = attacks and not (phrase.gear or phrase.said & v.HOOVES)
        oblique.retell(head, verb, passive=bool(victim))
        self.attack(
            phrase, sense or ("again" if is_repeat else "attack"), [victim] if victim else foes
        )
        return True

    def unaimed(self, phrase: Phrase, sense: str) -> Step | None:
        """An attack that was asked about, if its weapon and its count at least are plain."""
        if sense not in ATTACKS:
            return None
        try:
            times = times_in(phrase.tokens, phrase.words)
            using = self.arms.for_attack(sense, phrase.tokens, phrase.words)
        except Refused:
            return None
        return Step(Action("attack", using), phrase.words, phrase.head.sentence, times)

    def finish(self) -> None:
        if self.report:
            raise Refused(unread(self.report.words))
        if phrase := self.announced:
            made = sum(it.count for it in self.turn.attacks)
            if not made or times_in(phrase.tokens, phrase.words) not in (None, made):
                raise Refused(f"Who is the target of {quoted(phrase.words)}?")

    def _victim(self, subject: Token | None) -> Token | None:
        """The opponent whom a subject names or stands for."""
        if subject and subject.word in ("he", "she") and len(self.targets.recent) == 1:
            return self.targets.recent[0]
        return subject if subject and self.scene.is_hostile(subject) else None

    def _require_means(self, phrase: Phrase, sense: str, foes: list[Token]) -> None:
        for token in (it for it in phrase.gear if it.tag == "lacking"):
            raise Refused(self.arms.lacks(token))
        is_thrown_at = sense == "throw" and ("at" in phrase.said or not phrase.head.subject)
        is_armed = phrase.gear or "it" in phrase.said
        is_armed = is_armed or (is_thrown_at and self.arms.in_hand in self.scene.missiles)
        is_magic = phrase.said & (v.MAGIC | {"bolt", "bolts"}) or phrase.head.lemma == "zap"
        is_aimed = foes or phrase.said & v.OBJECTS
        if sense in ("cast", "throw") and not (is_armed or (is_magic and is_aimed)):
            raise Refused(f"{self.scene.me.name} has nothing that fits {quoted(phrase.words)}.")

    def _announces(self, phrase: Phrase) -> bool:
        """`Three shots.` and `I open fire.`, with nobody yet to take them."""
        if self.announced or self.turn.attacks or self.targets.recent or phrase.costs:
            return False
        opens = phrase.head.lemma in ("attack", "open") and not phrase.head.tail
        has_choice = len(self.scene.standing(self.scene.foes)) > 1
        return has_choice and phrase.is_plain and (opens or phrase.is_plural)

    def _count_the_report(self, steps: list[Step]) -> None:
        """`The pistol barks twice` counts the attack that follows it."""
        heard, self.report = self.report, None
        if heard and (times := times_in(heard.tokens, heard.words)):
            if len(steps) == 1:
                steps[0].times = steps[0].times or times
            if times != sum(it.count for it in steps):
                raise Refused(unread(heard.words))


def _looks_back(phrase: Phrase, foes: list[Token]) -> bool:
    """`I fire both shots` and `he takes the shot` speak of attacks that were just given out."""
    said = [it.word for it in phrase.tokens]
    is_known = any(
        one in ("both", "the", "those", "all") and not v.SHOTS.isdisjoint(rest)
        for one, *rest in zip(said, said[1:], [*said[2:], ""], strict=False)
    )
    adds = phrase.said & v.AGAIN or phrase.costs or phrase.head.listed
    return is_known and not (foes or adds or phrase.said & v.OBJECTS)

"""Going through a post's clauses, and making steps of the author's own."""

from msgspec.structs import replace

from ..actions import Action
from ..refusal import Refused
from ..sheet import MAGIC, named
from . import branches
from . import vocabulary as v
from .arms import Arms
from .attacks import attack_steps, times_in
from .clauses import Clause
from .costs import Sum
from .phrases import Phrase, phrases, words_of
from .scene import Scene, Step, quoted
from .senses import sense_of
from .targets import Targets
from .tokens import Token
from .verbs import ACTIONS, ATTACKS, NAMED_DEEDS

_QUIET = ("idle", "talk", "stow", "pass")


class Reading:
    def __init__(self, scene: Scene, text: str) -> None:
        self.scene, self.text = scene, text
        self.arms, self.targets = Arms(scene, text), Targets(scene, text)
        self.steps: list[Step] = []
        self.sums: list[Sum] = []
        self.questions: list[str] = []
        self.passes = False
        self.loose: list[tuple[str, list[Token]]] = []
        """Words that name a weapon or a target, which some step must yet account for."""

    def read(self, sentence: list[Clause]) -> None:
        while sentence:
            plain, branch, sentence = branches.split(sentence)
            for phrase in phrases(plain, self.text):
                try:
                    self._phrase(phrase)
                except Refused as doubt:
                    self.questions.append(str(doubt))
                for clause in phrase.clauses:
                    self.targets.note(clause)
            try:
                if branch:
                    branches.apply(branch, words_of(branch, self.text), self.steps, self.targets)
            except Refused as doubt:
                self.questions.append(str(doubt))

    def finish(self) -> None:
        attacked = {key for it in self.steps for key in (it.action.target, *it.action.also)}
        covered = attacked | {it.action.using for it in self.steps} | {self.scene.me.drawn}
        for words, tokens in self.loose if not self.questions else ():
            if not all(covered.intersection(it.choices) for it in tokens):
                self.questions.append(_unread(words))

    def _phrase(self, phrase: Phrase) -> None:
        head, tokens = phrase.head, phrase.tokens
        foes = self.targets.opponents([it for it in tokens if it is not head.subject])
        at_foe = bool(foes or phrase.said & {"him", "them"})
        sense = sense_of(head.verb, tokens, self.scene, at_foe=at_foe)
        self.sums += [Sum(it.sense, it.number, len(self.steps)) for it in phrase.sums]
        if head.mood in ("does not", "another time"):
            self.passes = self.passes or (head.doer == "me" and bool(phrase.said & v.IDLENESS))
        elif head.doer in ("other", "thing"):
            self._not_mine(phrase, sense, foes)
        elif head.doer == "unsure" or head.mood == "perhaps":
            if sense in ACTIONS or sense in ("item", "spell", "fetch") or phrase.costs:
                name = self.scene.me.name
                raise Refused(f"Does {name} do this now: {quoted(phrase.words)}? Say so plainly.")
        else:
            self._mine(phrase, sense, foes)

    def _not_mine(self, phrase: Phrase, sense: str, foes: list[Token]) -> None:
        """Let pass what others do, unless it may be the author's action told the other way round."""
        head = phrase.head
        gear = [it for it in phrase.tokens if it.tag == "gear"]
        hostile = bool(head.subject and self.targets.opponents([head.subject]))
        counted = any(it.tag in ("times", "number") and it.number > 1 for it in phrase.tokens)
        if head.doer == "thing":
            fired = bool(gear or phrase.said & v.SHOTS)
            if (gear and (counted or phrase.said & v.AGAIN)) or (
                foes and sense in ATTACKS and counted
            ):
                raise Refused(_unread(phrase.words))
            if fired or (sense in ACTIONS and foes):
                self.loose.append((phrase.words, gear + foes))
        elif hostile and phrase.said & v.SUFFERS and (gear or sense in ATTACKS or counted):
            raise Refused(_unread(phrase.words))
        elif hostile and foes and sense in ATTACKS:
            raise Refused(_unread(phrase.words))
        if phrase.costs:
            self._price_last(phrase)

    def _mine(self, phrase: Phrase, sense: str, foes: list[Token]) -> None:
        gear = [it for it in phrase.tokens if it.tag in ("gear", "lacking")]
        if sense == "spell":
            self._spell(phrase, gear)
        elif (
            sense == "again" and self.steps and self.steps[-1].action.kind != "attack" and not foes
        ):
            self._add(phrase, self.steps[-1].action)
        elif sense in ATTACKS and phrase.costs and phrase.said & v.SCENERY and not (foes or gear):
            self._free_text(phrase, sense, foes)
        elif sense in ATTACKS or (sense == "again" and self.arms.last_used):
            self._attack(phrase, sense)
        elif sense in ("draw", "fetch", "reload"):
            self._handle(phrase, sense, gear)
        elif sense == "item":
            self._item(phrase, gear)
        elif sense in NAMED_DEEDS or sense in ("move", "cover"):
            self._deed(phrase, sense, gear, foes)
        elif phrase.costs:
            self._free_text(phrase, sense, foes)
        else:
            self._colour(phrase, sense, gear, foes)

    def _attack(self, phrase: Phrase, sense: str) -> None:
        if sense in ("cast", "throw") and not phrase.said & (v.MAGIC | v.SHOTS):
            unnamed = not any(it.tag in ("gear", "lacking") for it in phrase.tokens)
            if unnamed and "it" not in phrase.said and not phrase.words.lower().count("zap"):
                raise Refused(f"{self.scene.me.name} has nothing that fits {quoted(phrase.words)}.")
        clauses = sorted(phrase.clauses, key=lambda it: it is not phrase.head)
        for step, tokens in list(
            attack_steps(clauses, sense, phrase.words, self.arms, self.targets)
        ):
            last = self.steps[-1] if self.steps else None
            if last and last.action.using == "charge" and last.sentence == step.sentence:
                step.action = replace(step.action, charge=True)
                step.words, step.stated = f"{last.words}, {step.words}", last.stated
                self.steps.pop()
            self._keep(step, phrase, [it for it in phrase.costs if it in tokens])

    def _spell(self, phrase: Phrase, gear: list[Token]) -> None:
        spell = named(self.scene.me.sheet.spells, self.arms.named(gear[0]))
        if spell and not spell.damage:
            self._add(phrase, Action("cast", spell.name, self._patient(phrase)))
        else:
            self._attack(phrase, "cast")

    def _item(self, phrase: Phrase, gear: list[Token]) -> None:
        items = [it for it in gear if it.sense == "item"]
        if items:
            self._add(phrase, Action("use", self.arms.named(items[0]), self._patient(phrase)))
        elif phrase.head.sense != "heal" or phrase.said & v.SUPPLIES:
            self._add(phrase, Action("other", "item"))
        elif not ("to" in phrase.head.joints and self.steps and self._is_remedy(self.steps[-1])):
            raise Refused(f"What is {quoted(phrase.words)} done with? Name the item or spell.")
        elif patient := self._patient(phrase):
            self.steps[-1].action = replace(self.steps[-1].action, target=patient)

    def _is_remedy(self, step: Step) -> bool:
        return step.action.kind in ("use", "cast") or step.action.using == "item"

    def _patient(self, phrase: Phrase) -> str:
        me = (self.scene.me.id,)
        for token in phrase.tokens:
            if token.tag == "who" and token.choices != me:
                return self.targets.resolve(token, set())[0]
        words = [it.word for it in phrase.tokens if it.tag != "cost"]
        gives = phrase.head.sense in ("deliver", "heal") and "her" in words
        if "him" in words or words[-1:] == ["her"] or gives:
            if not self.targets.friend:
                raise Refused(f"Who is {quoted(phrase.words)} for?")
            return self.targets.friend
        return ""

    def _handle(self, phrase: Phrase, sense: str, gear: list[Token]) -> None:
        arms = self.arms
        known = all(it.tag != "word" or it.word in v.COMMON for it in phrase.tokens)
        if gear:
            weapon = arms.named(
                gear[0] if "from" in phrase.said and "to" not in phrase.said else gear[-1]
            )
        elif sense == "reload" and (weapon := arms.raised or arms.in_hand):
            pass
        elif known and len(self.scene.weapons) == 1:
            weapon = self.scene.weapons[0]
        else:
            raise Refused(f"Which of {self.scene.me.name}’s weapons is {quoted(phrase.words)}?")
        if sense == "reload":
            self._add(phrase, Action("reload", weapon))
            return
        if sense == "draw" or weapon != arms.in_hand or phrase.costs:
            self._add(phrase, Action("draw", weapon))
        arms.in_hand, arms.raised = weapon, ""

    def _deed(self, phrase: Phrase, name: str, gear: list[Token], foes: list[Token]) -> None:
        last = self.steps[-1] if self.steps else None
        if gear:
            self.arms.raised = self.arms.named(gear[0])
            self.loose.append((phrase.words, gear + foes))
        # `leaps the wall and runs for the wagon` is one move, told twice.
        retold = (
            last
            and (last.action.using, last.sentence) == (name, phrase.head.sentence)
            and last.stated is None
            and set(phrase.head.joints) <= {"and", ",", "to"}
            and last.words.lower() != phrase.words.lower()
            and not phrase.said & v.AGAIN
        )
        if last and retold:
            phrase.words = f"{self.steps.pop().words}, {phrase.words}"
        if name in self.scene.deeds:
            self._add(phrase, Action("other", name))
        elif phrase.costs:
            self._free_text(phrase, name, [])
        else:
            raise Refused(self._unpriced(phrase))

    def _free_text(self, phrase: Phrase, sense: str, foes: list[Token]) -> None:
        if phrase.head.is_bare and not foes:
            self._price_last(phrase)
        elif sense == "talk" or (sense in _QUIET and not phrase.costs[0].number):
            self._add(phrase, Action("talk"))
        elif sense not in ("task", "aim", *_QUIET) and (
            foes
            or any(it.tag in ("gear", "lacking") for it in phrase.tokens)
            or "him" in phrase.said
        ):
            raise Refused(_unread(phrase.words))
        else:
            cost = phrase.costs[0].number
            step = Step(Action("other", phrase.deed(self.text), cost=cost), phrase.words, 0)
            step.sentence = phrase.head.sentence
            self._keep(step, phrase, phrase.costs)

    def _price_last(self, phrase: Phrase) -> None:
        """A cost that trails after some colour belongs to the action before it."""
        last = self.steps[-1] if self.steps else None
        for cost in phrase.costs:
            if last and last.stated is None and last.sentence == phrase.head.sentence:
                last.stated, last.each = cost.number, cost.sense == "each"
            else:
                self.sums.append(Sum("", cost.number, len(self.steps)))

    def _colour(self, phrase: Phrase, sense: str, gear: list[Token], foes: list[Token]) -> None:
        """Words that are no action. Ask if they may yet be one."""
        head = phrase.head
        self.passes = self.passes or sense == "pass" or "nothing" in phrase.said
        if sense in _QUIET:
            return
        if sense == "aim" or head.is_bare:
            if gear:
                self.arms.raised = self.arms.named(gear[0])
            elif phrase.said & v.MAGIC:
                self.arms.raised = MAGIC
            self.loose.append((phrase.words, gear + foes))
            if sense == "aim":
                self.targets.aim(phrase.tokens)
        elif sense == "task" or (
            head.listed
            and not head.subject
            and not head.joints[1:]
            and not phrase.said & v.FRONT_MATTER
            and not phrase.sums
        ):
            raise Refused(_unread(phrase.words) if foes else self._unpriced(phrase))
        elif phrase.said & (v.AUXILIARIES | {"had"}) and not phrase.said & v.FUTURE:
            self.loose.append((phrase.words, [it for it in gear if it.tag == "lacking"]))
        elif foes or phrase.said & {"him", "twice", "thrice"} or sense == "again":
            raise Refused(_unread(phrase.words))
        else:
            self.loose.append((phrase.words, gear))

    def _unpriced(self, phrase: Phrase) -> str:
        return f"Is {quoted(phrase.words)} an action? If so, give its cost in {self.scene.units}."

    def _add(self, phrase: Phrase, action: Action) -> None:
        counts = [
            it
            for it in phrase.tokens
            if it.tag == "times" or (it.tag == "number" and self._is_remedy(Step(action, "", 0)))
        ]
        step = Step(action, phrase.words, phrase.head.sentence, times_in(counts, phrase.words))
        step.again = bool(phrase.said & v.AGAIN)
        self._keep(step, phrase, phrase.costs)

    def _keep(self, step: Step, phrase: Phrase, costs: list[Token]) -> None:
        step.aside, step.listed = phrase.head.aside, phrase.head.listed
        if costs:
            step.each = costs[0].sense == "each"
            step.stated = costs[0].number if step.each else sum(it.number for it in costs)
        self.steps.append(step)


def _unread(words: str) -> str:
    return f"What is done in {quoted(words)}? It could not be read as an action."

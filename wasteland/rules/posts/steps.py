"""Going through a post's phrases, and making steps of the author's own."""

from msgspec.structs import replace

from ..actions import Action
from ..refusal import Refused
from ..sheet import named
from . import branches, oblique
from . import vocabulary as v
from .arms import Arms
from .attacks import attack_steps, times_in
from .clauses import Clause
from .costs import Sum
from .leftovers import Doubts, Leftovers, armed_verb, is_scenery, unpriced, unread
from .phrases import Phrase, phrases, words_of
from .revisions import Revisions
from .scene import Scene, Step, quoted
from .senses import sense_of
from .targets import Targets
from .tokens import Token
from .verbs import ACTIONS, ATTACKS, NAMED_DEEDS, QUIET


class Steps:
    def __init__(self, scene: Scene, text: str) -> None:
        self.scene, self.text = scene, text
        self.arms, self.targets = Arms(scene, text), Targets(scene, text)
        self.leftovers = Leftovers(scene, self.arms, self.targets)
        self.revisions = Revisions(text)
        self.steps: list[Step] = []
        self.sums: list[Sum] = []
        self.questions: list[str] = []
        self.doubts = Doubts(self.questions)
        self.passes = False
        self.taken_out: Phrase | None = None
        """Where an item was last fetched, for `drinks it`."""
        self.report: Phrase | None = None
        """Where a gun went off, at someone who is yet to be named."""

    def read(self, sentence: list[Clause]) -> None:
        while sentence:
            plain, branch, sentence = branches.split(sentence)
            with self.doubts:
                self.revisions.heed(plain, self.steps)
            if not all(is_scenery(it, self.scene.me.id) for it in plain):
                self._plain(plain)
            if branch:
                with self.doubts:
                    self._branch(branch)

    def _plain(self, clauses: list[Clause]) -> None:
        earlier = len(self.steps)
        for phrase in phrases(clauses, self.text):
            with self.doubts:
                if not earlier:
                    self.revisions.heed(phrase.clauses, self.steps)
                self._phrase(phrase)
            for clause in phrase.clauses:
                self.targets.note(clause)

    def _branch(self, branch: list[Clause]) -> None:
        words = words_of(branch, self.text)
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

    def finish(self) -> None:
        for step in [it for it in self.steps if it.action == Action("draw")]:
            self.steps.remove(step)
            self.questions.append(self._which_weapon(step.words))
        if self.report:
            self.questions.append(unread(self.report.words))
        self.questions = self.questions or list(self.leftovers.unaccounted(self.steps))

    def _just_before(self, phrase: Phrase) -> Step | None:
        """The last step, if it is in the same sentence."""
        return next((it for it in self.steps[-1:] if it.sentence == phrase.head.sentence), None)

    def _phrase(self, phrase: Phrase) -> None:
        head = phrase.head
        foes = self.targets.opponents([it for it in phrase.tokens if it is not head.subject])
        sense = sense_of(head.verb, phrase.tokens, self.scene, named_foe=bool(foes))
        self.sums += [Sum(it.sense, it.number, len(self.steps)) for it in phrase.sums]
        if head.mood in ("does not", "another time"):
            self.passes |= head.doer == "me" and bool(phrase.said & v.IDLENESS)
        elif head.doer in ("other", "thing"):
            if head.mood == "does" and oblique.is_handling(phrase, sense):
                self._mine(phrase, sense, foes)
            elif not (head.mood == "does" and self._told_sideways(phrase, foes)):
                self.leftovers.of_others(phrase, sense, foes)
                self._price_last(phrase)
        elif head.doer == "unsure" or head.mood == "perhaps":
            if sense in ACTIONS or sense in ("item", "spell", "fetch") or phrase.costs:
                name = self.scene.me.name
                raise Refused(f"Does {name} do this now: {quoted(phrase.words)}? Say so plainly.")
        else:
            self._mine(phrase, sense, foes)

    def _told_sideways(self, phrase: Phrase, foes: list[Token]) -> bool:
        """Whether the author attacks, though something else is the subject."""
        head, earlier = phrase.head, len(self.steps)
        is_first = not any(it.action.kind == "attack" for it in self.steps)
        victim = next(iter(self.targets.opponents([head.subject] if head.subject else [])), None)
        report = oblique.report(head) if is_first else None
        if report and not (foes or self.targets.aimed):
            self.arms.raised = self.arms.named(phrase.gear[0])
            self.report = phrase
            return True
        verb = report or (oblique.landing(phrase, self.steps) if foes else None)
        others = [it for it in foes if victim and not set(it.choices) <= set(victim.choices)]
        if victim and not others and (is_first or phrase.said & v.AGAIN):
            verb = oblique.receipt(phrase)
        if not verb:
            return False
        oblique.retell(head, verb, passive=bool(victim))
        shoots = report or phrase.said & v.SHOTS
        self._attack(phrase, "shoot" if shoots else "attack", foes or phrase.head.tagged("who"))
        for step in self.steps[earlier:]:
            step.oblique = True
        return True

    def _mine(self, phrase: Phrase, sense: str, foes: list[Token]) -> None:
        head = phrase.head
        if not (sense or head.verb) and foes and (verb := armed_verb(phrase)):
            head.verb, sense = verb, "attack"
        if foes and oblique.is_lunge(phrase, self.arms.in_hand, self.scene.blades):
            self._attack(phrase, "attack", foes)
            self.steps[-1].oblique = True
            return
        repeated = self.steps[-1].action if self.steps and sense == "again" else None
        at_scenery = phrase.said & v.SCENERY and not (
            foes or phrase.gear or phrase.said & v.OBJECTS
        )
        takes_the_shot = head.sense == "deliver" and any(
            it.word == "shot" for it in self.targets.aimed
        )
        if self._counts_the_last(phrase):
            self.steps[-1].times = times_in(phrase.tokens[-1:], phrase.words)
        elif takes_the_shot and not sense and "it" in phrase.said:
            self._attack(phrase, "shoot", foes)
        elif sense == "spell":
            self._spell(phrase)
        elif repeated and repeated.kind != "attack" and not foes:
            self._add(phrase, repeated)
        elif sense in ATTACKS and phrase.costs and at_scenery:
            self._free_text(phrase, "task", foes)
        elif sense == "again" and not self.arms.last_used and self.arms.in_hand and foes:
            self._attack(phrase, "attack", foes)
        elif sense in ATTACKS or (sense == "again" and self.arms.last_used):
            self._attack(phrase, sense, foes)
        elif sense in ("draw", "fetch", "reload"):
            self._handle(phrase, sense)
        elif sense == "fetch item" and not (phrase.costs and head.sense == "task"):
            self.taken_out = phrase
            if head.sense in ("", "task", "kick"):
                self.leftovers.remedies.append(phrase.words)
        elif sense == "item" or (sense == "task" and self.taken_out and "it" in phrase.said):
            self._item(phrase, phrase if sense == "item" else self.taken_out or phrase)
        elif sense in NAMED_DEEDS or sense in ("move", "cover"):
            self._deed(phrase, sense, foes)
        elif phrase.costs:
            self._free_text(phrase, sense, foes)
        elif not phrase.glossed or sense == "aim":
            self.passes |= sense == "pass" or "nothing" in phrase.said
            self.leftovers.of_the_author(phrase, sense, foes, follows=bool(self.steps))

    def _counts_the_last(self, phrase: Phrase) -> bool:
        """`I buck him. Three times.`"""
        if not self.steps or any(it.tag != "times" for it in phrase.tokens):
            return False
        last = self.steps[-1]
        alone = all(it.sentence != last.sentence for it in self.steps[:-1])
        return alone and last.times is None and last.sentence == phrase.head.sentence - 1

    def _attack(self, phrase: Phrase, sense: str, foes: list[Token]) -> None:
        head = phrase.head
        for token in phrase.gear:
            if token.tag == "lacking":
                self.arms.named(token)
        is_armed = phrase.gear or "it" in phrase.said
        is_magic = phrase.said & v.MAGIC or "zap" in phrase.words.lower()
        is_aimed = foes or phrase.said & v.OBJECTS
        if sense in ("cast", "throw") and not (is_armed or (is_magic and is_aimed)):
            raise Refused(f"{self.scene.me.name} has nothing that fits {quoted(phrase.words)}.")
        clauses = sorted(phrase.clauses, key=lambda it: it is not head)
        found = list(attack_steps(clauses, sense, phrase.words, self.arms, self.targets))
        self._absorb(phrase, found[0][0], is_detail=not foes)
        if self.report:
            heard, self.report = self.report, None
            times = times_in(heard.tokens, heard.words)
            if len(found) == 1:
                found[0][0].times = found[0][0].times or times
            if times not in (None, sum(step.count for step, _ in found)):
                raise Refused(unread(heard.words))
        for step, tokens in found:
            step.fills = phrase.spends_all and step.times is None
            self._keep(step, phrase, [it for it in phrase.costs if it in tokens])

    def _absorb(self, phrase: Phrase, attack: Step, *, is_detail: bool) -> None:
        """Settle the step before an attack: a bare `draw`, a charge, or the attack announced."""
        if not self.steps:
            return
        last, head = self.steps[-1], phrase.head
        if last.action == Action("draw") and attack.action.using in self.scene.weapons:
            last.action = Action("draw", attack.action.using)
        elif last.action == Action("other", "charge") and last.sentence == attack.sentence:
            attack.action = replace(attack.action, charge=True)
            attack.words, attack.stated = f"{last.words}, {attack.words}", last.stated
            self.steps.pop()
        elif last.oblique and last.action == attack.action and not (attack.again or head.listed):
            attack.times = attack.times or self.steps[-1].times
            self.steps.pop()
        elif last.action.kind == "attack" and last.times is None and last.stated is None:
            announced = not head.verb or {"attack", "attacks", "open", "opens", "opened"} & set(
                last.words.lower().split()
            )
            follows_on = head.joints or head.listed or attack.again or "then" in phrase.said
            if is_detail and announced and attack.times and not follows_on:
                attack.words = f"{self.steps.pop().words}. {attack.words}"

    def _spell(self, phrase: Phrase) -> None:
        token = next(it for it in phrase.gear if it.sense == "spell")
        spell = named(self.scene.me.sheet.spells, self.arms.named(token))
        if spell and not spell.damage:
            self._add(phrase, Action("cast", spell.name, self.targets.patient(phrase)))
        else:
            self._attack(phrase, "cast", self.targets.opponents(phrase.tokens))

    def _item(self, phrase: Phrase, naming: Phrase) -> None:
        last = self._just_before(phrase)
        if items := [it for it in naming.gear if it.sense == "item"]:
            self._add(
                phrase, Action("use", self.arms.named(items[0]), self.targets.patient(phrase))
            )
        elif phrase.head.sense != "heal" or phrase.said & v.SUPPLIES:
            self._add(phrase, Action("other", "item"))
        elif not (last and _is_remedy(last.action)):
            raise Refused(f"What is {quoted(phrase.words)} done with? Name the item or spell.")
        else:
            if last.action.kind != "other":
                patient = self.targets.patient(phrase) or last.action.target
                last.action = replace(last.action, target=patient)
            self._price_last(phrase)

    def _handle(self, phrase: Phrase, sense: str) -> None:
        arms, last = self.arms, self._just_before(phrase)
        weapon = arms.handled(phrase)
        if not weapon and sense == "reload":
            weapon = arms.raised or arms.in_hand
        elif not weapon and phrase.head.aside and last and last.action.kind == "draw":
            weapon = last.action.using
        plain = all(it.tag != "word" or it.word in v.COMMON or it.sense for it in phrase.tokens)
        if not weapon and (sense == "reload" or not plain or (phrase.head.aside and last)):
            raise Refused(self._which_weapon(phrase.words))
        if not weapon and len(self.scene.weapons) == 1:
            weapon = self.scene.weapons[0]
        if sense == "reload":
            self._add(phrase, Action("reload", weapon))
            arms.raised = weapon if not arms.in_hand else arms.raised
            return
        if sense == "draw" or weapon != arms.in_hand or phrase.costs:
            self._add(phrase, Action("draw", weapon))
        arms.in_hand, arms.raised = weapon, ""

    def _which_weapon(self, words: str) -> str:
        return f"Which of {self.scene.me.name}’s weapons is meant by {quoted(words)}?"

    def _deed(self, phrase: Phrase, name: str, foes: list[Token]) -> None:
        last = self._just_before(phrase)
        if foes and phrase.said & (v.SHOTS - {"round"}):
            raise Refused(unread(phrase.words))
        if phrase.gear:
            self.arms.raised = self.arms.named(phrase.gear[0])
            self.leftovers.loose.append((phrase.words, phrase.gear + foes))
        # `leaps the wall and runs for the wagon` is one move, told twice.
        if (
            last
            and (last.action.using, last.stated) == (name, None)
            and set(phrase.head.joints) <= {"and", ",", "to"}
            and last.words.lower() != phrase.words.lower()
            and not phrase.said & v.AGAIN
        ):
            phrase.words = f"{self.steps.pop().words}, {phrase.words}"
        if name in self.scene.deeds:
            self._add(phrase, Action("other", name))
        elif phrase.costs:
            self._free_text(phrase, "task", [])
        else:
            raise Refused(unpriced(phrase.words, self.scene))

    def _free_text(self, phrase: Phrase, sense: str, foes: list[Token]) -> None:
        head, last, cost = phrase.head, self._just_before(phrase), phrase.costs[0].number
        trails = last and last.stated is None and sense != "task" and cost
        is_next = {"then", "and", ">", "->"}.intersection(head.joints) and sense not in QUIET
        hostile = foes or phrase.gear or "him" in phrase.said
        remarks = (
            all(it.tag != "word" or it.word in v.COMMON for it in head.tokens) and not head.verb
        )
        if (remarks and not foes) or (trails and not is_next):
            self._price_last(phrase)
        elif sense == "talk" or (sense in QUIET and not cost):
            self._add(phrase, Action("talk"))
        elif sense == "pass" or (
            head.subject and head.subject.word not in v.FIRST_PERSON and not sense
        ):
            self._price_last(phrase)
        elif trails or (hostile and sense not in ("task", "aim", *QUIET)):
            raise Refused(unread(phrase.words))
        else:
            self._add(phrase, Action("other", phrase.deed(self.text), cost=cost))

    def _price_last(self, phrase: Phrase) -> None:
        """A cost that trails after some colour belongs to the action before it."""
        last = self._just_before(phrase)
        for cost in phrase.costs:
            if last and last.stated is None:
                last.stated, last.each = cost.number, cost.sense == "each"
            else:
                self.sums.append(Sum("", cost.number, len(self.steps)))

    def _add(self, phrase: Phrase, action: Action) -> None:
        tags = ("times", "number") if _is_remedy(action) else ("times",)
        times = times_in([it for it in phrase.tokens if it.tag in tags], phrase.words)
        if phrase.spends_all and not times and action.using in ("move", "sprint"):
            raise Refused(f"How many times is {quoted(phrase.words)}?")
        again = bool(phrase.said & v.AGAIN)
        step = Step(action, phrase.words, phrase.head.sentence, times, again=again)
        self._keep(step, phrase, phrase.costs)

    def _keep(self, step: Step, phrase: Phrase, costs: list[Token]) -> None:
        step.aside, step.listed = phrase.head.aside, phrase.head.listed
        if costs:
            step.each = costs[0].sense == "each"
            step.stated = costs[0].number if step.each else sum(it.number for it in costs)
        self.steps.append(step)


def _is_remedy(action: Action) -> bool:
    return action.kind in ("use", "cast") or action.using == "item"

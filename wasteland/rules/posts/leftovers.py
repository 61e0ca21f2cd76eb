"""The words that make no step. Most are colour; those that may be an action raise a question."""

from collections.abc import Iterator

from ..refusal import Refused
from ..sheet import MAGIC
from . import vocabulary as v
from .arms import Arms
from .phrases import Phrase
from .scene import Scene, Step, quoted
from .targets import Targets
from .tokens import Token
from .verbs import ACTIONS, ATTACKS, QUIET

_SAVING = v.words("save saves saving keep keeps is 's")


class Leftovers:
    def __init__(self, scene: Scene, arms: Arms, targets: Targets) -> None:
        self.scene, self.arms, self.targets = scene, arms, targets
        self.loose: list[tuple[str, list[Token]]] = []
        """Words that name a weapon or a target, which some step must yet account for."""

    def unaccounted(self, steps: list[Step]) -> Iterator[str]:
        covered = {self.scene.me.drawn}
        for action in (it.action for it in steps):
            covered |= {action.using, action.target, *action.also}
        for words, tokens in self.loose:
            if not all(covered.intersection(it.choices) for it in tokens):
                yield unread(words)

    def of_others(self, phrase: Phrase, sense: str, foes: list[Token]) -> None:
        """What others do may be the author's own action, told the other way round."""
        head, gear = phrase.head, phrase.head.tagged("gear")
        counted = any(it.number > 1 for it in phrase.tokens if it.tag in ("times", "number"))
        if head.doer == "thing":
            blow = sense in ATTACKS or bool(phrase.said & v.SHOTS)
            more = counted or phrase.said & (v.AGAIN | {"second", "third"})
            suspect = bool(more and (gear or (blow and foes)))
            if gear or (foes and (blow or sense in ACTIONS)):
                self.loose.append((phrase.words, gear + foes))
        elif head.subject and self.targets.opponents([head.subject]):
            suffers = phrase.said & v.SUFFERS and (gear or sense in ATTACKS or counted)
            suspect = bool(suffers or (foes and sense in ATTACKS))
        else:
            suspect = counted and bool(v.RELATIVES.intersection(head.joints))
        if suspect:
            raise Refused(unread(phrase.words))
        if gear and (phrase.said & {"my"} or v.RELATIVES.intersection(head.joints)):
            self.loose.append((phrase.words, gear))

    def of_the_author(self, phrase: Phrase, sense: str, foes: list[Token]) -> None:
        head, gear = phrase.head, phrase.gear
        spends_all = "ap" in phrase.said and phrase.said & {"rest", "all", "remaining"}
        if spends_all and sense != "pass" and not phrase.said & _SAVING:
            raise Refused(f"How much is {quoted(phrase.words)}? Give a number of actions.")
        if sense in QUIET or (phrase.sums and not (foes or gear)):
            return
        is_item = head.listed and not (head.subject or head.joints[1:] or head.aside)
        if sense == "aim" or head.is_bare:
            if gear:
                self.arms.raised = self.arms.named(gear[0])
            elif phrase.said & v.MAGIC:
                self.arms.raised = MAGIC
            self.loose.append((phrase.words, gear + foes))
            if sense == "aim":
                self.targets.aim(phrase.tokens)
        elif sense == "task" or (is_item and not phrase.said & v.FRONT_MATTER):
            raise Refused(unread(phrase.words) if foes else unpriced(phrase.words, self.scene))
        elif phrase.said & {"am", "'m", "is", "was", "had", "has"} and not phrase.said & v.FUTURE:
            self.loose.append((phrase.words, gear if phrase.said & {"at", "into"} else []))
        elif foes or phrase.said & {"him", "twice", "thrice"} or sense == "again":
            raise Refused(unread(phrase.words))
        else:
            self.loose.append((phrase.words, gear))


def unread(words: str) -> str:
    return f"What is done in {quoted(words)}? It could not be read as an action."


def unpriced(words: str, scene: Scene) -> str:
    return f"Is {quoted(words)} an action? If so, give its cost in {scene.units}."

"""The words that make no step. Most are colour; those that may be an action raise a question."""

from collections.abc import Iterator
from itertools import pairwise

from ..refusal import Refused
from ..sheet import MAGIC
from . import vocabulary as v
from .arms import Arms
from .clauses import Clause
from .phrases import Phrase
from .scene import Scene, Step, quoted
from .targets import Targets
from .tokens import Token
from .verbs import ACTIONS, ATTACKS, QUIET

_FURTHER = v.words("second third fourth fifth another more next last final rest")
_AT = v.words("at into to toward towards")
_STATIVE = v.words("am 'm is 's was were had has have 'd 've are")
_SAVING = v.words("save saves saving keep keeps is 's")
_NEXT = v.words("then and > -> + &")
_LEADS = v.FUTURE | {"to"}
_NO_DEED = (
    (v.COMMON | _STATIVE | _SAVING | v.words("much only can"))
    - v.SCENERY
    - v.BODY
    - {"ready", "finish", "kill"}
)
_GOVERNED = v.ARTICLES | v.PREPOSITIONS | v.DIRECTIONS | v.OBJECTS
_BULLETS = v.SHOTS - {"round", "lead"}
_BRANCHING = v.CONDITIONS | v.ALTERNATIVES | {"should"}
_BEARING = v.SHOTS | v.SUPPLIES | v.LOADS | v.AGAIN | v.OBJECTS | v.IDLENESS | _FURTHER | {"blow"}
_OWN = v.BODY | v.HOOVES
_GOING = v.words("toward towards across closer away behind past around along inside")


class Doubts:
    """Turns a refusal into a question, so that the rest of the post is still read."""

    def __init__(self, questions: list[str]) -> None:
        self.questions = questions

    def __enter__(self) -> None:
        return None

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> bool:
        if isinstance(error, Refused):
            self.questions.append(str(error))
        return isinstance(error, Refused)


class Leftovers:
    def __init__(self, scene: Scene, arms: Arms, targets: Targets) -> None:
        self.scene, self.arms, self.targets = scene, arms, targets
        self.loose: list[tuple[str, list[Token]]] = []
        """Words that name a weapon or a target, which some step must yet account for."""
        self.goings: list[Phrase] = []
        """Unknown ways of getting somewhere, which a move in their sentence accounts for."""
        self.handlings: list[Phrase] = []
        """Unknown things done to a weapon, which a draw or reload beside them accounts for."""
        self.remedies: list[str] = []
        """Words that name a potion or the like, though nobody plainly uses it."""

    def unaccounted(self, steps: list[Step]) -> Iterator[str]:
        covered = {self.scene.me.drawn}
        for action in (it.action for it in steps):
            covered |= {action.using, action.target, *action.also}
        for words, tokens in self.loose:
            if not all(covered.intersection(it.choices) for it in tokens):
                yield unread(words)
        moves = {it.sentence for it in steps if it.action.using in ("move", "cover", "sprint")}
        for phrase in self.goings:
            if phrase.head.sentence not in moves:
                yield unpriced(phrase.words, self.scene)
        handled = {it.sentence for it in steps if it.action.kind in ("draw", "reload")}
        yield from (unread(it.words) for it in self.handlings if it.head.sentence not in handled)
        if not any(it.action.kind == "use" or it.action.using == "item" for it in steps):
            yield from map(unread, self.remedies)

    def of_others(self, phrase: Phrase, sense: str, foes: list[Token]) -> None:
        """What others do may be the author's own action, told the other way round."""
        head, gear = phrase.head, phrase.head.tagged("gear")
        counted = any(it.number > 1 for it in phrase.tokens if it.tag in ("times", "number"))
        if head.doer == "thing":
            if phrase.said & v.SUPPLIES and not phrase.said & _STATIVE:
                self.remedies.append(phrase.words)
            blow = sense in ATTACKS or bool(phrase.said & v.SHOTS)
            more = counted or phrase.said & (v.AGAIN | {"second", "third"})
            follows_on = head.words & _FURTHER and (foes or phrase.said & v.OBJECTS or blow)
            tacked_on = not head.verb and head.tagged("times") and _NEXT.intersection(head.joints)
            suspect = bool(tacked_on or follows_on or (more and (gear or (blow and foes))))
            if gear or (foes and (blow or sense in ACTIONS or phrase.said & _AT)):
                self.loose.append((phrase.words, gear + foes))
        elif head.subject and self.targets.opponents([head.subject]):
            suffers = phrase.said & v.SUFFERS and (gear or sense in ATTACKS or counted)
            if phrase.said & v.SUFFERS and phrase.said & (_FURTHER | {"one", "same"}):
                suffers = True
            suspect = bool(suffers or (foes and sense in ATTACKS))
        else:
            suspect = counted and bool(v.RELATIVES.intersection(head.joints))
        if suspect:
            raise Refused(unread(phrase.words))
        if gear and (phrase.said & {"my"} or v.RELATIVES.intersection(head.joints)):
            self.loose.append((phrase.words, gear))

    def of_the_author(
        self, phrase: Phrase, sense: str, foes: list[Token], *, follows: bool
    ) -> None:
        """`follows` says that there is a step before it."""
        head, gear = phrase.head, phrase.gear
        if phrase.spends_all and sense != "pass" and not phrase.said & _SAVING:
            raise Refused(f"How much is {quoted(phrase.words)}? Give a number of actions.")
        if (
            sense == "idle"
            and foes
            and (phrase.said & _BULLETS or (gear and "into" in phrase.said))
        ):
            raise Refused(unread(phrase.words))
        if sense == "idle" and gear and head.verb and gear[0].start > head.verb.start:
            is_mine = gear[0].tag == "gear" and len(gear[0].choices) == 1
            self.arms.raised = gear[0].choices[0] if is_mine else self.arms.raised
        if sense in QUIET or (phrase.sums and not (foes or gear)):
            return
        is_item = head.listed and not (head.subject or head.joints[1:] or head.aside)
        repeats = any(it.tag == "times" for it in phrase.tokens)
        if follows and ((head.is_bare and repeats) or {"many", "times"} <= phrase.said):
            raise Refused(unread(phrase.words))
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
            self._unknown(phrase, follows=follows)

    def _unknown(self, phrase: Phrase, *, follows: bool) -> None:
        self.loose.append((phrase.words, phrase.gear))
        told = _doing(phrase)
        handles = any(it.tag == "gear" or it.word in v.LOADS for it in told[1:4])
        if handles and not any(it.word in v.PREPOSITIONS - {"in"} for it in told[1:2]):
            self.handlings.append(phrase)
            return
        if not told or phrase.said & (v.INWARD | v.CHATTER):
            return
        turns = told[-1].word == "around"
        if _GOING.intersection(it.word for it in told[1:3]) and not (phrase.gear or turns):
            self.goings.append(phrase)
        elif _acts_on_something(told) or (
            follows and all(it.word in ("down", "back") for it in told[1:])
        ):
            raise Refused(unpriced(phrase.words, self.scene))


def is_scenery(clause: Clause, author: str) -> bool:
    """Whether it plainly bears on no action. Most of a long post is spared any closer look."""
    if clause.doer != "thing" and clause.sense not in ("idle", "talk"):
        return False
    if clause.joints and not _BRANCHING.isdisjoint(clause.joints):
        return False
    return clause.words.isdisjoint(_BEARING) and all(
        it.choices == (author,) or (it.tag in ("word", "verb") and it.sense not in ACTIONS)
        for it in clause.tokens
    )


def armed_verb(phrase: Phrase) -> Token | None:
    """An unknown verb that is done to someone with a weapon: `savages him with the knife`."""
    tokens = phrase.head.tokens
    means = next((n for n, it in enumerate(tokens) if it.word in ("with", "using")), len(tokens))
    armed = any(it.tag == "gear" for it in tokens[means : means + 3])
    told = _doing(phrase)
    aimed = any(it.tag == "who" for it in told[1:3])
    return told[0] if armed and aimed else None


def _doing(phrase: Phrase) -> list[Token]:
    """From the verb on, which may be one that is not known. Empty if there seems to be none."""
    head = phrase.head
    told = [it for it in head.tokens if not v.is_adverb(it.word) or it.word in v.DIRECTIONS]
    if head.subject in told:
        told = told[told.index(head.subject) + 1 :]
    while told and told[0].word in _LEADS:
        del told[0]
    if not told or told[0].word in _NO_DEED or told[0].tag not in ("word", "verb"):
        return []
    if head.verb in told[1:] and not head.subject and told[0].tag == "word":
        # A subject with no article: `rain hammered the roof`.
        return []
    if _NEXT.intersection(head.joints) and not told[0].word.endswith("ing"):
        return told
    if len(told) < 2:
        return []
    governs = told[1].tag != "word" or told[1].word in _GOVERNED
    return told if head.subject or (governs and not told[0].word.endswith("ing")) else []


def _acts_on_something(told: list[Token]) -> bool:
    """Whether it is done to something outside the author: `lights a flare`."""
    if any(it.tag == "who" or it.word in ("her", "them") for it in told[1:2] + told[-1:]):
        return True
    things = [two for one, two in pairwise(told) if one.word in v.ARTICLES]
    return bool(things) and things[0].word not in _OWN and things[0].tag != "gear"


def unread(words: str) -> str:
    return f"What is done in {quoted(words)}? It could not be read as an action."


def unpriced(words: str, scene: Scene) -> str:
    return f"Is {quoted(words)} an action? If so, give its cost in {scene.units}."

"""The phrases that make no step. Most are colour; those that may be an action are not let go."""

from itertools import takewhile

from ..refusal import Refused
from ..sheet import MAGIC
from . import vocabulary as v
from .accounts import Accounts
from .arms import Arms
from .clauses import Clause
from .inflection import tenses
from .phrases import Phrase
from .scene import quoted, unpriced, unread
from .targets import Targets
from .tokens import Token
from .turn import Turn
from .verbs import ACTIONS, ATTACKS, MOVES, QUIET

_FURTHER = v.words("second third fourth fifth another more next last final rest")
_SAVING = v.words("save saves saving keep keeps is 's")
_STATIVE = v.STATIVE - {"'s"}
_STAYING = _STATIVE | tenses("stay remain hang sit rest lie lay feel weigh gleam glint flicker")
_READYING = v.words("""grip steady brace rest prop clutch tighten clench adjust lean peer squint
    flick wrap pull yank bite choose twirl spin""")
"""What is done to a weapon that is about to be used, as looking at it or leaving it is not."""
_BULLETS = v.SHOTS - {"round", "lead"}
_LEGS = v.HOOVES | {"legs"}
_BRANCHING = v.CONDITIONS | v.ALTERNATIVES | {"should"}
_BEARING = v.SHOTS | v.SUPPLIES | v.LOADS | v.AGAIN | v.OBJECTS | v.IDLENESS | _FURTHER | _LEGS
_GESTURES = v.INWARD | v.BODY - {"back", "way", "side"} | v.HOOVES | v.GLANCES
_SOUGHT = v.SUPPLIES | v.CONCEALING | v.words("down healing")
_GOING = v.words("toward towards across closer away behind past around along inside to into")
_HEADING = _GOING - {"to"}


class Leftovers:
    def __init__(self, turn: Turn, arms: Arms, targets: Targets, accounts: Accounts) -> None:
        self.scene, self.turn, self.arms = turn.scene, turn, arms
        self.targets, self.accounts = targets, accounts

    def of_others(self, phrase: Phrase, sense: str, foes: list[Token]) -> None:
        """What others do may be the author's own action, told the other way round."""
        head, gear = phrase.head, phrase.head.tagged("gear")
        is_relative = not v.RELATIVES.isdisjoint(head.joints)
        if head.doer == "thing":
            self._of_a_thing(phrase, sense, foes)
            suspect = self._is_another_blow(phrase, sense, foes) or _is_nickname(head, sense)
        elif head.subject and self.scene.is_hostile(head.subject):
            is_share = phrase.is_plural or phrase.said & (_FURTHER | {"one", "same"})
            suffers = phrase.said & v.SUFFERS and (gear or sense in ATTACKS or is_share)
            suspect = bool(suffers or (foes and sense in ATTACKS))
        else:
            suspect = phrase.is_plural and is_relative and "me" not in phrase.said
        if suspect:
            raise Refused(unread(phrase.words))
        if gear and ("my" in phrase.said or is_relative):
            self.accounts.loose.append((phrase.words, gear))

    def of_the_author(self, phrase: Phrase, sense: str, foes: list[Token]) -> None:
        head, gear, said = phrase.head, phrase.gear, phrase.said
        if phrase.spends_all and sense != "pass" and not said & _SAVING:
            raise Refused(f"How much is {quoted(phrase.words)}? Give a number of actions.")
        if sense == "idle":
            self._idle(phrase, foes)
        hides = said & (v.SHELTER | {"behind"}) and not said & (v.OBJECTS | {"from", "me"})
        if sense in ("idle", "pass") and hides and self._is_tacked_on(phrase):
            self.accounts.goings.append(phrase)
        if sense in QUIET or (phrase.sums and not (foes or gear)):
            return
        repeats = any(it.tag == "times" for it in phrase.tokens)
        if self.turn.steps and ((head.is_bare and repeats) or {"many", "times"} <= said):
            raise Refused(unread(phrase.words))
        if not head.verb and _is_a_going(head):
            self.accounts.goings.append(phrase)
        is_entry = head.listed and not (head.subject or head.joints[1:] or head.aside)
        is_again = (sense == "again" and not head.subject) or (said & v.AGAIN and (foes or gear))
        if sense == "aim" or head.is_bare:
            self._readied(phrase, sense, foes)
        elif sense == "task" and gear and not foes:
            is_carried = gear[0].choices == (self.arms.in_hand,) and head.lemma in ("drag", "carry")
            self.accounts.handlings += [] if is_carried else [phrase]
            self.accounts.loose.append((phrase.words, gear))
        elif sense == "task" or (is_entry and not said & (v.FRONT_MATTER | v.NEGATIONS)):
            raise Refused(unread(phrase.words) if foes else unpriced(phrase.words, self.scene))
        elif not head.verb and self._is_tacked_on(phrase) and said & _SOUGHT:
            raise Refused(unread(phrase.words))
        elif said & _STATIVE and not (said & v.FUTURE or head.verb):
            self.accounts.loose.append((phrase.words, gear if said & {"at", "into"} else []))
        elif repeats or is_again:
            raise Refused(unread(phrase.words))
        elif head.verb:
            self._unknown(phrase, foes)
        elif "nothing" not in said:
            self.accounts.loose.append((phrase.words, gear + _marks(phrase, foes)))

    def _of_a_thing(self, phrase: Phrase, sense: str, foes: list[Token]) -> None:
        head, gear = phrase.head, phrase.head.tagged("gear")
        is_state = phrase.said & _STAYING and not foes
        if _is_about_supplies(head) and not phrase.said & (v.STATIVE | _STAYING):
            self.accounts.remedies.append(phrase.words)
        carries = head.owned and "him" in head.words and head.words & _LEGS and head.words & _GOING
        if carries or ("then" in head.joints and "behind" in phrase.said):
            self.accounts.goings.append(phrase)
        if head.owned and gear and phrase.said & _BULLETS and phrase.said & v.BODY:
            self.accounts.blows.append(phrase.words)
        is_sent = foes and (sense in ACTIONS or phrase.said & (v.SHOTS | v.AT))
        if is_sent or (gear and not is_state):
            self.accounts.loose.append((phrase.words, gear + foes))

    def _is_another_blow(self, phrase: Phrase, sense: str, foes: list[Token]) -> bool:
        """`a second shot follows` may add to the attack before it, or only tell of it."""
        head, said, gear = phrase.head, phrase.said, phrase.head.tagged("gear")
        if said & _STATIVE and not (foes or said & v.OBJECTS):
            return False
        blow = sense in ATTACKS or said & v.SHOTS
        is_more = phrase.is_plural or said & (v.AGAIN | {"second", "third"})
        return bool(
            (is_more and (gear or (blow and foes)))
            or (
                head.words & _FURTHER and (foes or said & v.OBJECTS or (blow and self.turn.attacks))
            )
            or (said & {"follows", "followed"} and (blow or gear or said & v.HOOVES))
            or (not head.verb and head.tagged("times") and v.SEQUENCE.intersection(head.joints))
        )

    def _readied(self, phrase: Phrase, sense: str, foes: list[Token]) -> None:
        """A weapon or a target that is named for an attack to come."""
        if phrase.gear:
            self.arms.raised = self.arms.named(phrase.gear[0])
        elif phrase.said & v.MAGIC:
            self.arms.raised = MAGIC
        account = self.accounts.aims if sense == "aim" else self.accounts.loose
        account.append((phrase.words, phrase.gear + _marks(phrase, foes)))
        if sense == "aim":
            self.targets.aim(phrase.tokens)

    def _idle(self, phrase: Phrase, foes: list[Token]) -> None:
        gear = [it for it in phrase.head.tail if it.tag == "gear"]
        if foes and (phrase.said & _BULLETS or (gear and "into" in phrase.said)):
            raise Refused(unread(phrase.words))
        if gear and len(gear[0].choices) == 1 and phrase.head.lemma in _READYING:
            self.arms.raised = gear[0].choices[0]

    def _unknown(self, phrase: Phrase, foes: list[Token]) -> None:
        """A verb that is not known is judged by what it is done to."""
        head, tail = phrase.head, phrase.head.tail
        said = [it.word or it.tag for it in tail if it.word not in v.ARTICLES]
        is_order = head.subject or head.listed or not v.SEQUENCE.isdisjoint(head.joints)
        if not is_order and head.joints[-1:] == [","] and not self.turn.just_before(phrase):
            return  # `"Halt," drones the robot`
        if (foes or "him" in said) and not phrase.said & (v.INWARD | v.GLANCES):
            if _GOING.intersection(said[:1]):
                self.accounts.goings.append(phrase)
                return
            raise Refused(unread(phrase.words))
        self.accounts.loose.append((phrase.words, phrase.gear))
        if any(it == "gear" or it in v.LOADS for it in said[:2]):
            self.accounts.handlings.append(phrase)
        elif phrase.said & (v.INWARD | v.GLANCES | v.CHATTER) or not (is_order or head.joints):
            return
        elif (said[:1] == ["to"] or _HEADING.intersection(said[:2])) and said[-1] != "around":
            self.accounts.goings.append(phrase)
        elif self._is_work(phrase, said) or self._is_tacked_on(phrase):
            raise Refused(unpriced(phrase.words, self.scene))

    def _is_tacked_on(self, phrase: Phrase) -> bool:
        """What is joined to an action by `and` or `then` is another, unless it is a gesture."""
        head = phrase.head
        if head.subject or v.SEQUENCE.isdisjoint(head.joints) or not self.turn.just_before(phrase):
            return False
        is_gesture = phrase.said & _GESTURES and not head.reaches_for_anothers
        is_own = phrase.gear or is_gesture or head.tokens[0].word.endswith("ing")
        return not (is_own or [it.word for it in head.tail[:1]] == ["it"])

    def _is_work(self, phrase: Phrase, said: list[str]) -> bool:
        """`lights a flare`, `helps Velvet up`, and a bare `then meditate`."""
        drives = phrase.head.sense == "deliver" and "it" in said[:1] and said[2:]
        if drives or "who" in said or not v.SCENERY.isdisjoint(said[:2]):
            return True
        is_bare = all(it in ("down", "back") for it in said)
        return bool(self.turn.steps and is_bare and "then" in phrase.head.joints)


def _is_nickname(clause: Clause, sense: str) -> bool:
    """Things do not reload, so a lone word before that is a slip or a name for the author."""
    subject = clause.subject
    is_lone = subject and subject.word not in v.COMMON and clause.lead == [subject]
    return bool(is_lone) and sense in ("reload", "cover", "draw", "item")


def _is_a_going(clause: Clause) -> bool:
    """`is off at a gallop toward the barn`, `then back behind the wall`."""
    paced = any(it.sense in MOVES and it.tag == "word" for it in clause.tokens[1:])
    is_next = "then" in clause.joints and "behind" in clause.words
    return is_next or (paced and not clause.words.isdisjoint(_GOING | {"in"}))


def _is_about_supplies(clause: Clause) -> bool:
    """`a potion goes down`, but not `rain drums on the cola wagon`."""
    words = (it.word for it in clause.tokens)
    return not v.SUPPLIES.isdisjoint(takewhile(lambda it: it not in v.PREPOSITIONS - {"of"}, words))


def _marks(phrase: Phrase, foes: list[Token]) -> list[Token]:
    """Those whom a fragment may mean to attack. `Behind Grapeshot` only says where."""
    opening = phrase.tokens[0].word
    is_colour = opening in v.LANDMARKS or phrase.said & (v.GLANCES | {"without", "left"})
    is_sent = phrase.head.verb or phrase.head.is_bare or phrase.gear or phrase.said & v.TOWARDS
    return foes if is_sent and not is_colour else []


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

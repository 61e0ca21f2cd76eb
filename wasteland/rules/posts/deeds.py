"""Reading the actions that are not attacks: items, weapons handled, moves and free text."""

from msgspec.structs import replace

from ..actions import Action
from ..refusal import Refused
from ..sheet import MAGIC
from ..words import counted
from . import vocabulary as v
from .arms import Arms
from .costs import Sum
from .cues import blow_in
from .inflection import is_ing
from .phrases import Phrase
from .scene import quoted, unpriced, unread
from .targets import Targets
from .tokens import Token
from .turn import Turn, is_remedy
from .verbs import QUIET

_WAYS = v.words("""to toward towards over across into behind past along away closer onto up back
    for through""")
_REMARKS = v.COMMON | v.HOOVES | v.MAGIC | v.CHATTER | v.words("count reckoning cheers")
_OBJECTS = v.DETERMINERS | v.OBJECTS | v.SCENERY | v.words("who gear")
_ARMED = v.words("unarmed fresh new mag magazine clip")
_UNSPENT = v.words("unused unspent wasted")
_DRINKING = v.words("dose empty")
_APPLYING = _DRINKING | v.words("use deliver throw cut swing task")


class Deeds:
    def __init__(self, turn: Turn, arms: Arms, targets: Targets) -> None:
        self.scene, self.text = turn.scene, arms.text
        self.turn, self.arms, self.targets = turn, arms, targets
        self.taken_out: Phrase | None = None
        """Where an item was last fetched, for `drinks it`."""

    def is_dose(self, phrase: Phrase) -> bool:
        """`… and drinks it`, of an item that was just taken out or opened."""
        head = phrase.head
        if not (phrase.said & {"it", "contents"} or (head.sense == "dose" and not head.tail)):
            return False
        is_open = any(is_remedy(it.action) for it in self.turn.steps[-1:])
        return head.sense in _APPLYING if self.taken_out else is_open and head.sense in _DRINKING

    def item(self, phrase: Phrase, sense: str) -> None:
        if sense == "fetch item" and not phrase.costs:
            self.taken_out = phrase
        elif sense in ("item", "fetch item"):
            self._use(phrase, phrase)
        elif self.taken_out:
            self._use(phrase, self.taken_out)
        else:
            self.turn.price_last(phrase)

    def _use(self, phrase: Phrase, naming: Phrase) -> None:
        self.taken_out = None
        last = self.turn.just_before(phrase)
        if items := [it for it in naming.gear if it.sense == "item"]:
            self.turn.add(
                phrase, Action("use", self.arms.named(items[0]), self.targets.patient(phrase))
            )
        elif phrase.head.sense != "heal" or phrase.said & v.SUPPLIES:
            self.turn.add(phrase, Action("other", "item"))
        elif not (last and is_remedy(last.action)):
            raise Refused(f"What is {quoted(phrase.words)} done with? Name the item or spell.")
        else:
            if last.action.kind != "other":
                patient = self.targets.patient(phrase) or last.action.target
                last.action = replace(last.action, target=patient)
            self.turn.price_last(phrase)

    def handle(self, phrase: Phrase, sense: str) -> None:
        arms, last = self.arms, self.turn.just_before(phrase)
        weapon = arms.handled(phrase)
        # `reloads the page`
        is_another = not (weapon or phrase.said & (v.LOADS | {"it", "one"}))
        is_another &= any(it.word in v.ARTICLES for it in phrase.head.tail[:1])
        if not weapon and sense != "reload" and "it" in phrase.said:
            weapon = arms.raised or arms.spoken_of.replace(MAGIC, "")
        elif not weapon and sense == "reload":
            weapon = arms.raised or arms.in_hand
        elif not weapon and phrase.head.aside and last and last.action.kind == "draw":
            weapon = last.action.using
        is_unclear = sense == "reload" or not phrase.is_plain or (phrase.head.aside and last)
        if is_another or (not weapon and is_unclear):
            raise Refused(self.which_weapon(phrase.words))
        if not weapon and len(self.scene.weapons) == 1:
            weapon = self.scene.weapons[0]
        if sense == "reload":
            self.turn.add(phrase, Action("reload", weapon))
            arms.raised = weapon if not arms.in_hand else arms.raised
            return
        if sense == "draw" or weapon != arms.in_hand or phrase.costs:
            self.turn.add(phrase, Action("draw", weapon))
        arms.in_hand, arms.raised, arms.last_used, arms.stowed = weapon, "", "", None

    def which_weapon(self, words: str) -> str:
        return f"Which of {self.scene.me.name}’s weapons is meant by {quoted(words)}?"

    def deed(self, phrase: Phrase, name: str, foes: list[Token]) -> None:
        last = self.turn.just_before(phrase)
        is_a_blow = blow_in([it for it in phrase.tokens if it.word != "round"])
        if foes and (is_a_blow or phrase.said & {"another", "more"}):
            raise Refused(unread(phrase.words))
        if held := [it for it in phrase.gear if it.tag == "gear" or "with" in phrase.said]:
            self.arms.raised = self.arms.named(held[0])
        # `moves (1 AP) to get closer` says why, and adds nothing.
        opening = phrase.head.tokens[0].word
        is_a_purpose = "to" in (*phrase.head.joints, opening) or is_ing(opening)
        if last and last.action.using == name:
            if is_a_purpose and not (last.stated and phrase.costs):
                self.turn.price_last(phrase)
                return
            # `leaps the wall and runs for the wagon` is one move, told twice.
            is_one = last.stated is None and set(phrase.head.joints) <= {"and", ",", "to", ":"}
            if is_one and last.words.lower() != phrase.words.lower() and not phrase.said & v.AGAIN:
                phrase.words = f"{self.turn.steps.pop().words}, {phrase.words}"
        if name in self.scene.deeds:
            self.turn.add(phrase, Action("other", name))
        elif phrase.costs:
            self.free_text(phrase, "task", [])
        else:
            raise Refused(unpriced(phrase.words, self.scene))

    def free_text(self, phrase: Phrase, sense: str, foes: list[Token]) -> None:
        head, last, cost = phrase.head, self.turn.just_before(phrase), phrase.costs[0].number
        trails = last and last.stated is None and sense != "task" and cost
        is_next = {"then", "and", ">", "->"}.intersection(head.joints) and sense not in QUIET
        hostile = foes or phrase.gear or "him" in phrase.said
        is_harmless = sense in ("task", *QUIET) or head.lemma == "aim"
        is_an_attack = hostile and (blow_in(head.tail) or not is_harmless)
        item = self.scene.deeds.get("item")
        is_taken = head.sense in ("use", "dose") and item and item.cost == cost
        if _is_unspent(phrase) and not foes:
            self.turn.sums.append(Sum("left", cost, len(self.turn.steps)))
        elif (_only_remarks(phrase, sense) and not foes) or (trails and not is_next):
            self.turn.price_last(phrase)
        elif sense == "talk" or (sense in QUIET and not cost):
            self.turn.add(phrase, Action("talk"))
        elif sense == "pass" or (head.subject and not head.verb):
            self.turn.price_last(phrase)
        elif is_taken and not (foes or phrase.gear or phrase.said & v.SCENERY):
            if head.sense == "use":  # A repair kit is an item, and a skill is not.
                marked = f"(item, {counted(cost, self.scene.unit)})"
                raise Refused(f"Is {quoted(phrase.words)} an item? If so, write {quoted(marked)}.")
            self.turn.add(phrase, Action("other", "item"))
        elif trails or is_an_attack or not _is_free_text(phrase, sense, foes):
            raise Refused(unread(phrase.words))
        else:
            self.turn.add(phrase, Action("other", phrase.deed(self.text), cost=cost))


def _only_remarks(phrase: Phrase, sense: str) -> bool:
    """`7 AP exactly` and `that's 3 AP, I believe` price what came before."""
    head = phrase.head
    if all(it.tag == "cost" or it.word in v.FRONT_MATTER for it in head.tokens):
        return True
    if head.verb:
        return sense == "idle" and bool(head.subject) and "'s" in phrase.said - head.words
    is_a_share = head.tagged("who") and head.tagged("number")  # `one for Velvet`
    words = (it.word for it in head.tagged("word"))
    return not is_a_share and all(it in _REMARKS or v.is_adverb(it) for it in words)


def _is_unspent(phrase: Phrase) -> bool:
    """`2 AP unused`, `keeping the other 5 AP`."""
    ending = [it.tag if it.tag == "cost" else it.word for it in phrase.head.tail[-2:]]
    return ending in (["other", "cost"], ["remaining", "cost"]) or bool(phrase.said & _UNSPENT)


def _is_free_text(phrase: Phrase, sense: str, foes: list[Token]) -> bool:
    """A verb and what it is done to. `flutters to the roof (1 AP)` may well be a move."""
    head = phrase.head
    said = [it.word or it.tag for it in head.tail if it.tag != "cost"]
    if sense == "task" and head.sense != "use" and head.verb:
        return True
    is_cheap = phrase.costs[0].number == 1
    is_a_draw = head.sense == "fetch" and not (phrase.said & v.SCENERY)
    is_going = is_cheap and (is_a_draw or not _WAYS.isdisjoint(said[:1]))
    is_going |= said[:1] == ["it"] and set(said) <= v.COMMON
    is_armed = phrase.said & _ARMED or (foes and head.lemma != "aim")
    has_an_object = not _OBJECTS.isdisjoint(said[:3]) and not set(said) <= v.ROUNDS | v.DETERMINERS
    return (has_an_object or bool(foes)) and not (is_going or is_armed)

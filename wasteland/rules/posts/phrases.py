"""Gathering each clause with the bare details that belong to it: costs, counts and targets."""

from itertools import pairwise, zip_longest

from msgspec import Struct

from . import orders
from . import vocabulary as v
from .clauses import Clause
from .inflection import is_ing
from .tokens import BOTH, Token
from .verbs import ACTIONS, ATTACKS

_DEEDS = ACTIONS - ATTACKS | v.words("fetch step duck stow task")
_SUMS = v.words("total left tally")


class Phrase(Struct):
    head: Clause
    clauses: list[Clause]
    words: str
    tokens: list[Token]
    said: set[str]
    glossed: bool = False
    """Brackets after it say which action it is: `makes himself scarce (cover, 1 AP)`."""

    @property
    def costs(self) -> list[Token]:
        return [it for it in self.tokens if it.tag == "cost" and it.sense in ("", "each")]

    @property
    def spends_all(self) -> bool:
        return any(it.tag == "cost" and it.sense == "rest" for it in self.tokens)

    @property
    def spends_both(self) -> bool:
        return BOTH in self.said

    @property
    def gear(self) -> list[Token]:
        return [it for it in self.tokens if it.tag in ("gear", "lacking")]

    @property
    def is_plural(self) -> bool:
        """It counts more than one of something."""
        return any(it.number > 1 for it in self.tokens if it.tag in ("number", "times"))

    @property
    def is_plain(self) -> bool:
        """It has no word that the reader does not know."""
        return all(it.tag != "word" or it.word in v.COMMON or it.sense for it in self.tokens)

    @property
    def sums(self) -> list[Token]:
        return [it for it in self.tokens if it.tag == "cost" and it.sense in _SUMS]

    def deed(self, text: str) -> str:
        """The words of an action that is free text, without their subject or their cost."""
        told = [it for it in self.clauses if it is self.head or it.joints == ["to"]]
        tokens = [token for it in told for token in it.tokens if token.tag != "cost"]
        lead = v.AUXILIARIES | v.words("spend spends spent spending using to for")
        while len(tokens) > 1 and (tokens[0] is self.head.subject or tokens[0].word in lead):
            del tokens[0]
        if len(tokens) > 1 and tokens[-1].word == "for":
            del tokens[-1]
        return text[tokens[0].start : tokens[-1].end] if tokens else self.words


def phrases(sentence: list[Clause], text: str) -> list[Phrase]:
    groups: list[list[Clause]] = []
    waiting: list[Clause] = []
    for place, clause in enumerate(sentence):
        following = sentence[place + 1] if place + 1 < len(sentence) else None
        head = _head(groups[-1]) if groups else None
        if following and _is_label(clause, following):
            continue
        if (waiting or groups) and orders.opens_an_order(clause, waiting or groups[-1]):
            groups += [waiting, [clause]] if waiting else [[clause]]
            waiting = []
        elif (_is_fetch(clause) or _is_next_shot(clause, head)) and not waiting:
            groups.append([clause])
        elif head and not waiting and _tells_more(clause, groups[-1]):
            groups[-1].append(clause)
        elif not (clause.is_bare or (head and _is_another_target(clause, head, text))):
            leads_on = _follows(clause, waiting)
            groups += [waiting, [clause]] if waiting and leads_on else [[*waiting, clause]]
            waiting = []
        elif waiting or not head or _leads_on(clause, head, following):
            waiting.append(clause)
        elif len(groups) > 1 and v.RELATIVES.intersection(head.joints):
            groups[-2].append(clause)
        elif _stands_alone(clause, head):
            groups.append([clause])
        else:
            groups[-1].append(clause)
    told = [_phrase(group, text) for group in [*groups, waiting] if group]
    for one, two in pairwise(told):
        is_a_deed = two.head.sense in ACTIONS or two.head.words == {"item"}
        one.glossed = two.head.aside and not one.head.aside and is_a_deed
    return _in_order(told)


def words_of(clauses: list[Clause], text: str) -> str:
    words = text[clauses[0].tokens[0].start : clauses[-1].tokens[-1].end]
    for opens, closes in ("()", "[]"):
        unclosed = words.count(opens) - words.count(closes)
        words = opens * (unclosed < 0) + words + closes * (unclosed > 0)
    return words


def _in_order(told: list[Phrase]) -> list[Phrase]:
    """`I fire after reloading` and `before firing, I reload` both reload first."""
    done: list[Phrase] = []
    put_off: list[Phrase] = []
    for phrase, following in zip_longest(told, told[1:]):
        joints = set(phrase.clauses[0].joints)
        ends = not following or not set(following.clauses[0].joints) <= {","}
        opens = not done or bool(joints & {"and", "then", "but", "so", ":"})
        if "before" in joints and opens:
            put_off.append(phrase)
            continue
        sooner = "after" in joints and (not opens or (joints & {"but"} and ends))
        done.insert(len(done) - bool(sooner and done), phrase)
        done, put_off = done + put_off, []
    return done + put_off


def _tells_more(clause: Clause, group: list[Clause]) -> bool:
    """`fires, sending a bullet into him` and `shoots at him and hits` are one attack each."""
    head = _head(group)
    if clause.joints == ["to"] and {head.sense, clause.sense} <= {"task", "unknown"}:
        return True
    if head.sense not in ATTACKS or (head.doer, head.mood) != ("me", "does"):
        return False
    if head.words & v.AMMUNITION and head.words & {"new", "fresh"}:
        return False
    if not clause.verb:
        return _counts_blows(clause, head)
    alike = clause.sense in (head.sense, "attack") or {clause.sense, head.sense} == {"swing", "cut"}
    delivers = clause.sense == "deliver" and _has_blow(clause)
    aims = clause.sense == "aim" and clause.verb.word.startswith("aiming")
    if not (alike or delivers or aims or (head.sense == "attack" and clause.sense in ATTACKS)):
        return False
    priced = clause.tagged("cost") and any(it.tagged("cost") for it in group)
    if clause.subject or priced or clause.words & v.AGAIN or clause.mood == "does not":
        return False
    joints, word = set(clause.joints), clause.verb.word
    dangles = any(is_ing(it.word) for it in (clause.tokens[0], clause.verb))
    if joints == {"to"} or (joints == {","} and dangles):
        return True
    untargeted = not any(it.tagged("who") or it.words & v.OBJECTS for it in group)
    lands = word.startswith("hit") and not clause.tagged("who", "gear")
    is_another = clause.sense == head.sense and clause.sense in ("kick", "cut")
    return joints == {"and"} and ((untargeted and not is_another) or lands)


def _counts_blows(clause: Clause, head: Clause) -> bool:
    """`lays into him, two quick cuts`."""
    blows = {it.sense for it in clause.tokens if it.sense in ATTACKS}
    alike = blows and (head.sense == "attack" or blows <= {head.sense, "attack"})
    adds = clause.tagged("who") or clause.words & v.AGAIN or v.SEQUENCE.intersection(clause.joints)
    return bool(alike and clause.tokens[0].tag == "number" and not adds)


def _head(group: list[Clause]) -> Clause:
    return next((it for it in group if not it.is_bare), group[0])


def _phrase(group: list[Clause], text: str) -> Phrase:
    tokens = [token for clause in group for token in clause.tokens]
    head = group[0] if _has_blow(group[0]) and not any(it.verb for it in group) else _head(group)
    return Phrase(head, group, words_of(group, text), tokens, {it.word for it in tokens})


def _has_blow(clause: Clause) -> bool:
    return any(it.sense in ATTACKS or it.word in v.SHOTS for it in clause.tokens)


def _is_label(clause: Clause, following: Clause) -> bool:
    """`Item: Med-X` and `Attack: stab him` are one action each, and `Second, …` counts nothing."""
    if len(clause.tokens) > 1:
        # `I return the favour: …` only announces what follows.
        is_vague = clause.sense == "attack" and not clause.tail and not clause.tagged("who", "gear")
        return is_vague and following.joints == [":"] and following.sense in ACTIONS
    if clause.tokens[0].word in v.ORDINALS:
        return not clause.joints and bool(following.verb) and clause.words != {"first"}
    is_item = clause.words & v.SUPPLIES and (
        following.words & v.SUPPLIES or following.tagged("gear")
    )
    is_deed = clause.sense in ACTIONS and following.sense in ACTIONS
    return following.joints == [":"] and bool(is_item or is_deed)


def _is_fetch(clause: Clause) -> bool:
    """`knife out`, `knife away`, `axe it`."""
    opening = [it.word or it.tag for it in clause.tokens[:2]]
    return opening in (["gear", "out"], ["gear", "away"], ["gear", "it"]) and clause.is_bare


def _is_next_shot(clause: Clause, head: Clause | None) -> bool:
    """`my first shot goes at one, my second at the other`."""
    counted = not clause.words.isdisjoint(v.ORDINALS) and clause.tagged("who")
    return bool(head and head.owned and clause.owned and counted)


def _follows(clause: Clause, waiting: list[Clause]) -> bool:
    """Whether the bare words before a clause are an action of their own."""
    if all(map(_leads_in, waiting)):
        return "then" in clause.joints and any(it.tagged("gear", "times") for it in waiting)
    if orders.is_complete(waiting, clause):
        return True
    is_priced = any(it.tagged("cost") for it in waiting[1:]) and bool(clause.verb)
    other_deed = (clause.sense in _DEEDS or is_priced) and any(it.tagged("who") for it in waiting)
    return bool(clause.subject or other_deed or v.SEQUENCE.intersection(clause.joints))


def _leads_in(clause: Clause) -> bool:
    """A cost or a weapon may open someone's clause; a name or a blow there stands by itself."""
    return not clause.tagged("who") and (clause.tokens[0].word == "with" or not _has_blow(clause))


def _leads_on(clause: Clause, head: Clause, following: Clause | None) -> bool:
    """`1 AP: draw, 2 AP: reload` prices what comes after."""
    if following and clause.joints and not (following.joints or clause.aside or _has_blow(clause)):
        return not clause.tagged("who", "times")  # `but first I …`
    if not following or clause.aside or not clause.tagged("cost") or clause.tagged("who"):
        return False
    return ":" in following.joints and ":" not in clause.joints


def _stands_alone(clause: Clause, head: Clause) -> bool:
    """`draw the 9mm, then two shots at Grapeshot` has an attack with no verb."""
    if (
        clause.tagged("who")
        and clause.tokens[-1].word in ("first", "last")
        and not _has_blow(clause)
    ):
        return bool(v.SEQUENCE.intersection(clause.joints)) and head.sense not in ATTACKS
    if clause.tagged("number") and clause.joints[-1:] == ["and"] and head.words & v.SUPPLIES:
        return True
    if head.sense == "deliver" and any(it.sense == "plural" for it in head.tokens):
        return bool(_has_blow(clause))
    if "|" in clause.joints and clause.tagged("gear") and head.sense not in ATTACKS:
        return True
    if head.doer == "me" and head.mood == "does" and _has_blow(head):
        armed = clause.tagged("gear") and v.SEQUENCE.intersection(clause.joints)
        return bool(armed and not clause.tagged("who"))
    if head.is_bare and _is_fetch(head):
        return bool(_has_blow(clause) or clause.tagged("who"))
    if head.is_bare and not v.SEQUENCE.intersection(clause.joints):
        return False
    follows = v.SEQUENCE.intersection(clause.joints) or "," in clause.joints
    aims = clause.tagged("who") and (follows or clause.tagged("gear"))
    if head.sense == "deliver":
        return False
    return bool(_has_blow(clause) or aims or (follows and clause.words & v.AGAIN))


def _is_another_target(clause: Clause, head: Clause, text: str) -> bool:
    """`… and the griffon` continues an attack, though nobody in the fight is called that."""
    if clause.verb or not _has_blow(head) or not v.SEQUENCE.intersection(clause.joints):
        return False
    first = clause.tokens[0]
    words = [it for it in clause.tokens if it.tag == "word" and it.word not in v.FILLERS]
    opens = first.tag in ("number", "times") or first.word in ("the", "at", "another")
    is_short = len(words) == 1 and (opens or text[first.start].isupper())
    return is_short or (opens and first.word != "the")

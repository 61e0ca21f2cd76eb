"""Cutting a post into sentences, and those into clauses, each with at most one verb."""

from collections.abc import Iterator
from itertools import pairwise, zip_longest

from . import predicates
from . import vocabulary as v
from .clauses import Clause
from .inflection import is_ing
from .tokens import Token
from .verbs import ACTIONS, AIMED

_JOINTS = v.COORDINATORS | v.SUBORDINATORS | v.CONDITIONS | v.ALTERNATIVES
_SUBJECTS = v.FIRST_PERSON | v.THIRD_PERSON
_ANYONE = v.THIRD_PERSON | v.words("it anyone anypony someone somepony")
_END = Token("\n", 0, 0, "stop")
_POINTERS = v.words("that which this")
_WAITS = v.words("once case provided assuming")
"""Before a subject, these open a condition: `once he drops`."""
_SHAPING = _JOINTS | _SUBJECTS | _WAITS | v.words("that this n not dont should to without you")
"""The only plain words that may end a clause."""


def sentences(tokens: list[Token]) -> Iterator[list[Clause]]:
    start, number, headed, bulleted = 0, 0, False, False
    tokens = [*tokens, _END]
    for place, token in enumerate(tokens):
        if token.tag != "stop":
            continue
        if tokens[place + 2 : place + 3] and _runs_on(tokens[start : place + 3]):
            token.tag, token.word = "pause", ","
            continue
        sentence, start = tokens[start:place], place + 1
        if sentence:
            bulleted = bulleted or sentence[0].tag == "bullet"
            headed = headed or _is_heading(sentence)
            number += 1
            clauses = list(_cut(sentence, number, listed=headed or bulleted))
            for clause, following in zip_longest(clauses, clauses[1:]):
                clause.is_last = not following or following.joints == [":"]
                clause.words = {it.word for it in clause.tokens}
                predicates.settle_location(clause)
                if clause.verb and clause.sense in AIMED:
                    predicates.settle_aim(clause, clause.verb)
                if token.word == "?":
                    clause.mood = "perhaps"
            if clauses:
                yield clauses
        bulleted = bulleted and token.word != "\n"


def _runs_on(tokens: list[Token]) -> bool:
    """`Shotgun. Slaver 2. Once.` is one order. These tokens end two past a stop."""
    *told, stop, first, after = tokens if len(tokens) > 3 else [_END] * 4
    is_terse = all(it.tag in ("gear", "who", "pause") for it in told) and len(told) < 4
    goes_on = first.tag in ("gear", "who", "times") and after.tag == "stop"
    return is_terse and stop.word == "." and goes_on


def _is_heading(sentence: list[Token]) -> bool:
    for place, token in enumerate(sentence[:4]):
        if token.word in v.HEADINGS:
            rest = sentence[place + 1 : place + 4]
            return not rest or any(it.word == ":" for it in rest)
    return False


def _cut(sentence: list[Token], number: int, *, listed: bool) -> Iterator[Clause]:
    clause = Clause([], [], number, False, listed)
    aside = False
    for place, token in enumerate(sentence):
        if token.tag == "word" and token.word not in _SHAPING:
            clause.tokens.append(token)
            continue
        after = sentence[place + 1] if place + 1 < len(sentence) else None
        if token.word in _POINTERS and not clause.tokens and "after" in clause.joints:
            clause.joints[-1] = "then"
            continue
        _respell(clause, sentence, place, after)
        is_joint = _is_joint(clause, token, after)
        if token.tag == "verb" and predicates.spends(token, sentence[place + 1 : place + 5]):
            token.tag, token.word, token.sense = "word", "spend", ""
        elif token.tag == "verb" and predicates.is_no_verb(clause, token, after):
            token.tag = "word"
        if clause.tokens and (is_joint or _starts_anew(clause, token, after)):
            yield clause
            embedded = token.tag == "who" and clause.verb
            clause = Clause([], ["who"] if embedded else [], number, aside, listed)
        if token.tag in ("open", "close"):
            clause.aside = aside = token.tag == "open"
        if is_joint:
            clause.joints.append(token.word)
            continue
        clause.tokens.append(token)
        if token.tag == "verb" and clause.sense not in ACTIONS:
            clause.verb = token if predicates.displaces(token, clause) else clause.verb
    if clause.tokens:
        yield clause


def _respell(clause: Clause, sentence: list[Token], place: int, after: Token | None) -> None:
    """Give a conjunction that is put some other way its plain word."""
    token = sentence[place]
    if _is_trigger(sentence, place):
        token.word = "if"
    elif not after:
        return
    elif (token.word, after.word) == ("which", "case"):
        falls = any(it.word in v.FALLEN for it in sentence[:place])
        token.word, after.word = "else" if falls else "if", "just"
        clause.tokens = [it for it in clause.tokens if it.word != "in"]
    elif token.word in _WAITS and _is_subject(after, token):
        token.tag, token.word = "word", "if"
    elif token.word == "n" and after.tag == "verb":
        token.word = "and"


def _is_subject(token: Token, conjunction: Token) -> bool:
    """`once Grapeshot` is more often a count and a target."""
    named = token.tag == "who" and conjunction.word != "once"
    return named or token.word in _SUBJECTS or token.word in _ANYONE


def _is_trigger(sentence: list[Token], place: int) -> bool:
    """`when he comes` and `as soon as he steps out` wait for something; `when he came` does not."""
    word = sentence[place].word
    if word != "when" and not (word == "as" and place and sentence[place - 1].word == "soon"):
        return False
    if place > 2 and not any(it.tag in ("verb", "gear", "cost") for it in sentence[:place]):
        return False
    following = sentence[place + 1 : place + 5]
    if place and sentence[place - 1].word == "for":
        return False
    return any(
        (one.tag == "who" or one.word in _ANYONE) and two.word.endswith("s")
        for one, two in pairwise(following)
        if two.word not in ("was", "has")
    )


def _is_joint(clause: Clause, token: Token, after: Token | None) -> bool:
    before = clause.tokens[-1].word if clause.tokens else ""
    if token.word == "else" and before.startswith(("some", "any")):
        return False
    if token.word == "without":
        return bool(clause.tokens and after and is_ing(after.word))
    if token.word == "like":
        return bool(clause.verb and after and after.word in _SUBJECTS)
    if token.word == "as" and after and after.word in v.SHELTER:
        return False
    if token.tag in ("pause", "open", "close", "bullet") or token.word in _JOINTS:
        return True
    if token.word == "should" and (not clause.tokens or (after and _opens_a_name(after))):
        return bool(after and after.word not in ("i", "be"))
    leads_a_verb = bool(after and after.tag == "verb" and after.word not in v.SHELTER)
    if token.word == "that":
        follows_a_name = bool(clause.tokens and clause.tokens[-1].tag == "who")
        return follows_a_name and bool(after and after.tag != "who")
    return token.word == "to" and leads_a_verb and clause.verb is not None


def _opens_a_name(token: Token) -> bool:
    return token.tag == "who" or token.word == "the"


def _leans(clause: Clause) -> bool:
    return not v.SUBORDINATORS.isdisjoint(clause.joints)


def _starts_anew(clause: Clause, token: Token, after: Token | None) -> bool:
    """A second subject or verb opens a clause even with no mark before it."""
    if token.word in _SUBJECTS:
        return True
    if token.word == "you":  # `while it reels you stab it`
        return bool(clause.verb and after and after.tag == "verb") and _leans(clause)
    if token.word in ("not", "dont"):  # `if he is down don't shoot`
        return "if" in clause.joints and clause.tokens[-1].word in v.FALLEN
    if token.tag == "who":
        acts = after and after.tag == "verb" and not is_ing(after.word)
        if not acts or (after and (after.word in v.BODY or after.word in v.ADVERBS)):
            return False
        introduced = clause.tokens[-1].word in v.DETERMINERS | v.EVERY and len(clause.tokens) == 1
        is_a_target = clause.tokens[-1].word == "at" and not clause.verb
        return clause.sense in ("", "idle") and not (introduced or is_a_target)
    is_done = clause.sense in ACTIONS or (
        clause.sense == "fetch" and clause.tokens[-1].tag == "gear"
    )
    return token.tag == "verb" and token.sense in ACTIONS and is_done

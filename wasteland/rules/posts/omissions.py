"""A count, a cost, a plain verb or a blow must show in the queue, unless a word says why not."""

from collections.abc import Iterator
from itertools import accumulate, combinations, groupby, pairwise, takewhile

from . import vocabulary as v
from .audit import Audit
from .clauses import Clause
from .inflection import is_ing, tenses
from .scene import Scene, quoted, step_before, unread, unsure
from .verbs import ACTIONS, ATTACKS, NAMED_DEEDS, QUIET

_EXCUSES = v.NEGATIONS | v.MUSINGS | v.CONDITIONS | v.CHATTER
_EXCUSES |= v.words("next last later earlier already had been than would 'd still from enough too")
_DEEDS = {"reload": "reload", "cover": "cover", "move": "move", "step": "move"}
_DEEDS |= dict.fromkeys(ATTACKS - {"throw", "swing"}, "attack")
_BOUND = v.words("to toward towards across")
_NO_WEAPON = v.INWARD | v.SUPPLIES | v.MAGIC
_PLAIN = v.COMMON - {"barrel"}
_ANYONE = v.words("he she you")
_DOINGS = ACTIONS | v.words("duck step fetch")
_THEIRS = v.words("his her its their 's the on of")
_BY_THEN = v.words("before by within")
_COUNTING = v.COMMON - v.SCENERY | v.FRONT_MATTER | v.BLOWS | v.words("pair lot count")
_SPARING = tenses("hold save keep stop skip spare")


def doubts(audit: Audit) -> Iterator[str]:
    unmade = _unmade_deeds(audit)
    for _, run in groupby(audit.clauses, lambda it: it.sentence):
        sentence = list(run)
        if not audit.read.isdisjoint(sentence):
            yield from _beside_an_action(audit, sentence)
            yield from _stray_cost(audit, sentence)
            yield from _strange_weapon(audit, sentence)
        else:
            yield from _priced_line(audit, sentence)
            yield from _recount(audit, sentence)
        yield from _done_meanwhile(audit, sentence)
        yield from _lost_deed(audit, sentence, unmade) if unmade else ()
        yield from _spared(audit, sentence)
        yield from _disowned(audit, sentence)
        yield from _unheeded_fallback(audit, sentence)


def _beside_an_action(audit: Audit, sentence: list[Clause]) -> Iterator[str]:
    """Counts and plain verbs. An excuse lasts until the next action."""
    actions = [it.action for it in audit.steps]
    kinds = {it.using if it.kind == "other" else it.kind for it in actions}
    attacks = [0, *accumulate(it.count for it in audit.attacks)]
    counts = {b - a for a, b in combinations(attacks, 2)} | {it.count for it in audit.steps}
    is_amended = any("…" in it.words for it in audit.steps)
    excused = False
    for clause in sentence:
        is_read = clause in audit.read
        excused = excused and {"so", "but", "then"}.isdisjoint(clause.joints)
        excused |= not _EXCUSES.isdisjoint([*clause.joints, *clause.words])
        excused = (excused or _is_anothers(audit.scene, clause)) and not is_read
        if excused or "me" in clause.words:
            continue
        if not (is_amended or counts.issuperset(_counted(clause))):
            words = quoted(audit.words(clause))
            yield f"What does the count in {words} belong to? Put it beside its action."
        if not (is_read or kinds.issuperset(_named(clause))):
            yield unread(audit.words(clause))


def _is_anothers(scene: Scene, clause: Clause) -> bool:
    """It has a verb after someone else's name, or only sets the scene."""
    names = any(it.tag == "who" and it.choices != (scene.me.id,) for it in clause.lead)
    is_lesser = not v.SUBORDINATORS.isdisjoint(clause.joints) or "them" in clause.words
    return bool(clause.verb) and (names or is_lesser)


def _counted(clause: Clause) -> Iterator[int]:
    for place, token in enumerate(clause.tokens if "fresh" not in clause.words else ()):
        following = clause.tokens[place + 1 : place + 4]
        is_of_blows = any(it.word in v.SHOTS or it.sense in ATTACKS for it in following)
        if token.number > 1 and (token.tag == "times" or (token.tag == "number" and is_of_blows)):
            yield token.number


def _named(clause: Clause) -> Iterator[str]:
    """The kind of action that its verb plainly names."""
    verb, tail = clause.verb, [it.word or it.tag for it in clause.tail]
    if not verb or is_ing(verb.word) or "to" in clause.joints or not tail:
        return
    goes = not _BOUND.isdisjoint(tail[:2]) and v.HOOVES.isdisjoint(tail) and not clause.owned
    is_figurative = not v.GLANCES.isdisjoint(tail) or clause.lemma == "cover"
    if verb.sense in _DEEDS and (verb.sense != "step" or goes) and not is_figurative:
        yield _DEEDS[verb.sense]


def _stray_cost(audit: Audit, sentence: list[Clause]) -> Iterator[str]:
    """`I tip the cart over, which costs 3 AP, and fire`: it prices what was passed over."""
    for before, clause in pairwise(takewhile(lambda it: it not in audit.read, sentence)):
        is_priced = any(it.number and not it.sense for it in clause.tagged("cost"))
        if is_priced and before.tokens[2:] and not before.is_bare:
            yield unread(audit.words(before, clause))


def _priced_line(audit: Audit, sentence: list[Clause]) -> Iterator[str]:
    """`Stack sandbags (3 AP)` is no total, though the other lines may happen to cost 3."""
    told = [it for it in sentence if it.mood == "does" or "against" in it.words]
    is_priced = any(it.number and not it.sense for one in told for it in one.tagged("cost"))
    is_a_remark = any(it.words & (v.STATIVE | v.CHATTER) or it.heeded for it in sentence)
    words = (it.word for clause in told for it in clause.tagged("word"))
    is_worded = any(it not in _COUNTING and not v.is_adverb(it) for it in words)
    if is_priced and is_worded and not is_a_remark:
        yield unread(audit.words(*sentence))


def _recount(audit: Audit, sentence: list[Clause]) -> Iterator[str]:
    """`Let's say twice.` and `Just the one shot.` must agree with the attack before them."""
    last, ending = step_before(sentence[0].tokens[0], audit.steps), sentence[-1]
    if not last or last.action.kind != "attack" or ending.verb or ending.mood != "does":
        return
    tokens = ending.tokens[-1:] if ending.tokens[-1].tag == "times" else []
    if ending.tokens[-1].word in ("attack", "attacks") and ending.tokens[1:]:
        tokens = ending.tokens[-2:-1]
    attacks = sum(it.count for it in audit.attacks)
    if any(it.number not in (0, last.count, attacks) for it in tokens):
        yield f"How many attacks is {quoted(f'{last.words}. {audit.words(ending)}')}?"


def _done_meanwhile(audit: Audit, sentence: list[Clause]) -> Iterator[str]:
    """`fired, and before the smoke cleared he had reloaded` looks back on this very round."""
    is_meanwhile = False
    for clause in (it for it in sentence if step_before(it.tokens[0], audit.steps)):
        opening = [*clause.joints, clause.tokens[0].word]
        is_meanwhile |= "later" in clause.words or not _BY_THEN.isdisjoint(opening)
        is_own = clause.doer == "me" and clause.sense in _DOINGS and clause not in audit.read
        if is_meanwhile and is_own and "had" in clause.words:
            yield unsure(audit.words(clause), audit.scene)


def _unmade_deeds(audit: Audit) -> frozenset[str]:
    made = {"charge" if it.action.charge else it.action.using for it in audit.steps}
    if any(it.action.using in audit.scene.blades for it in audit.steps):
        made.add("hack")  # The word may be the blade's.
    return (NAMED_DEEDS - made - {"stand"}).intersection(audit.scene.deeds)


def _lost_deed(audit: Audit, sentence: list[Clause], unmade: frozenset[str]) -> Iterator[str]:
    """A deed that the system knows by name, such as `dodge`, must be in the queue."""
    for clause in (it for it in sentence if it.doer != "other" and it.mood == "does"):
        named = {
            it.sense
            for before, it in zip([None, *clause.tokens], clause.tokens, strict=False)
            if it is clause.verb or not (it.word == "hide" or (before and before.word in _THEIRS))
        }
        if unmade & named:
            yield unsure(audit.words(clause), audit.scene)


def _strange_weapon(audit: Audit, sentence: list[Clause]) -> Iterator[str]:
    """`hauls out the bazooka and fires` is not with whatever was in hand."""
    for clause, following in pairwise(sentence):
        is_fetched = clause.sense == "fetch" and (clause.doer, clause.mood) == ("me", "does")
        is_strange = any(it.tag == "word" and it.word not in _PLAIN for it in clause.tail[-1:])
        is_strange &= clause.words.isdisjoint(_NO_WEAPON)
        is_used = following in audit.read and following.sense in ATTACKS
        is_named = clause.tagged("gear") or following.tagged("gear") or following.sense == "kick"
        if is_fetched and is_strange and is_used and not is_named and clause not in audit.read:
            yield unread(audit.words(clause, following))


def _spared(audit: Audit, sentence: list[Clause]) -> Iterator[str]:
    """An opponent who is on the wrong end of a blow in the post, and of none in the queue."""
    before: set[str] = set()
    for clause in takewhile(lambda it: not _names_a_friend(audit.scene, it), sentence):
        is_suffered = {"from", "me"} <= clause.words
        is_blow = clause not in audit.read and _has_a_blow(clause)
        before.update(clause.joints)
        for token in clause.tokens:
            is_struck = is_blow and audit.is_spared(token)
            is_struck &= is_suffered or token is not clause.subject
            if is_struck and not _is_undone(clause, before):
                yield unread(audit.words(clause))
            before.add(token.word)


def _names_a_friend(scene: Scene, clause: Clause) -> bool:
    others = (it for it in clause.tagged("who") if it.choices != (scene.me.id,))
    return not all(map(scene.is_hostile, others))


def _has_a_blow(clause: Clause) -> bool:
    is_dealt = any(it.tag == "verb" and it.sense == "deliver" for it in clause.tokens)
    is_named = any(it.sense in ATTACKS or it.word in v.HOOVES for it in clause.tokens)
    return is_dealt or is_named or "aimed" in clause.words


def _is_undone(clause: Clause, before: set[str]) -> bool:
    """Whether the words of its sentence so far bear out that a blow is not the author's, now."""
    if clause.mood == "another time" and "aimed" not in clause.words:
        return "later" not in before or "later" in clause.words
    is_denied = clause.mood == "does not" and {"nearly", "almost"}.isdisjoint(clause.words - before)
    return is_denied or "me" in before or not _EXCUSES.isdisjoint(before - {"from"})


def _unheeded_fallback(audit: Audit, sentence: list[Clause]) -> Iterator[str]:
    """`were he already dead`, `or until he drops`, `any left over go to him`."""
    attacks = audit.attacks
    if not attacks or any(it.action.fallback for it in attacks):
        return
    rest = [it for it in sentence if it not in audit.read and it.tokens[0].start > attacks[0].start]
    said = {word for it in rest for word in it.words}
    is_out = said & v.FALLEN and said & {"already", "until", "till", "were", "should"}
    is_out = is_out or (said & v.FALLEN and said & _SPARING and said & (v.SHOTS | {"fire"}))
    is_spare = said & {"left", "leftover", "remaining"} and said & {"any", "whatever"}
    if is_out or (is_spare and any(it.tagged("who") for it in rest)):
        yield unread(audit.words(*rest))


def _disowned(audit: Audit, sentence: list[Clause]) -> Iterator[str]:
    """A `she` taken for someone else, who fights the author's foes or has their gear."""
    scene, subject = audit.scene, ""
    for clause in sentence:
        subject = clause.subject.word if clause.subject else subject
        is_theirs = clause.doer == "other" and subject in _ANYONE and clause not in audit.read
        if not is_theirs or clause.mood != "does" or "me" in clause.words:
            continue
        is_armed = clause.tagged("gear") and clause.sense not in QUIET
        is_at_a_foe = clause.sense in ATTACKS and any(map(scene.is_hostile, clause.tail))
        if (is_armed or is_at_a_foe) and all(it.choices != (scene.me.id,) for it in clause.tail):
            yield unsure(audit.words(clause), scene)

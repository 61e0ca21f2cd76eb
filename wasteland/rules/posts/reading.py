"""Reading one post at a table. It needs no engine, so that a command can do it too."""

from copy import copy

from msgspec import Struct

from .. import limits, queues
from ..actions import Action
from ..refusal import Refused
from ..table import Table
from . import (
    aims,
    costs,
    inventions,
    leftovers,
    markup,
    mentions,
    omissions,
    recaps,
    revisions,
    sequence,
    skimming,
    strangers,
)
from .audit import Audit
from .moods import Moods
from .scene import Scene, Step, step_before, unread
from .sentences import sentences
from .steps import Steps
from .tokens import Token
from .voice import Voice

_MOST_QUESTIONS = 10


class ReadAction(Struct, frozen=True):
    action: Action
    """Not yet vetted, and without the draw that it may imply."""
    words: str
    """The post's own words that it came from."""


class Gap(Struct, frozen=True):
    """Words that were asked about, and gave no action."""

    place: int
    """How many actions come before them."""
    words: str
    attack: Action | None
    """All but its target, if that much is plain."""
    times: int


class PostReading(Struct, frozen=True):
    actions: tuple[ReadAction, ...] = ()
    questions: tuple[str, ...] = ()
    gaps: tuple[Gap, ...] = ()


def read(table: Table, who: str, text: str) -> PostReading:
    """The table is left as it was."""
    if len(text) > limits.NOTES:
        raise Refused(f"A post has at most {limits.NOTES:,} characters.", "post")
    try:
        scene = Scene(table, who)
        misnumbered = sequence.misnumbered(text)
        cited = mentions.mark(scene, markup.opening_quote(text))
        text = markup.without_quotes(text, scene.me.name)
        text, notes = markup.parted(text, scene.weapons, scene.friends)
        text = skimming.skimmed(scene, text)
    except Refused as refusal:
        return PostReading(questions=(str(refusal),))
    reading = _read(scene, text, cited)
    steps, questions = recaps.without_recaps(reading.steps)
    questions = reading.questions + questions + costs.spend_the_rest(scene, steps)
    audit = Audit(scene, reading.clauses, steps, text)
    aims.take_up_range(audit)
    questions += [*revisions.in_notes(notes, steps), *misnumbered]
    actions = tuple(
        ReadAction(step.action, step.words)
        for step in steps
        if step.action.kind != "talk"
        for _ in range(step.count)
    )[: limits.QUEUE + 1]
    if not (steps or questions or reading.passes):
        questions.append(f"No action was found in this post. What does {scene.me.name} do?")
    questions += _objections(reading, steps, actions, is_whole=not questions)
    gaps = [
        Gap(
            _actions_up_to(last, steps),
            phrase.words,
            known.action if known else None,
            known.count if known else 1,
        )
        for last, phrase, known in reading.gaps
    ]
    if not questions:
        questions, gaps = _audited(audit)
    return PostReading(actions, tuple(dict.fromkeys(questions))[:_MOST_QUESTIONS], tuple(gaps))


def _actions_up_to(last: Step | None, steps: list[Step]) -> int:
    end = next((place for place, step in enumerate(steps, 1) if step is last), len(steps))
    return sum(step.count for step in steps[:end] if step.action.kind != "talk") if last else 0


def _read(scene: Scene, text: str, cited: list[Token]) -> Steps:
    marked = mentions.mark(scene, text)
    voice, moods, reading = Voice(scene, marked), Moods(), Steps(scene, text)
    reading.targets.answer(cited)
    for sentence in sentences(marked):
        voice.hear(sentence)
        moods.hear(sentence)
        reading.read(sentence)
        if len(reading.steps) > limits.QUEUE or len(reading.questions) > _MOST_QUESTIONS:
            break
    reading.finish()
    return reading


def _objections(
    reading: Steps, steps: list[Step], read: tuple[ReadAction, ...], *, is_whole: bool
) -> list[str]:
    """What the rules have against the reading. Only a whole one can be held against totals."""
    scene, actions = reading.scene, [it.action for it in read]
    found: list[str] = []
    try:
        queue = queues.planned(scene.table, scene.me, actions)
        found += costs.disagreements(scene, steps, reading.turn.sums if is_whole else [], queue)
        queues.declare(scene.table, copy(scene.me), actions)
    except Refused as refusal:
        return [*found, str(refusal)]
    return found


def _audited(audit: Audit) -> tuple[list[str], list[Gap]]:
    """A second look at a reading that has raised no question."""
    if questions := [*omissions.doubts(audit), *inventions.doubts(audit), *aims.doubts(audit)]:
        return questions, []
    doubted = {*leftovers.doubted(audit), *strangers.doubted(audit)}
    gaps = []
    for clause in audit.clauses:
        if clause in doubted:
            questions.append(unread(audit.words(clause)))
        if clause in doubted and clause not in audit.read:
            last = step_before(clause.tokens[0], audit.steps)
            gaps.append(Gap(_actions_up_to(last, audit.steps), audit.words(clause), None, 1))
    return questions, gaps

"""An encounter's one forecast. Its progress is a row, so any server can show it."""

import logging
import time
from collections.abc import Iterable
from concurrent.futures import CancelledError, ThreadPoolExecutor
from datetime import timedelta
from hashlib import blake2b

import msgspec
from django.db import connection
from django.utils import timezone
from msgspec import Struct

from wasteland import ids
from wasteland.rules import codec, engine
from wasteland.rules.commands import Several
from wasteland.rules.dice import SeededDice
from wasteland.rules.fight import Fight
from wasteland.rules.forecast import numbers
from wasteland.rules.forecast.batches import batches
from wasteland.rules.forecast.mismatches import warnings
from wasteland.rules.forecast.playout import Tactics, starting_point
from wasteland.rules.forecast.tally import Tally
from wasteland.rules.refusal import Refused

from ..models import Encounter, Forecast
from .pool import Pool, cores

logger = logging.getLogger(__name__)
RUNS = 1100
"""Enough for ±3 points, even at even odds."""
RUNS_A_POINT = 200
POINTS = 9
SAVE_SECONDS = 0.2
ABANDONED_AFTER = timedelta(seconds=20)

pool = Pool(cores())
_coordinators = ThreadPoolExecutor(2, "forecast")
_queued: set[str] = set()
"""The tickets of jobs that wait for a coordinator."""


class Question(Struct, frozen=True):
    fire: Tactics = msgspec.field(default_factory=Tactics)
    kind: str = ""
    """The enemy whose number is charted; none, once the fight has started."""
    goal: int | None = None
    """The win chance to balance for, in percent."""


class Answer(Struct):
    question: Question
    heroes: dict[str, str] = {}
    warnings: list[str] = []
    trouble: str = ""
    main: Tally | None = None
    count: int = 0
    curve: dict[int, Tally] = {}
    planned: list[int] = []
    """The numbers that the curve will have, once balancing has settled them."""
    balanced: int | None = None
    done: bool = False


class _Replaced(Exception):  # noqa: N818 - not an error: a newer forecast was asked for
    pass


def answer_for(encounter: Encounter) -> Answer | None:
    row = Forecast.objects.filter(encounter=encounter).first()
    if row is None:
        return None
    answer = msgspec.convert(row.answer, Answer, str_keys=True)
    if not answer.done and row.touched < timezone.now() - ABANDONED_AFTER:
        answer.done, answer.trouble = (
            True,
            "The forecast was interrupted. Any change here starts it again.",
        )
    return answer


def is_current(encounter: Encounter, fight: Fight, question: Question) -> bool:
    answer = answer_for(encounter)
    return bool(
        answer
        and not answer.trouble
        and Forecast.objects.filter(encounter=encounter, key=_key(fight, question)).exists()
    )


def ask(encounter: Encounter, fight: Fight, question: Question) -> None:
    """Start a forecast in the background, in place of any older one."""
    answer = Answer(
        question, heroes={each.id: each.name for each in fight.roster if each.side == "party"}
    )
    try:
        starting_point(fight)
    except Refused as refusal:
        answer.trouble, answer.done = str(refusal), True
    row = Forecast(
        encounter=encounter,
        key=_key(fight, question),
        ticket=ids.public_id(),
        answer=_plain(answer),
    )
    Forecast.objects.bulk_create(
        [row],
        update_conflicts=True,
        unique_fields=["encounter"],
        update_fields=["key", "ticket", "answer", "touched"],
    )
    if not answer.done:
        _queued.add(row.ticket)
        _coordinators.submit(_Job(row, fight, answer).run)


def _key(fight: Fight, question: Question) -> str:
    return blake2b(
        msgspec.json.encode((codec.dump_fight(fight), question), order="sorted"), digest_size=16
    ).hexdigest()


def _plain(answer: Answer) -> object:
    return msgspec.to_builtins(answer, str_keys=True)


class _Job:
    def __init__(self, row: Forecast, fight: Fight, answer: Answer) -> None:
        self.mine = Forecast.objects.filter(encounter=row.encounter_id, ticket=row.ticket)
        self.fight, self.answer, self.question = fight, answer, answer.question
        self.ticket, self.saved_at = row.ticket, 0.0

    def run(self) -> None:
        _queued.discard(self.ticket)
        try:
            if self.mine.exists():
                self._work()
        except (_Replaced, CancelledError):
            pass
        except Exception as error:
            if "shutdown" not in str(error):  # The server is stopping, and the pool with it.
                logger.exception("A forecast failed.")
        finally:
            connection.close()  # The next forecast may come after the database has restarted.

    def _work(self) -> None:
        answer, kind = self.answer, self.question.kind
        for tally in self._tallies(self.fight, RUNS):
            answer.main = tally
            self._save()
        answer.warnings = warnings(self.fight)
        if kind and answer.main:
            answer.count = len(numbers.squad_of(self.fight, kind))
            answer.curve = {answer.count: answer.main}
            if self.question.goal:
                answer.balanced = self._balance(self.question.goal / 100)
            counts = self._counts(answer.balanced or answer.count)
            answer.planned = sorted({*counts, *answer.curve})
            self._save(now=True)
            for count in counts:
                self._chance_with(count)
        answer.done = True
        self._save(now=True)

    def _counts(self, centre: int) -> list[int]:
        """Around the number that matters, the nearest first."""
        first = max(1, centre - POINTS // 2)
        counts = range(
            first, min(first + POINTS - 1, numbers.room_for(self.fight, self.question.kind)) + 1
        )
        return sorted(counts, key=lambda count: abs(count - centre))

    def _balance(self, goal: float) -> int:
        """More enemies never help the party, so double until it is too many, then halve the gap."""
        most = numbers.room_for(self.fight, self.question.kind)
        low = high = 1
        while high < most and self._chance_with(high) > goal:
            low, high = high, min(most, 2 * high)
        while high - low > 1:
            middle = (low + high) // 2
            low, high = (middle, high) if self._chance_with(middle) > goal else (low, middle)
        return min((low, high), key=lambda count: abs(self._chance_with(count) - goal))

    def _chance_with(self, count: int) -> float:
        if count not in self.answer.curve:
            resizing = Several(commands=numbers.resizing(self.fight, self.question.kind, count))
            for tally in self._tallies(
                engine.apply(self.fight, resizing, SeededDice(count))[0], RUNS_A_POINT
            ):
                self._save()
                if tally.runs == RUNS_A_POINT:
                    self.answer.curve[count] = tally
        return self.answer.curve[count].chance

    def _tallies(self, fight: Fight, runs: int) -> Iterable[Tally]:
        return pool.tallies(batches(fight, self.question.fire, runs, seed=0), self._save)

    def _save(self, *, now: bool = False) -> None:
        if now or time.monotonic() - self.saved_at > SAVE_SECONDS:
            self.saved_at = time.monotonic()
            if not self.mine.update(answer=_plain(self.answer), touched=timezone.now()):
                raise _Replaced
            if waiting := _queued.copy():  # Or they would look abandoned.
                Forecast.objects.filter(ticket__in=waiting).update(touched=timezone.now())

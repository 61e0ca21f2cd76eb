import json
import secrets
import sys
from collections.abc import Iterator
from contextlib import closing
from itertools import accumulate
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from rich.console import Console
from rich.progress import Progress

from encounters.forecast.pool import Pool, cores
from encounters.play.rehearsal import rehearse
from wasteland.rules.dice import SeededDice
from wasteland.rules.fight import Fight
from wasteland.rules.forecast.batches import batches, run_batch
from wasteland.rules.forecast.mismatches import warnings
from wasteland.rules.forecast.playout import Tactics
from wasteland.rules.forecast.tally import Tally, percent
from wasteland.rules.refusal import Refused

# Below this, starting the other processes takes longer than the runs.
SHARED_FROM = 500


class Command(BaseCommand):
    help = "Play an encounter file's steps, then the rest of the fight many times over."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE")
        parser.add_argument("--runs", type=int, default=2000, metavar="N", help="default: 2000")
        parser.add_argument(
            "--seed", type=int, metavar="S", help="the same seed gives the same answer"
        )
        parser.add_argument("--json", action="store_true")
        parser.add_argument(
            "--processes", type=int, default=cores(), metavar="N", help="default: one for each core"
        )
        for side in ("party", "enemy"):
            parser.add_argument(f"--{side}-fire", choices=["spread", "focus"], default="spread")

    def handle(self, *args: Any, **options: Any) -> None:
        seed = secrets.randbelow(10**9) if options["seed"] is None else options["seed"]
        fire = Tactics(options["party_fire"], options["enemy_fire"])
        try:
            with rehearse(options["file"], SeededDice(seed)) as (_, fight, refused):
                if refused:
                    raise CommandError(
                        f"{options['file']}: step {refused[0]} is refused: {refused[1]}"
                    )
            tally = self._run(fight, fire, options["runs"], seed, options["processes"])
        except Refused as refusal:
            if options["json"]:
                self.stdout.write(json.dumps({"error": f"{options['file']}: {refusal}"}))
            raise CommandError(f"{options['file']}: {refusal}", returncode=2) from None
        self.stdout.write(
            json.dumps(_report(fight, fire, tally, seed))
            if options["json"]
            else "\n".join(_prose(fight, fire, tally, seed))
        )

    def _run(self, fight: Fight, fire: Tactics, runs: int, seed: int, processes: int) -> Tally:
        work, tally = batches(fight, fire, runs, seed), Tally()
        bar = Progress(
            console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()
        )
        with closing(Pool(min(processes, 64))) as pool, bar:
            task = bar.add_task("Fighting", total=runs)
            shared = processes > 1 and runs >= SHARED_FROM
            for tally in (
                pool.tallies(work) if shared else accumulate(run_batch(*each) for each in work)
            ):
                bar.update(task, completed=tally.runs)
        return tally


def _downs(fight: Fight, tally: Tally) -> dict[str, float]:
    return {
        each.name: tally.downs.get(each.id, 0) / tally.runs
        for each in fight.roster
        if each.side == "party"
    }


def _report(fight: Fight, fire: Tactics, tally: Tally, seed: int) -> dict[str, Any]:
    return {
        "runs": tally.runs,
        "seed": seed,
        **{
            name: getattr(tally, name) / tally.runs
            for name in ("party_wins", "enemy_wins", "both_fall", "stalemate")
        },
        "interval": tally.interval,
        "median_rounds": tally.median_rounds,
        "rounds": {rounds: count / tally.runs for rounds, count in sorted(tally.rounds.items())},
        "goes_down": _downs(fight, tally),
        "warnings": warnings(fight),
        "assumptions": str(fire),
    }


def _prose(fight: Fight, fire: Tactics, tally: Tally, seed: int) -> Iterator[str]:
    low, high = tally.interval
    interval = f"95% interval {low:.0%} to {high:.0%}"
    yield f"The party wins {percent(tally.chance)} ({interval}). {tally.word}."
    yield (
        f"The enemy wins {tally.enemy_wins / tally.runs:.0%}, "
        f"both fall {tally.both_fall / tally.runs:.0%}, "
        f"stalemate {tally.stalemate / tally.runs:.0%}."
    )
    if tally.median_rounds:
        yield f"Median length in rounds: {tally.median_rounds}."
    yield "\nChance of going down:"
    yield from (f"  {percent(share):>4}  {name}" for name, share in _downs(fight, tally).items())
    yield from (f"\n{warning}" for warning in warnings(fight))
    yield f"\n{tally.runs:,} runs, seed {seed}. {fire}"

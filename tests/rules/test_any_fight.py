"""Both systems, played at random, with undo at any moment."""

import json
from collections import Counter
from random import Random
from unittest.mock import patch

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from tests.rules import moves
from tests.rules.talk import unrolled
from wasteland.rules import codec, engine, turns
from wasteland.rules.dice import SeededDice
from wasteland.rules.events import Attacked, Hurt
from wasteland.rules.refusal import Refused

SEEDS = st.integers(0, 2**32)
SIDES = ("party", "party", "enemy", "enemy", "enemy")


def through_json(data):
    return json.loads(json.dumps(data))


class AnyFight(RuleBasedStateMachine):
    @initialize(rules=st.sampled_from(["warden", "percentile"]), seed=SEEDS)
    def begin(self, rules, seed):
        random = Random(seed)
        cast = [moves.combatant(random, f"Pony {n}", side) for n, side in enumerate(SIDES)]
        self.play = unrolled(rules, *cast, **moves.options(random, rules))
        self.play.dice = SeededDice(seed)
        self.history = []
        self.turns = []
        self.excused = set()

    @rule(seed=SEEDS)
    def move_on(self, seed):
        random = Random(seed)
        for _ in range(3):
            self.step(*moves.declaration(random, self.play))
            self.step(*moves.onward(random, self.play))

    @rule(seed=SEEDS)
    def rule_on_something(self, seed):
        self.step(*moves.ruling(Random(seed), self.play))

    @precondition(lambda self: self.history)
    @rule()
    def undo(self):
        image, before, self.play.events, self.turns, self.excused = self.history.pop()
        self.play.fight = codec.restore(self.play.fight, image)
        assert self.play.fight == before
        assert list(self.play.fight.combatants) == list(before.combatants)

    def step(self, do, keys):
        play, before = self.play, self.play.fight
        stored = codec.dump_fight(before)
        kept = list(play.events), list(self.turns), set(self.excused)
        command = play.command(do, **keys)
        try:
            with patch.object(turns, "_start", self.watched(turns._start)):
                play.apply(command)
        except Refused:
            self.turns = kept[1]
            return
        finally:
            assert codec.dump_fight(before) == stored
        assert command.label(before)
        self.history.append((through_json(codec.before_image(before, play.fight)), before, *kept))
        self.check_events(play.events[len(kept[0]) :])
        self.check_budgets(before)
        self.check_nobody_was_skipped(before)

    def watched(self, start):
        def watching(table, due, ids):
            self.turns += [(table.fight.round, key) for key in ids]
            start(table, due, ids)

        return watching

    def check_events(self, events):
        for event in events:
            loaded = codec.load_event(through_json(codec.dump_event(event)))
            for gm in (True, False):
                reader = engine.reader(self.play.fight, gm=gm)
                assert loaded.line(reader) == event.line(reader)
                assert loaded.line(reader).deed

    def check_budgets(self, before):
        """A queue grows only within the budget. Nothing here changes the usual one."""
        fight = self.play.fight
        for key, each in fight.combatants.items():
            if key in before.combatants and each.queued > before.combatants[key].queued:
                assert each.queued <= self.play.system.available(fight, each)
            assert each.spent <= (2 if fight.rules == "percentile" else 7)

    def check_nobody_was_skipped(self, before):
        """Whoever stood through a whole round, with a place in it, had their turn."""
        fight = self.play.fight
        for key, each in fight.combatants.items():
            late = key not in before.combatants and each.done
            surprised = not fight.round and each.initiative is None
            cut_short = fight.outcome and fight.rules == "warden"
            if each.out or late or surprised or cut_short:
                self.excused |= {(n, key) for n in range(before.round, fight.round + 1)}
                self.excused.add((fight.round, key))
            if key in before.combatants and not before.outcome:
                for ended in range(before.round, fight.round):
                    assert (ended, key) in self.turns or (ended, key) in self.excused

    @invariant()
    def health_is_in_range(self):
        for each in self.play.fight.roster:
            assert 0 <= each.hp <= each.sheet.max_hp
            assert all(n > 0 and at in each.sheet.body for at, n in each.wounds.items())
            assert each.out or self.play.system.health(self.play.fight, each).now > 0
            assert not (each.out and each.queue)

    @invariant()
    def nobody_has_two_turns_in_a_round_or_two_places(self):
        places = [key for group in self.play.fight.order for key in group]
        assert len(set(places)) == len(places)
        assert len(set(self.turns)) == len(self.turns)

    @invariant()
    def nothing_fires_twice(self):
        events = self.play.events
        fired = Counter(
            (it.round, it.who, it.serial)
            for it in events
            if isinstance(it, Attacked) and not it.splash
        )
        fired.update(
            (it.round, it.who, it.cause)
            for it in events
            if isinstance(it, Hurt) and "Mark" in it.cause
        )
        assert set(fired.values()) <= {1}

    @invariant()
    def play_is_never_stuck(self):
        fight = self.play.fight
        standing = {each.side for each in fight.roster if each.standing}
        if standing >= {"party", "enemy"}:
            assert fight.outcome in ("", "called")
        if standing and fight.waiting == "actions" and fight.rules == "percentile":
            assert self.play.up


TestAnyFight = AnyFight.TestCase
TestAnyFight.settings = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=80,
    stateful_step_count=30,
    suppress_health_check=list(HealthCheck),
)

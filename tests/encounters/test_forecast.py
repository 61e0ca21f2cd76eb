import json
from dataclasses import replace
from datetime import timedelta
from io import StringIO
from itertools import accumulate
from unittest.mock import Mock

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from encounters.forecast import charts, jobs, pool
from encounters.models import Forecast
from encounters.play.drafts import current_fight
from tests.factories import EXAMPLES, encounter_from
from wasteland.accounts.throttle import FORECASTS
from wasteland.rules.forecast.batches import batches, run_batch
from wasteland.rules.forecast.playout import Tactics

GUN = {"name": "Gun", "skill": "guns", "damage": "20", "ap": 3}
HERO = {"name": "Hero", "side": "party", "hp": 200, "weapons": [GUN]}
RAIDER = {"name": "Raider 1", "side": "enemy", "hp": 30, "weapons": [GUN]}


@pytest.fixture
def waiting(monkeypatch):
    """Jobs that were asked for, to be run here: a test's database is not another thread's."""
    asked = []
    monkeypatch.setattr(jobs._coordinators, "submit", asked.append)
    monkeypatch.setattr(jobs, "connection", Mock())
    monkeypatch.setattr(
        jobs.pool, "tallies", lambda work, _: accumulate(run_batch(*each) for each in work)
    )
    return asked


@pytest.fixture
def prepared(gm):
    return encounter_from({"rules": "warden", "combatants": [HERO, RAIDER]}, gm=gm, start=False)


def url(encounter, path="forecast/"):
    return f"/encounters/{encounter.pk}/{path}"


def test_the_request_only_starts_the_forecast(as_gm, prepared, waiting):
    assert 'hx-get="forecast/"' in as_gm.post(url(prepared)).text
    waiting.pop()()
    page = as_gm.get(url(prepared)).text
    assert "A walkover" in page
    assert "Win chance by number of Raiders" in page
    assert 'hx-get="forecast/"' not in page


def test_the_same_question_is_not_answered_twice(as_gm, prepared, waiting):
    as_gm.post(url(prepared))
    as_gm.post(url(prepared))
    assert len(waiting) == 1


def test_a_newer_forecast_replaces_an_older(as_gm, prepared, waiting):
    as_gm.post(url(prepared))
    as_gm.post(url(prepared), {"enemy_fire": "focus"})
    waiting[0]()
    answer = jobs.answer_for(prepared)
    assert (answer.question.fire.enemy, answer.main) == ("focus", None)


def test_balancing_finds_the_nearest_number_and_can_set_the_roster(as_gm, prepared, waiting):
    as_gm.post(url(prepared), {"goal": "50"})
    waiting.pop()()
    answer = jobs.answer_for(prepared)
    assert answer.balanced == min(answer.curve, key=lambda n: abs(answer.curve[n].chance - 0.5))
    as_gm.post(url(prepared, "do/resize/"), {"kind": "Raider", "count": answer.balanced})
    prepared.refresh_from_db()
    assert len(current_fight(prepared).roster) == 1 + answer.balanced


def test_a_point_stays_put_while_the_chart_fills_in(as_gm, prepared, waiting):
    as_gm.post(url(prepared))
    waiting.pop()()
    answer = jobs.answer_for(prepared)
    whole = charts.laid_out(answer)["points"]
    answer.curve = {count: answer.curve[count] for count in (4, 5)}
    assert charts.laid_out(answer)["points"] == whole[3:5]


def test_a_forecast_that_waits_its_turn_does_not_look_abandoned(as_gm, gm, prepared, waiting):
    other = encounter_from({"rules": "warden", "combatants": [HERO, RAIDER]}, gm=gm, start=False)
    as_gm.post(url(prepared))
    as_gm.post(url(other))
    Forecast.objects.update(touched=timezone.now() - timedelta(minutes=1))
    waiting[0]()
    assert not jobs.answer_for(other).trouble


def test_a_slow_batch_shows_signs_of_life(prepared, monkeypatch):
    monkeypatch.setattr(pool, "PULSE_SECONDS", 0.001)
    pulses, one = [], pool.Pool(1)
    work = batches(current_fight(prepared), Tactics(), 5, 0)
    assert [each.runs for each in one.tallies(work, lambda: pulses.append(1))] == [5]
    one.close()
    assert pulses


def test_an_empty_side_gets_a_message(as_gm, gm, waiting):
    alone = encounter_from({"rules": "warden", "combatants": [HERO]}, gm=gm, start=False)
    assert "nobody on the enemy side" in as_gm.post(url(alone)).text
    assert not waiting


def test_a_fight_shows_its_odds_only_when_asked(as_gm, gm):
    encounter = encounter_from({"rules": "warden", "combatants": [HERO, RAIDER]}, gm=gm)
    assert "forecast/" not in as_gm.get(url(encounter, "board/")).text
    assert "forecast/" in as_gm.get(url(encounter, "board/"), {"odds": "1"}).text


def forecast(path, *arguments):
    out = StringIO()
    call_command("forecast", str(path), "--json", *arguments, stdout=out)
    return json.loads(out.getvalue())


def test_one_seed_gives_one_answer_however_many_processes_share_it(db, tmp_path):
    path = tmp_path / "duel.json"
    path.write_text(
        json.dumps(
            {
                "rules": "warden",
                "combatants": [HERO | {"hp": 30}, RAIDER],
                "steps": [{"do": "initiative"}],
            }
        )
    )
    one, two = (forecast(path, "--runs=600", "--seed=5", f"--processes={n}") for n in (1, 2))
    assert one == two
    assert one["runs"] == 600
    assert one["party_wins"] + one["enemy_wins"] == pytest.approx(1)


def test_too_many_runs_are_refused(db):
    with pytest.raises(CommandError, match="from 1 to 1,000,000"):
        forecast(EXAMPLES / "warden-the-raider-camp.json", "--runs=1000001")


def test_forecasts_are_rate_limited(as_gm, prepared, waiting, monkeypatch):
    monkeypatch.setattr("encounters.views.forecast.FORECASTS", replace(FORECASTS, most=2))
    answers = [as_gm.post(url(prepared), {"goal": goal}).text for goal in (50, 60, 70)]
    assert ["Wait a moment" in each for each in answers] == [False, False, True]

import asyncio

import pytest

from wasteland.live import lane
from wasteland.live.lane import SlowLane


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    monkeypatch.setattr(lane, "HOLD_SECONDS", 60)
    monkeypatch.setattr(lane, "MOST_WAIT_SECONDS", 60)


async def update(slow_lane, done, name):
    async with slow_lane.turn():
        done.append(f"{name} begins")
        await asyncio.sleep(0)
        done.append(f"{name} ends")


def test_updates_wait_for_a_click_and_then_go_one_at_a_time():

    async def play(slow_lane, done):
        async with slow_lane.overtaking():
            updates = asyncio.gather(*(update(slow_lane, done, name) for name in "AB"))
            await asyncio.sleep(0.01)
            done.append("click")
        await updates
        return done

    expected = ["click", "A begins", "A ends", "B begins", "B ends"]
    assert asyncio.run(play(SlowLane(), [])) == expected


@pytest.mark.parametrize("limit", ["HOLD_SECONDS", "MOST_WAIT_SECONDS"])
def test_updates_do_not_wait_for_ever(monkeypatch, limit):
    monkeypatch.setattr(lane, limit, 0.01)

    async def play(slow_lane, done):
        async with slow_lane.overtaking():
            await asyncio.wait_for(update(slow_lane, done, "A"), 30)
        return done

    assert asyncio.run(play(SlowLane(), [])) == ["A begins", "A ends"]


def test_a_slow_update_does_not_stop_the_others(monkeypatch):
    monkeypatch.setattr(lane, "HOLD_SECONDS", 0.01)

    async def play(slow_lane, done):
        async with slow_lane.turn():
            await asyncio.wait_for(update(slow_lane, done, "A"), 30)
        await update(slow_lane, done, "B")
        return done

    assert asyncio.run(play(SlowLane(), [])) == ["A begins", "A ends", "B begins", "B ends"]

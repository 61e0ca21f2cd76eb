"""Whatever is posted, at whatever stage: an answer or a refusal, and a fight that still loads."""

import pytest
from django.db import transaction
from django.http import QueryDict

from encounters.forms import GM_VERBS
from encounters.play.execute import execute
from tests.encounters.clicks import skirmish
from tests.factories import gm_seat_of
from tests.forms import form_data
from wasteland.rules import codec, engine
from wasteland.rules.commands import Note
from wasteland.rules.dice import SeededDice
from wasteland.rules.refusal import Refused

JUNK = ["", "lots", "-1", "9" * 30, "a\x01b", "x" * 600]
SOUND = {
    "who": "Amber", "target": "Raider 1", "serial": "1", "amount": "1", "deed": "Bucks",
    "thing": "use:Potion", "way": "up", "fire": "focus", "like": "Raider 1", "text": "Hm",
    "name": "Hex", "skill": "guns", "by": "1",
}  # fmt: skip


@pytest.mark.parametrize("stage", ["prepared", "initiative", "over"])
def test_every_verb_answers_before_and_after_the_fighting(as_gm, gm, rules, stage):
    board = skirmish(as_gm, gm, rules, rolled=stage != "initiative", start=stage != "prepared")
    if stage == "over":
        board.do("end")
    for verb, form in GM_VERBS.items():
        with transaction.atomic():
            dialog = board.open(verb, **SOUND) if form.title else None
            response = board.post(verb, **SOUND | (form_data(dialog) if dialog else {}))
            assert response.status_code in (200, 422), verb
            transaction.set_rollback(True)


def test_junk_in_any_field_is_refused_or_can_be_stored(board):
    board.do("attack", who="Amber", target="Raider 1")
    fight, campaign = board.fight, board.encounter.campaign

    def bound(kind, data):
        params = QueryDict(mutable=True)
        params.update(data)
        return kind(params, bound=True, fight=fight, campaign=campaign)

    for verb, kind in GM_VERBS.items():
        sound = SOUND | (form_data(board.open(verb, **SOUND)) if kind.title else {})
        for name in bound(kind, sound).fields:
            for junk in JUNK:
                try:
                    if not (form := bound(kind, sound | {name: junk})).is_valid():
                        continue
                    after, events = engine.apply(fight, form.command(), SeededDice(0))
                except Refused:
                    continue
                assert codec.load_fight(codec.dump_fight(after)) == after, (verb, name, junk)
                for event in events:
                    codec.load_event(codec.dump_event(event))


def test_a_verb_about_nobody_asks_for_someone(warden):
    assert warden.post("attack").context["refusal"] == "Choose someone first."


def test_an_unknown_verb_is_not_found(warden):
    assert warden.post("explode").status_code == 404


def test_a_guards_refusal_changes_nothing(warden):
    def guard(fight):
        raise Refused("Not yours.")

    encounter, steps = warden.encounter, warden.encounter.steps.count()
    seat = gm_seat_of(encounter.campaign)
    with pytest.raises(Refused, match="Not yours"):
        execute(encounter=encounter, seat=seat, command=Note(text="Hm"), guard=guard)
    assert encounter.steps.count() == steps

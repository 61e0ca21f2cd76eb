from tests.encounters.clicks import accepted
from tests.forms import form_data


def test_editing_changes_only_the_fields_that_were_changed(warden):
    dialog = form_data(warden.open("edit", who="Amber"))
    warden.do("harm", who="Amber", amount=30)
    changes = {"sheet.dt": "4", "special.luck": 9, "damage.Pistol": "2d6", "count.Potion": 5}
    warden.do("edit", **dialog | changes)
    amber = warden["Amber"]
    assert (amber.hp, amber.dt(), amber.score("luck")) == (70, 4, 9)
    assert (amber.sheet.weapons[0].damage, amber.sheet.items[0].count) == ("2d6", 5)


def test_an_edit_dialog_sent_as_it_came_changes_nothing(board):
    before = board.fight
    accepted(board.submit("edit", {}, who="Amber"))
    assert board.fight == before


def test_someone_can_be_edited_after_overkill(percentile):
    percentile.do("harm", who="Raider 1", amount=100_000)
    accepted(percentile.submit("edit", {"name": "Paste"}, who="Raider 1"))
    assert percentile["Paste"].out


def test_a_squad_is_edited_together(board):
    accepted(board.submit("edit", {"status": "fled"}, who=["Raider 1", "Raider 2"]))
    assert board.fight.outcome == "victory"


def test_options_change_for_this_encounter_alone(board):
    accepted(board.submit("options", {"enemy_health": "bar"}))
    assert board.fight.options.enemy_health == "bar"
    assert board.encounter.campaign.options["enemy_health"] == "words"


def test_notes_checks_and_rolls_reach_the_log(board):
    assert "The roof creaks" in accepted(board.submit("note", {"text": "The roof creaks"})).text
    assert "checks sneak" in board.do("check", who="Amber", skill="sneak", roll=40).text
    board.do("check", who="Amber", expression="2d6", damage_dice="3 4")
    assert [each.face for each in board.encounter.rolls.all()][-3:] == [40, 3, 4]


def test_the_tables_own_dice_are_used_to_resolve(board):
    board.do("attack", who="Amber", target="Raider 1")
    accepted(board.submit("resolve", {f"roll-{board['Amber'].id}-1": 57}))
    assert board.encounter.rolls.get(purpose="attack").face == 57


def test_a_refusal_stands_beside_its_field_with_what_was_typed(board):
    before = board.fight
    response = board.submit("attack", {"roll": 101, "modifier": 5}, who="Amber")
    assert "1 to 100, not 101" in response.context["form"].errors["roll"][0]
    assert (response.status_code, form_data(response)["modifier"]) == (422, "5")
    assert board.fight == before


def test_a_buttons_refusal_is_shown_on_the_board(board):
    response = board.post("attack", who="Amber", target="Nobody")
    assert (response.status_code, "Nobody" in response.context["refusal"]) == (422, True)

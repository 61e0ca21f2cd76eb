from tests.rules.talk import (
    deed,
    hit,
    hit_point_fight,
    in_both_systems,
    pony,
    raider,
    refused,
    shoot,
    warden_fight,
)


@in_both_systems
def test_a_neutral_does_not_keep_the_fight_going(a_fight):
    play = a_fight(pony("Amber"), raider("Grape", hp=1), pony("Trader", "neutral"))
    assert play.resolve(Amber=[hit("Grape")]).fight.outcome == "victory"


@in_both_systems
def test_the_turn_that_ends_the_fight_is_completed_and_no_other(a_fight):
    play = a_fight(pony("Amber"), pony("Brass"), raider("Grape", hp=1))
    play.resolve(Amber=[hit("Grape"), {"talk": "Done."}], Brass=[{"talk": "My turn."}])
    assert "Done." in play.log()
    assert "My turn." not in play.log()


def test_a_kill_with_the_first_action_stops_play_at_the_end_of_that_turn():
    play = hit_point_fight(pony("Amber"), pony("Brass"), raider("Grape", hp=1))
    play.do("condition", who="Brass", name="Burning", ready=True)
    assert play.do("act", who="Amber", action=hit("Grape")).fight.waiting == "actions"
    assert (play.resolve().fight.waiting, play["Brass"].hp) == ("over", 100)


def test_a_kill_by_the_gm_while_a_critical_waits_stops_play_after_that_turn():
    play = warden_fight(pony("Amber"), pony("Brass"), raider("Grape"))
    play.resolve(Amber=[shoot("Grape", 99)], Brass=[{"talk": "My turn."}])
    play.do("hurt", who="Grape", amount=100).do("critical")
    assert (play.fight.outcome, play.fight.round) == ("victory", 1)
    assert "My turn." not in play.log()


def test_healing_someone_who_fell_in_mid_turn_resumes_at_the_next_turn():
    play = hit_point_fight(pony("Amber"), raider("Grape"))
    play.do("act", who="Amber", action=deed("move")).do("hurt", who="Amber", amount=100)
    assert play.fight.outcome == "defeat"
    assert play.do("heal", who="Amber", amount=5).up == ["Grape"]


def test_reinforcements_resume_a_warden_fight_at_the_next_round():
    play = warden_fight(pony("Amber"), raider("Grape", hp=1)).resolve(Amber=[hit("Grape")])
    play.do("join", combatant=raider("Rust"))
    assert (play.fight.waiting, play.fight.round) == ("actions", 2)


def test_a_fight_ended_between_rounds_resumes_in_the_same_round():
    play = warden_fight(pony("Amber"), raider("Grape")).do("hurt", who="Grape", amount=500)
    play.do("heal", who="Grape", amount=500)
    assert (play.fight.waiting, play.fight.round, play["Grape"].hp) == ("actions", 1, 100)


@in_both_systems
def test_a_fight_that_the_gm_ended_waits_to_be_reopened(a_fight):
    play = a_fight(pony("Amber"), raider("Grape")).do("end", why="A parley.")
    with refused("The fight is over"):
        play.do("join", combatant=raider("Rust")).resolve()
    assert play.do("reopen").fight.waiting == "actions"


def test_rounds_do_not_pass_by_themselves_while_nobody_stands():
    play = hit_point_fight(pony("Amber"), raider("Grape"))
    play.do("hurt", who=["Amber", "Grape"], amount=100).do("reopen").do("note", text="Silence.")
    assert play.fight.round == 1

from tests.rules.talk import pony, raider, refused, unrolled


def camp():
    return unrolled("percentile", pony("Amber"), pony("Brass", quick_witted=True), raider("Grape"))


def test_only_ambushers_and_the_quick_witted_act_in_a_surprise_round():
    play = camp().do("initiative", ambush=["Grape"], dice={"Grape": 5, "Brass": 60})
    assert (play.fight.round, play.order) == (0, [["Grape"], ["Brass"]])
    assert [play.state(name)["budget"] for name in ("Amber", "Brass", "Grape")] == [0, 1, 1]


def test_everyone_rolls_afresh_after_it():
    play = camp().do("initiative", ambush=["Grape"]).finish_round()
    assert (play.fight.waiting, play["Grape"].die) == ("initiative", None)
    with refused("can only open a fight"):
        play.do("initiative", ambush=["Amber"])


def test_the_surprised_have_no_die():
    with refused("Amber is surprised"):
        camp().do("initiative", ambush=["Grape"], dice={"Amber": 1})


def test_removing_every_ambusher_calls_the_surprise_round_off():
    play = unrolled("percentile", pony("Amber"), raider("Grape"), raider("Rust"))
    play.do("initiative", ambush=["Grape"], announce=False).do("remove", who="Grape")
    assert (play.do("initiative").fight.waiting, play.fight.round) == ("actions", 1)


def test_an_ambusher_who_has_acted_may_declare_a_full_turn_for_round_one():
    play = camp().do("initiative", ambush=["Grape"], dice={"Grape": 5, "Brass": 60}).resolve()
    assert play.declare(Grape=[{"other": "sprint"}])["Grape"].queued == 2

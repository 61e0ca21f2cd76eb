from tests.rules.talk import GRENADE, PISTOL, hit, in_both_systems, pony, raider, refused, shoot


@in_both_systems
def test_an_attack_on_someone_out_goes_to_the_named_fallback(a_fight):
    play = a_fight(pony("Amber"), raider("Grape", hp=1), raider("Rust"), raider("Slag"))
    play.resolve(Amber=[hit("Grape", else_="Slag")] * 2)
    assert (play["Rust"].hp, play["Slag"].hp) == (100, 84)


@in_both_systems
def test_without_a_fallback_it_passes_over_the_hidden_and_the_neutral(a_fight):
    others = raider("Rust", hidden=True), pony("Trader", "neutral"), raider("Slag")
    play = a_fight(pony("Amber"), raider("Grape", hp=1), *others).resolve(Amber=[hit("Grape")] * 2)
    assert [play[name].hp for name in ("Rust", "Trader", "Slag")] == [100, 100, 84]


@in_both_systems
def test_attacking_reveals_the_attacker(a_fight):
    play = a_fight(raider("Grape", hidden=True), pony("Amber")).resolve(Grape=[shoot("Amber")])
    assert not play["Grape"].hidden


@in_both_systems
def test_an_area_attack_rolls_once_and_each_takes_off_their_own_dt(a_fight):
    play = a_fight(pony("Amber", weapon=GRENADE), raider("Grape", dt=5), raider("Rust", dt=40))
    play.resolve(Amber=[hit("Grape", also=["Rust"], damage_dice=[7])])
    assert (play["Grape"].hp, play["Rust"].hp) == (78, 100)
    purposes = [die.purpose for event in play.events for die in event.dice]
    assert (purposes.count("attack"), purposes.count("damage")) == (1, 1)


@in_both_systems
def test_only_an_area_attack_has_several_targets(a_fight):
    with refused("not an area attack"):
        a_fight(pony("Amber"), raider("A"), raider("B")).declare(Amber=[shoot("A", also=["B"])])


@in_both_systems
def test_ignoring_more_dt_than_there_is_adds_no_damage(a_fight):
    play = a_fight(pony("Amber", weapon=PISTOL | {"ignores_dt": 10}), raider("Grape", dt=4))
    assert play.resolve(Amber=[hit("Grape")])["Grape"].hp == 84

from tests.rules.talk import deed, hit, in_both_systems, pony, raider, warden_fight


@in_both_systems
def test_players_read_nothing_of_a_hidden_enemy(a_fight):
    play = a_fight(raider("Sniper", hidden=True), pony("Amber"), raider("Grape"))
    play.do("condition", who="Amber", name="Marked", until_end_of="Sniper")
    play.resolve(Sniper=[deed("cover")]).do("hurt", who="Sniper", amount=5)
    assert "Sniper" in play.log()
    assert "Sniper" not in play.log(gm=False)


@in_both_systems
def test_a_hit_does_not_tell_players_an_enemys_dt(a_fight):
    logs = {
        a_fight(pony("Amber"), raider("Grape", dt=dt)).resolve(Amber=[hit("Grape")]).log(gm=False)
        for dt in (3, 9)
    }
    assert len(logs) == 1


def test_open_numbers_show_players_all_the_arithmetic():
    play = warden_fight(pony("Amber"), raider("Grape", dt=3), enemy_health="open")
    assert "16 − 3 DT = 13 (87 left)" in play.resolve(Amber=[hit("Grape")]).log(gm=False)


def test_a_failed_standing_order_does_not_tell_players_an_enemys_budget():
    play = warden_fight(pony("Amber"), raider("Grape"), cover_ap=50)
    play.do("standing", who="Grape", order="cover").resolve()
    assert "7 AP" in play.log()
    assert "7 AP" not in play.log(gm=False)

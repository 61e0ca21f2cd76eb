from concurrent.futures import ThreadPoolExecutor

from tests.faults.installation import FIGHT

CLIENTS = 8
EACH = 12


def busy_site(install, database):
    site = install(database)
    server = site.serve(FIGHT, "--workers", 2 if database == "postgresql" else 1)
    return site, server, site.gm_at(server)


def at_once(gm, work):
    def in_a_tab(number):
        tab = gm.another_tab()
        try:
            work(tab, number)
        finally:
            tab.close()

    with ThreadPoolExecutor(CLIENTS) as threads:
        list(threads.map(in_a_tab, range(CLIENTS)))


def test_nothing_is_lost_or_doubled(install, database):
    site, server, gm = busy_site(install, database)
    both = site.anvils()

    def strike(tab, number):
        for turn in range(EACH):
            tab.click("harm", who=both, amount=100 + number * EACH + turn)
            tab.click("harm", who=both, amount=1 + turn, request=f"sent-by-all-{turn}")

    at_once(gm, strike)
    assert sorted(site.blows()) == [*range(1, EACH + 1), *range(100, 100 + CLIENTS * EACH)]
    assert server.output.endswith("Ctrl-C stops it.\n")


def test_pages_are_drawn_whole_while_combatants_come_and_go(install, database):
    site, server, gm = busy_site(install, database)
    [(boulder,)] = site.query("SELECT key FROM encounters_combatant WHERE name = 'Boulder'")
    statuses = set()

    def look_or_change(tab, number):
        for _ in range(EACH):
            if number:
                statuses.add(tab.get("board/").status_code)
                statuses.add(tab.get("board/").status_code)
            else:
                tab.click("remove", who=boulder)
                tab.post("undo/").raise_for_status()

    at_once(gm, look_or_change)
    assert server.output.endswith("Ctrl-C stops it.\n"), server.output
    assert statuses == {200}

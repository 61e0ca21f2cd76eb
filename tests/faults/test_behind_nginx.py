from concurrent.futures import ThreadPoolExecutor

from tests.faults.installation import FIGHT, KEY, link_in, trouble_in
from tests.faults.manual import NGINX, nginx
from tests.postgres import free_port
from tests.visitor import Visitor


def test_two_servers_are_one_site_over_https_and_no_log_holds_a_token(
    install, cleanup, tmp_path, need
):
    need(NGINX, "nginx is not installed.")
    https, http = free_port(), free_port()
    base = f"https://localhost:{https}"
    site, twin = install("postgresql", empty=True), install()
    site.env |= {"WASTELAND_URL": base, "WASTELAND_SECRET_KEY": KEY}
    twin.env = site.env
    servers = [each.server(FIGHT) for each in (site, twin)]
    for server in servers:
        server.port = free_port()
    ports = [server.port for server in servers]
    # Together, on a database that both find they must migrate.
    with ThreadPoolExecutor(2) as threads:
        list(threads.map(cleanup.enter_context, servers))
    cleanup.enter_context(nginx(tmp_path / "nginx", https=https, http=http, upstreams=ports))

    link = link_in(site.does("reset-password", "gm"))
    gm = site.gm_by(base, link)
    [(invite, watch)] = site.query("SELECT invite_token, spectator_token FROM campaigns_campaign")
    player = Visitor(base).join(f"/join/{invite}/", "Anvil")
    [(seat,)] = site.query("SELECT token FROM campaigns_seat WHERE user_id IS NULL")
    paths = [f"/join/{invite}/", f"/watch/{watch}/", f"/seat/{seat}/", f"/seat/{seat}"]
    for path in paths:
        Visitor(base).open(path)
        assert Visitor(f"http://localhost:{http}").get(path).status_code == 301
    assert all(cookie.secure for each in (gm, player) for cookie in each.client.cookies.jar)
    assert "max-age" in gm.get().headers["Strict-Transport-Security"]
    assert "too large" in trouble_in(gm.post(paths[0], text="x" * 21 * 2**20))

    # nginx takes turns, so each server gets one of these.
    with player.stream() as first, player.stream() as second:
        gm.click("note", text="Heard on both", public="on")
        assert first.wait_for("Heard on both")
        assert second.wait_for("Heard on both")
        servers[0].stop()
        gm.click("note", text="Heard on one", public="on")
        assert sorted(each.wait_for("Heard on one") for each in (first, second)) == [False, True]

    servers[1].stop()
    for path in (*paths, gm.page):
        assert "not answering" in trouble_in(gm.get(path))
    logs = "".join(each.read_text() for each in (tmp_path / "nginx").glob("*.log"))
    assert "/do/note/" in logs
    assert "upstream" in logs
    logs += "".join(server.output for server in servers)
    assert [each for each in (invite, watch, seat, link.split("/")[-2]) if each in logs] == []

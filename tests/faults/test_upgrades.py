import shutil

from tests.faults.installation import FIGHT


def test_sqlite_is_copied_before_each_migration_and_only_then(install):
    site, rolled_back = install(), install(empty=True)
    site.does("migrate", "sessions", "zero")
    [by_hand] = (site.data / "backups").iterdir()
    before = site.rows()
    site.serve(FIGHT).restart().stop()
    [copy] = set((site.data / "backups").iterdir()) - {by_hand}
    assert "django_session" in site.rows().keys() - before.keys()
    rolled_back.data.mkdir()
    shutil.copy(copy, rolled_back.file)
    assert rolled_back.rows() == before


def test_a_newer_database_is_refused_untouched(install, database):
    site = install(database)
    site.query(
        "INSERT INTO django_migrations (app, name, applied) "
        "VALUES ('encounters', '9999_to_come', '2030-01-01')"
    )
    before = site.rows(), site.file.read_bytes()
    for command in (["serve", "--port", 0], ["migrate"], ["reset-password", "gm"]):
        assert "newer Wasteland" in site.refuses(*command)
    assert (site.rows(), site.file.read_bytes()) == before

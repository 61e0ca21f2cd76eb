import itertools
import os
import shutil
from contextlib import ExitStack

import pytest

from tests.faults.installation import FIGHT, Installation
from tests.postgres import Postgres, find_binaries


@pytest.fixture(scope="session")
def need():
    """What a machine lacks skips a test, except in CI, which must run them all."""

    def check(present, why):
        if not present:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(why)

    return check


@pytest.fixture(scope="session")
def postgres(need):
    need(find_binaries(), "PostgreSQL is not installed.")
    # Only processes crash here, never the machine.
    with Postgres(fsync="off") as cluster:
        yield cluster


@pytest.fixture(scope="session")
def first_start(tmp_path_factory):
    """A first start is slow, so each test copies what one left behind."""
    with ExitStack() as cleanup:
        made = Installation(tmp_path_factory.mktemp("first") / "data", cleanup)
        made.serve(FIGHT)
    return made


@pytest.fixture(scope="session")
def first_start_on_postgresql(first_start, postgres):
    with ExitStack() as cleanup:
        made = Installation(first_start.data, cleanup, postgres.new_database())
        made.serve(FIGHT)
    return made


@pytest.fixture
def cleanup():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def install(request, tmp_path, cleanup):
    """Makes installations, which hold the fight of anvils.json unless they are `empty`."""
    folders = (tmp_path / f"data-{number}" for number in itertools.count(1))

    def make(database="sqlite", *, empty=False, data=None):
        data, url = data or next(folders), ""
        if database == "postgresql":
            like = "" if empty else request.getfixturevalue("first_start_on_postgresql").url
            url = request.getfixturevalue("postgres").new_database(like=like)
        if not empty:
            shutil.copytree(request.getfixturevalue("first_start").data, data)
        return Installation(data, cleanup, url)

    return make


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request):
    return request.param

"""Other names and weapons than the samples'."""

import pytest

from tests.rules.posts.casts import casts
from tests.rules.posts.scenes import HERE

CASTS = [cast for file in sorted(HERE.glob("casts-*.toml")) for cast in casts(file)]
POSTS = [(cast, *row) for cast in CASTS for row in cast.posts]


@pytest.mark.parametrize(("cast", "drawn", "answer", "post"), POSTS)
def test_a_post_is_read_or_asked_about(cast, drawn, answer, post):
    allowed = ("right", "asked") if answer.startswith("~") else ("right",)
    assert cast.verdict(drawn, answer.removeprefix("~ "), post) in allowed

"""How well posts are read. Each line is the share right, asked about and wrong with no question.

The reader has not been fitted to `unseen/`. Whoever mends a post from there must replace its file.
"""

from collections import Counter
from pathlib import Path

from tests.rules.posts.casts import casts

UNSEEN = Path(__file__).with_name("unseen")


def run(folder):
    total = Counter()
    for file in sorted(UNSEEN.glob("*.toml")):
        verdicts = Counter(cast.verdict(*row) for cast in casts(file) for row in cast.posts)
        total += verdicts
        yield f"{file.stem}, {verdicts.total()} posts", _shares(verdicts)
    yield f"all {total.total():,}", _shares(total)


def _shares(verdicts):
    return ", ".join(
        f"{verdicts[it]} {it} ({verdicts[it] / verdicts.total():.1%})"
        for it in ("right", "asked", "wrong")
    )

"""The way in for pages: a forum post in, a queue and any questions out."""

from .. import engine
from ..fight import Fight
from .reading import PostReading, ReadAction, read

__all__ = ["PostReading", "ReadAction", "read_post"]


def read_post(fight: Fight, who: str, text: str) -> PostReading:
    """What `who` does in a post. Only one that is too long is refused."""
    return read(engine.scratch(fight), who, text)

from typing import ClassVar

from msgspec import Struct

from ..fight import Fight, Who
from ..table import Table
from ..words import squad_name

IN_PLAY = ("initiative", "actions", "critical", "over")
DECLARING = ("initiative", "actions")


class Command(
    Struct,
    frozen=True,
    kw_only=True,
    omit_defaults=True,
    forbid_unknown_fields=True,
    tag_field="do",
    tag=str.lower,
):
    """One thing that someone does. Its tag and fields are the encounter file's `do` and keys."""

    moves_on: ClassVar[bool] = False
    """It moves play on, so a second click meant for the same moment must do nothing."""
    declares: ClassVar[bool] = False
    """It only states an intention. A player's stays when the GM undoes."""

    def run(self, table: Table) -> None:
        raise NotImplementedError

    def label(self, fight: Fight) -> str:
        """What the undo button says, given the fight as it was before."""
        raise NotImplementedError

    def steps(self) -> tuple["Command", ...]:
        return (self,)

    @classmethod
    def verb(cls) -> str:
        return str(cls.__struct_config__.tag)


def names(fight: Fight, who: Who) -> str:
    return squad_name([each.name for each in fight.each(who)])

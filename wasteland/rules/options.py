from typing import Annotated, Literal, get_args, get_type_hints

from msgspec import Meta, Struct
from msgspec.structs import force_setattr

from . import limits
from .attributes import SKILLS, Attribute, skill_key

Sharing = Literal["nothing", "words", "bar", "numbers", "open"]


class Options(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The options of every system. One with a title is a field on the options form."""

    enemy_health: Annotated[
        Sharing,
        Meta(
            title="Players see enemies’ health as",
            extra={"open": "Open numbers: all the arithmetic", "bar": "A bar"},
        ),
    ] = "words"
    typed_dice: Annotated[bool, Meta(title="Ask for the table’s own dice")] = False
    skills: Annotated[dict[limits.Name, Attribute], Meta(max_length=limits.GEAR)] = {}
    """The campaign's own skills, each with the attribute that governs it."""

    def __post_init__(self) -> None:
        force_setattr(self, "skills", {skill_key(name): by for name, by in self.skills.items()})

    def governs(self, skill: str) -> str:
        # Our ruling: Luck governs a skill that nobody has given an attribute.
        return SKILLS.get(skill) or self.skills.get(skill, "luck")


def title_of(options: Options, name: str) -> str:
    """What the options form calls it."""
    notes = get_args(get_type_hints(type(options), include_extras=True)[name])
    return next((it.title for it in notes if isinstance(it, Meta) and it.title), name)

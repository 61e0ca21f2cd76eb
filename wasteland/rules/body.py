"""Hit locations."""

HEAD = "head"
TORSO = "torso"
WINGS = "wings"
HORN = "horn"
LEGS = ("left foreleg", "right foreleg", "left hind leg", "right hind leg")
PONY = (HEAD, TORSO, *LEGS)
LOCATIONS = (*PONY, WINGS, HORN)

_WINGED = (
    "pegasus",
    "alicorn",
    "griffin",
    "griffon",
    "gryphon",
    "bat pony",
    "batpony",
    "changeling",
)
_HORNED = ("unicorn", "alicorn", "changeling")


def locations_of(race: str) -> tuple[str, ...]:
    race = race.lower().replace("-", " ")
    wings = (WINGS,) if any(kind in race for kind in _WINGED) else ()
    horn = (HORN,) if any(kind in race for kind in _HORNED) else ()
    return PONY + wings + horn


def dt_at(dt: int | dict[str, int], location: str) -> int:
    return dt if isinstance(dt, int) else dt.get(location, 0)

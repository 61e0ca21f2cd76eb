"""Every stated limit. docs/limits.md lists them for users."""

from typing import Annotated

from msgspec import Meta

COMBATANTS = 200
QUEUE = 100
DICE = 100
DIE_SIDES = 1000
EXPRESSION = 100
NAME = 80
PHRASE = 500
NOTES = 20_000
GEAR = 50
CONDITIONS = 50
LOCATIONS = 20
AMOUNT = 1_000_000
MODIFIER = 1000
COST = 100
MULTIPLIER = 100
FILE_BYTES = 5 * 1024 * 1024
CAMPAIGN_BYTES = 100 * 1024 * 1024
FILE_STEPS = 10_000
NESTING = 20

UNSTORABLE = r"\x00\ud800-\udfff"
"""NUL and lone surrogates: JSON can spell them, and no database takes them."""
_ONE_LINE = rf"^[^{UNSTORABLE}\x01-\x1f\x7f]*\Z"
_TEXT = rf"^[^{UNSTORABLE}]*\Z"

Name = Annotated[str, Meta(min_length=1, max_length=NAME, pattern=_ONE_LINE)]
Label = Annotated[str, Meta(max_length=NAME, pattern=_ONE_LINE)]
Phrase = Annotated[str, Meta(max_length=PHRASE, pattern=_TEXT)]
Notes = Annotated[str, Meta(max_length=NOTES, pattern=_TEXT)]
Amount = Annotated[int, Meta(ge=0, le=AMOUNT)]
Positive = Annotated[int, Meta(ge=1, le=AMOUNT)]
Modifier = Annotated[int, Meta(ge=-MODIFIER, le=MODIFIER)]
Cost = Annotated[int, Meta(ge=0, le=COST)]

"""What a player may do: their own character's part, against what they can see."""

from django.http import QueryDict

from wasteland.campaigns.models import Campaign
from wasteland.rules import engine
from wasteland.rules.actions import HOLD, deed_called
from wasteland.rules.dice import SeededDice
from wasteland.rules.fight import Fight
from wasteland.rules.refusal import Refused

from ..forms import PLAYER_VERBS
from ..forms.base import CommandForm

_GM_ONLY = (
    "roll",
    "damage_dice",
    "hits",
    "awake",
    "modifier",
    "steps",
    "cover",
    "sneak",
    "now",
    "secret",
)
_NAMING = ("target", "also", "on", "fallback")


def player_form(
    verb: str, params: QueryDict, *, bound: bool, seen: Fight, who: str, campaign: Campaign
) -> CommandForm:
    """The GM's form, over the projection, less the dice and the rulings."""
    params = params.copy()
    params.setlist("who", [who])
    form = PLAYER_VERBS[verb](params, bound=bound, fight=seen, campaign=campaign)
    in_table = deed_called(form.system.deeds(seen), params.get("deed", ""))
    for name in (*_GM_ONLY, "cost") if in_table else _GM_ONLY:
        form.fields.pop(name, None)
    return form


def require_seen(form: CommandForm, fight: Fight, seen: Fight) -> None:
    """Someone hidden gets the very refusal that someone who is not there would."""
    for field in _NAMING:
        for who in form.params.getlist(field) if field in form.fields else ():
            if who.strip() not in ("", HOLD):
                seen[who.strip()]
    if (seen.round, seen.waiting) != (fight.round, fight.waiting):
        # The phones have been shown past a hidden turn. The true reason would give it away.
        engine.apply(seen, form.command(), SeededDice(0))
        try:
            engine.apply(fight, form.command(), SeededDice(0))
        except Refused:
            raise Refused("The GM is not ready for that yet. Try again in a moment.") from None

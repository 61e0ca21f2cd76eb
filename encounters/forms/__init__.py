"""Each verb of `do/VERB/`, and its form."""

from . import declaring, editing, forecast, party, posting, roster, rulings, standing, turns
from .base import CommandForm

PLAYER_VERBS: dict[str, type[CommandForm]] = {
    "attack": declaring.AttackForm,
    "check": rulings.CheckForm,
    "clear": declaring.ClearForm,
    "deed": declaring.DeedForm,
    "dodge": turns.DodgeForm,
    "fallback": declaring.FallbackForm,
    "gear": declaring.GearForm,
    "luck": turns.LuckForm,
    "post": posting.OwnPostForm,
    "ready": declaring.ReadyForm,
    "reorder": declaring.ReorderForm,
    "repeat": declaring.RepeatForm,
    "shift": turns.ShiftForm,
    "standing": standing.StandingForm,
    "talk": declaring.TalkForm,
    "unqueue": declaring.UnqueueForm,
}
GM_VERBS: dict[str, type[CommandForm]] = PLAYER_VERBS | {
    "amend": declaring.AmendForm,
    "begin": turns.BeginForm,
    "condition": rulings.AfflictForm,
    "critical": turns.CriticalForm,
    "cure": rulings.CureForm,
    "edit": editing.EditForm,
    "end": turns.EndForm,
    "fill": declaring.FillForm,
    "harm": rulings.HarmForm,
    "hide": roster.HideForm,
    "initiative": turns.InitiativeForm,
    "join": roster.JoinForm,
    "move": roster.MoveForm,
    "note": rulings.NoteForm,
    "options": rulings.OptionsForm,
    "order": declaring.OrderForm,
    "post": posting.ThreadForm,
    "remove": roster.RemoveForm,
    "reopen": turns.ReopenForm,
    "repeat-all": declaring.RepeatAllForm,
    "resize": forecast.ResizeForm,
    "resolve": turns.ResolveForm,
    "strike": turns.StrikeForm,
}
PARTY_VERBS = {verb: GM_VERBS[verb] for verb in ("check", "condition", "cure", "gear", "harm")} | {
    "give": party.GiveForm
}

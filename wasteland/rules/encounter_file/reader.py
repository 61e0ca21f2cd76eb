from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, to_builtins

from .. import limits, reading
from ..commands import SHARED, Afflict, Begin, Command
from ..conditions import Condition
from ..entrant import Entrant
from ..options import Options
from ..refusal import Refused
from ..systems import SYSTEMS
from .actions import read_action

FORMAT = 1
UNDO: Literal["undo"] = "undo"
REDO: Literal["redo"] = "redo"
Step = Command | Literal["undo", "redo"]

_ALL_COMMANDS = (*SHARED, *(kind for system in SYSTEMS.values() for kind in system.commands))
_COMMANDS = {kind.verb(): kind for kind in _ALL_COMMANDS if kind is not Begin}


class EncounterFile(Struct, frozen=True):
    name: str
    rules: str
    options: Options
    combatants: tuple[Entrant, ...]
    steps: tuple[Step, ...] = ()


class _Outline(Struct, forbid_unknown_fields=True, kw_only=True):
    format: int = FORMAT
    name: limits.Name = "Encounter"
    rules: str
    options: dict[str, Any] = {}
    combatants: Annotated[tuple[Entrant, ...], Meta(min_length=1, max_length=limits.COMBATANTS)]
    steps: Annotated[list[dict[str, Any]], Meta(max_length=limits.FILE_STEPS)] = []
    about: Any = None
    expect: Any = None


def read(data: Any) -> EncounterFile:
    """From parsed JSON. Raises Refused, naming the key and where it stands."""
    if isinstance(data, dict) and data.get("format", FORMAT) != FORMAT:
        raise Refused(f"format: this Wasteland reads format {FORMAT}, not {data['format']!r}")
    outline = reading.convert(data, _Outline)
    if outline.rules not in SYSTEMS:
        raise Refused(f"rules: “{outline.rules}” is not one of {', '.join(SYSTEMS)}")
    names = set()
    for place, entrant in enumerate(outline.combatants):
        if entrant.name.casefold() in names:
            raise Refused(f"combatants[{place}].name: two combatants are called “{entrant.name}”")
        names.add(entrant.name.casefold())
    options = reading.convert(outline.options, SYSTEMS[outline.rules].options_type, "options")
    steps = tuple(_step(step, outline.rules, f"steps[{n}]") for n, step in enumerate(outline.steps))
    return EncounterFile(outline.name, outline.rules, options, outline.combatants, steps)


def _step(step: dict[str, Any], rules: str, where: str) -> Step:
    verb = step.get("do")
    if verb in (UNDO, REDO):
        for key in step.keys() - {"do"}:
            raise Refused(f"{where}: unknown key “{key}”")
        return UNDO if verb == UNDO else REDO
    if not isinstance(verb, str) or verb not in _COMMANDS:
        known = ", ".join(sorted([*_COMMANDS, UNDO, REDO]))
        raise Refused(f"{where}.do: {f'“{verb}” is not' if verb else 'expected'} one of {known}")
    for key in step.keys() & {"source", "condition"}:
        raise Refused(f"{where}: unknown key “{key}”")
    if verb == Afflict.verb():
        step = _condition(step, rules, where)
    if "post" in step and "actions" in step:
        raise Refused(f"{where}: give “actions” or “post”, not both")
    if isinstance(step.get("actions"), list):
        actions = [
            read_action(each, f"{where}.actions[{n}]") for n, each in enumerate(step["actions"])
        ]
        step = step | {"actions": actions}
    if "action" in step:
        step = step | {"action": read_action(step["action"], f"{where}.action")}
    return reading.convert(step, _COMMANDS[verb], where)


def _condition(step: dict[str, Any], rules: str, where: str) -> dict[str, Any]:
    """A condition's keys stand in the step itself. `ready` starts from the system's own."""
    keys = {key: value for key, value in step.items() if key not in ("do", "who", "ready")}
    condition = reading.convert(keys, Condition, where)
    if reading.convert(step.get("ready", False), bool, f"{where}.ready"):
        system = SYSTEMS[rules]
        if (found := system.condition(condition.name)) not in system.conditions:
            known = ", ".join(each.name for each in system.conditions)
            raise Refused(f"{where}.name: “{condition.name}” is not one of {known}")
        ready = to_builtins(found)
        if condition.anchor or condition.rounds or condition.until:
            ready |= {"rounds": None, "until": None}
        condition = reading.convert(ready | keys | {"name": ready["name"]}, Condition, where)
    return {key: step[key] for key in ("do", "who") if key in step} | {"condition": condition}

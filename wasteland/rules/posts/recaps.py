"""Many posts tell the turn as a story and then list it. Each action counts once."""

from itertools import combinations, groupby, pairwise

from msgspec.structs import replace

from .scene import Step, quoted


def without_recaps(steps: list[Step]) -> tuple[list[Step], list[str]]:
    """The steps that count, and a question for each that the story has and its list lacks."""
    steps = _told_once(_without_glosses(steps))
    priced = {it.sentence for it in steps if it.stated is not None}
    runs = [
        (formal, list(run))
        for formal, run in groupby(steps, lambda it: it.listed or it.sentence in priced)
    ]
    if len(runs) < 2 or sum(formal for formal, _ in runs) > 1:
        return steps, _echoes(steps)
    summary = next(run for formal, run in runs if formal)
    story = [step for formal, run in runs if not formal for step in run]
    retold = [it for it in story if not it.again and any(_same(it, other) for other in summary)]
    # A line with its cost left off is no story.
    is_terse = any(summary[0].words.startswith(it.words) for it in retold)
    if not retold or is_terse or summary[0].again:
        return steps, [] if is_terse else _echoes(steps)
    armed = {it.action.using for it in summary}
    extra = [
        it
        for it in story
        if not any(_same(it, other) for other in summary)
        and not (it.action.kind == "draw" and it.action.using in armed)
    ]
    for step in summary:
        told = next((it for it in retold if _same(it, step)), step)
        step.action = replace(step.action, fallback=step.action.fallback or told.action.fallback)
    asked = [f"{quoted(it.words)} is not among the listed actions. Is it one?" for it in extra]
    return summary, asked


def _echoes(steps: list[Step]) -> list[str]:
    """An action that comes back in other words needs some sign that it is one more."""
    for one, two in combinations(steps, 2):
        is_apart = one.sentence != two.sentence or one.aside != two.aside
        is_next = any(a is one and b is two for a, b in pairwise(steps))
        differs = (one.narrated, one.verbless, one.aside) != (two.narrated, two.verbless, two.aside)
        is_reworded = _letters(one) != _letters(two) and not (one.listed and two.listed)
        is_retold = is_next and is_reworded and (is_apart or two.narrated)
        is_echo = _same(one, two) and ((is_apart and differs) or is_retold) and not two.later
        is_a_detail = two.verbless and not (is_apart or two.later or one.words == two.words)
        is_echo |= _same(one, two) and is_a_detail and two.action.kind == "attack"
        is_echo |= one.vague and not one.times and one.action.target == two.action.target
        if is_echo and not (two.again or (one.stated and two.stated)):
            return [f"Is {quoted(two.words)} a further action, or one told over? Say each once."]
    return []


def _told_once(steps: list[Step]) -> list[Step]:
    """The same turn as a story and as orders, with no heading or cost to mark the orders out."""
    half = len(steps) // 2
    first, second = steps[:half], steps[half:]
    if not first or first[-1].sentence == second[0].sentence or second[0].again or second[0].later:
        return steps
    is_same = [(it.action, it.count) for it in first] == [(it.action, it.count) for it in second]
    if not is_same or first[0].narrated == second[0].narrated:
        return steps
    return second if first[0].narrated and first[-1].stated is None else first


def _without_glosses(steps: list[Step]) -> list[Step]:
    """`backs away (move, 1 AP)` is one move."""
    kept: list[Step] = []
    unglossed: list[Step] = []
    for step in steps:
        told = next((it for it in unglossed if _same(it, step)), None) if step.aside else None
        told = told or _told_just_before(kept, step)
        if told and not step.again:
            alike = [it for it in unglossed if _same(it, step)]
            if alike[1:] and step.times:
                # `cuts him, and cuts again (2 attacks)` counts them all.
                if step.count != sum(it.count for it in alike):
                    kept.append(step)
                continue
            unglossed = [it for it in unglossed if it is not told]
            told.times = step.times or told.times
            if step.stated is not None:
                told.stated, told.each = step.stated, step.each
            continue
        kept.append(step)
        if not step.aside and step.stated is None:
            unglossed = [it for it in unglossed if it.sentence >= step.sentence - 2] + [step]
    return kept


def _told_just_before(kept: list[Step], step: Step) -> Step | None:
    """`a potion (2 AP, item)`, `[sneak off (move): 1 AP]`: one word in brackets names the deed."""
    is_a_name = step.aside and step.words.strip("()[]").lower().startswith(step.action.using)
    last = kept[-1] if kept and is_a_name and step.action.kind == "other" else None
    is_priced_once = last and (last.stated is None or step.stated is None)
    is_beside = last and last.sentence == step.sentence and _letters(last) != _letters(step)
    return last if last and is_priced_once and is_beside and _same(last, step) else None


def _letters(step: Step) -> str:
    return "".join(filter(str.isalpha, step.words.lower()))


def _same(one: Step, other: Step) -> bool:
    first, second = one.action, other.action
    return (first.kind, first.using, first.target) == (second.kind, second.using, second.target)

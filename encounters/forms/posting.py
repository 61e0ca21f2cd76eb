"""A pasted post becomes a queue: read, shown beside its words, corrected, then confirmed."""

from dataclasses import dataclass, field

import msgspec
from django import forms
from msgspec.structs import replace

from wasteland.rules import limits
from wasteland.rules.actions import HOLD, Action, deed_called
from wasteland.rules.commands import Command, Declare, Several
from wasteland.rules.describing import describe
from wasteland.rules.means import label_of, means_names
from wasteland.rules.posts.reader import read_post
from wasteland.rules.posts.thread import split_thread
from wasteland.rules.refusal import Refused
from wasteland.rules.words import counted, squad_name

from .base import CommandForm, named_choices


@dataclass
class Row:
    words: str
    action: Action | None
    notes: str = ""

    @property
    def what(self) -> str:
        return f"{self.action.kind}:{self.action.using}" if self.action else ""

    @property
    def stored(self) -> str:
        return msgspec.json.encode(self.action).decode()


@dataclass
class Draft:
    who: str
    text: str
    author: str = ""
    rows: list[Row] = field(default_factory=list)
    questions: list[str] = field(default_factory=list)
    chosen: bool = False
    choices: dict[str, str] = field(default_factory=dict)


class ThreadForm(CommandForm):
    title = "Posts from the thread"
    body = "forum/posts_in.html"
    button = ""
    about = ""

    pasted = forms.CharField(
        label="Paste one post, or a stretch of the thread",
        required=False,
        widget=forms.Textarea({"rows": 12}),
    )

    def set_up(self) -> None:
        self.drafts: list[Draft] = []
        self.people = named_choices(each for each in self.fight.lineup if each.standing)

    def is_valid(self) -> bool:
        """Nothing is queued until the reading has been shown, and confirmed."""
        if not super().is_valid():
            return False
        try:
            self.drafts = self._sent_back() if "who-0" in self.params else self._split()
            if "confirm" in self.params:
                return True
            for draft in self.drafts:
                self._read(draft)
        except Refused as refusal:
            self.add_error(None, str(refusal))
        return False

    def _split(self) -> list[Draft]:
        posts = split_thread(self.fight, self.cleaned_data["pasted"].replace("\r\n", "\n"))
        if not posts:
            raise Refused("There is no post in that.")
        return [Draft(post.who, post.text, post.author) for post in posts[: limits.COMBATANTS]]

    def _read(self, draft: Draft) -> None:
        draft.rows, draft.questions = [], ["Whose post is this? Choose, then read it again."]
        if draft.who:
            reading = read_post(self.fight, draft.who, draft.text)
            draft.rows = [Row(each.words, each.action) for each in reading.actions] + [
                Row("", None)
            ]
            draft.questions = list(reading.questions)
        draft.chosen = not draft.questions
        self._offer(draft)

    def _sent_back(self) -> list[Draft]:
        params, drafts = self.params, []
        for n in range(limits.COMBATANTS):
            if f"who-{n}" not in params:
                break
            who = self.lead.id if self.about else params.get(f"who-{n}", "")
            draft = Draft(
                who and self.fight[who].id,
                params.get(f"text-{n}", "").replace("\r\n", "\n"),
                chosen=f"chosen-{n}" in params,
            )
            columns = (
                params.getlist(f"{name}-{n}")[: limits.QUEUE]
                for name in ("words", "read", "what", "at")
            )
            draft.rows = [
                Row(words, self._action(*rest)) for words, *rest in zip(*columns, strict=False)
            ]
            self._offer(draft)
            drafts.append(draft)
        return drafts

    def _action(self, stored: str, what: str, target: str) -> Action | None:
        """Rebuilt from what a post can say, so that no die or ruling comes in this way."""
        kind, _, using = what.partition(":")
        if not what:
            return None
        try:
            read = msgspec.json.decode(stored, type=Action | None) or Action("attack")
            action = msgspec.convert({"kind": kind, "using": using}, Action)
        except msgspec.DecodeError:
            raise Refused("That reading is damaged. Read the post again.") from None
        if action.kind in ("attack", "use", "cast") and target:
            action = replace(action, target=self.fight[target].id)
        if action.kind == "attack":
            fallback = (
                read.fallback if read.fallback in ("", HOLD) else self.fight[read.fallback].id
            )
            also = tuple(self.fight[each].id for each in read.also)
            return replace(
                action,
                fallback=fallback,
                also=also,
                at=read.at,
                range=read.range,
                charge=read.charge,
            )
        if action.kind == "other" and not deed_called(self.system.deeds(self.fight), using):
            return replace(action, cost=read.cost)
        return action

    def _offer(self, draft: Draft) -> None:
        if not draft.who:
            return
        combatant, deeds = self.fight[draft.who], self.system.deeds(self.fight)
        sheet = combatant.sheet
        draft.choices = {
            **{
                f"attack:{name}": f"Attack with {label_of(name)}" for name in means_names(combatant)
            },
            **{
                f"{verb}:{each.name}": f"{verb.capitalize()} {each.name}"
                for verb in ("draw", "reload")
                for each in sheet.weapons
            },
            **{f"use:{each.name}": f"Use {each.name}" for each in sheet.items},
            **{
                f"cast:{each.name}": f"Cast {each.name}" for each in sheet.spells if not each.damage
            },
            **{
                f"other:{name}": each.label
                for name, each in deeds.items()
                if name not in ("draw", "reload", "talk")
            },
        }
        for row in draft.rows:
            if row.action:
                draft.choices.setdefault(
                    row.what, describe(row.action, deeds, self.fight.name_of)[0]
                )
                row.notes = self._notes(row.action)

    def _notes(self, action: Action) -> str:
        """What was read that the two lists do not show."""
        fallback = "holds fire" if action.fallback == HOLD else self.fight.name_of(action.fallback)
        notes = [
            action.at,
            f"{action.range} ft" * bool(action.range),
            *(f"also {self.fight.name_of(each)}" for each in action.also),
            f"else {fallback}" * bool(action.fallback),
            "" if action.cost is None else counted(action.cost, self.system.unit),
        ]
        return ", ".join(filter(None, notes))

    def command(self) -> Command:
        chosen = [each for each in self.drafts if each.chosen and each.who]
        if not chosen:
            raise Refused("Tick a post to queue it, once its actions are right.")
        if any(len(each.text) > limits.NOTES or "\0" in each.text for each in chosen):
            raise Refused(f"A post is plain text of at most {limits.NOTES:,} characters.")
        declarations = tuple(
            Declare(
                who=each.who,
                actions=tuple(row.action for row in each.rows if row.action),
                prose=each.text.strip(),
            )
            for each in chosen
        )
        return Several(
            commands=declarations,
            called=f"Posts of {squad_name([self.fight.name_of(each.who) for each in chosen])}",
        )


class OwnPostForm(ThreadForm):
    title = "A post for {who}"
    about = "one"

    pasted = forms.CharField(
        label="What do you do?",
        required=False,  # Once it is read, the post travels in its draft.
        max_length=limits.NOTES,
        widget=forms.Textarea(
            {"rows": 6, "placeholder": "Draw the 9mm, then two shots at Grapeshot."}
        ),
    )

    def _split(self) -> list[Draft]:
        if not self.cleaned_data["pasted"]:
            raise Refused("Write what you do first.")
        return [Draft(self.lead.id, self.cleaned_data["pasted"].replace("\r\n", "\n"))]

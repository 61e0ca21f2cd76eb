"""A pasted post becomes a queue: read, shown beside its words, corrected, then confirmed."""

import msgspec
from django import forms
from msgspec.structs import replace

from wasteland.rules import limits
from wasteland.rules.actions import HOLD, Action, deed_called
from wasteland.rules.commands import Command, Declare, Several
from wasteland.rules.posts.thread import split_thread
from wasteland.rules.refusal import Refused
from wasteland.rules.words import squad_name

from ..forum.drafts import Draft, Row
from .base import CommandForm, named_choices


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
                draft.read()
        except Refused as refusal:
            self.add_error(None, str(refusal))
        return False

    def _split(self) -> list[Draft]:
        posts = split_thread(self.fight, self.cleaned_data["pasted"].replace("\r\n", "\n"))
        if not posts:
            raise Refused("There is no post in that.")
        return [
            Draft(self.fight, post.who, post.text, post.author)
            for post in posts[: limits.COMBATANTS]
        ]

    def _sent_back(self) -> list[Draft]:
        params, drafts = self.params, []
        for n in range(limits.COMBATANTS):
            if f"who-{n}" not in params:
                break
            who = self.lead.id if self.about else params.get(f"who-{n}", "")
            draft = Draft(
                self.fight,
                who and self.fight[who].id,
                params.get(f"text-{n}", "").replace("\r\n", "\n"),
                questions=tuple(params.getlist(f"asked-{n}")),
                chosen=f"chosen-{n}" in params,
            )
            columns = (
                params.getlist(f"{name}-{n}")[: limits.QUEUE]
                for name in ("words", "times", "read", "what", "at")
            )
            draft.rows = [
                Row(words, self._action(read, what, at), at, _times(times))
                for words, times, read, what, at in zip(*columns, strict=False)
            ]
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

    def command(self) -> Command:
        chosen = [each for each in self.drafts if each.chosen and each.who]
        if not chosen:
            raise Refused("Tick a post to queue it, once its actions are right.")
        if any(len(each.text) > limits.NOTES or "\0" in each.text for each in chosen):
            raise Refused(f"A post is plain text of at most {limits.NOTES:,} characters.")
        declarations = tuple(
            Declare(
                who=each.who,
                actions=each.actions,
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
        return [Draft(self.fight, self.lead.id, self.cleaned_data["pasted"].replace("\r\n", "\n"))]


def _times(text: str) -> int:
    if not (text.isascii() and text.isdecimal() and len(text) < 4 and int(text) <= limits.QUEUE):
        raise Refused(f"How many times an action is done is a number up to {limits.QUEUE}.")
    return int(text)

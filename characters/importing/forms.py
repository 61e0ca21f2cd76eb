"""The import page's form, for a campaign and for the admin. The text is all of its state."""

from functools import cached_property, partial
from hashlib import sha256
from typing import Any

from django import forms
from django.http import HttpRequest

from wasteland import textfiles
from wasteland.campaigns.models import Campaign
from wasteland.rules.refusal import Refused

from . import progress
from .editable import text_of
from .preview import Preview, preview_of
from .read import read_text
from .saving import Import


class ImportForm(forms.Form):
    text = forms.CharField(
        label="Paste a character sheet, or a table of stat blocks or weapons",
        required=False,
        strip=False,  # Problems give line numbers, which blank lines count towards.
        widget=forms.Textarea({"rows": 14, "wrap": "off", "spellcheck": "false"}),
    )
    file = forms.FileField(
        label="Or upload one",
        required=False,
        help_text="Text, CSV, TSV, Markdown or xlsx, up to 5 MB and 10,000 rows.",
    )
    characters = forms.ChoiceField(
        label="Save as",
        required=False,
        choices={"yes": "Characters in the party", "": "Stat blocks in the bestiary"},
        widget=forms.RadioSelect,
    )
    keep = forms.ChoiceField(
        label="Where the name is already there",
        required=False,
        choices={
            "": "Update it: everything on it is replaced by what was read",
            "yes": "Keep it as it is, and add only what is new",
        },
        widget=forms.RadioSelect,
    )

    def __init__(
        self, request: HttpRequest, campaign: Campaign | None, *, characters: bool = False
    ) -> None:
        initial = {"characters": "yes" * characters}
        super().__init__(request.POST.dict() or None, request.FILES or None, initial=initial)
        self.request, self.campaign = request, campaign
        if campaign is None:
            del self.fields["characters"]

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        if upload := given.get("file"):
            try:
                given["text"] = text_of(textfiles.read_limited(upload))
            except Refused as refusal:
                raise forms.ValidationError({"file": str(refusal)}) from None
            self.data = {**self.data, "text": given["text"]}
        given["text"] = given.get("text", "").replace("\r\n", "\n")
        if not given["text"].strip() and not self.errors:
            self.add_error("text", "Paste something, or choose a file.")
        return given

    @cached_property
    def job(self) -> Import:
        given = self.cleaned_data
        characters = bool(given.get("characters"))
        return Import(read_text(given["text"]), self.campaign, characters=characters)

    @cached_property
    def preview(self) -> Preview | None:
        return preview_of(self.job) if self.is_valid() else None

    def seal(self) -> str:
        """Stands for a preview: its text, and what that would update."""
        updated = [key for _, key in self.job.matches() if key]
        return sha256(repr((self.cleaned_data["text"], updated)).encode()).hexdigest()

    def save_if_confirmed(self) -> bool:
        """Only what was previewed is saved. After an edit or a repeat, it is previewed anew."""
        if "save" not in self.data or not self.is_valid() or self.job.problems():
            return False
        with self.job.writing():
            if self.data["save"] != self.seal():
                return False
            try:
                self.job.save(
                    update=not self.cleaned_data["keep"],
                    progress=partial(progress.report, self.request),
                )
            finally:
                progress.forget(self.request)
        return True

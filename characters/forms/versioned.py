from typing import Any

from django import forms


class VersionedForm(forms.ModelForm[Any]):
    """Refuses to save over an edit that was made after the form was opened."""

    seen_version = forms.IntegerField(widget=forms.HiddenInput, required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["seen_version"] = self.instance.version

    def clean(self) -> None:
        if self.instance._state.adding:
            return
        rows = type(self.instance)._base_manager.filter(pk=self.instance.pk)
        # The view's transaction holds this lock until the form is saved.
        stored = rows.select_for_update().values_list("version", flat=True).first()
        if self.cleaned_data.get("seen_version") != stored:
            self.data = {**dict(self.data.items()), self.add_prefix("seen_version"): stored}
            raise forms.ValidationError(
                f"Someone else saved {self.instance.name} while you were editing, and nothing of "
                "yours is saved yet. Look at theirs in another tab; saving again replaces it with "
                "yours."
            )

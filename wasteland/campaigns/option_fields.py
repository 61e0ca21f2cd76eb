"""Form fields for a system's options, made from the options' own declarations."""

from typing import Any

from django import forms
from msgspec import inspect

from wasteland.rules.options import Options


def option_fields(options: Options) -> dict[str, forms.Field]:
    declared = inspect.type_info(type(options))
    assert isinstance(declared, inspect.StructType)
    # The system's own come first; those that every system has, last.
    ordered = sorted(declared.fields, key=lambda each: each.name in Options.__struct_fields__)
    return {
        each.name: _field(each.type, getattr(options, each.name))
        for each in ordered
        if isinstance(each.type, inspect.Metadata) and each.type.extra_json_schema
    }


def _field(declared: inspect.Metadata, initial: Any) -> forms.Field:
    kind, label = declared.type, (declared.extra_json_schema or {})["title"]
    if isinstance(kind, inspect.IntType):
        return forms.IntegerField(
            label=label, initial=initial, min_value=kind.ge, max_value=kind.le
        )
    if isinstance(kind, inspect.LiteralType):
        labels = declared.extra or {}
        choices = [
            (value, labels.get(str(value), str(value).replace("_", " ").capitalize()))
            for value in kind.values
        ]
        return forms.ChoiceField(label=label, initial=initial, choices=choices)
    return forms.BooleanField(label=label, initial=initial, required=False)

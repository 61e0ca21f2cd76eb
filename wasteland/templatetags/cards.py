"""Rendering from immutable values alone, and so only once for each.

A click changes a row or two of a page, and phones share most of theirs.
"""

from collections.abc import Callable, Hashable

from django import template
from django.conf import settings
from django.template import Context
from django.template.base import FilterExpression, NodeList, Parser, Token
from django.utils.safestring import SafeString

from ..memo import Memo

register = template.Library()
_rendered: Memo[SafeString] = Memo(4096)


@register.simple_tag
def card(name: str, it: Hashable) -> SafeString:
    """A template that is given just `it`."""

    def render() -> SafeString:
        # Localising, which is off, is skipped: it would still look at every number.
        context = Context({"it": it}, use_l10n=False)
        return template.Engine.get_default().get_template(name).render(context)

    return _once((name, it), render)


@register.tag
def memo(parser: Parser, token: Token) -> template.Node:
    """`{% memo desk side=lead.side %}…{% endmemo %}`: a block that sees only what is named."""
    pairs = (each.partition("=") for each in token.split_contents()[1:])
    given = {name: parser.compile_filter(value or name) for name, _, value in pairs}
    nodelist = parser.parse(["endmemo"])
    parser.delete_first_token()
    return MemoNode(given, nodelist)


class MemoNode(template.Node):
    def __init__(self, given: dict[str, FilterExpression], nodelist: NodeList) -> None:
        self.given, self.nodelist = given, nodelist

    def render(self, context: Context) -> SafeString:
        values = {name: value.resolve(context) for name, value in self.given.items()}
        return _once((self, *values.values()), lambda: self.nodelist.render(context.new(values)))


def _once(key: Hashable, render: Callable[[], SafeString]) -> SafeString:
    return render() if settings.DEBUG else _rendered.get(key, render)

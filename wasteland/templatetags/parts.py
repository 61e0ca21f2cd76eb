"""Small parts that pages are made of."""

from datetime import UTC, datetime
from functools import lru_cache

import segno
from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

register = template.Library()
MOST_PIPS = 12


@register.simple_tag
@lru_cache
def icon(name: str) -> SafeString:
    return format_html('<svg class="i" aria-hidden="true"><use href="#i-{}"/></svg>', name)


@register.simple_tag
@lru_cache
def pips(on: int, of: int) -> SafeString:
    if of > MOST_PIPS:
        return format_html('<span class="n sm">{}/{}</span>', on, of)
    marks = '<i class="on"></i>' * min(on, of) + "<i></i>" * (of - on)
    return format_html(
        '<span class="pips" role="img" aria-label="{} of {}">{}</span>', on, of, mark_safe(marks)
    )


@register.simple_tag
def qr_code(link: str) -> SafeString:
    svg = segno.make(link, error="m").svg_inline(
        omitsize=True, light="white", svgclass="qr", title="The link, as a QR code"
    )
    return mark_safe(svg.replace("<svg", '<svg role="img"', 1))


@register.simple_tag
def local_time(at: datetime, detail: str = "") -> SafeString:
    """static/js/time.js shows it in the reader's zone. Without that, it says UTC."""
    fallback = f"{at.astimezone(UTC):%d %b %Y, %H:%M} UTC"
    return format_html(
        '<local-time {} datetime="{}">{}</local-time>', detail, at.isoformat(), fallback
    )

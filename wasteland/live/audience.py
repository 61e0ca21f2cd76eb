import msgspec
from django.http import HttpResponse

HEADER = "X-Wasteland-Audience"
Fragments = dict[str, str]


class Audience(msgspec.Struct, frozen=True):
    """Those who are sent the same thing. It is rendered once for all of their streams."""

    campaign: str
    kind: str
    seat: str = ""
    token: str = ""
    """What let them in. When it is revoked, the stream ends."""
    encounter: str = ""


def stream_for(audience: Audience) -> HttpResponse:
    """A view's way to say yes. Without the ASGI wrapper, the 204 tells a browser to stop asking."""
    return HttpResponse(status=204, headers={HEADER: msgspec.json.encode(audience).decode()})

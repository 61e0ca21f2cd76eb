"""What each open stream is sent after a change."""

from collections.abc import Callable, Hashable
from functools import partial

from django.utils.functional import cached_property

from wasteland.campaigns.models import Seat
from wasteland.ids import public_id
from wasteland.live.audience import Audience
from wasteland.live.room import Batch

from .phone import Phone
from .scene import Company, Scene
from .screen import Screen


class Pushes:
    """settings.LIVE_RENDERER. While only play goes on, a push reads just the fights."""

    def __init__(self, campaign_id: str) -> None:
        self.campaign_id = campaign_id
        self._editions: dict[Audience, Hashable] = {}

    @cached_property
    def _seats(self) -> dict[str, Seat]:
        seats = Seat.objects.filter(campaign=self.campaign_id).exclude(user__is_active=False)
        return seats.select_related("campaign").in_bulk()

    @cached_property
    def _company(self) -> Company:
        return Company(next(iter(self._seats.values())).campaign)

    def render(self, audiences: set[Audience]) -> tuple[Batch, Callable[[], Batch] | None]:
        urgent: Batch = dict.fromkeys(audiences)
        welcome = set(filter(self._welcome, audiences))
        if not welcome:
            return urgent, None
        scene = Scene(self._company)
        screens: dict[Audience, Screen] = {}
        for each in welcome:
            if each.kind == "gm":
                # A GM's page depends on what its tab has selected, so it is told to ask for itself.
                urgent[each] = {"revision": str(scene.revision_of(each.encounter) or public_id())}
            elif each.kind == "player":
                screens[each] = Phone(scene, self._seats[each.seat])
            else:
                screens[each] = Screen(scene)
        urgent |= {each: screen.urgent() for each, screen in screens.items()}
        behind = {
            each: screen
            for each, screen in screens.items()
            if screen.edition is None or screen.edition != self._editions.get(each)
        }
        return urgent, partial(self._leisurely, behind) if behind else None

    def _leisurely(self, screens: dict[Audience, Screen]) -> Batch:
        batch: Batch = {each: screen.leisurely() for each, screen in screens.items()}
        self._editions |= {each: screen.edition for each, screen in screens.items()}
        return batch

    def _welcome(self, audience: Audience) -> bool:
        if not self._seats:
            return False
        campaign = self._company.campaign
        if campaign.archived and audience.kind != "gm":
            return False
        if audience.seat:
            seat = self._seats.get(audience.seat)
            return seat is not None and seat.token == audience.token
        return audience.token == campaign.spectator_token

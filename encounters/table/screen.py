"""What any onlooker sees, as named fragments. A page and its stream are made of the same ones."""

from collections.abc import Hashable

from django.utils.safestring import SafeString
from msgspec import Struct
from msgspec.structs import replace

from wasteland.live.audience import Fragments
from wasteland.templatetags.cards import card

from ..board.headline import Headline
from .scene import Scene
from .stage import Pick, Stage


class Cue(Struct, frozen=True):
    """What the table is waiting for. It is urgent when that is the reader."""

    headline: Headline | None = None
    text: str = ""
    urgent: bool = False


class Lineup(Struct, frozen=True):
    picks: tuple[Pick, ...] = ()
    you: str = ""
    targets: tuple[str, ...] = ()
    aimed: str = ""

    @property
    def rows(self) -> list[Pick]:
        return [
            replace(
                each,
                you=each.id == self.you,
                target=each.id in self.targets,
                aimed=each.id == self.aimed,
            )
            for each in self.picks
        ]


class Screen:
    """The read-only view, for a TV or a spectator."""

    def __init__(self, scene: Scene, character_id: str = "") -> None:
        self.scene, self.stage = scene, scene.stage_for(character_id)

    def whole(self) -> Fragments:
        return self.urgent() | self.leisurely()

    def urgent(self) -> Fragments:
        """What a table is waiting to see."""
        stage = self.stage
        return {
            "cue": card("table/lineup.html#cue", self._cue(stage) if stage else Cue()),
            "rows": card("table/lineup.html#rows", self._lineup(stage) if stage else Lineup()),
        }

    @property
    def edition(self) -> Hashable | None:
        """Stands for whatever of the leisurely part play can change, if that can be told."""
        return self.stage and (self.stage.setting, self.stage.encounter.log_stamp)

    def leisurely(self) -> Fragments:
        return {
            "log": self.stage.log if self.stage else SafeString('<div id="log"></div>'),
            "journal": self.scene.company.journal,
        }

    def _cue(self, stage: Stage) -> Cue:
        return Cue(stage.headline, stage.headline.spoken)

    def _lineup(self, stage: Stage) -> Lineup:
        return Lineup(stage.picks)

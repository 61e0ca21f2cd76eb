import msgspec
from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from wasteland import ids
from wasteland.rules import codec, limits
from wasteland.rules.conditions import Condition
from wasteland.rules.fight import Fight
from wasteland.rules.system import System
from wasteland.rules.systems import SYSTEMS


def system_choices() -> dict[str, str]:
    return {slug: system.title for slug, system in SYSTEMS.items()}


class Campaign(ids.PublicModel):
    name = models.CharField(max_length=limits.NAME)
    rules = models.CharField("rule system", max_length=20, choices=system_choices)
    options = models.JSONField(default=dict)
    conditions = models.JSONField(
        default=list, help_text="The GM's own, beside the system's ready ones."
    )
    players_edit = models.BooleanField("players may edit their own sheets", default=False)
    roll_record = models.BooleanField("players may see the record of rolls", default=True)
    invite_token = models.CharField(max_length=32, default=ids.token, unique=True)
    spectator_token = models.CharField(max_length=32, default=ids.token, unique=True)
    origin = models.CharField(
        max_length=80,
        blank=True,
        help_text="The demo or file that it was loaded from, so as not to load it twice.",
    )
    archived = models.BooleanField(default=False)
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-created"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("campaign", args=[self.pk])

    @property
    def system(self) -> System:
        return SYSTEMS[self.rules]

    @property
    def own_conditions(self) -> list[Condition]:
        return msgspec.convert(self.conditions, list[Condition])

    def new_fight(self) -> Fight:
        return Fight(rules=self.rules, options=codec.load_options(self.rules, self.options))


class Seat(ids.PublicModel):
    """Someone's place at a campaign's table. A GM's has an account; a player's has a token."""

    class Role(models.TextChoices):
        OWNER = "owner", "GM"
        CO_GM = "co-gm", "Co-GM"
        PLAYER = "player"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="seats")
    role = models.CharField(max_length=10, choices=Role)
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="seats"
    )
    token = models.CharField(max_length=32, default=ids.token, unique=True)
    connected_until = models.DateTimeField(null=True)
    aim = models.JSONField(default=dict, help_text="What a player has selected on their phone.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign", "user"], name="one_seat_for_each_gm"),
            models.CheckConstraint(
                condition=Q(role="player", user__isnull=True)
                | (~Q(role="player") & Q(user__isnull=False)),
                name="only_gms_have_accounts",
            ),
        ]

    def __str__(self) -> str:
        return str(self.user or "A player")

    @property
    def is_gm(self) -> bool:
        return self.role != self.Role.PLAYER

    @property
    def connected(self) -> bool:
        return bool(self.connected_until and self.connected_until > timezone.now())


class JournalEntry(models.Model):
    """What happened to the party outside a fight: rolls, rests and edits."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="journal")
    text = models.TextField()
    secret = models.BooleanField(default=False)
    request = models.CharField(max_length=12, blank=True, help_text="Seen twice, it is a repeat.")
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-pk"]
        verbose_name_plural = "journal entries"

    def __str__(self) -> str:
        return self.text

from django.db import models

from wasteland.campaigns.models import Campaign
from wasteland.ids import PublicModel


class Entry(PublicModel):
    """Something that a campaign owns, or with no campaign is in the shared bestiary."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, null=True, blank=True, editable=False)
    archived = models.BooleanField(default=False)
    version = models.PositiveIntegerField(
        default=0,
        editable=False,
        help_text="Rises with each edit, so that a stale form is noticed.",
    )

    class Meta:
        abstract = True

from django.db import models


class StockReceipt(models.Model):
    """That a stock entry was installed. It outlives the entry, so a deleted one stays deleted."""

    key = models.CharField(primary_key=True, max_length=100, help_text="“weapon:Machete”.")
    entry_id = models.CharField(max_length=12, blank=True)
    version = models.PositiveIntegerField(
        default=0, help_text="The entry's, as installed. Any other means that it was edited."
    )
    digest = models.CharField(max_length=64, help_text="Of what the data files said.")

    def __str__(self) -> str:
        return self.key

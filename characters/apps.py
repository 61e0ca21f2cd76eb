from django.apps import AppConfig


class CharactersConfig(AppConfig):
    name = "characters"
    verbose_name = "Shared bestiary"  # All that the admin shows of this app.

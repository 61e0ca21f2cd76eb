from .models import Character, Sheet


def party_names(character: Sheet) -> set[str]:
    """The names that this character cannot have, casefolded: a fight holds one of each."""
    others = Character.objects.filter(campaign=character.campaign_id, archived=False)
    names = others.exclude(pk=character.pk).values_list("name", flat=True)
    return {name.casefold() for name in names}

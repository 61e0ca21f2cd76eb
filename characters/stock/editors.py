from django.contrib.auth.models import Group, Permission
from django.contrib.contenttypes.models import ContentType

from ..models import CarriedItem, CarriedWeapon, Item, KnownSpell, SkillRank, StatBlock, Weapon

EDITORS = "Bestiary editors"
_EDITED = (StatBlock, Weapon, Item, SkillRank, CarriedWeapon, CarriedItem, KnownSpell)


def found_editors() -> None:
    """Only a new group is given permissions: an owner may since have narrowed them."""
    group, created = Group.objects.get_or_create(name=EDITORS)
    if created:
        types = ContentType.objects.get_for_models(*_EDITED, for_concrete_models=False)
        group.permissions.set(Permission.objects.filter(content_type__in=types.values()))

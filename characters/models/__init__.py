from .gear import CarriedItem, CarriedWeapon, Item, KnownSpell, Weapon
from .sheets import Character, Sheet, SkillRank, StatBlock

__all__ = [
    "CarriedItem",
    "CarriedWeapon",
    "Character",
    "Item",
    "KnownSpell",
    "Sheet",
    "SkillRank",
    "StatBlock",
    "Weapon",
]

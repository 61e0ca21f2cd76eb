from .gear import CarriedItem, CarriedWeapon, Item, KnownSpell, Weapon
from .sheets import Character, Sheet, SkillRank, StatBlock
from .stock import StockReceipt

__all__ = [
    "CarriedItem",
    "CarriedWeapon",
    "Character",
    "Item",
    "KnownSpell",
    "Sheet",
    "SkillRank",
    "StatBlock",
    "StockReceipt",
    "Weapon",
]

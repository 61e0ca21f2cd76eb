from .gear import ITEM_FIELDS, SPELL_FIELDS, WEAPON_FIELDS, CarriedForm, ListedForm, NamedRows
from .sheets import SheetForm
from .versioned import VersionedForm

__all__ = [
    "ITEM_FIELDS",
    "SPELL_FIELDS",
    "WEAPON_FIELDS",
    "CarriedForm",
    "ListedForm",
    "NamedRows",
    "SheetForm",
    "VersionedForm",
]

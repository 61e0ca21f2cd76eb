import pytest

from tests.factories import encounter_from

PISTOL = {"name": "9mm pistol", "skill": "guns", "damage": "16"}


@pytest.fixture
def fight_of(gm):
    """Amber and Brass against Grapeshot, with Magpie hidden. `secrets` are Grapeshot's."""

    def make(*steps, rules="warden", **secrets):
        combatants = [
            {"name": "Amber", "side": "party", "weapons": [PISTOL]},
            {"name": "Brass", "side": "party", "weapons": [PISTOL]},
            {
                "name": "Grapeshot",
                "side": "enemy",
                "hp": 5000,
                "dt": 8,
                "weapons": [PISTOL],
                **secrets,
            },
            {"name": "Magpie", "side": "enemy", "hidden": True},
        ]
        order = {"do": "initiative", "dice": {"Amber": 9, "Brass": 7, "Grapeshot": 5, "Magpie": 3}}
        options = {"criticals": "off"} if rules == "warden" else {}
        return encounter_from(
            {
                "rules": rules,
                "options": options,
                "combatants": combatants,
                "steps": [order, *steps],
            },
            gm=gm,
        )

    return make

"""A GM at the dashboard: each method is a request that the page's own buttons make."""

from encounters.play.drafts import current_fight
from tests.factories import PISTOL, POTION, encounter_from
from tests.forms import form_data

HTMX = {"HX-Request": "true"}
STIM = {"name": "Mend", "heals": "5"}


class Board:
    def __init__(self, client, encounter):
        self.client, self.encounter = client, encounter
        self.url = encounter.get_absolute_url()

    @property
    def fight(self):
        self.encounter.refresh_from_db()
        return current_fight(self.encounter)

    def __getitem__(self, name):
        return self.fight[name]

    def open(self, verb, **params):
        return self.client.get(f"{self.url}do/{verb}/", params, headers=HTMX)

    def post(self, verb, **params):
        return self.client.post(f"{self.url}do/{verb}/", params, headers=HTMX)

    def do(self, verb, **params):
        return accepted(self.post(verb, **params))

    def submit(self, verb, changes, **params):
        """Open the dialog, change some of its fields and send it."""
        return self.post(verb, **form_data(self.open(verb, **params)) | changes)

    def undo(self, **params):
        return self.client.post(f"{self.url}undo/", params, headers=HTMX)

    def redo(self, **params):
        return self.client.post(f"{self.url}redo/", params, headers=HTMX)


def accepted(response):
    form = response.context.get("form")
    assert response.status_code == 200, response.context.get("refusal") or form.errors
    return response


def skirmish_file(rules, *, rolled=True):
    """Amber goes first, then Brass, Raider 1 and Raider 2."""
    armed = {"hp": 100, "skills": {"guns": 60}, "weapons": [PISTOL]}
    names = ("Amber", "Brass", "Raider 1", "Raider 2")
    dice = (9, 7, 4, 1) if rules == "warden" else (10, 30, 60, 90)
    return {
        "name": "Skirmish",
        "rules": rules,
        "combatants": [
            armed | {"name": "Amber", "side": "party", "items": [POTION], "spells": [STIM]},
            armed | {"name": "Brass", "side": "party"},
            armed | {"name": "Raider 1", "side": "enemy"},
            armed | {"name": "Raider 2", "side": "enemy"},
        ],
        "steps": [{"do": "initiative", "dice": dict(zip(names, dice, strict=True))}] * rolled,
    }


def skirmish(client, gm, rules="warden", *, rolled=True, start=True):
    return Board(client, encounter_from(skirmish_file(rules, rolled=rolled), gm=gm, start=start))

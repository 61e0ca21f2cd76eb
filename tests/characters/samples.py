"""What people paste, and how the import page is driven."""

SHEET = """\
Name: Tin Whistle
Level: 3
STR 6 PER 7 END 6 CHA 4 INT 5 AGI 8 LCK 4
Guns: 45
Weapons
Beam pistol, damage 12++, 2 AP
"""
WEAPONS = "Name,Skill,Damage,AP\nBent pipe,melee,{},2\n"


def enemies(*names, hp=40, agility=5):
    rows = (f"{name},2,5,5,5,5,5,{agility},5,{hp},30,Zip gun,guns,9\n" for name in names)
    header = "Name,Level,STR,PER,END,CHA,INT,AGI,LCK,HP,Guns,Weapon,Weapon Skill,Damage\n"
    return header + "".join(rows)


def preview_and_save(client, url, text, **choices):
    seal = client.post(url, {"text": text, **choices}).context["form"].seal()
    return client.post(url, {"text": text, "save": seal, **choices})

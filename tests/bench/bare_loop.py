"""The forecast's baseline: the raider camp with no magazines, conditions or choices."""

from random import Random

from wasteland.rules import engine


def bare_loop(fight, runs):
    table = engine.scratch(fight)
    cast = []
    for each in table.fight.roster:
        means = table.means(each, each.drawn)
        shots = table.system.budget(fight, each) // means.cost
        damage = means.damage
        cast.append(
            (
                each.side == "party",
                each.score("perception"),
                shots,
                50 - means.aim,
                damage.fixed,
                damage.dice,
            )
        )
    dts = [each.dt() for each in fight.roster]
    full = [each.hp for each in fight.roster]
    random, wins = Random(1).random, 0
    for _ in range(runs):
        hp = full[:]
        order = sorted(range(len(cast)), key=lambda n: -cast[n][1] - random() * 10)
        standing = [[n for n in order if not cast[n][0]], [n for n in order if cast[n][0]]]
        while standing[0] and standing[1]:
            for n in order:
                if hp[n] <= 0:
                    continue
                party, _, shots, least, fixed, dice = cast[n]
                foes = standing[not party]
                for _ in range(shots):
                    if not foes:
                        break
                    die = int(random() * 100) + 1
                    if die >= least:
                        target, damage = foes[n % len(foes)], fixed
                        for sides in dice:
                            damage += int(random() * sides) + 1
                        hp[target] -= max(0, damage * (2 if die >= 96 else 1) - dts[target])
                        if hp[target] <= 0:
                            foes.remove(target)
        wins += not standing[0]
    return wins / runs

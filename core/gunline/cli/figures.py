"""What the commands `odds` and `simulate` print."""

from fractions import Fraction

from gunline.cli.screen import Screen, write_json
from gunline.lab.odds import Odds
from gunline.lab.simulate import Tally
from gunline.model.names import counted
from gunline.rules.setup import Setup

_LOSSES_SHOWN = 10


def show_odds(odds: Odds, *, as_json: bool) -> None:
    if as_json:
        damage = [{"share": str(share), "chance": str(chance)} for share, chance in odds.damage.items()]
        figures = {"hit": str(odds.hit), "sunk": str(odds.sunk), "damage": damage, "exact": odds.exact}
        write_json(
            {
                "attack": odds.attack,
                **{name: str(chance) for name, chance in odds.milestones.items()},
                **figures,
                "working": odds.working,
            }
        )
        return
    screen = Screen()
    screen.say(odds.attack, "bold")
    for line in odds.working:
        screen.say(line)
    screen.say()
    rows = [(name.replace("_", " ").capitalize(), chance) for name, chance in odds.milestones.items()]
    rows += [("Hit", odds.hit), ("Sunk", odds.sunk)]
    rows += [
        (f"Loses {float(share):.0%} of her boxes", chance) for share, chance in odds.damage.items() if 0 < share < 1
    ]
    rows.append(("Loses no boxes", odds.damage.get(Fraction(0), Fraction(0))))
    screen.table([""] * 3, [[label, str(chance), f"{float(chance):6.1%}"] for label, chance in rows])


def show_tally(setup: Setup, tally: Tally, *, as_json: bool) -> None:
    names = {berth.id: berth.particulars.name for berth in setup.berths}
    wins = {side: tally.wins[side] for side in setup.sides}
    screen = Screen(as_json=as_json)
    for notice in setup.notices():
        screen.paragraph(notice, "yellow")
    if as_json:
        counts = {
            name: getattr(tally, name)
            for name in ("games", "draws", "ship_turns", "seconds", "seed", "all_sides_hit", "came_to_battle")
        }
        write_json({**counts, "wins": wins, "sunk": {name: tally.sunk[ship] for ship, name in names.items()}})
        return
    screen.heading(f"{setup.scenario.title} under {setup.rules.id}: {counted(tally.games, 'game')} between bots")
    rows = [(f"{setup.sides[side].name} wins", count) for side, count in wins.items()]
    rows += [("Draws", tally.draws), ("Every side hit", tally.all_sides_hit)]
    rows += [("Came to battle", tally.came_to_battle)] if setup.sea else []
    losses = sorted(tally.sunk.items(), key=lambda loss: (-loss[1], loss[0]))[:_LOSSES_SHOWN]
    rows += [(f"{names[ship]} lost", count) for ship, count in losses]
    screen.table([""] * 3, [[label, str(count), f"{count / tally.games:4.0%}"] for label, count in rows])
    screen.say(
        f"{tally.turns / tally.games:.1f} turns a game; {tally.ship_turns:,} ship-turns in {tally.seconds:.1f} s."
    )
    screen.say(
        f"Seeds {tally.seed} to {tally.seed + tally.games - 1}: 'gunline play' with one of them tells that game."
    )

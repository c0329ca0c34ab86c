"""Measures how often Hood is lost at the Denmark Strait, and how often shells hit, for the manual."""

from collections import Counter

import gunline

GAMES = 500
SHELLS_A_GUN = 5  # in a turn, as in the model behind the tables
HISTORICAL_TURNS = 3  # the real action lasted about so long


def measure() -> None:
    setup, lost, shells, hits = gunline.load("denmark-strait"), Counter[int](), Counter[str](), Counter[str]()
    for seed in range(GAMES):
        with gunline.start(setup, seed=seed, bots={"all": "captain"}) as game:
            game.run()
            for event in game.events("umpire"):
                if event.kind == "loss" and event.data["ship"] == "hood":
                    lost[event.turn] += 1
                elif event.kind == "shot" and event.data["weapon"] == "main" and event.turn <= HISTORICAL_TURNS:
                    salvos = (step.result.partition("(")[2] for step in event.working if step.purpose == "to hit")
                    shells[str(event.data["firer"])] += SHELLS_A_GUN * sum(int(each.split()[0]) for each in salvos)
                    hits[str(event.data["firer"])] += int(str(event.data["hits"]))
    for turn in (3, 10):
        print(f"Hood lost by turn {turn}: {sum(lost[each] for each in range(turn + 1)) / GAMES:.0%}")
    for ship, fired in shells.items():
        print(f"{ship}: {hits[ship] / GAMES:.1f} hits from {fired / GAMES:.0f} shells, {hits[ship] / fired:.1%}")


if __name__ == "__main__":
    measure()

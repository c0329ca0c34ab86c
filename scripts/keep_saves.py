"""Writes a finished and a half-played save of each rule family, for tests that later releases still open them.

Run it once for each new format. It never replaces the saves of one that is kept already.
"""

import hashlib
import json
import sys
from pathlib import Path

import gunline
from gunline.game.save import FORMAT

FOLDER = Path(__file__).resolve().parents[1] / f"tests/saves/format-{FORMAT}"
FAMILIES = {  # a scenario, its rules, and how many answers make half a game
    "d10": ("dogger-bank", "d10", 25),
    "jutland": ("jutland-solitaire", "jutland-advanced", 20),
    "gq": ("carrier-duel", "gq2", 20),
    "gq3": ("denmark-strait", "gq3", 20),
    "tirpitz": ("tirpitz", "tirpitz", 14),
    "campaign": ("java-sea", "gq2", 12),
}


def digest(game: gunline.Game) -> dict[str, object]:
    """What the players had in front of them."""
    view = game.view("umpire")
    ships = [(each.name, each.fate, each.position, [row.marked for row in each.log]) for each in view.ships.values()]
    story = [(each.text, each.audience, [step.faces for step in each.working]) for each in view.events]
    return {
        "finished": game.finished,
        "moment": f"{view.stage} {view.turn}",
        "events": len(story),
        "story": hashlib.sha256(json.dumps(story).encode()).hexdigest(),
        "ships": hashlib.sha256(json.dumps(ships).encode()).hexdigest(),
        "answers": len(game.history()),
        "asked": [each.title for each in view.prompts if each.given is None],
    }


def _keep(family: str, how: str) -> dict[str, object]:
    scenario, rules, answers = FAMILIES[family]
    setup = gunline.load(scenario, rules)
    bots = {each.side: "captain" for each in setup.squadrons[:1] if len({s.side for s in setup.squadrons}) > 1}
    with gunline.start(setup, seed=2, bots=bots, dice="table", save=FOLDER / f"{family}-{how}.gunline") as game:
        game.run()
        for _ in range(answers):
            prompt = next(each for each in game.prompts("umpire") if each.given is None)
            game.answer(prompt.side, prompt.id)
        while how == "finished" and not game.finished:
            game.call_time(["umpire"])
        return digest(game)


if __name__ == "__main__":
    if FOLDER.exists():
        sys.exit(f"{FOLDER.name} is kept already. Raise the format first.")
    contents = {f"{family}-{how}": _keep(family, how) for family in FAMILIES for how in ("half", "finished")}
    (FOLDER / "contents.json").write_text(json.dumps(contents, indent=1) + "\n", encoding="utf-8")

"""Many games between bots, with no text and no save."""

import json
import time
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from gunline.bots import BOTS
from gunline.errors import GunlineError, RuleError
from gunline.game import automatic
from gunline.game.installed import Installed
from gunline.game.loading import restore_setup
from gunline.model.state import State
from gunline.phases.cycle import play_phase
from gunline.rules.battle import Battle
from gunline.rules.forms import Orders
from gunline.rules.procedures import drive
from gunline.rules.questions import solve
from gunline.rules.requests import Decide, Measure, Roll
from gunline.rules.setup import Setup


@dataclass
class Tally:
    """What a run of games came to. Game number n of it is the game that `play` gives with the seed `seed + n`."""

    seed: int = 0
    games: int = 0
    wins: Counter[str] = field(default_factory=Counter)
    draws: int = 0
    turns: int = 0
    ship_turns: int = 0
    all_sides_hit: int = 0
    """Games in which every side was hit at least once."""
    came_to_battle: int = 0
    sunk: Counter[str] = field(default_factory=Counter)
    seconds: float = 0

    def count(self, state: State) -> None:
        assert state.outcome
        ships = state.ships.values()
        self.games += 1
        self.wins.update([state.outcome.winner] if state.outcome.winner else [])
        self.draws += not state.outcome.winner
        self.turns += state.stages[0].turn
        self.ship_turns += state.ship_turns
        self.all_sides_hit += {ship.side for ship in ships if ship.hits_taken} == {ship.side for ship in ships}
        self.came_to_battle += state.ship_turns > 0
        self.sunk.update(ship.id for ship in ships if ship.fate)

    def add(self, other: "Tally") -> None:
        for name in ("games", "wins", "draws", "turns", "ship_turns", "all_sides_hit", "came_to_battle", "sunk"):
            setattr(self, name, getattr(self, name) + getattr(other, name))


def play_out(setup: Setup, seed: int, bots: Mapping[str, str]) -> State:
    """One whole game."""
    battle = Battle(setup, setup.new_state())

    def respond(request: Roll | Decide | Measure) -> Any:
        if isinstance(request, Roll):
            return automatic.throw(battle, seed, request)
        if isinstance(request, Measure):
            return solve(request.questions, battle.plot)
        orders: dict[str, Orders] = {}
        for side in dict.fromkeys(part.side for part in request.parts):
            orders |= automatic.bot_orders(battle, seed, BOTS[bots[side]] if side in bots else _absent, request, side)
        return orders

    while not battle.state.outcome:
        drive(lambda: play_phase(battle), respond)
    return battle.state


def _absent(bridge: automatic.Bridge) -> dict[str, Orders]:
    """There is no umpire in the lab, so whatever he is asked takes its default."""
    return {}


def run_games(setup: Setup, games: int, seed: int, bots: Mapping[str, str], jobs: int) -> Tally:
    started, seeds = time.perf_counter(), range(seed, seed + games)
    if (jobs := min(jobs, games)) <= 1:
        tally = _play_each(setup, seeds, bots)
    else:
        from joblib import Parallel, delayed  # slow to import, and most commands never need it

        documents, batches = json.dumps(setup.documents), min(games, 4 * jobs)
        tally = Tally()
        for part in Parallel(jobs)(delayed(_in_worker)(documents, seeds[n::batches], bots) for n in range(batches)):
            tally.add(part)
    tally.seed, tally.seconds = seed, time.perf_counter() - started
    return tally


def _play_each(setup: Setup, seeds: range, bots: Mapping[str, str]) -> Tally:
    tally = Tally()
    for seed in seeds:
        try:
            tally.count(play_out(setup, seed, bots))
        except Exception as error:
            reason = error if isinstance(error, GunlineError) else repr(error)
            raise RuleError(f"The game with seed {seed} failed: {reason}") from error
    return tally


def _in_worker(documents: str, seeds: range, bots: Mapping[str, str]) -> Tally:
    return _play_each(_setup_from(documents), seeds, bots)


@lru_cache(maxsize=1)
def _setup_from(documents: str) -> Setup:
    return restore_setup(Installed(), json.loads(documents), "the simulation")

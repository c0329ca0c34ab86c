"""Rough odds that any officer would know: what a kind of ship can do to another at a range."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from itertools import count
from typing import TypeAlias

from gunline.model.particulars import Rating, Weapon, WeaponKind
from gunline.phases.attack import Attacks
from gunline.phases.trial import Result, Trial
from gunline.rules import hookspecs
from gunline.rules.dice import Throw
from gunline.rules.requests import Roll
from gunline.rules.setup import Setup

_Faces: TypeAlias = tuple[tuple[int, ...], ...]
_RUNS = 40
_STRIDES = (0.618034, 0.414214, 0.732051, 0.236068, 0.645751, 0.316625, 0.605551)


@dataclass(frozen=True, slots=True)
class Prospect:
    hit: float = 0
    """The chance of a hit."""
    harm: float = 0
    """The share of the target that one attack destroys on average."""


class Prospects:
    """Estimates from trials of fresh ships. They depend on the set-up alone, so they give away nothing of a game."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._known: dict[Hashable, Prospect] = {}
        # The first ship of each kind speaks for it, so that no estimate depends on who asked first.
        ships = [(berth.particulars, setup.ratings[berth.id]) for berth in setup.berths]
        self._firers = {ship[1].armament: ship for ship in reversed(ships)}
        self._targets = {ship[1].build: ship for ship in reversed(ships)}
        prices = {
            key: setup.rules.hooks.first(hookspecs.price_ship, setup.rules, each) for key, each in setup.ratings.items()
        }
        self.worth = {berth.id: prices[berth.id] or berth.particulars.displacement for berth in setup.berths}
        """Of each ship: her points, if these rules have them, and otherwise her tons."""
        listed = (each.settings for each in reversed(setup.rules.phases.values()))
        self.settings: dict[WeaponKind, Attacks] = {each.kind: each for each in listed if isinstance(each, Attacks)}

    @classmethod
    def of(cls, setup: Setup) -> "Prospects":
        return setup.kept(cls, lambda: cls(setup))

    def estimate(self, firer: Rating, weapon: Weapon, target: Rating, yards: float, arc: str, aspect: str) -> Prospect:
        if yards > weapon.reach:
            return _HOPELESS
        step = 200 if yards < 4000 and weapon.kind == "torpedo" else 2000
        band = (yards // step + 0.5) * step
        key = firer.armament, weapon.name, target.build, band, arc, aspect
        if (prospect := self._known.get(key)) is None:
            ships = self._firers[firer.armament], self._targets[target.build]
            trial = Trial(self._setup, *ships, weapon, min(band, weapon.reach), arc, aspect)
            prospect = self._known[key] = _sample(trial)
        return prospect


_HOPELESS = Prospect()


def _sample(trial: Trial) -> Prospect:
    if trial.refusal():
        return _HOPELESS
    rolls: dict[_Faces, Roll] = {}
    ends: dict[_Faces, Result] = {}
    results = [_run_once(trial, _spread_dice(run), rolls, ends) for run in range(_RUNS)]
    return Prospect(sum(each.hits > 0 for each in results) / _RUNS, sum(each.harm for each in results) / _RUNS)


def _run_once(
    trial: Trial, dice: Callable[[Roll], Throw], rolls: dict[_Faces, Roll], ends: dict[_Faces, Result]
) -> Result:
    """One run. Most repeat an earlier one's dice, so the rule code is run only for a new fall."""
    path: _Faces = ()
    while path in rolls:
        path += (dice(rolls[path]).faces,)
    if path not in ends:
        known, path = list(path), ()

        def throw(roll: Roll) -> Throw:
            nonlocal path
            rolls[path] = roll
            path += (known.pop(0) if known else dice(roll).faces,)
            return Throw(path[-1])

        result = trial.run(throw)
        ends[path] = result
    return ends[path]


def _spread_dice(run: int) -> Callable[[Roll], Throw]:
    """Dice that cover their faces evenly over the runs. Few runs are then enough, and nearer is never worse by luck."""
    thrown = count()

    def share() -> float:
        die = next(thrown)
        return (run + 0.5) / _RUNS if die == 0 else (run + 1) * (die * _STRIDES[die % len(_STRIDES)]) % 1

    return lambda roll: Throw(tuple(int(share() * roll.dice.sides) + 1 for _ in range(roll.dice.count)))

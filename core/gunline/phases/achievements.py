"""Judging a scenario's own victory conditions."""

from collections.abc import Iterator

from gunline.content.muster import ship_id
from gunline.content.victory import Achievement, Exits, Scoring, Slowed
from gunline.model.geometry import SLACK
from gunline.model.names import counted, listing
from gunline.model.state import Outcome, Ship
from gunline.model.units import show_number
from gunline.phases.formation import ship_limits
from gunline.rules.battle import Battle

_Claim = tuple[bool, str]
"""Whether something is so, and how to say it."""


def by_conditions(battle: Battle) -> Outcome | None:
    """The first condition that one side alone has met."""
    for condition in battle.setup.scenario.victory:
        sides = [condition.side] if condition.side else list(battle.setup.sides)
        claims = {side: [claim for each in condition.when for claim in _claims(battle, side, each)] for side in sides}
        met = [side for side in sides if all(true for true, _ in claims[side])]
        if len(met) == 1:
            reason = f"The {battle.side_name(met[0])} side {listing(words for _, words in claims[met[0]])}."
            return Outcome(met[0], reason, condition.result)
    return None


def points(battle: Battle, side: str) -> float:
    scoring, total = battle.setup.scenario.scoring or Scoring(), 0.0
    for ship in battle.ships():
        stated = [scoring.worth.get(each) for each in _known_as(ship)]
        worth = sum(ship.particulars.displacement / 1000 / len(stated) if each is None else each for each in stated)
        if ship.side != side:
            sunk = _sunk(battle, ship) / len(stated)
            total += worth * (sunk + scoring.damage * max(battle.damage_here(ship) - sunk, 0))
        elif ship.left_by:
            total += worth * scoring.exit.get(side, 0)
    return round(total, 1)


def _known_as(ship: Ship) -> list[str]:
    """A counter answers to the names of the ships that it stands for."""
    return list(map(ship_id, ship.particulars.members)) or [ship.id]


def _sunk(battle: Battle, ship: Ship) -> int:
    """A counter loses the ships that it stands for one by one."""
    size = len(ship.particulars.names)
    return size if ship.is_lost else min(int(size * battle.damage_here(ship) + SLACK), size - 1)


def _claims(battle: Battle, side: str, wanted: Achievement) -> Iterator[_Claim]:
    every = battle.ships() + [battle.ship(each) for division in battle.stage.expected for each in division.ships]
    own, enemy = [ship for ship in every if ship.side == side], [ship for ship in every if ship.side != side]
    yield from _by_count(battle, own, enemy, wanted)
    yield from _by_name(battle, own, enemy, wanted)
    if wanted.points_at_least is not None or wanted.leads_by is not None:
        scored, best = points(battle, side), max(points(battle, each) for each in battle.setup.sides if each != side)
        enough = wanted.points_at_least is None or scored >= wanted.points_at_least
        ahead = wanted.leads_by is None or round(scored - best, 1) >= wanted.leads_by
        yield enough and ahead, f"scored {show_number(scored)} points against {show_number(best)}"


def _by_count(battle: Battle, own: list[Ship], enemy: list[Ship], wanted: Achievement) -> Iterator[_Claim]:
    harmed = sum(max(_sunk(battle, ship), 1) for ship in enemy if ship.harmed)
    sunk, lost = (sum(_sunk(battle, ship) for ship in ships) for ships in (enemy, own))
    if wanted.enemy_destroyed:
        yield all(ship.is_lost for ship in enemy), "destroyed the enemy"
    if wanted.survives_turns is not None:
        survived = max((ship.lost_on - 1 if ship.is_lost and ship.lost_on else battle.turn for ship in own), default=0)
        escaped = any(ship.left_by for ship in own)
        yield (
            escaped or survived >= wanted.survives_turns,
            "got away" if escaped else f"survived {counted(survived, 'turn')}",
        )
    if wanted.harmed_at_least is not None:
        yield harmed >= wanted.harmed_at_least, f"sank or damaged {counted(harmed, 'ship')}"
    if wanted.sank_at_least is not None:
        yield sunk >= wanted.sank_at_least, f"sank {counted(sunk, 'ship')}"
    if wanted.harmed_as_many_as_lost:
        yield harmed >= lost, f"lost {counted(lost, 'ship')} against {harmed} of the enemy's harmed"


def _by_name(battle: Battle, own: list[Ship], enemy: list[Ship], wanted: Achievement) -> Iterator[_Claim]:
    if wanted.sank:
        named = _named(enemy, wanted.sank)
        yield bool(named) and all(ship.is_lost for ship in named), f"sank {listing(ship.name for ship in named)}"
    if wanted.keeps:
        named = _named(own, wanted.keeps)
        yield bool(named) and not any(ship.is_lost for ship in named), f"kept {listing(ship.name for ship in named)}"
    if wanted.slowed:
        yield _slowed(battle, enemy, wanted.slowed)
    if wanted.exits:
        yield _exited(own, wanted.exits)


def _named(ships: list[Ship], ids: list[str]) -> list[Ship]:
    return [ship for ship in ships if set(ids) & set(_known_as(ship))]


def _slowed(battle: Battle, enemy: list[Ship], wanted: Slowed) -> _Claim:
    for ship in _named(enemy, [wanted.ship]):
        if ship.is_lost:
            return True, f"sank {ship.name}"
        knots = ship_limits(battle, ship).fastest
        deed = f"slowed {ship.name} to {show_number(knots, 1)} kn" if knots else f"stopped {ship.name}"
        return knots < wanted.below, deed
    return False, ""


def _exited(own: list[Ship], wanted: Exits) -> _Claim:
    gone = [ship for ship in own if ship.left_by == wanted.edge]
    count = sum(each in wanted.ships or not wanted.ships for ship in gone for each in _known_as(ship))
    return count >= (
        wanted.at_least or len(wanted.ships) or 1
    ), f"got {counted(count, 'ship')} off the {wanted.edge} edge"

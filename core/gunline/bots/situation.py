"""How a battle stands for one side: who can hurt whom, and how much risk is worth taking."""

from dataclasses import dataclass

from gunline.bots.appraisal import Appraisal
from gunline.content.victory import Achievement, Exits
from gunline.game.automatic import Bridge
from gunline.game.view import ShipView
from gunline.model.geometry import Point, ahead, distance
from gunline.model.state import BATTLE
from gunline.phases.movement import Movement
from gunline.phases.prospects import Prospects

# What a loss of his own counts for, against the same loss to the enemy.
_PRESSING, _BEHIND, _LEVEL, _AHEAD = 0.1, 0.5, 1, 2
_GUARDING, _DENYING = 3, 6
_DECISIVE = 10_000  # yards
_HORIZON = 60_000
_MARGIN = 0.8
_HOPELESS = 0.35  # opening odds, where losses decide
_OPENING = "opening odds"
_HARMED = 0.33  # of a ship, that is spent on her before she counts as harmed
_LEAD = 0.08  # of a fleet
_ENGAGED = 6000  # yards beyond its guns' reach within which a division draws some of an enemy's fire


@dataclass(slots=True)
class Group:
    """A division, as it will stand after one move and after two."""

    pattern: ShipView
    """Its best ship."""
    strength: float
    """Its guns, counted in undamaged ships like her."""
    worth: float
    ships: list[ShipView]
    next: Point
    later: Point
    opposed: int = 0
    """For an enemy, the number of ships among which its fire is spread."""


def position(ship: ShipView) -> Point:
    assert ship.position is not None, "bots play only on screen"
    return ship.position


class Situation:
    def __init__(self, bridge: Bridge) -> None:
        self.appraisal = Appraisal.of(bridge.setup)
        self.movement = Movement.of(bridge.setup.rules)
        self.per_knot = self.movement.yards(bridge.setup.rules, 1)
        self.worth = Prospects.of(bridge.setup).worth
        divisions: dict[str, list[ShipView]] = {}
        whole, lost = [1.0, 1.0], [0.0, 0.0]
        for ship in bridge.view.ships.values():
            theirs, value = ship.side != bridge.side, self.worth[ship.id]
            whole[theirs], lost[theirs] = whole[theirs] + value, lost[theirs] + value * ship.damage
            if not ship.fate:
                divisions.setdefault(ship.division, []).append(ship)
        self.own_fleet, self.enemy_fleet = whole
        self.enemies = [ship for ships in divisions.values() for ship in ships if ship.side != bridge.side]
        self._by_division = {key: self.group(ships) for key, ships in divisions.items()}
        groups = self._by_division.values()
        self.groups = [each for each in groups if each.pattern.side != bridge.side]
        ours = [each for each in groups if each.pattern.side == bridge.side]
        self._foes = {each.ships[0].division: self._foes_near(each.next) for each in ours}
        for own in ours:
            for enemy in self._foes[own.ships[0].division]:
                if distance(enemy.next, own.next) < self.appraisal.curve(enemy.pattern, own.pattern).reach + _ENGAGED:
                    enemy.opposed += len(own.ships)
        aims = _aims(bridge)
        self.exits = next((each.exits for each in aims if each.exits), None)
        odds = self._odds(ours, bridge.view.visibility) if bridge.setup.scenario.victory and ours and self.groups else 1
        # By Lanchester's square law, these are the odds at which so much is destroyed before his own fleet is.
        needed = max((self._needed(each, bridge) for each in aims if self.groups), default=0)
        self.is_forlorn = odds < _MARGIN * needed * (2 - needed)
        """Whether he is too weak to do what the scenario asks, and can hope only to deny the enemy."""
        if not bridge.setup.scenario.victory and bridge.setup.scenario.opens_with == BATTLE and ours and self.groups:
            if bridge.view.turn == 1 or _OPENING not in bridge.memory:
                bridge.memory[_OPENING] = (
                    1 if self._are_torpedo_craft(ours) else self._odds(ours, bridge.view.visibility)
                )
            self.is_forlorn = bridge.memory[_OPENING] < _HOPELESS
        lead = lost[1] / whole[1] - lost[0] / whole[0]
        is_done = not needed and any(each.sank or each.sank_at_least or each.harmed_at_least for each in aims)
        if self.is_forlorn or is_done:
            self.caution: float = _DENYING
        else:
            self.caution = _GUARDING if _is_hunted(bridge) and odds < 1 else _caution(aims, lead)

    def _foes_near(self, point: Point) -> list[Group]:
        """The enemy divisions that could matter soon, nearest first. If none could, the nearest."""
        ranged = [(distance(point, each.next), number) for number, each in enumerate(self.groups)]
        near = sorted([each for each in ranged if each[0] < _HORIZON]) or ([min(ranged)] if ranged else [])
        return [self.groups[number] for _, number in near]

    def own_group(self, ships: list[ShipView]) -> Group:
        """A whole division, or a ship that is leaving one."""
        whole = self._by_division[ships[0].division]
        return whole if len(ships) == len(whole.ships) else self.group(ships)

    def foes_of(self, ship: ShipView) -> list[Group]:
        return self._foes[ship.division]

    def _are_torpedo_craft(self, ours: list[Group]) -> bool:
        """The odds count only guns, and so say nothing of these."""
        biggest = max(self.groups, key=lambda each: self.worth[each.pattern.id]).pattern
        return all(self.appraisal.torpedo_attack(each.pattern, biggest) for each in ours)

    def _odds(self, ours: list[Group], visibility: float | None) -> float:
        yards = min(_DECISIVE, visibility or _DECISIVE)
        return self._rate(ours, self.groups, yards) / (self._rate(self.groups, ours, yards) or 1e-9)

    def _rate(self, firers: list[Group], targets: list[Group], yards: float) -> float:
        """The share of the targets that is destroyed in a turn."""
        whole = sum(each.worth for each in targets)
        pairs = ((each, other) for each in firers for other in targets)
        return (
            sum(self.appraisal.gunfire(a.pattern, b.pattern, yards) * a.strength * b.worth for a, b in pairs) / whole**2
        )

    def _needed(self, aim: Achievement, bridge: Bridge) -> float:
        """The share of the enemy afloat that must still be destroyed."""
        gone = [each for each in bridge.view.ships.values() if each.side != bridge.side and each.fate]
        left = sorted((self.worth[each.id] * (1 - each.damage), each.id) for each in self.enemies)
        if aim.enemy_destroyed:
            work = sum(each for each, _ in left)
        else:
            work = sum(each for each, _ in left[: max((aim.sank_at_least or 0) - len(gone), 0)])
            work += sum(each for each, key in left if key in aim.sank)
        unharmed = sorted(self.worth[each.id] for each in self.enemies if not each.damage)
        more = (aim.harmed_at_least or 0) - len(gone) - len(self.enemies) + len(unharmed)
        return max(work, _HARMED * sum(unharmed[: max(more, 0)])) / sum(each.worth for each in self.groups)

    def group(self, ships: list[ShipView]) -> Group:
        pattern, best, total, sound = ships[0], 0.0, 0.0, 0.0
        for ship in ships:
            if (worth := self.worth[ship.id]) > best:
                pattern, best = ship, worth
            total, sound = total + worth, sound + worth * (1 - ship.damage / 2)
        return Group(pattern, sound / best, total, ships, self.expected(ships[0]), self.expected(ships[0], 2))

    def expected(self, ship: ShipView, moves: float = 1) -> Point:
        return ahead(position(ship), ship.heading or 0, ship.speed * self.per_knot * moves)

    def way_out(self, ships: list[ShipView]) -> Exits | None:
        """The exit that these ships should make for, if they should."""
        wanted = self.exits and (not self.exits.ships or any(ship.id in self.exits.ships for ship in ships))
        return self.exits if wanted else None


def _aims(bridge: Bridge) -> list[Achievement]:
    """What the last condition open to this side asks, since the last is usually the easiest."""
    open_to = [each for each in bridge.setup.scenario.victory if each.side in (None, bridge.side)]
    return open_to[-1].when if open_to else []


def _is_hunted(bridge: Bridge) -> bool:
    """Whether the enemy wins by hurting ships of his that the scenario names."""
    theirs = (aim for each in bridge.setup.scenario.victory if each.side != bridge.side for aim in each.when)
    return any(aim.slowed or aim.sank for aim in theirs)


def _caution(aims: list[Achievement], lead: float) -> float:
    attack = any(
        each.enemy_destroyed or each.sank or each.slowed or each.sank_at_least or each.harmed_at_least for each in aims
    )
    survive = any(each.survives_turns or each.keeps or each.exits or each.harmed_as_many_as_lost for each in aims)
    if attack or survive:
        return _LEVEL if attack and survive else _PRESSING if attack else _AHEAD
    return _AHEAD if lead > _LEAD else _BEHIND if lead < -_LEAD else _LEVEL

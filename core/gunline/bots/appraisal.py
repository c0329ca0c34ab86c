"""What a captain knows of ships in general: the damage to be had from each weapon."""

from collections.abc import Sequence

from gunline.game.view import ShipView
from gunline.model.geometry import Arcs, Point, bearing, distance
from gunline.model.particulars import Rating, Weapon
from gunline.phases.prospects import Prospects
from gunline.rules.setup import Setup

_SLOT = 500  # yards within which gunfire counts as the same
_CLOSE = 500  # yards at which a torpedo attack is judged
CLOSEST_DUEL = 5000
_GUNS_TOO_WEAK = 2


class Curve:
    """The share of one kind of ship that another's guns destroy in a turn, on average."""

    def __init__(self, prospects: Prospects, ship: Rating, target: Rating) -> None:
        settings = prospects.settings.get("gun")
        self._prospects, self._ship, self._target = prospects, ship, target
        self._guns = [each for each in ship.weapons if each.kind == "gun" and settings]
        self._arcs = settings.sectors if settings else Arcs((("", 0, 360),))
        self._beam = self._arcs.at(90)
        self._known: dict[tuple[float, str], float] = {}
        self.reach = max((each.reach for each in self._guns), default=0)

    def at(self, yards: float, off_bow: float | None = None) -> float:
        """Broadside to broadside, unless the target is so many degrees off the bow."""
        if yards > self.reach:
            return 0
        key = yards // _SLOT, self._beam if off_bow is None else self._arcs.at(off_bow)
        if (share := self._known.get(key)) is None:
            estimate, yards = self._prospects.estimate, key[0] * _SLOT + 1
            each = (estimate(self._ship, gun, self._target, yards, key[1], self._beam).harm for gun in self._guns)
            share = self._known[key] = sum(each)
        return share


class Appraisal:
    def __init__(self, prospects: Prospects) -> None:
        self._prospects = prospects
        self._curves: dict[tuple[str, str], Curve] = {}

    @classmethod
    def of(cls, setup: Setup) -> "Appraisal":
        return setup.kept(cls, lambda: cls(Prospects.of(setup)))

    def curve(self, ship: ShipView, target: ShipView) -> Curve:
        key = ship.rating.armament, target.rating.build
        return self._curves.get(key) or self._curves.setdefault(key, Curve(self._prospects, ship.rating, target.rating))

    def _harm(
        self, ship: ShipView, weapon: Weapon, target: ShipView, yards: float, off_bow: float, aspect: float
    ) -> float:
        settings = self._prospects.settings.get(weapon.kind)
        if not settings:
            return 0
        arcs = settings.sectors
        prospect = self._prospects.estimate(
            ship.rating, weapon, target.rating, yards, arcs.at(off_bow), arcs.at(aspect)
        )
        return prospect.harm * self._prospects.worth[target.id]

    def gunfire(self, ship: ShipView, target: ShipView, yards: float) -> float:
        """The worth that a ship's broadside destroys in a turn."""
        return self.curve(ship, target).at(yards) * self._prospects.worth[target.id]

    def torpedo(self, ship: ShipView) -> Weapon | None:
        """Her torpedoes, if they are ready."""
        return next((each for each in ship.rating.weapons if each.kind == "torpedo" and each.name in ship.ready), None)

    def torpedo_attack(self, ship: ShipView, target: ShipView) -> float:
        """What is to be had by running in to launch. That is costly, so it counts only if her guns are feeble."""
        weapon = next((each for each in ship.rating.weapons if each.kind == "torpedo"), None)
        harm = self._harm(ship, weapon, target, _CLOSE, 90, 90) if weapon else 0
        return harm if harm > _GUNS_TOO_WEAK * self.gunfire(ship, target, CLOSEST_DUEL) else 0

    def hope(self, ship: ShipView, target: ShipView) -> float:
        """The most that a ship could hope to do to another in a turn."""
        by_torpedo = self.torpedo_attack(ship, target) if self.torpedo(ship) else 0
        return by_torpedo or self.gunfire(ship, target, CLOSEST_DUEL)

    def torpedo_worth(
        self, ships: Sequence[ShipView], position: Point, heading: float, target: ShipView, there: Point
    ) -> float:
        """What is to be had by launching from a position at a target that will be `there`."""
        ship, weapon = next((ship, weapon) for ship in ships if (weapon := self.torpedo(ship)))
        line = bearing(position, there)
        aspect = line + 180 - (target.heading or 0)
        return self._harm(ship, weapon, target, distance(position, there), line - heading, aspect)

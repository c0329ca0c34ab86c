"""An attack tried on fresh ships, through the real rule code, with dice that the caller chooses."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from gunline.errors import RuleError
from gunline.model.particulars import Particulars, Rating, Weapon
from gunline.model.state import BATTLE, TRIAL, Division, Ship, Stage, State, Value
from gunline.phases import attack
from gunline.rules.battle import Battle
from gunline.rules.dice import Throw
from gunline.rules.events import Event
from gunline.rules.forms import Orders, fill
from gunline.rules.procedures import drive
from gunline.rules.requests import Decide, Measure, Roll
from gunline.rules.setup import Setup
from gunline.rules.shot import Shot


@dataclass(frozen=True, slots=True)
class Result:
    hits: int
    sunk: bool
    harm: float
    """The share of the target that was destroyed."""
    milestones: tuple[tuple[str, bool], ...] = ()


@dataclass(frozen=True, slots=True)
class Trial:
    """Undamaged ships at full speed, ranged in and under fire, unless `given` says otherwise."""

    setup: Setup
    firer: tuple[Particulars, Rating]
    target: tuple[Particulars, Rating]
    weapon: Weapon
    range: float
    arc: str
    aspect: str
    given: Mapping[str, Value] = field(default_factory=dict)
    orders: Orders = field(default_factory=dict)

    def shot(self, listener: Callable[[Event], None] | None = None) -> Shot:
        """The attack, in a battle of its own. Generators cannot be copied, so every run starts from here."""
        firer, target = (
            Ship(role, role, *ship, speed=ship[1].top_speed, division=role, was_under_fire=True)
            for role, ship in (("firer", self.firer), ("target", self.target))
        )
        firer.last_targets[self.weapon.name] = target.id
        divisions = [Division(ship.id, ship.name, ship.side, [ship.id]) for ship in (firer, target)]
        state = State({"firer": firer, "target": target}, [Stage(TRIAL, BATTLE, divisions, turn=2)])
        battle = Battle(self.setup, state, listener=listener)
        orders = fill(attack.extra_orders(battle, firer, self.weapon), {}) | self.orders
        return Shot(battle, firer, self.weapon, target, self.range, self.arc, self.aspect, orders, given=self.given)

    def refusal(self) -> str | None:
        shot = self.shot(listener=lambda _: None)
        return attack.forbidden(shot.battle, shot.firer, shot.weapon, shot.target) or attack.refused(shot)

    def run(self, dice: Callable[[Roll], Throw], listener: Callable[[Event], None] | None = None) -> Result:
        def respond(request: Roll | Decide | Measure) -> object:
            if isinstance(request, Roll):
                return dice(request)
            if isinstance(request, Decide):
                return {part.name: part.accept({}) for part in request.parts}
            raise RuleError("This attack measures the table as it is resolved, so it has no odds apart from a game.")

        shot = self.shot(listener)
        attack.commit(shot)
        drive(lambda: attack.resolve(shot, at_once=True), respond)
        return Result(
            shot.target.hits_taken,
            bool(shot.target.fate),
            shot.battle.damage_share(shot.target),
            tuple(shot.milestones.items()),
        )

"""Gunnery, and the loop that it shares with torpedoes."""

from typing import ClassVar

from gunline.model.particulars import Weapon, WeaponKind
from gunline.model.state import Division, Ship
from gunline.phases import attack
from gunline.phases.damage import land_pending
from gunline.phases.declaring import declare_at_table
from gunline.phases.targets import choose_on_screen
from gunline.rules.battle import Battle
from gunline.rules.procedures import procedure
from gunline.rules.requests import Procedure
from gunline.rules.shot import Shot

TOPIC = "firing"


class Firing(attack.Attacks):
    """The settings of a gunnery phase."""

    kind: ClassVar[WeaponKind] = "gun"


def run(battle: Battle, settings: attack.Attacks, topic: str = TOPIC) -> Procedure[None]:
    """Every side attacks, in the ruleset's order."""
    for sides in settings.rounds(battle):
        yield from _attack(battle, settings, topic, [each for side in sides for each in battle.divisions(side)])
    if settings.damage == "simultaneous":
        yield from land_pending(battle)


@procedure
def engage(battle: Battle, settings: Firing, division: Division) -> Procedure[None]:
    """One division chooses its targets and fires, for a phase with an order of its own."""
    yield from _attack(battle, settings, TOPIC, [division])
    if settings.damage == "simultaneous":
        yield from land_pending(battle)


def _attack(battle: Battle, settings: attack.Attacks, topic: str, acting: list[Division]) -> Procedure[None]:
    gathered: dict[tuple[str, str], list[Shot]] = {}

    def take(shot: Shot) -> Procedure[None]:
        attack.commit(shot)
        if settings.combine:
            gathered.setdefault((shot.firer.side, shot.target.id), []).append(shot)
        else:
            yield from settings.deliver(shot)

    yield from (declare_at_table if battle.tape else choose_on_screen)(battle, settings, topic, acting, take)
    for first, *others in gathered.values():
        first.supporting = others
        yield from settings.deliver(first)


@procedure
def fire(battle: Battle, settings: attack.Attacks, ship: Ship, weapon: Weapon, target: Ship) -> Procedure[bool]:
    """Measure and fire one weapon, for a phase with an order of its own. The result says whether it could fire."""
    if weapon not in attack.ready_weapons(battle, settings, ship):
        return False
    shot = yield from attack.aim(battle, settings, ship, weapon, target)
    if shot:
        shot.orders = {field.name: field.default for field in attack.extra_orders(battle, ship, weapon)}
        attack.commit(shot)
        yield from settings.deliver(shot)
    return shot is not None

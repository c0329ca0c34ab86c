"""Victory: the scenario's conditions if it has any, and otherwise the ruleset's."""

from collections.abc import Mapping

from gunline.content.scenario import Achievement, VictoryEntry
from gunline.model.names import counted, fold, listing
from gunline.model.state import Outcome
from gunline.model.units import show_number
from gunline.phases.formation import ship_limits
from gunline.rules import hookspecs
from gunline.rules.battle import Battle

_NO_RESULT = Outcome(None, "Neither side has met a condition of victory.", "draw")


def run(battle: Battle, _settings: object) -> None:
    is_over = len(still_fighting(battle)) < 2 or _contact_is_lost(battle)
    battle.stage.outcome = score(battle) if is_over else _judge(battle, final=False)


def _contact_is_lost(battle: Battle) -> bool:
    """With a tape the players see this for themselves, and call time."""
    limit = battle.setup.scenario.contact_lost_at
    closest = battle.plot.closest_enemies() if limit and battle.in_own_scenario else None
    if is_lost := bool(limit and closest and closest[0] > limit):
        battle.report("contact", "Contact is lost.")
    return is_lost


def still_fighting(battle: Battle) -> list[str]:
    afloat = {ship.side for ship in battle.afloat()} | {battle.ship(each.firer).side for each in battle.stage.salvos}
    return [
        side for side in battle.setup.sides if side in afloat or battle.hooks.first(hookspecs.fights_on, battle, side)
    ]


def _judge(battle: Battle, *, final: bool) -> Outcome | None:
    conditions = battle.setup.scenario.victory
    if conditions and battle.in_own_scenario:
        return _by_scenario(battle, conditions) if final else None
    return battle.hooks.first(hookspecs.judge, battle, final)


def score(battle: Battle) -> Outcome:
    """The result if the stage ends now."""
    return _judge(battle, final=True) or _NO_RESULT


def tonnage_lost(battle: Battle, side: str) -> float:
    """The share of a side's fleet that has been destroyed, weighting each ship's damage by her displacement."""
    ships = battle.ships(side)
    tons = sum(ship.particulars.displacement for ship in ships)
    return sum(battle.damage_here(ship) * ship.particulars.displacement for ship in ships) / (tons or 1)


def smallest_loss(losses: Mapping[str, float], margin: float, reason: str) -> Outcome:
    """The side that has lost least wins, if the next has lost more than `margin` more. Otherwise it is a draw."""
    best, next_best, *_ = sorted(losses, key=losses.__getitem__)
    return Outcome(best, reason) if losses[next_best] - losses[best] > margin else Outcome(None, reason, "draw")


def _by_scenario(battle: Battle, conditions: list[VictoryEntry]) -> Outcome | None:
    """The first condition that one side alone has met."""
    for condition in conditions:
        sides = [condition.side] if condition.side else list(battle.setup.sides)
        claims = {side: [claim for each in condition.when for claim in _claims(battle, side, each)] for side in sides}
        met = [side for side in sides if all(true for true, _ in claims[side])]
        if len(met) == 1:
            reason = f"The {battle.side_name(met[0])} side {listing(words for _, words in claims[met[0]])}."
            return Outcome(met[0], reason, condition.result)
    return None


def _claims(battle: Battle, side: str, wanted: Achievement) -> list[tuple[bool, str]]:
    """Each thing that a condition asks: whether it is so, and how to say it."""
    own, enemy = battle.ships(side), [ship for ship in battle.ships() if ship.side != side]
    harmed, lost = sum(ship.harmed for ship in enemy), sum(bool(ship.fate) for ship in own)
    survived = battle.turn if lost < len(own) else max((ship.lost_on or 0 for ship in own), default=1) - 1
    claims = []
    if wanted.enemy_destroyed:
        claims.append((all(ship.fate for ship in enemy), "destroyed the enemy"))
    if wanted.survives_turns is not None:
        claims.append((survived >= wanted.survives_turns, f"survived {counted(survived, 'turn')}"))
    if wanted.harmed_at_least is not None:
        claims.append((harmed >= wanted.harmed_at_least, f"sank or damaged {counted(harmed, 'ship')}"))
    if wanted.sank_at_least is not None:
        sunk = sum(bool(ship.fate) for ship in enemy)
        claims.append((sunk >= wanted.sank_at_least, f"sank {counted(sunk, 'ship')}"))
    if wanted.slowed:
        quarry = next((ship for ship in enemy if fold(ship.name) == fold(wanted.slowed.ship)), None)
        knots = ship_limits(battle, quarry).fastest if quarry and not quarry.fate else 0
        deed = (
            f"slowed {wanted.slowed.ship} to {show_number(knots, 1)} kn" if knots else f"stopped {wanted.slowed.ship}"
        )
        claims.append(
            (bool(quarry) and knots < wanted.slowed.below, f"sank {quarry.name}" if quarry and quarry.fate else deed)
        )
    if wanted.harmed_as_many_as_lost:
        claims.append((harmed >= lost, f"lost {counted(lost, 'ship')} against {harmed} of the enemy's harmed"))
    return claims

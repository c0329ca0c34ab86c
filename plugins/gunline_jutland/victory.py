"""Who has won: a battle fought by itself, the Basic Game, or the Advanced Game."""

from gunline.plugin import BATTLE, Battle, Outcome, counted, hookimpl, listing
from gunline_jutland.counters import counter
from gunline_jutland.rulebook import Settings
from gunline_jutland.search.state import Search, guard, is_in_port, raider


@hookimpl
def judge(battle: Battle, final: bool) -> Outcome | None:
    if battle.stage.kind == BATTLE:
        return _by_losses(battle, battle.rules[Settings].battle_victory.margin) if final else None
    rules, hour = battle.rules[Settings].victory, battle.state.records[Search].hour
    if rules.by == "blockade":
        return _blockade(battle, final=final)
    if not final and hour < rules.last_hour:
        return None
    return _by_losses(battle, 1) if rules.by == "losses" else _by_survivors(battle)


def _tally(battle: Battle, side: str) -> tuple[int, int]:
    """A side's capital ships afloat, and lost."""
    lost = [ship.is_lost for ship in battle.ships(side) if counter(ship).is_capital]
    return lost.count(False), lost.count(True)


def _losses(battle: Battle) -> str:
    losses = (f"{battle.side_name(side)} {_tally(battle, side)[1]}" for side in battle.setup.sides)
    return f"Capital ships lost: {listing(losses)}."


def _by_losses(battle: Battle, margin: int) -> Outcome:
    if len(left := {ship.side for ship in battle.ships() if not ship.is_lost}) == 1:
        return Outcome(left.pop(), f"The enemy has no ships left here. {_losses(battle)}")
    (least, best), (next_least, _), *_ = sorted((_tally(battle, side)[1], side) for side in battle.setup.sides)
    return Outcome(best, _losses(battle)) if next_least - least >= margin else Outcome(None, _losses(battle), "draw")


def _by_survivors(battle: Battle) -> Outcome:
    (raiders, raiders_lost), (guards, guards_lost) = _tally(battle, raider(battle)), _tally(battle, guard(battle))
    if raiders > guards:
        return Outcome(raider(battle), f"It has {counted(raiders, 'ship')} left against {guards}.")
    return (
        Outcome(guard(battle), _losses(battle))
        if raiders_lost > guards_lost
        else Outcome(None, _losses(battle), "draw")
    )


def _blockade(battle: Battle, *, final: bool) -> Outcome | None:
    rules, search = battle.rules[Settings].victory, battle.state.records[Search]
    (raiders, raiders_lost), (guards, guards_lost) = _tally(battle, raider(battle)), _tally(battle, guard(battle))
    fleet = f"The {battle.side_name(raider(battle))} fleet"
    if raiders + guards and (guards >= rules.ratio * raiders or raiders >= guards):
        winner = raider(battle) if raiders >= guards else guard(battle)
        return Outcome(winner, f"{fleet} has {counted(raiders, 'capital ship')} left against {guards}.")
    if search.spotted is None:
        over = final or search.hour >= rules.last_hour
        return Outcome(None, f"{fleet} was never spotted at sea. {_losses(battle)}", "draw") if over else None
    at_sea = (each for each in search.forces(raider(battle)) if not is_in_port(battle, each))
    if not any(each.has_capital_ships(battle) for each in at_sea):
        reason = f"{fleet} is back in port. {_losses(battle)}"
        return Outcome(guard(battle), reason) if guards_lost <= raiders_lost else Outcome(None, reason, "draw")
    if search.hour >= search.spotted + rules.hours_to_port:
        return Outcome(
            raider(battle),
            f"{fleet} is still at sea {rules.hours_to_port} hours after it was spotted. {_losses(battle)}",
        )
    return Outcome(None, f"Neither side has won yet. {_losses(battle)}", "draw") if final else None

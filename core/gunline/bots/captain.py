"""A bot that fights its ships sensibly under any ruleset."""

from gunline.bots.conning import Conning
from gunline.bots.situation import Situation
from gunline.game.automatic import Bridge
from gunline.game.view import Prompt
from gunline.phases import helm_orders
from gunline.phases.movement import Movement
from gunline.rules import hookspecs
from gunline.rules.forms import Choices, Flag, Helm, Orders

_BEATEN = 0.7  # of a ship
_LAGGING = 0.7  # of the best speed in her division


def captain(bridge: Bridge) -> dict[str, Orders]:
    """Steers each division. The suggested targets already keep fire on a ranged ship, so it takes those."""
    orders = _steer(bridge) if bridge.topic == helm_orders.TOPIC else {}
    bridge.setup.rules.hooks.tell(hookspecs.advise_captain, bridge, orders)
    return orders


def _steer(bridge: Bridge) -> dict[str, Orders]:
    steered = [each for each in bridge.prompts if each.fields[0].name == "turn"]
    situation = Situation(bridge) if steered else None
    orders = {prompt.id: Conning(bridge, situation, prompt).orders() for prompt in steered if situation}
    for prompt in steered if steered and Movement.of(bridge.setup.rules).leave_for else ():
        _save_cripples(bridge, prompt, orders[prompt.id])
    return orders


def _save_cripples(bridge: Bridge, prompt: Prompt, orders: Orders) -> None:
    """Where ships may leave their formation, a division sheds its cripples, and one that is beaten runs and hides."""
    ships, fields = bridge.ships_of(prompt), {each.name: each for each in prompt.fields}
    beaten = [ship.id for ship in ships if ship.damage >= _BEATEN or not ship.ready]
    if (
        len(beaten) == len(ships)
        and isinstance(helm := fields["turn"], Helm)
        and (enemy := bridge.nearest_enemy(prompt))
    ):
        orders |= {"turn": helm.toward(enemy[1] + 180)} | {
            each.name: True for each in prompt.fields if isinstance(each, Flag)
        }
    elif isinstance(leave := fields.get(helm_orders.LEAVE), Choices):
        pace = _LAGGING * max(ship.best_speed for ship in ships)
        shed = beaten + [ship.id for ship in ships if ship.best_speed < min(pace, ship.rating.top_speed)]
        leaving = [each.value for each in leave.options if each.value in shed]
        orders[helm_orders.LEAVE] = leaving if len(leaving) < len(ships) else []

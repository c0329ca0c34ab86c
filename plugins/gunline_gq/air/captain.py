"""The captain's handling of a carrier: into the wind while her deck is busy, and otherwise away from the enemy."""

from gunline.plugin import Bridge, Helm, Orders, hookimpl
from gunline_gq.air.book import CARRIER
from gunline_gq.air.sky import BUSY_DECK
from gunline_gq.captain import away_from_enemy, steer

_TOO_NEAR = 16_000  # yards


@hookimpl(trylast=True)
def advise_captain(bridge: Bridge, orders: dict[str, Orders]) -> None:
    weather = bridge.setup.scenario.weather
    for prompt in (each for each in bridge.prompts if each.id in orders and isinstance(each.fields[0], Helm)):
        carriers = [ship.name for ship in bridge.ships_of(prompt) if ship.rating.type == CARRIER]
        if carriers and (escape := away_from_enemy(bridge, prompt)):
            yards, course = escape
            busy = any(each.kind == BUSY_DECK and each.name in carriers for each in bridge.view.markers)
            if busy and weather and weather.wind and yards > _TOO_NEAR:
                course = weather.wind.from_
            steer(prompt, orders[prompt.id], course)

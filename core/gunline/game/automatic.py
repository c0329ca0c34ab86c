"""Answers that need no person: seeded dice, and bots."""

from collections.abc import Callable, Mapping
from functools import cached_property
from random import Random
from typing import Any, TypeAlias

from gunline.errors import IllegalAnswerError, RuleError
from gunline.game.view import Prompt, ShipView, View, build_view
from gunline.model.geometry import bearing, distance
from gunline.phases.prospects import Prospects
from gunline.rules import dice
from gunline.rules.battle import Battle
from gunline.rules.forms import Orders
from gunline.rules.requests import Decide, Part, Roll


class Bridge:
    """All that a bot has to go on: its side's view, the prompts, its own memory and its own dice."""

    def __init__(self, battle: Battle, seed: int, decide: Decide, parts: list[Part]) -> None:
        self._battle = battle
        self._key = f"{seed}|bot|{battle.place}|{parts[0].key}"
        self.side = parts[0].side
        self.topic = decide.topic
        self.prompts = [Prompt.of(each, each.name, "orders", decide.topic) for each in parts]
        self.memory: dict[str, Any] = battle.state.bot_memory.setdefault(self.side, {})
        """Saved with the game, so it holds only what JSON can."""
        self._parts = {each.name: each for each in parts}
        self.setup = battle.setup
        """The rules and the scenario, which both sides know."""
        self.prospects = Prospects.of(battle.setup)

    @cached_property
    def view(self) -> View:
        return build_view(self._battle, self.side)

    @cached_property
    def random(self) -> Random:
        return Random(dice.keyed(self._key))

    def ships_of(self, prompt: Prompt) -> list[ShipView]:
        """The ships afloat that a prompt gives orders to, from the front."""
        afloat = (ship for ship in self.view.ships.values() if not ship.fate)
        return [ship for ship in afloat if prompt.division in (ship.division, ship.id)]

    def nearest_enemy(self, prompt: Prompt) -> tuple[float, float] | None:
        """The range and bearing from a prompt's front ship to the nearest enemy in sight."""
        here = self.ships_of(prompt)[0].position
        enemies = (ship.position for ship in self.view.ships.values() if ship.side != self.side and not ship.fate)
        return min(((distance(here, each), bearing(here, each)) for each in enemies if each and here), default=None)

    def allows(self, prompt: Prompt, orders: Orders) -> bool:
        """Whether a prompt would take these orders."""
        try:
            self._parts[prompt.id].accept(orders)
        except IllegalAnswerError:
            return False
        return True


Bot: TypeAlias = Callable[[Bridge], Mapping[str, Orders]]
"""Returns orders by prompt id. Whatever it leaves out takes its default."""


def throw(battle: Battle, seed: int, roll: Roll) -> dice.Throw:
    return dice.throw(roll.dice, f"{seed}|{battle.place}|{roll.key}")


def bot_orders(battle: Battle, seed: int, bot: Bot, decide: Decide, side: str) -> dict[str, Orders]:
    """One side's orders from its bot, checked as a person's would be."""
    parts = [part for part in decide.parts if part.side == side]
    given = bot(Bridge(battle, seed, decide, parts))
    try:
        orders = {part.name: part.accept(given.get(part.name, {})) for part in parts}
        if decide.check:
            decide.check(orders)
    except IllegalAnswerError as error:
        raise RuleError(f"The {battle.side_name(side)} bot gave an illegal order. {error}") from error
    return orders

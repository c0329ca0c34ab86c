"""Who acts first."""

from typing import Annotated, Literal

from pydantic import Field

from gunline.content.schema import Id, Keyword, Several
from gunline.rules.battle import Battle
from gunline.rules.declaration import PhaseSettings


class TurnOrder(PhaseSettings):
    order: Several[Id] = Field(default_factory=list)
    """Sides or navies, in the order that they act. `others` stands for the rest."""
    orders: Annotated[Literal["in-turn", "sealed"], Keyword] = "in-turn"
    """Whether the sides give orders `in-turn` (default), or `sealed` and all at once."""

    def sides(self, battle: Battle) -> list[str]:
        def rank(side: str) -> int:
            names = (side, battle.setup.sides[side].navy, "others")
            return next((self.order.index(name) for name in names if name in self.order), len(self.order))

        return sorted(battle.setup.sides, key=rank)

    def rounds(self, battle: Battle) -> list[list[str]]:
        """The sides, grouped by who gives orders at the same time."""
        sides = self.sides(battle)
        return [sides] if self.orders == "sealed" else [[side] for side in sides]

"""The schema of a campaign: battles in order, the seas between them, and how fast a dockyard works."""

from functools import cached_property
from typing import TYPE_CHECKING, Annotated

from pydantic import Field

from gunline.content.schema import Amount, Count, Distance, Model, Name, Positive, Prose, Several, SideName, Speed
from gunline.model.names import fold

if TYPE_CHECKING:
    import networkx

MAX_BATTLES = 50


class Passage(Model):
    from_: Name
    to: Name
    distance: Distance


class BattleEntry(Model):
    scenario: Prose
    place: Name | None = None
    worth: Positive = 1
    """What winning it counts for."""
    most: dict[SideName, Count] = Field(default_factory=dict)
    """How many ships each side may commit."""


class CampaignEntry(Model):
    battles: Annotated[Several[BattleEntry], Field(min_length=1, max_length=MAX_BATTLES)]
    repair_days: Annotated[Amount, Field(gt=0)] = 7
    """Days in port that mend one box in each row of a ship's log."""
    cruising: Annotated[Speed, Field(gt=0)] = 15
    bases: dict[SideName, Name] = Field(default_factory=dict)
    passages: Several[Passage] = Field(default_factory=list)

    @cached_property
    def _seas(self) -> "networkx.Graph[str]":
        import networkx  # slow to import, and few games need it

        seas: networkx.Graph[str] = networkx.Graph()
        seas.add_weighted_edges_from((fold(each.from_), fold(each.to), each.distance) for each in self.passages)
        return seas

    def yards(self, start: str | None, end: str | None) -> float | None:
        """The shortest way between two places, if there is one. A campaign with no passages has no distances."""
        if not self.passages or fold(start or "") == fold(end or ""):
            return 0
        import networkx

        try:
            return float(networkx.shortest_path_length(self._seas, fold(start or ""), fold(end or ""), "weight"))
        except networkx.NetworkXException:
            return None


class Campaign(Model):
    campaign: CampaignEntry

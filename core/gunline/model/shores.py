"""Land, and the edges of the table."""

from dataclasses import dataclass, field
from itertools import pairwise
from math import inf

from gunline.model.geometry import SLACK, Point, crosses

EDGES = {"north": 0, "east": 90, "south": 180, "west": 270}
_FAR = 400_000  # yards to which an edge is drawn, where no other ends it


@dataclass(frozen=True, slots=True)
class Land:
    name: str
    coast: tuple[Point, ...]
    """It ends where it began."""

    def holds(self, point: Point) -> bool:
        x, y = point
        cuts = (
            (a[1] > y) != (b[1] > y) and x < a[0] + (y - a[1]) * (b[0] - a[0]) / (b[1] - a[1])
            for a, b in pairwise(self.coast)
        )
        return sum(cuts) % 2 == 1


@dataclass(frozen=True, slots=True)
class Shores:
    land: tuple[Land, ...] = ()
    edges: dict[str, float] = field(default_factory=dict)
    """How far out each edge lies from the origin."""

    def __bool__(self) -> bool:
        return bool(self.land or self.edges)

    def room(self, point: Point, edge: str) -> float:
        """Yards from a point to an edge. Beyond it, they are negative."""
        x, y = point
        return self.edges[edge] - {"north": y, "east": x, "south": -y, "west": -x}[edge]

    def beyond(self, point: Point) -> str | None:
        """The edge that a point is furthest beyond, if it is beyond any."""
        room, edge = min(((self.room(point, edge), edge) for edge in self.edges), default=(inf, ""))
        return edge if room < -SLACK else None

    def landfall(self, start: Point, end: Point) -> tuple[float, Land] | None:
        """The share of a run that is made before it first meets a coast, and whose coast that is."""
        met = (
            (_share(start, end, a, b), land)
            for land in self.land
            for a, b in pairwise(land.coast)
            if crosses(start, end, a, b)
        )
        return min(met, key=lambda each: each[0], default=None)

    def line(self, edge: str) -> list[Point]:
        north, east, south, west = (self.edges.get(each, _FAR) for each in EDGES)
        corners = [(-west, north), (east, north), (east, -south), (-west, -south), (-west, north)]
        return corners[EDGES[edge] // 90 :][:2]


def _share(start: Point, end: Point, a: Point, b: Point) -> float:
    x, y = b[0] - a[0], b[1] - a[1]
    before, after = (x * (point[1] - a[1]) - y * (point[0] - a[0]) for point in (start, end))
    return min(max(before / (before - after), 0), 1) if abs(before - after) > SLACK else 0

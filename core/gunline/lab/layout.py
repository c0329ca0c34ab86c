"""Laying a scenario out on a club's table: where each model goes, and a scale that fits."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from gunline.content.schema import Keyword, Model
from gunline.errors import UserError
from gunline.model.geometry import Point, ahead
from gunline.model.state import BATTLE, NEXT_SHIP
from gunline.model.units import parse_length, show_number, split_length
from gunline.rules.setup import Setup

_MM_A_YARD = 914.4
_MM = {"in": 25.4, "cm": 10}
_BASE = 10  # mm by which a base is longer than its model
_SEA_ROOM = 0.85  # of the table that the opening may take up
_SHRINKS = (1, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10, 15, 20, 30, 50, 100)


class ClubTable(Model):
    """Its sides are in millimetres."""

    width: Annotated[float, Field(ge=200, le=50_000)] = 1829
    depth: Annotated[float, Field(ge=200, le=50_000)] = 1219
    models: Annotated[int, Field(ge=100, le=20_000)] = 3000
    """The models are one to so many."""
    unit: Annotated[Literal["in", "cm"], Keyword] = "in"

    def show(self, mm: float) -> str:
        return f"{show_number(mm / _MM[self.unit], 1)} {self.unit}"

    def sized(self, text: str) -> "ClubTable":
        """The same, with a size as people write it.

        >>> ClubTable().sized("180 x 120 cm").depth
        1200.0
        """
        first, times, second = text.lower().replace("×", "x").replace(" by ", "x").partition("x")
        if not times:
            raise UserError(f"'{text[:40]}' is not the size of a table. Write something like 6x4ft or '180 x 120 cm'.")
        unit = split_length(second, "6x4ft")[1]
        sides = (split_length(each, "6x4ft", unit) for each in (first, second))
        width, depth = (float(amount) * parse_length(f"1 {unit}", "mm", "") for amount, unit in sides)
        if not 200 <= min(width, depth) <= max(width, depth) <= 50_000:
            raise UserError(f"'{text}' cannot be a table. Check the unit.")
        return self.model_copy(update={"width": max(width, depth), "depth": min(width, depth)})


@dataclass(frozen=True, slots=True)
class Spot:
    """Millimetres east and north of the table's south-west corner."""

    side: str
    division: str
    ship: str
    east: float
    north: float
    heading: float


@dataclass(frozen=True, slots=True)
class Layout:
    east_west: float
    north_south: float
    spots: list[Spot]
    fits: bool
    spread: bool
    """Whether ships have been set further apart than their interval, to leave room for their bases."""


def lay_out(setup: Setup, table: ClubTable, shrink: float | None = None) -> Layout:
    """With north across the table or along it, whichever leaves more room."""
    scale, shrink = setup.rules.written_scale, shrink or setup.rules.entry.shrink
    mm_a_yard = parse_length(f"1 {scale.unit}", "mm", "") / float(scale.yards) / shrink
    points: list[tuple[str, str, str, Point, float]] = []
    spread = False
    for squadron in (each for each in setup.squadrons if setup.scenario.opens_with == BATTLE):
        assert squadron.entry
        heading, way = squadron.entry.heading, NEXT_SHIP[squadron.entry.formation]
        interval = (squadron.entry.interval or setup.rules.entry.interval) * mm_a_yard
        at, last = (squadron.berths[0].position[0] * mm_a_yard, squadron.berths[0].position[1] * mm_a_yard), 0.0
        for berth in squadron.berths:
            base = berth.particulars.length * _MM_A_YARD / table.models + _BASE
            room = (base + last) / 2 if way == 180 else base / 3
            at = ahead(at, heading + way, max(interval, room)) if last else at
            spread, last = spread or bool(last and room > interval), base
            points.append((setup.sides[squadron.side].name, squadron.name, berth.particulars.name, at, heading))
    xs, ys = ([each[3][axis] for each in points] or [0] for axis in (0, 1))
    across, up = max(xs) - min(xs), max(ys) - min(ys)
    width, depth = (table.width, table.depth) if across >= up else (table.depth, table.width)
    east, north = (width - across) / 2 - min(xs), (depth - up) / 2 - min(ys)
    spots = [
        Spot(side, division, ship, x + east, y + north, heading) for side, division, ship, (x, y), heading in points
    ]
    return Layout(width, depth, spots, across <= _SEA_ROOM * width and up <= _SEA_ROOM * depth, spread)


def fitting_shrink(setup: Setup, table: ClubTable) -> float | None:
    """The least round figure by which distances must be divided. With None the bases alone are too much."""
    return next((each for each in _SHRINKS if lay_out(setup, table, each).fits), None)

"""Tables: labelled rows and columns that say where they come from."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from functools import cached_property
from typing import Annotated, Generic, TypeVar

from pydantic import AfterValidator, Field, ValidationInfo, field_validator

from gunline.content.schema import Name, Prose
from gunline.content.sourced import Sourced
from gunline.errors import UserError
from gunline.model.geometry import SLACK
from gunline.model.names import listing, slug
from gunline.model.units import parse_number

Cell = TypeVar("Cell")


def _as_long_as_the_columns(row: list[Cell], info: ValidationInfo) -> list[Cell]:
    columns = (info.data or {}).get("columns")
    if columns and len(row) != len(columns):
        raise UserError(f"This row has {len(row)} cells for {len(columns)} columns. Give one for each.")
    return row


class Table(Sourced, Generic[Cell]):
    """Every ruleset's tables have this shape, so that any of them can be printed, checked and replaced."""

    title: Prose = ""
    columns: Annotated[list[Name], Field(min_length=1)]
    rows: dict[Name, Annotated[list[Cell], AfterValidator(_as_long_as_the_columns)]]

    @field_validator("columns")
    @classmethod
    def _by_slug(cls, columns: list[str]) -> list[str]:
        if len({slug(column) for column in columns}) < len(columns):
            raise UserError("Two columns have the same name. Rename one.")
        return columns

    @cached_property
    def column_figures(self) -> tuple[float, ...]:
        return tuple(map(figure, self.columns))

    @cached_property
    def row_figures(self) -> dict[float, str]:
        """The names of numbered rows by their numbers, rising."""
        return dict(sorted((figure(row), row) for row in self.rows))

    def column_up_to(self, number: float) -> int:
        """The first column whose heading is at least a number, or else the last."""
        return min(bisect_left(self.column_figures, number - SLACK), len(self.columns) - 1)

    def column_from(self, number: float) -> int:
        """The last column whose heading a number reaches, or else -1."""
        return bisect_right(self.column_figures, number + SLACK) - 1

    def has(self, row: str) -> bool:
        return slug(row) in map(slug, self.rows)

    def row(self, name: str) -> list[Cell]:
        cells = self.rows.get(name)
        return cells if cells is not None else self.rows[{slug(row): row for row in self.rows}[slug(name)]]

    def cell(self, row: str, column: str) -> Cell:
        if column in self.columns:
            return self.row(row)[self.columns.index(column)]
        return self.row(row)[[slug(each) for each in self.columns].index(slug(column))]


def needs(rows: Iterable[str] = (), columns: Iterable[str] = ()) -> AfterValidator:
    """Annotates a table that must have these rows and columns."""
    wanted = {"rows": list(rows), "columns": list(columns)}

    def check(table: Table[Cell]) -> Table[Cell]:
        for what, present in (("rows", table.rows), ("columns", table.columns)):
            if missing := [name for name in wanted[what] if slug(name) not in map(slug, present)]:
                raise UserError(f"This table lacks the {what} {listing(missing)}. Add them.")
        return table

    return AfterValidator(check)


def figure(heading: str) -> float:
    """The number that heads a row or column. Odds such as 3:2 are a ratio.

    >>> figure("3:2"), figure("21,000")
    (1.5, 21000.0)
    """
    top, _, bottom = heading.partition(":")
    try:
        return parse_number(top) / parse_number(bottom or "1")
    except (UserError, ZeroDivisionError):
        raise UserError(f"The heading '{heading}' should be a number, or odds such as 3:2.") from None


def numbered(*, rows: bool = False) -> AfterValidator:
    """Annotates a table whose columns are headed by rising numbers, and with `rows` whose rows are numbered too."""

    def check(table: Table[Cell]) -> Table[Cell]:
        if list(table.column_figures) != sorted(table.column_figures):
            raise UserError("The columns must rise from left to right.")
        if rows and not table.row_figures:
            raise UserError("Give at least one row.")
        return table

    return AfterValidator(check)

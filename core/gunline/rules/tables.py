"""Tables: labelled rows and columns that say where they come from."""

from collections.abc import Iterable
from typing import Annotated, Generic, TypeVar

from pydantic import AfterValidator, Field, ValidationInfo, field_validator

from gunline.content.schema import Name, Prose
from gunline.content.sourced import Sourced
from gunline.errors import UserError
from gunline.model.names import listing, slug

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

"""The schema of a scenario."""

from typing import Annotated, Any, Self, TypeAlias

from pydantic import BeforeValidator, Field, model_validator

from gunline.content.schema import (
    Clock,
    Count,
    Date,
    Distance,
    Heading,
    Id,
    Keyed,
    Keyword,
    Model,
    Name,
    Positive,
    Prose,
    Several,
    Speed,
)
from gunline.content.ships import named
from gunline.errors import UserError
from gunline.model.names import slug, suggest
from gunline.model.state import BATTLE, Formation

MAX_SHIPS = 2000
Turns: TypeAlias = Annotated[Positive, Field(le=10_000)]


class Wind(Model):
    from_: Heading
    speed: Speed


class Weather(Model):
    visibility: Distance | None = None
    wind: Wind | None = None
    night: bool = False


class Placement(Model):
    """Where a division's front ship starts, as seen from another ship."""

    from_: Name
    bearing: Heading
    range: Distance | None = None


class ShipEntry(Model):
    """A ship by name, a new name for one of a class, or any number of a class."""

    name: Name | None = None
    class_: Name | None = None
    count: Positive = 1

    @model_validator(mode="after")
    def _identified(self) -> Self:
        if not self.class_ and (not self.name or self.count > 1):
            raise UserError("Write a ship's name, or {class: NAME, count: NUMBER}.")
        return self


ShipReference: TypeAlias = Annotated[ShipEntry, BeforeValidator(named)]


class DivisionEntry(Model):
    name: Name | None = None
    ships: Annotated[Several[ShipReference], Field(min_length=1)]
    formation: Annotated[Formation, Keyword] = "line-ahead"
    interval: Annotated[Distance, Field(gt=0)] | None = None
    at: Placement | None = None
    heading: Heading
    speed: Speed
    option: Id | None = None


class UnplacedDivision(DivisionEntry):
    """In a scenario that does not open with a battle, a division is only a list of ships."""

    heading: Heading = 0
    speed: Speed = 0


class SideEntry(Model):
    name: Name | None = None
    briefing: Prose = ""
    divisions: Several[DivisionEntry] = Field(default_factory=list)


class UnplacedSide(SideEntry):
    divisions: Several[UnplacedDivision] = Field(default_factory=list)  # type: ignore[assignment]


class Slowed(Model):
    ship: Name
    below: Speed


class Achievement(Model):
    """Something that a side must have done. A bare word stands for `word: true`."""

    enemy_destroyed: bool = False
    survives_turns: Count | None = None
    harmed_at_least: Count | None = None
    sank_at_least: Count | None = None
    slowed: Slowed | None = None
    harmed_as_many_as_lost: bool = False


def _achievement(value: Any) -> Any:
    if isinstance(value, dict):
        return value
    if (word := slug(str(value))) in ("survives-turns", "harmed-at-least", "sank-at-least"):
        raise UserError(f"'{value}' needs a number. Write {{{word}: 8}}.")
    if word not in Achievement.written_keys():
        raise UserError(f"'{value}' is not a victory condition. {suggest(word, Achievement.written_keys())}")
    return {word: True}


class VictoryEntry(Model):
    result: Name = "victory"
    side: Id | None = None
    when: Annotated[Several[Annotated[Achievement, BeforeValidator(_achievement)]], Field(min_length=1)]


class Scenario(Model):
    title: Name
    about: Prose = ""
    date: Date | None = None
    start: Clock | None = None
    rules: Prose | None = None
    rulesets: Several[Id] = Field(default_factory=list)
    plugins: Several[Id] = Field(default_factory=list)
    turns: Turns | None = None
    contact_lost_at: Distance | None = None
    points: Positive | None = None
    opens_with: Id = BATTLE
    map: Any = None
    weather: Weather | None = None
    sides: Annotated[Keyed[SideEntry], Field(min_length=2)]
    victory: Several[VictoryEntry] = Field(default_factory=list)
    # These are read from the tree, which knows their places.
    ships: Any = None
    options: Keyed[Any] = Field(default_factory=dict)
    special_rules: Keyed[Any] = Field(default_factory=dict)
    under: Keyed[Keyed[Any]] = Field(default_factory=dict)
    extends: Prose | None = None

    @property
    def heading(self) -> str:
        return self.title + (f", {self.date.day} {self.date:%B} {self.date.year}" if self.date else "")


class UnplacedScenario(Scenario):
    sides: Annotated[Keyed[UnplacedSide], Field(min_length=2)]  # type: ignore[assignment]

"""The schema of the weather, and how it changes from turn to turn."""

from typing import Annotated

from pydantic import Field

from gunline.content.schema import Distance, Heading, Model, SideName, Speed, Turns, one_of


class Wind(Model):
    from_: Heading
    speed: Speed


class Light(Model):
    visibility: Distance | None = None
    """There is no shot beyond it."""
    visibility_for: dict[SideName, Distance] = Field(default_factory=dict)
    """How far a side sees, where that differs."""
    night: bool = False
    light_favours: Annotated[str, one_of("side", "nobody")] = "nobody"
    """The side whose targets stand out against the sky."""


class Weather(Light):
    wind: Wind | None = None
    from_turn: dict[Turns, Light] = Field(default_factory=dict)
    """What changes on each of these turns. A new visibility is for every side, unless it says otherwise."""

    def on(self, turn: int) -> Light:
        light: Light = self
        for change in (self.from_turn[each] for each in sorted(self.from_turn) if each <= turn):
            changed = change.model_fields_set | ({"visibility_for"} if change.visibility is not None else set())
            light = light.model_copy(update={name: getattr(change, name) for name in changed})
        return light

    @property
    def spells(self) -> list[Light]:
        """Each state that it goes through."""
        return [self.on(turn) for turn in sorted({1, *self.from_turn})]

"""The answers given so far, as the umpire reads and corrects them."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from gunline.errors import UserError
from gunline.game.runner import FACES
from gunline.game.save import Entry
from gunline.model.state import UMPIRE
from gunline.model.units import show_number
from gunline.rules import forms
from gunline.rules.dice import Dice


@dataclass(frozen=True, slots=True)
class PastAnswer:
    """A roll, a measurement or an order. It is `secret` if it was sealed, or rolled out of the players' sight."""

    number: int
    turn: int
    kind: str
    title: str
    answer: str
    secret: bool


def open_to_correction(entries: Iterable[Entry]) -> list[Entry]:
    return [
        each for each in entries if each.kind == "roll" or (each.by == "person" and each.kind in ("orders", "measure"))
    ]


def past_answer(number: int, entry: Entry) -> PastAnswer:
    answer = f"{entry.dice} {_faces(entry.value[FACES], entry)}" if entry.kind == "roll" else entry.said
    return PastAnswer(number, entry.turn, entry.kind, entry.title, answer, entry.secret)


def correction(
    entries: list[Entry], number: int, faces: list[int] | None, *, in_fog: bool
) -> tuple[Entry, list[Entry], str]:
    """The entry to go back to, what replaces it, and what the log will say."""
    if not 1 <= number <= len(entries):
        raise UserError(f"There is no entry {number}. There have been {len(entries)}.")
    old = entries[number - 1]
    if old.kind != "roll":
        if faces:
            raise UserError("That entry is not a roll. Leave out the dice, and it will be asked for again.")
        return old, [], f"Umpire: an {described(old, in_fog=in_fog)} is to be made again."
    new = forms.Faces(FACES, old.dice, Dice.parse(old.dice), old.summed).accept(faces)
    if not new:
        raise UserError(f"That entry is a roll. Give what the {old.dice} should show.")
    change = f"from {_faces(old.value[FACES], old)} to {_faces(new, old)}"
    text = f"Umpire: a {old.dice} of turn {old.turn} ({old.title}) is changed {change}."
    return old, [replace(old, value={FACES: new}, overridden=True, by="person", seat=UMPIRE)], text


def described(entry: Entry, *, in_fog: bool) -> str:
    """As much of an entry as every side may hear."""
    return f"entry of turn {entry.turn}{'' if in_fog else _naming(entry)}"


def _naming(entry: Entry) -> str:
    if entry.secret or not entry.title:
        return ""
    return f" ({entry.title}: {past_answer(0, entry).answer})"


def _faces(faces: list[int], entry: Entry) -> str:
    return str(sum(faces)) if entry.summed else "+".join(map(str, faces))


def said(fields: Iterable[forms.Field], orders: forms.Orders) -> str:
    """An answer in words. It is kept with the entry, since the form will be gone when it is read."""
    return ", ".join(filter(None, (_said(field, orders[field.name]) for field in fields))) or "as offered"


def _said(field: forms.Field, value: object) -> str:
    match field, value:
        case forms.Choice() | forms.Number(), _ if field.optional and value == field.default:
            return ""
        case forms.Choice(), str():
            return next(option.label for option in field.options if option.value == value)
        case forms.Choices(), list():
            return ", ".join(option.label for option in field.options if option.value in value) or "none"
        case forms.Length(), float():
            return field.scale.tape(value)
        case forms.Helm(), float() if value:
            return f"{'starboard' if value > 0 else 'port'} {show_number(abs(value))}"
        case forms.Number(), float() | int():
            return f"{show_number(value)} {field.unit or field.label}"
        case forms.Route(), list() if value:
            return " ".join((field.label, *value))
        case forms.Flag(), True:
            return field.label
    return ""

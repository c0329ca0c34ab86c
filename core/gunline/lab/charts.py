"""Charts of a set-up, of a battle's tracks and of a search sheet, as SVG."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import floor, log10

from gunline.game.view import View
from gunline.lab.pages import render
from gunline.model import hexes
from gunline.model.geometry import Point
from gunline.model.units import show_yards

_MARGIN = 60


@dataclass(frozen=True, slots=True)
class Frame:
    """Fits some points into a picture, north up."""

    width: int
    height: int
    centre: Point
    scale: float

    @classmethod
    def around(cls, points: Sequence[Point], width: int, height: int, least: float, margin: int = _MARGIN) -> "Frame":
        xs, ys = [x for x, _ in points] or [0], [y for _, y in points] or [0]
        across, down = max(max(xs) - min(xs), least), max(max(ys) - min(ys), least)
        scale = min((width - 2 * margin) / across, (height - 1.4 * margin) / down)
        return cls(width, height, ((max(xs) + min(xs)) / 2, (max(ys) + min(ys)) / 2), scale)

    def __call__(self, point: Point) -> Point:
        x, y = (point[0] - self.centre[0]) * self.scale, (point[1] - self.centre[1]) * self.scale
        return round(self.width / 2 + x, 1), round(self.height / 2 - y, 1)


def battle_chart(
    views: Sequence[View], sides: Sequence[str], width: int = 720, height: int = 480, *, names: bool = True
) -> str:
    """The ships as they are in the last view, with the tracks that they made through the others."""
    tracks: dict[str, list[Point]] = {}
    for ship in (ship for view in views for ship in view.ships.values() if ship.position):
        track = tracks.setdefault(ship.id, [])
        if ship.position and track[-1:] != [ship.position]:
            track += ship.wake if track else ()
            track.append(ship.position)
    frame, last = Frame.around([p for track in tracks.values() for p in track], width, height, 4000), views[-1]
    leaders = {each.ships[0]: each.name for each in last.divisions if each.ships}
    labels, ships = list[Point](), []
    for ship in (each for each in last.ships.values() if each.position):
        at, label = frame(tracks[ship.id][-1]), ship.name if len(last.ships) <= 12 else leaders.get(ship.id, "")
        is_clear = all(abs(at[0] - x) > 90 or abs(at[1] - y) > 13 for x, y in labels)
        labels += [at] * bool(label and is_clear)
        path = " ".join(f"{x},{y}" for x, y in map(frame, tracks[ship.id]))
        ships.append(
            {
                "ship": ship,
                "at": at,
                "track": path,
                "side": sides.index(ship.side) % 4,
                "label": label * (is_clear and names),
            }
        )
    rough = width / 5 / frame.scale
    yards = max(step * 10 ** floor(log10(rough)) for step in (1, 2, 5) if step * 10 ** floor(log10(rough)) <= rough)
    return render("battle.svg", frame=frame, ships=ships, bar=yards * frame.scale, yards=show_yards(yards))


def sea_chart(view: View, width: int = 720, height: int = 480) -> str:
    assert view.sea
    frame = Frame.around([hexes.centre(each) for each in view.sea.hexes], width, height, 1, margin=12)
    water = [frame(hexes.centre(each)) for each in view.sea.open_water]
    ports = [(port.name, frame(hexes.centre(port.hex))) for port in view.sea.ports]
    return render("sea.svg", frame=frame, water=water, ports=ports)


def opening_chart(view: View, sides: Sequence[str], width: int = 720, height: int = 480, *, names: bool = True) -> str:
    """What everyone may know of a scenario before it starts. Where that is nothing, it is an empty sea."""
    return sea_chart(view, width, height) if view.sea else battle_chart([view], sides, width, height, names=names)

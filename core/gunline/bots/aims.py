"""What a scenario asks of a side, and how much of it is still to do, as far as a view can tell."""

from collections.abc import Mapping

from gunline.content.muster import ship_id
from gunline.content.victory import Achievement
from gunline.game.automatic import Bridge
from gunline.game.view import ShipView

_HARMED = 0.33  # of a ship, that is spent on her before she counts as harmed


def is_harmed(ship: ShipView) -> bool:
    return bool(ship.damage) or any(track.marked for track in ship.log)


class Aims:
    """Those of the last condition that is open to a side, since the last is usually the easiest."""

    def __init__(self, bridge: Bridge, side: str) -> None:
        self._bridge = bridge
        self._enemies = [berth for each in bridge.setup.squadrons if each.side != side for berth in each.berths]
        open_to = [each for each in bridge.setup.scenario.victory if each.side in (None, side)]
        aims = self._aims = open_to[-1].when if open_to else []
        self.exits = next((each.exits for each in aims if each.exits), None)
        self.hunts = any(each.slowed or each.sank for each in aims)
        """Whether it wins by hurting ships that the scenario names."""
        self.to_attack = self.hunts or any(
            each.enemy_destroyed or each.sank_at_least or each.harmed_at_least for each in aims
        )
        self.to_survive = any(
            each.survives_turns or each.keeps or each.exits or each.harmed_as_many_as_lost for each in aims
        )

    def more_to_harm(self) -> int:
        wanted = max((each.harmed_at_least or 0 for each in self._aims), default=0)
        return max(wanted - len(self._enemies) + len(self._whole()), 0) if wanted else 0

    def work_left(self, worth: Mapping[str, float]) -> float:
        """The worth of the enemy that must still be destroyed."""
        to_harm = _HARMED * sum(sorted(worth[each] for each in self._whole())[: self.more_to_harm()])
        return max([to_harm, *(self._to_sink(each, worth) for each in self._aims)])

    def is_done(self, worth: Mapping[str, float]) -> bool:
        """Whether it has done all the harm that is asked. A ship's speed may be secret, so slowing never counts."""
        return self.to_attack and not any(each.slowed for each in self._aims) and not self.work_left(worth)

    def _whole(self) -> list[str]:
        """The enemies that are unharmed. One that is hidden, or has yet to arrive, is taken to be."""
        seen = self._bridge.view.ships
        return [each.id for each in self._enemies if each.id not in seen or not is_harmed(seen[each.id])]

    def _to_sink(self, aim: Achievement, worth: Mapping[str, float]) -> float:
        seen = self._bridge.view.ships
        left = sorted(
            (
                worth[each.id] * (1 - (seen[each.id].damage if each.id in seen else 0)),
                any(ship_id(name) in aim.sank for name in each.particulars.names),
            )
            for each in self._enemies
        )
        weakest = len(left) if aim.enemy_destroyed else aim.sank_at_least or 0
        return sum(rest for number, (rest, is_named) in enumerate(left) if number < weakest or is_named)

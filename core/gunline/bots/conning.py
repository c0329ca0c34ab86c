"""One division's choice of course, speed and smoke, by weighing what each course would let it give and take."""

from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise
from typing import TypeAlias

from gunline.bots.appraisal import CLOSEST_DUEL, Curve
from gunline.bots.situation import Situation, position
from gunline.game.automatic import Bridge
from gunline.game.view import Prompt, ShipView
from gunline.model.geometry import Point, ahead, bearing, distance, swing
from gunline.phases.movement import REFORM, TOGETHER
from gunline.rules.forms import Choice, Helm, Number, Orders

_Weigh: TypeAlias = Callable[[Point, float], float]
"""How good it would be to end the move at a point, on a heading."""

_HELM_STEP = 15
_STEADY = 0.02  # a course must be this much better to be worth the turn
_HESITATION = 0.03  # no two captains judge alike
_DANGER = 6000  # yards within which torpedo craft are a worry
_WARINESS = 3
_OFF_STATION = 0.25  # the cost of each move's distance from the range that is wanted
_RANGE_STEP = 2000
_IN_SUPPORT = 10_000  # yards within which an enemy's consorts join in a duel
_FOES = 5  # the nearest divisions, whose fire is weighed
_SHOAL = 20  # the cost of running onto land or off the table


@lru_cache(typed=True)
def _turns_within(limit: float) -> list[float]:
    """The turns that are worth trying, gentlest first."""
    step = _HELM_STEP * (2 if limit > 90 else 1)
    return sorted({-limit, limit, *(step * n for n in range(-int(limit // step), int(limit // step) + 1))}, key=abs)


class Conning:
    def __init__(self, bridge: Bridge, situation: Situation, prompt: Prompt) -> None:
        self._bridge, self._situation, self._appraisal = bridge, situation, situation.appraisal
        self._fields = {field.name: field for field in prompt.fields}
        self._division = prompt.division or ""
        self._step = situation.movement.knots_a_step(bridge.setup.rules)
        self._ships = bridge.ships_of(prompt)
        self._own, self._leader = situation.own_group(self._ships), self._ships[0]
        self._here = position(self._leader)
        self._stride = self._leader.rating.top_speed * situation.per_knot or 1
        self._sight = bridge.view.visibility or 1e9
        self._way_out = situation.way_out(self._ships)
        foes = situation.foes_of(self._leader)
        self._enemies = [ship for each in foes for ship in each.ships]
        # What each foe's fire would cost, as a share of the fleet, for each ship's worth of damage that it does.
        stake = situation.caution * situation.worth[self._own.pattern.id] / situation.own_fleet
        self._foes = [
            (
                each,
                self._appraisal.curve(each.pattern, self._own.pattern),
                stake * each.strength * len(self._ships) / max(each.opposed, len(self._ships)),
            )
            for each in foes[:_FOES]
        ]
        self._ranges = {each.id: distance(self._here, position(each)) for each in self._enemies}
        near = [each for each in self._enemies if self._ranges[each.id] < 3 * _DANGER]
        self._threats = [
            situation.expected(each, 2) for each in near if self._appraisal.torpedo_attack(each, self._leader)
        ]

    def orders(self) -> Orders:
        helm, throttle = self._fields["turn"], self._fields["speed"]
        assert isinstance(helm, Helm)
        assert isinstance(throttle, Number)
        if not (self._enemies or self._bridge.setup.shores):
            return {}
        armed = [ship for ship in self._ships if self._appraisal.torpedo(ship)]
        quarry = self._quarry(armed) if self._enemies else None
        is_free = not (self._way_out or self._situation.is_forlorn)
        attacking = bool(quarry and armed and is_free and self._appraisal.torpedo_attack(armed[0], quarry))
        # The longer the line, the longer it masks its own guns in a sharp turn.
        turns = _turns_within(min(helm.limit, 180 if len(self._ships) < 3 else 90))
        cruising = self._cruising_speed(throttle)
        weigh = (self._attack_run(quarry) if attacking else self._gun_duel(quarry)) if quarry else None
        scores, random = {}, self._bridge.random.random
        for speed in (
            [cruising, max(throttle.low, cruising // 2)] if attacking or self._bridge.setup.shores else [cruising]
        ):
            corner, run = self._helm_over(speed)
            for turn in turns:
                there = ahead(corner, heading := (self._leader.heading or 0) + turn, run)
                score = (weigh(there, heading) if weigh else 0) + _STEADY * (turn == 0) + _HESITATION * random()
                scores[turn, speed] = score + (self._pilotage(there, heading) if self._bridge.setup.shores else 0)
        turn, speed = max(scores, key=scores.__getitem__)
        orders: Orders = {"turn": turn, "speed": speed}
        if isinstance(manoeuvre := self._fields.get("manoeuvre"), Choice) and manoeuvre.default == TOGETHER:
            orders |= {"manoeuvre": REFORM, "turn": 0}
        if "smoke" in self._fields:
            orders["smoke"] = self._wants_smoke(attacking=attacking)
        return orders

    def _cruising_speed(self, throttle: Number) -> float:
        """As fast as it may, short of leaving more than a third of its ships behind."""
        speeds = sorted(ship.best_speed / self._step for ship in self._ships)
        most = speeds[len(speeds) // 3]
        return min(throttle.high, max(throttle.low, round(most) if throttle.whole else most))

    def _quarry(self, armed: list[ShipView]) -> ShipView:
        """The enemy to manoeuvre against: near, worth hurting, and for choice in the same division as before."""
        memory, ship = self._bridge.memory, (armed or self._ships)[0]

        def appeal(enemy: ShipView) -> float:
            loyalty = 1.25 if memory.get(self._division) == enemy.division else 1
            return loyalty * (self._appraisal.hope(ship, enemy) + 1e-6) / (self._ranges[enemy.id] + 10_000) ** 2

        quarry = max(self._enemies, key=appeal)
        memory[self._division] = quarry.division
        return quarry

    def _helm_over(self, speed: float) -> tuple[Point, float]:
        """Where the leader would turn, and the yards that she would then have left to run."""
        movement = self._situation.movement
        yards, share = speed * self._step * self._situation.per_knot, 0 if movement.free_helm else movement.turn_at
        return ahead(self._here, self._leader.heading or 0, yards * share), yards * (1 - share)

    def _gun_duel(self, quarry: ShipView) -> _Weigh:
        """Bring the most guns to bear now, make for the range that pays best, and keep clear of torpedo craft."""
        situation, sight, guns = self._situation, self._sight, self._appraisal.curve(self._own.pattern, quarry)
        there, beyond = situation.expected(quarry), situation.expected(quarry, 2)
        gain = self._own.strength * situation.worth[quarry.id] / situation.enemy_fleet
        wanted, scale = self._best_range(guns, gain, there)

        def weigh(at: Point, heading: float) -> float:
            yards, later = distance(at, there), ahead(at, heading, self._stride)
            fire = guns.at(yards, bearing(at, there) - heading) if yards <= sight else 0
            cost = 0.0
            for foe, curve, stake in self._foes:
                if (gap := distance(later, foe.later)) <= sight:
                    cost += stake * curve.at(gap)
            error = abs(distance(later, beyond) - wanted) / self._stride - 0.25
            error = error if error > 0 else 0
            danger = max([0, *(1 - distance(later, each) / _DANGER for each in self._threats)]) if self._threats else 0
            return (gain * fire - cost / 2) / scale - _OFF_STATION * error * (1 if fire else 4) - _WARINESS * danger

        return weigh

    def _best_range(self, guns: Curve, gain: float, there: Point) -> tuple[float, float]:
        """If no range pays, it is beyond the enemy's reach. With it comes the size of what is at stake."""
        foes = [(curve, stake) for foe, curve, stake in self._foes if distance(foe.next, there) < _IN_SUPPORT]
        limit = int(min(guns.reach, self._sight))
        best, wanted, scale = 0.0, None, 1e-9
        for yards in range(limit - 500, min(CLOSEST_DUEL, limit - 500) - _RANGE_STEP, -_RANGE_STEP):
            give, take = gain * guns.at(apart := yards if yards > 0 else 0), 0.0
            for curve, stake in foes:
                take += stake * curve.at(apart)
            scale = max(scale, give / 2, take / 2)
            if give - take > best:
                best, wanted = give - take, yards
        if wanted is None:
            return min(max((curve.reach for curve, _ in foes), default=0), self._sight) + 2 * _RANGE_STEP, scale
        return wanted, gain * guns.at(max(wanted, 0))

    def _attack_run(self, quarry: ShipView) -> _Weigh:
        """Launch this turn if any course allows it. Otherwise steer to cut the quarry off."""
        expected, appraisal = self._situation.expected, self._appraisal
        nearby = [(each, expected(each)) for each in self._enemies if self._ranges[each.id] < 10_000]
        most, there = appraisal.hope(self._leader, quarry) or 1, expected(quarry)

        def weigh(at: Point, heading: float) -> float:
            launch = max((appraisal.torpedo_worth(self._ships, at, heading, *each) for each in nearby), default=0)
            meeting = expected(quarry, 1 + min(distance(at, there) / self._stride, 4))
            return (
                6 * launch / most
                - distance(at, meeting) / self._stride
                - abs(swing(heading, bearing(at, meeting))) / 180
            )

        return weigh

    def _pilotage(self, there: Point, heading: float) -> float:
        """Keep off the land and on the table, unless the way out is what wins."""
        shores, edge = self._bridge.setup.shores, self._way_out and self._way_out.edge
        track = [self._here, there, *(ahead(there, heading, self._stride * moves) for moves in (1, 2))]
        score = 6 * (shores.room(self._here, edge) - shores.room(track[2], edge)) / self._stride if edge else 0
        for number, (start, end) in enumerate(pairwise(track)):
            if (beyond := shores.beyond(end)) and beyond == edge:
                break
            if beyond or shores.landfall(start, end):
                return score - _SHOAL * 2 / (1 + number) ** 2
        return score

    def _wants_smoke(self, *, attacking: bool) -> bool:
        """Hide from guns that can do more to these ships than theirs can do back. Smoke takes time, so look ahead."""
        if self._bridge.setup.rules.sight.own_smoke_blocks and not self._situation.is_forlorn:
            return False  # it would blind its own ships and their friends as much as the enemy
        lead = 2 * self._leader.speed * self._situation.per_knot
        give = take = 0.0
        for enemy in self._enemies:
            yards = max(self._ranges[enemy.id] - lead, 0)
            take += self._appraisal.gunfire(enemy, self._leader, yards) / len(self._bridge.view.divisions)
            give = max(give, self._appraisal.gunfire(self._leader, enemy, yards))
        return take > (0 if attacking else give * len(self._ships))

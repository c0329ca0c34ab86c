"""A bot that fights its ships sensibly under any ruleset, by weighing what each course would let it give and take."""

from gunline.bots.appraisal import Appraisal
from gunline.game.automatic import Bridge
from gunline.game.view import Prompt, ShipView
from gunline.model.geometry import Point, ahead, bearing, distance, swing
from gunline.phases import helm_orders
from gunline.phases.movement import REFORM, TOGETHER, Movement
from gunline.rules import hookspecs
from gunline.rules.forms import Choice, Choices, Flag, Helm, Number, Orders

_HELM_STEP = 15
_STEADY = 0.02  # a course must be this much better to be worth the turn
_HESITATION = 0.03  # no two captains judge alike
_DANGER = 6000  # yards within which torpedo craft are a worry
_WARINESS = 3
_BEATEN = 0.7  # of a ship
_LAGGING = 0.7  # of the best speed in her division
_OFF_STATION = 0.25  # the cost of each move's distance from the range that is wanted


def captain(bridge: Bridge) -> dict[str, Orders]:
    """Steers each division. The suggested targets already keep fire on a ranged ship, so it takes those."""
    steered = (each for each in bridge.prompts if bridge.topic == helm_orders.TOPIC and each.fields[0].name == "turn")
    orders = {prompt.id: _Conning(bridge, prompt).orders() for prompt in steered}
    for prompt in (each for each in bridge.prompts if each.id in orders and Movement.of(bridge.setup.rules).leave_for):
        _save_cripples(bridge, prompt, orders[prompt.id])
    bridge.setup.rules.hooks.tell(hookspecs.advise_captain, bridge, orders)
    return orders


def _save_cripples(bridge: Bridge, prompt: Prompt, orders: Orders) -> None:
    """Where ships may leave their formation, a division sheds its cripples, and one that is beaten runs and hides."""
    ships, fields = bridge.ships_of(prompt), {each.name: each for each in prompt.fields}
    beaten = [ship.id for ship in ships if ship.damage >= _BEATEN or not ship.ready]
    if (
        len(beaten) == len(ships)
        and isinstance(helm := fields["turn"], Helm)
        and (enemy := bridge.nearest_enemy(prompt))
    ):
        orders |= {"turn": helm.toward(enemy[1] + 180)} | {
            each.name: True for each in prompt.fields if isinstance(each, Flag)
        }
    elif isinstance(leave := fields.get(helm_orders.LEAVE), Choices):
        pace = _LAGGING * max(ship.best_speed for ship in ships)
        shed = beaten + [ship.id for ship in ships if ship.best_speed < min(pace, ship.rating.top_speed)]
        leaving = [each.value for each in leave.options if each.value in shed]
        orders[helm_orders.LEAVE] = leaving if len(leaving) < len(ships) else []


class _Conning:
    """One division's choice of course, speed and smoke."""

    def __init__(self, bridge: Bridge, prompt: Prompt) -> None:
        self._bridge = bridge
        self._fields = {field.name: field for field in prompt.fields}
        self._division = prompt.division or ""
        rules = bridge.setup.rules
        settings = Movement.of(rules)
        self._per_knot, self._step = settings.yards(rules, 1), settings.knots_a_step(rules)
        self._turn_at = 0 if settings.free_helm else settings.turn_at
        afloat = [ship for ship in bridge.view.ships.values() if not ship.fate]
        self._ships = bridge.ships_of(prompt)
        self._leader = self._ships[0]
        self._enemies = [ship for ship in afloat if ship.side != bridge.side]
        self._appraisal = Appraisal.of(bridge.prospects)
        near = (enemy for enemy in self._enemies if self._range_to(enemy) < 3 * _DANGER)
        self._threats = [self._expected(each, 2) for each in near if self._appraisal.torpedo_attack(each, self._leader)]

    def orders(self) -> Orders:
        helm, throttle = self._fields["turn"], self._fields["speed"]
        assert isinstance(helm, Helm)
        assert isinstance(throttle, Number)
        if not self._enemies:
            return {}
        armed = [ship for ship in self._ships if self._appraisal.torpedo(ship)]
        quarry = self._quarry(armed)
        attacking = bool(armed) and self._appraisal.torpedo_attack(armed[0], quarry) > 0
        # The longer the line, the longer it masks its own guns in a sharp turn.
        limit = min(helm.limit, 180 if len(self._ships) < 3 else 90)
        step = _HELM_STEP * (2 if limit > 90 else 1)
        turns = sorted(
            {-limit, limit, *(step * n for n in range(-int(limit // step), int(limit // step) + 1))}, key=abs
        )
        cruising = self._cruising_speed(throttle)
        speeds = [cruising, max(throttle.low, cruising // 2)] if attacking else [cruising]
        weigh = self._attack_run if attacking else self._gun_duel
        scores = {
            (turn, speed): weigh(quarry, *self._after(turn, speed))
            + _STEADY * (turn == 0)
            + _HESITATION * self._bridge.random.random()
            for speed in speeds
            for turn in turns
        }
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
        memory = self._bridge.memory

        def appeal(enemy: ShipView) -> float:
            worth = self._appraisal.worth((armed or self._ships)[0], enemy)
            loyalty = 1.25 if memory.get(self._division) == enemy.division else 1
            return loyalty * (worth + 1) / (self._range_to(enemy) + 10_000) ** 2

        quarry = max(self._enemies, key=appeal)
        memory[self._division] = quarry.division
        return quarry

    def _range_to(self, enemy: ShipView) -> float:
        return distance(_position(self._leader), _position(enemy))

    def _after(self, turn: float, speed: float) -> tuple[Point, float]:
        """Where the leader would end her move, and her heading."""
        yards, heading = speed * self._step * self._per_knot, self._leader.heading or 0
        pivot = ahead(_position(self._leader), heading, yards * self._turn_at)
        return ahead(pivot, heading + turn, yards * (1 - self._turn_at)), heading + turn

    def _expected(self, enemy: ShipView, moves: float = 1) -> Point:
        return ahead(_position(enemy), enemy.heading or 0, enemy.speed * self._per_knot * moves)

    def _gun_duel(self, quarry: ShipView, position: Point, heading: float) -> float:
        """Bring the most guns to bear now, make for the range that suits them, and keep clear of torpedo craft."""
        wanted, best = self._appraisal.best_range(self._leader, quarry, self._bridge.view.visibility)
        there = self._expected(quarry)
        yards = distance(position, there)
        seen = yards <= (self._bridge.view.visibility or yards)
        fire = self._appraisal.gunfire(self._leader, quarry, yards, bearing(position, there) - heading) if seen else 0
        abeam = self._appraisal.gunfire(self._leader, quarry, yards, 90) or best or 1
        stride = self._leader.rating.top_speed * self._per_knot or 1
        later = ahead(position, heading, stride)
        error = max(abs(distance(later, self._expected(quarry, 2)) - wanted) - stride / 4, 0) / stride
        danger = max((1 - distance(later, threat) / _DANGER for threat in self._threats), default=0)
        return fire / abeam - _OFF_STATION * error * (1 if fire else 4) - _WARINESS * max(danger, 0)

    def _attack_run(self, quarry: ShipView, position: Point, heading: float) -> float:
        """Launch this turn if any course allows it. Otherwise steer to cut the quarry off."""
        nearby = [enemy for enemy in self._enemies if self._range_to(enemy) < 10_000]
        chances = (
            self._appraisal.torpedo_worth(self._ships, position, heading, enemy, self._expected(enemy))
            for enemy in nearby
        )
        launch = max(chances, default=0) / (self._appraisal.worth(self._leader, quarry) or 1)
        stride = self._leader.rating.top_speed * self._per_knot or 1
        moves = min(distance(position, self._expected(quarry)) / stride, 4)
        meeting = self._expected(quarry, 1 + moves)
        off_course = swing(heading, bearing(position, meeting))
        return 6 * launch - distance(position, meeting) / stride - abs(off_course) / 180

    def _wants_smoke(self, *, attacking: bool) -> bool:
        """Hide from guns that can do more to these ships than theirs can do back. Smoke takes time, so look ahead."""
        lead = 2 * self._leader.speed * self._per_knot
        give = take = 0.0
        for enemy in self._enemies:
            yards = max(self._range_to(enemy) - lead, 0)
            take += self._appraisal.gunfire(enemy, self._leader, yards, 90) / len(self._bridge.view.divisions)
            give = max(give, self._appraisal.gunfire(self._leader, enemy, yards, 90))
        return take > (0 if attacking else give * len(self._ships))


def _position(ship: ShipView) -> Point:
    assert ship.position is not None, "bots play only on screen"
    return ship.position

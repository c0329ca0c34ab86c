"""The odds of one attack, found by running its rule code on every way that the dice can fall."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cache
from itertools import product
from random import Random
from typing import Any

from gunline.content.scenario import Scenario
from gunline.errors import UserError
from gunline.model.names import listing, pick, slug, suggest
from gunline.model.particulars import Particulars, Rating, Weapon
from gunline.model.state import Value
from gunline.phases.attack import TARGET, Attacks, extra_orders
from gunline.phases.trial import Result, Trial
from gunline.rules.dice import Dice, Throw
from gunline.rules.events import Event
from gunline.rules.requests import Roll
from gunline.rules.rulebook import Rules
from gunline.rules.setup import Setup

PATH_BUDGET = 50_000
SAMPLES = 20_000
_SEE_RULES = "'gunline rules' lists the facts, and the names of arcs are among them."


@dataclass(frozen=True, slots=True)
class Odds:
    attack: str
    hit: Fraction
    """The chance of at least one hit."""
    sunk: Fraction
    damage: dict[Fraction, Fraction]
    """The chance of each share of the target being destroyed."""
    exact: bool
    working: list[str]
    milestones: dict[str, Fraction] = field(default_factory=dict)
    """The chance of passing each step that the rules name, such as `on_target`."""


def attack_odds(
    rules: Rules,
    firer: Particulars,
    target: Particulars,
    yards: float,
    weapon: str = "main",
    given: Iterable[str] = (),
    orders: Mapping[str, Any] | None = None,
    budget: int = PATH_BUDGET,
) -> Odds:
    ships = (firer, rules.rate(firer)), (target, rules.rate(target))
    arm = _weapon(*ships[0], weapon)
    settings = rules.settings_of(Attacks, lambda each: each.kind == arm.kind)
    if not settings:
        raise UserError(f"The {rules.id} rules have no phase for the weapon '{arm.name}'. Choose another.")
    setup = Setup("", rules, Scenario.model_construct(title="", sides={}))
    arc, aspect, facts = _read_given(rules, settings, given)
    trial = Trial(setup, *ships, arm, yards, arc, aspect, facts)
    shot = trial.shot()
    asked = [each.name for each in extra_orders(shot.battle, shot.firer, arm)]
    notes = [
        f"Under these rules '{name}' makes no difference to this attack." for name in orders or () if name not in asked
    ]
    trial.orders.update({name: value for name, value in (orders or {}).items() if name in asked})
    distance = replace(rules.scale, in_yards=True).on_table(yards)
    attack = f"{firer.name} {arm.name} at {target.name}, {distance}"
    if why := trial.refusal():
        return Odds(attack, Fraction(0), Fraction(0), {Fraction(0): Fraction(1)}, True, [f"No shot: {why}.", *notes])
    odds = odds_of(trial, attack, budget)
    return replace(odds, working=[*odds.working, *notes])


def odds_of(trial: Trial, attack: str, budget: int = PATH_BUDGET, samples: int = SAMPLES) -> Odds:
    notes = []
    outcomes = _every_path(trial, budget)
    if outcomes is None:
        notes.append(
            f"There are over {budget:,} ways for the dice to fall, so these odds are from {samples:,} samples."
        )
    chances = outcomes or _sampled(trial, samples)
    damage: dict[Fraction, Fraction] = {}
    for result, chance in sorted(chances.items(), key=lambda item: item[0].harm):
        share = Fraction(result.harm).limit_denominator(10_000)
        damage[share] = damage.get(share, Fraction(0)) + chance
    hit = sum((chance for result, chance in chances.items() if result.hits), Fraction(0))
    sunk = sum((chance for result, chance in chances.items() if result.sunk), Fraction(0))
    milestones: dict[str, Fraction] = {}
    for result, chance in chances.items():
        for name, passed in result.milestones:
            milestones[name] = milestones.get(name, Fraction(0)) + chance * passed
    return Odds(attack, hit, sunk, damage, outcomes is not None, [*_working(trial), *notes], milestones)


def _weapon(ship: Particulars, rating: Rating, name: str) -> Weapon:
    names = [weapon.name for weapon in rating.weapons]
    if not (weapon := rating.weapon(pick(name, names) or name)):
        raise UserError(f"{ship.name} has no weapon '{name}' under these rules. Choose {listing(names, 'or')}.")
    return weapon


def _read_given(rules: Rules, settings: Attacks, given: Iterable[str]) -> tuple[str, str, dict[str, Value]]:
    """The firer's arc, the target's arc, and the other facts."""
    arc = aspect = settings.sectors.at(90)
    facts: dict[str, Value] = {}
    for statement in given:
        written, has_value, value = statement.partition("=")
        name = slug(written)
        if name not in rules.facts or name in ("range", "weapon"):
            known = [each for each in rules.facts if each not in ("range", "weapon")]
            raise UserError(f"There is no fact '{written}' to give. {suggest(written, known) or _SEE_RULES}")
        fact = rules.facts[name]
        if fact.kind != "flag" and not has_value:
            raise UserError(f"The fact '{name}' needs a value. Write {name}=VALUE.")
        stated = fact.parse(value if has_value else "true", rules.scale)
        if stated is True and name in settings.arcs:
            arc = name
        elif stated is True and name.removeprefix(TARGET) in settings.arcs:
            aspect = name.removeprefix(TARGET)
        else:
            facts[name] = stated
    return arc, aspect, facts


@cache
def _standing_falls(dice: Dice, summed: bool, again_on: tuple[int, ...]) -> list[tuple[Throw, Fraction]]:
    falls = [(throw, chance) for throw, chance in _falls(dice, summed) if throw.total not in again_on]
    total = sum(chance for _, chance in falls)
    return [(throw, chance / total) for throw, chance in falls]


def _falls(dice: Dice, summed: bool) -> list[tuple[Throw, Fraction]]:
    """Each way that dice can fall. Where only the total matters, one throw stands for all with that total."""
    if not summed:
        each = Fraction(1, dice.sides**dice.count)
        return [(Throw(faces), each) for faces in product(range(1, dice.sides + 1), repeat=dice.count)]
    ways = Counter([0])
    for _ in range(dice.count):
        ways = sum(
            (Counter({total + face: n for total, n in ways.items()}) for face in range(1, dice.sides + 1)), Counter()
        )
    return [(Throw(dice.showing(total)), Fraction(n, dice.sides**dice.count)) for total, n in ways.items()]


class _TooManyPathsError(Exception):
    pass


def _every_path(trial: Trial, budget: int) -> dict[Result, Fraction] | None:
    """Count through the dice like an odometer, replaying the attack for each reading. None if there are too many."""
    chances: dict[Result, Fraction] = {}
    path: list[int] = []
    for _ in range(budget):
        try:
            result, chance, sizes = _replay(trial, path, budget)
        except _TooManyPathsError:
            return None
        chances[result] = chances.get(result, Fraction(0)) + chance
        while path and path[-1] == sizes[len(path) - 1] - 1:
            path.pop()
        if not path:
            return chances
        path[-1] += 1
    return None


def _replay(trial: Trial, path: list[int], budget: int) -> tuple[Result, Fraction, list[int]]:
    """Run the attack along a path, lengthening it as dice are called for."""
    sizes: list[int] = []
    chance = Fraction(1)

    def dice(roll: Roll) -> Throw:
        nonlocal chance
        if len(sizes) > 200 or (not roll.summed and roll.dice.sides**roll.dice.count > budget):
            raise _TooManyPathsError
        falls = _standing_falls(roll.dice, roll.summed, roll.again_on)
        if len(path) == len(sizes):
            path.append(0)
        throw, share = falls[path[len(sizes)]]
        sizes.append(len(falls))
        chance *= share
        return throw

    return trial.run(dice), chance, sizes


def _seeded_dice() -> Callable[[Roll], Throw]:
    random = Random(0)
    return lambda roll: Throw(tuple(random.randint(1, roll.dice.sides) for _ in range(roll.dice.count)))


def _sampled(trial: Trial, samples: int) -> dict[Result, Fraction]:
    dice = _seeded_dice()
    return {result: Fraction(n, samples) for result, n in Counter(trial.run(dice) for _ in range(samples)).items()}


def _working(trial: Trial) -> Iterator[str]:
    """What the attack needs, from the rule's own account of it."""
    events: list[Event] = []
    trial.run(_seeded_dice(), events.append)
    steps = [step for event in events if event.kind == "shot" for step in event.working]
    # What comes before the first die is the same however the dice fall.
    for step in steps:
        if step.needs:
            yield f"Needs {step.needs}" + (f" on the {step.dice} {step.purpose}." if step.dice else f": {step.result}.")
        elif step.dice:
            yield f"Then a {step.dice} for {step.purpose}."
        else:
            yield f"{step.result[:1].upper()}{step.result[1:]}."
        if step.dice:
            return

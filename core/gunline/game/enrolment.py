"""From the ships that a scenario lists to the ones that a ruleset plays, each with her rating."""

from collections.abc import Iterator
from dataclasses import replace

from gunline.content.muster import Squadron, ship_id
from gunline.content.tree import Node
from gunline.errors import Problem, UserError
from gunline.game.pricing import Bill
from gunline.model.names import slug, suggest
from gunline.model.particulars import Rating
from gunline.phases.victory import still_fighting
from gunline.rules import hookspecs
from gunline.rules.battle import Battle
from gunline.rules.rulebook import Rules
from gunline.rules.setup import Setup


def enrol(
    rules: Rules, listed: list[Squadron], sides: Node, problems: list[Problem]
) -> tuple[list[Squadron], dict[str, Rating]]:
    taking_part = [each for each in listed if _takes_part(rules, each, problems)]
    squadrons = [formed for each in taking_part for formed in _formed(rules, each)]
    ratings: dict[str, Rating] = {}
    merged = {name for each in squadrons for berth in each.berths for name in berth.particulars.members}
    for berth in (berth for each in taking_part for berth in each.berths if berth.particulars.name in merged):
        if refusal := rules.refusal(berth.particulars):
            problems.append(berth.node.problem(refusal))
    for berth in (berth for squadron in squadrons for berth in squadron.berths if not merged or not problems):
        before = len(problems)
        rules.read_ratings(berth.class_node["ratings"], problems)
        if len(problems) > before:
            continue
        try:
            if berth.id in ratings:
                raise UserError(f"Under these rules two units are called {berth.particulars.name}. Rename one.")
            ratings[berth.id] = rules.rate(berth.particulars)
        except UserError as error:
            problems.append(berth.node.problem(str(error)))
    for side in sides if not problems else ():
        if side["divisions"].entries() and not any(each.side == slug(side.key) for each in squadrons):
            problems.append(side.key_problem(f"The {rules.id} rules leave this side no ships. Choose other rules."))
    return squadrons, ratings


def unplayed(rules: Rules, listed: list[Squadron], squadrons: list[Squadron]) -> list[str]:
    """The names of ships that these rules have no place for."""
    played = {name for each in squadrons for berth in each.berths for name in berth.particulars.names}
    berths = (berth for each in listed if _takes_part(rules, each, []) for berth in each.berths)
    return [berth.particulars.name for berth in berths if berth.particulars.name not in played]


def absent_sides(setup: Setup, sides: Node) -> Iterator[Problem]:
    """A side needs ships, unless a plugin gives it something else to fight with."""
    if {each.side for each in setup.squadrons} != set(setup.sides):
        present = still_fighting(Battle(setup, setup.new_state()))
        for side in (each for each in sides if slug(each.key) not in present):
            yield side.key_problem(f"'divisions' is missing from '{side.key}'. Give it at least 1.")


def over_the_cap(setup: Setup) -> Iterator[str]:
    """A scenario's cap is only a warning, since a club's own cards may price its ships otherwise."""
    for side in setup.sides.values() if setup.scenario.points and setup.rules.entry.fleets else ():
        ships = [berth.particulars for each in setup.squadrons if each.side == side.id for berth in each.berths]
        yield from (f"{side.name}: {fault}" for fault in Bill.of(setup.rules, setup.scenario.points, ships).faults())


def _takes_part(rules: Rules, squadron: Squadron, problems: list[Problem]) -> bool:
    option, known = squadron.node["option"], [each.key for each in rules.applied["options"]]
    if (
        option.text
        and option.text not in rules.applied["options"]
        and (cure := suggest(option.text, known)).startswith("Did")
    ):
        problems.append(option.problem(f"This ruleset has no option '{option.text}'. {cure}"))
    return not option.text or rules.is_on(slug(option.text))


def _formed(rules: Rules, squadron: Squadron) -> Iterator[Squadron]:
    ships = [berth.particulars for berth in squadron.berths]
    groups = rules.hooks.first(hookspecs.muster, rules, squadron.name, ships)
    if groups is None:
        yield squadron
        return
    berths = {berth.particulars.name: berth for berth in squadron.berths}
    for number, group in enumerate(groups):
        # A counter takes the place of its first ship.
        placed = [replace(berths[each.names[0]], id=ship_id(each.name), particulars=each) for each in group]
        name = group[0].name if number else squadron.name
        yield replace(squadron, id=f"{squadron.id}/{number}" if number else squadron.id, name=name, berths=placed)

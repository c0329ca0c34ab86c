"""What a file may legally say, but probably did not mean."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from gunline.content.register import Register, served
from gunline.content.tree import Node
from gunline.errors import Problem, UserError
from gunline.game.enrolment import over_the_cap
from gunline.game.loading import eras
from gunline.model.names import closest, fold, slug
from gunline.rules.rulebook import Rules
from gunline.rules.setup import Setup


def ruleset_doubts(rules: Rules, register: Register) -> Iterator[Problem]:
    ships = register.everything()
    known = {
        "navy": {ship.navy for ship in ships},
        "name": {ship.name for ship in ships},
        "class": {ship.ship_class for ship in ships},
    }
    tree = rules.applied
    for phase in tree["phases"]:
        for side in phase["order"].entries():
            yield from _near_miss(side, side.text, {*known["navy"], "others"})
    for clause in _descendants(tree["modifiers"]):
        for value in clause.entries() if (kind := slug(clause.key).partition(".")[2]) in known else ():
            yield from _near_miss(value, value.text, known[kind])
    for table in tree["tables"]:
        rows = list(table["rows"])
        for row in rows:  # an overlay's misspelt row is a new row, and changes nothing
            if row.added:
                yield from _near_miss(row, row.key, [each.key for each in rows if not each.added], cutoff=0.85)
    for rated in tree["ratings"]:
        try:
            register.find(rated.key, *eras(rules))
        except UserError as error:
            if "Did you mean" in str(error):  # otherwise it is likely to be a scenario's own ship or counter
                yield rated.key_problem(f"This rating is for no installed ship. {error}")


def scenario_doubts(setup: Setup, tree: Node, register: Register) -> Iterator[Problem]:
    yield from map(tree["points"].problem, over_the_cap(setup))
    yield from _navies(tree["ships"], register)
    year = setup.scenario.date.year if setup.scenario.date else None
    for berth in setup.berths if not setup.battles else ():
        ship = berth.particulars
        if year and not ship.members and not served(ship, (year, year)):
            when = (
                f"was completed in {ship.completed}" if year < (ship.completed or 0) else f"was gone by {ship.retired}"
            )
            yield berth.node.problem(f"{ship.name} {when}. If you mean a namesake, describe her under 'ships'.")


def ship_doubts(classes: list[Node], register: Register) -> Iterator[Problem]:
    yield from _navies(classes, register)
    for node in classes:
        with suppress(UserError):
            year = f" ({node['completed'].text})" if node["completed"].text else ""
            found = register.find_class(node.key + year).node
            if Path(found.place.file).resolve() != Path(node.place.file).resolve():
                cure = "Change her name or her year, or describe her in the scenario."
                yield node.key_problem(f"{Path(found.place.file).name} has a {node.key} too, which hides this. {cure}")


def _navies(classes: Iterable[Node], register: Register) -> Iterator[Problem]:
    own = {each.place.file for each in classes}
    navies = {
        each.particulars.navy
        for found in register.classes.values()
        for each in found
        if each.node.place.file not in own
    }
    for ship_class in classes:
        yield from _near_miss(ship_class["navy"], ship_class["navy"].text, navies)


def _descendants(node: Node) -> Iterator[Node]:
    for child in node:
        yield child
        yield from _descendants(child)


def _near_miss(node: Node, word: str, known: Collection[str], cutoff: float = 0.7) -> Iterator[Problem]:
    if word and fold(word) not in map(fold, known) and (match := closest(word, sorted(known), cutoff)):
        yield node.problem(f"'{word}' is new here. Did you mean '{match}'?")

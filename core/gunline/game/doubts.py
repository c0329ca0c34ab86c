"""What a file may legally say, but probably did not mean."""

from collections.abc import Collection, Iterator

from gunline.content.register import Register
from gunline.content.tree import Node
from gunline.errors import Problem, UserError
from gunline.game.enrolment import over_the_cap
from gunline.game.loading import eras
from gunline.model.names import closest, fold, slug
from gunline.rules.rulebook import Rules
from gunline.rules.setup import Setup

_TOUCHING = 50  # yards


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
    navies = {ship.navy for ship in register.everything()}
    for ship_class in tree["ships"]:
        yield from _near_miss(ship_class["navy"], ship_class["navy"].text, navies)
    for squadron in setup.squadrons:
        if (
            squadron.entry
            and squadron.entry.at
            and squadron.entry.at.range is not None
            and squadron.entry.at.range < _TOUCHING
        ):
            yield squadron.node["at"].problem(f"'{squadron.name}' starts on top of another ship. Check the range.")


def _descendants(node: Node) -> Iterator[Node]:
    for child in node:
        yield child
        yield from _descendants(child)


def _near_miss(node: Node, word: str, known: Collection[str], cutoff: float = 0.7) -> Iterator[Problem]:
    if word and fold(word) not in map(fold, known) and (match := closest(word, sorted(known), cutoff)):
        yield node.problem(f"'{word}' is new here. Did you mean '{match}'?")

"""Checking a file of any kind, every way that it can be played."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from gunline.content.library import add_ship_file
from gunline.content.register import Register
from gunline.content.ruleset import Ruleset
from gunline.content.scenario import Scenario
from gunline.content.schema import validate
from gunline.content.sea import SeaMap
from gunline.content.tree import Node, Place
from gunline.errors import ContentError, Problem, UserError
from gunline.game.doubts import ruleset_doubts, scenario_doubts
from gunline.game.fleets import read_fleet
from gunline.game.installed import Installed
from gunline.game.loading import eras, load_rules, load_setup, usual_rules
from gunline.model.names import slug, suggest
from gunline.rules.rulebook import Rules


@dataclass
class Findings:
    kind: str = "file"
    problems: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)


def check(installed: Installed, reference: str) -> Findings:
    """Everything wrong with a scenario, ruleset or ship file, given by path or id."""
    library, findings = installed.library, Findings()
    path = Path(reference)
    if not path.suffix and path.name == reference:
        path = (library.files("map") | library.files("ruleset") | library.files("scenario")).get(slug(reference), path)
    try:
        findings.kind = _kind(installed, path, findings.problems)
        attempts = {"scenario": _scenario, "ruleset": _ruleset, "ship file": _ships, "map": _map, "fleet": _fleet}[
            findings.kind
        ]
        for attempt in attempts(installed, path, findings):
            _try(attempt, path, findings)
    except ContentError as error:
        findings.problems += error.problems
    findings.problems, findings.warnings = sorted(set(findings.problems)), sorted(set(findings.warnings))
    return findings


def _try(attempt: Callable[[], object], path: Path, findings: Findings) -> None:
    try:
        attempt()
    except ContentError as error:
        findings.problems += error.problems
    except UserError as error:
        findings.problems.append(Place(str(path)).problem(str(error)))


def _kind(installed: Installed, path: Path, problems: list[Problem], seen: tuple[Path, ...] = ()) -> str:
    """A file is of the kind whose keys it has most of, or else of the kind that it extends."""
    library = installed.library
    tree = library.read(path, problems)
    scenario, ruleset = (sum(key in tree for key in schema.written_keys()) for schema in (Scenario, Ruleset))
    if "fleet" in tree:
        return "fleet"
    if "sea" in tree and "sides" not in tree:
        return "map"
    if "ships" in tree and scenario == 1:
        return "ship file"
    if scenario == ruleset and (parent := tree["extends"].text) and path.resolve() not in seen and len(seen) < 50:
        if slug(parent) in library.files("scenario"):
            return "scenario"
        if slug(parent) in library.files("ruleset") or not Path(parent).suffix:
            return "ruleset"
        return _kind(installed, library.named_in("ruleset", tree["extends"]), problems, (*seen, path.resolve()))
    return "ruleset" if ruleset > scenario else "scenario"


def _ships(installed: Installed, path: Path, findings: Findings) -> Iterator[Callable[[], object]]:
    yield lambda: add_ship_file(Register(), installed.library.read(path, findings.problems), findings.problems)


def _fleet(installed: Installed, path: Path, findings: Findings) -> Iterator[Callable[[], object]]:
    yield lambda: findings.problems.extend(read_fleet(installed, path).faults)


def _map(installed: Installed, path: Path, findings: Findings) -> Iterator[Callable[[], object]]:
    yield lambda: validate(SeaMap, installed.library.open("map", path, findings.problems).tree, findings.problems)


def _ruleset(installed: Installed, path: Path, findings: Findings) -> Iterator[Callable[[], object]]:
    yield partial(load_rules, installed, path)
    if findings.problems:
        return
    rules, register = load_rules(installed, path), installed.library.register
    findings.warnings += ruleset_doubts(rules, register)
    yield from (partial(_rate, rules, register, node) for node in rules.applied["ratings"])
    for option in rules.options.values():
        yield from (partial(load_rules, installed, path, {option.name: value}) for value in option.choices)


def _rate(rules: Rules, register: Register, stated: Node) -> None:
    try:
        ship = register.find(stated.key, *eras(rules)).particulars
    except UserError:
        return  # a scenario may define her, so this is only a doubt
    try:
        rules.rate(ship)
    except UserError as error:
        raise ContentError([stated.key_problem(str(error))]) from None


def _scenario(installed: Installed, path: Path, findings: Findings) -> Iterator[Callable[[], object]]:
    library = installed.library
    tree, known = library.open("scenario", path, findings.problems).tree, library.files("ruleset")

    def load(rules: str | None) -> None:
        findings.warnings += scenario_doubts(load_setup(installed, path, rules), tree, library.register)

    usual = usual_rules(tree)
    if usual.value is None:
        findings.warnings.append(tree.problem("This scenario names no ruleset, so it needs --rules. Add 'rules'."))
    else:
        yield partial(library.named_in, "ruleset", usual)
    # Without a ruleset of its own, any other will show the rest of its faults.
    lacks_one = usual.value is None or any(problem == usual.problem(problem.message) for problem in findings.problems)
    yield partial(load, next(iter(known), None) if lacks_one else None)
    named = [(each.key, each.key_problem) for each in tree["under"] if each.key]
    for name, problem in named + [(each.text, each.problem) for each in tree["rulesets"].entries()]:
        if slug(name) in known:
            yield partial(load, name)
        else:
            findings.warnings.append(problem(f"The ruleset '{name}' is not installed here. {suggest(name, known)}"))

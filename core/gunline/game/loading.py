"""From ids, paths and options to a ruleset or a set-up that is ready to play."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, TypeAlias, cast

from gunline.content.campaign import MAX_BATTLES, Campaign
from gunline.content.library import Document, id_of
from gunline.content.muster import Muster, Squadron
from gunline.content.options import amend, apply_options, set_options
from gunline.content.reader import parse
from gunline.content.register import Register, Years
from gunline.content.scenario import Scenario, UnplacedScenario, misplaced
from gunline.content.schema import Date, Model, validate
from gunline.content.sea import SeaMap
from gunline.content.shores import lay_shores
from gunline.content.tree import Node, Place, overlay
from gunline.errors import ContentError, GunlineError, Problem, UserError
from gunline.game import campaigns
from gunline.game.enrolment import absent_sides, enrol, over_the_cap
from gunline.game.installed import Installed
from gunline.model.names import listing, slug
from gunline.model.state import BATTLE, CAMPAIGN, Amendment
from gunline.phases import builtin, campaign, restrictions
from gunline.rules.blame import blaming
from gunline.rules.modifiers import facts_named
from gunline.rules.rulebook import Rules, build_rules, share_out
from gunline.rules.setup import Setup

Reference: TypeAlias = str | Path
Options: TypeAlias = Mapping[str, str | int | float | bool]
_TYPED = Place("--option")


def load_rules(installed: Installed, reference: Reference, options: Options | None = None) -> Rules:
    problems: list[Problem] = []
    document = installed.library.open("ruleset", installed.library.find("ruleset", reference), problems)
    rules = rules_from(installed, _with_options(document, options, problems), problems)
    _raise_any(problems)
    return rules


def sound_rulesets(installed: Installed) -> list[Rules]:
    rulesets = []
    for name in installed.library.files("ruleset"):
        try:
            rulesets.append(load_rules(installed, name))
        except GunlineError:
            continue  # 'gunline list' says what is wrong with it
    return rulesets


def playable(installed: Installed, scenario: Reference) -> list[Setup]:
    """A scenario under its usual rules, and then under each other ruleset that it loads with."""
    setups: dict[str, Setup] = {}
    for rules in (None, *installed.library.files("ruleset")):
        if rules not in setups:
            with suppress(GunlineError):
                setup = load_setup(installed, scenario, rules)
                setups[setup.rules.id] = setup
    return list(setups.values())


def rules_from(
    installed: Installed, document: Document, problems: list[Problem], *extra_plugins: Node, **built_in: object
) -> Rules:
    applied = apply_options(document.tree, problems)  # an option may add a plugin
    try:
        plugins = installed.plugins_for([*applied[0]["plugins"].entries(), *extra_plugins])
    except ContentError as error:
        raise ContentError([*problems, *error.problems]) from None
    enforcing = {"restrictions": restrictions} if "restrictions" in applied[0] else {}
    with blaming(installed.homes):
        return build_rules(document, *applied, plugins | enforcing | built_in, problems)


def load_setup(
    installed: Installed, scenario: Reference, rules: Reference | None = None, options: Options | None = None
) -> Setup:
    problems: list[Problem] = []
    with _gathering(problems):
        document = installed.library.open("scenario", installed.library.find("scenario", scenario), problems)
    if "fleet" in document.tree:
        raise UserError(f"'{scenario}' is a fleet, not a scenario. Give the other fleet's file with --against.")
    return set_up(installed, document, rules, options, problems)


@contextmanager
def _gathering(problems: list[Problem]) -> Iterator[None]:
    """A fault that stops the reading is raised with those found before it."""
    try:
        yield
    except ContentError as error:
        raise ContentError([*problems, *error.problems]) from None


def set_up(
    installed: Installed,
    document: Document,
    rules: Reference | None,
    options: Options | None,
    problems: list[Problem],
    within: Node | None = None,
) -> Setup:
    """A scenario's document under a ruleset. A campaign that it is `within` has the last word on the rules."""
    library, tree = installed.library, document.tree
    with _gathering(problems):
        if not rules and usual_rules(tree).value is None:
            cure = f"Add a line like 'rules: {next(iter(library.files('ruleset')), 'ID')}', or give --rules."
            raise ContentError([tree.problem(f"This scenario names no ruleset. {cure}")])
        path = library.find("ruleset", rules) if rules else library.named_in("ruleset", usual_rules(tree))
        ruleset = library.open("ruleset", path, problems)
    (tree, left_out), amended = _under(tree, ruleset), ruleset.tree
    if tree["map"].text:
        tree = tree.setting("map", library.open("map", library.named_in("map", tree["map"]), problems).tree)
    for source in (tree, within) if within else (tree,):
        amended = set_options(amend(amended, source["special-rules"], problems), source["options"], problems)
    ruleset = _with_options(Document(amended, ruleset.lineage), options, problems)
    battles = []
    if CAMPAIGN in tree:
        if within:
            raise ContentError([tree[CAMPAIGN].key_problem("A campaign cannot be a battle of another. List its own.")])
        with _gathering(problems):
            for each in _listed_battles(tree):
                opened = library.open("scenario", library.named_in("scenario", each["scenario"]), problems)
                battles.append(set_up(installed, opened, path, options, problems, tree))
    with blaming(installed.homes):
        register = library.register_for(document.file)
        return _assemble(installed, document.id, tree, ruleset, register, problems, left_out, battles)


def _listed_battles(tree: Node) -> list[Node]:
    listed = tree[CAMPAIGN]["battles"].entries()
    if not 0 < len(listed) <= MAX_BATTLES:
        cure = f"List 1 to {MAX_BATTLES} under 'battles', each like {{scenario: FILE}}."
        raise ContentError([tree[CAMPAIGN].key_problem(f"A campaign needs its battles. {cure}")])
    return listed


def restore_setup(
    installed: Installed, documents: Mapping[str, Any], origin: str, amendment: Amendment | None = None
) -> Setup:
    """Build a set-up again from its `documents`, whatever has become of the files since."""
    place = Place(origin)
    problems: list[Problem] = []
    register = Register()
    register.add([Node.of(dict(each), place) for each in documents["ships"]], problems)
    rules = Node.of(documents["ruleset"], place)
    if amendment:
        rules = amend(rules, parse(amendment.text, amendment.name, problems).without("extends"), problems)
    battles = [restore_setup(installed, each, origin, amendment) for each in documents.get("battles", ())]
    ruleset, scenario = Document(rules, tuple(documents["lineage"])), Node.of(documents["scenario"], place)
    with blaming(installed.homes):
        return _assemble(
            installed, documents["id"], scenario, ruleset, register, problems, documents["left-out"], battles
        )


def usual_rules(scenario: Node) -> Node:
    """Where a scenario names the ruleset that it is played under by default."""
    return next(iter(scenario["rules"].entries() + scenario["rulesets"].entries()), scenario["rules"])


def eras(rules: Rules | None, year: int | None = None) -> tuple[Years | None, ...]:
    """What tells namesakes apart: the scenario's year, and then the ruleset's period."""
    period = rules.entry.period if rules else None
    return (year, year) if year else None, (period.from_, period.to) if period else None


def _with_options(document: Document, options: Options | None, problems: list[Problem]) -> Document:
    values = Node.of({name: str(value).lower() for name, value in (options or {}).items()}, _TYPED)
    tree = document.tree.setting("shrink", values["shrink"]) if "shrink" in values else document.tree
    return Document(set_options(tree, values.without("shrink"), problems), document.lineage)


def _under(scenario: Node, ruleset: Document) -> tuple[Node, list[str]]:
    """A scenario as it is played under one ruleset, and the special rules that are left out."""
    allowed = [slug(each.text) for each in scenario["rulesets"].entries()]
    if allowed and not set(allowed) & set(ruleset.lineage):
        raise UserError(f"This scenario is not for the {ruleset.id} rules. Play it under {listing(allowed, 'or')}.")
    usual, left_out = usual_rules(scenario).text, list[str]()
    if usual and id_of(usual) not in ruleset.lineage:
        scenario, left_out = _carried_over(scenario, ruleset)
    for name in ruleset.lineage:
        if isinstance((changes := scenario["under"][name]).value, dict):
            scenario = overlay(scenario, changes)
    return scenario, left_out


def _carried_over(scenario: Node, ruleset: Document) -> tuple[Node, list[str]]:
    """Under other rules a scenario keeps the options that they have, and the restrictions that any rules can judge."""
    special, common = scenario["special-rules"], {fact.name for fact in builtin.declare().facts}
    kept = [each.key for each in special["restrictions"] if facts_named(each["when"]) <= common]
    foreign = [each.key for each in scenario["options"] if each.key not in ruleset.tree["options"]]
    named = [each for key in ("restrictions", "dice", "settings", "tables") for each in special[key]]
    named += [each for group in special["modifiers"] for each in group]
    named += [replace(each, key=f"the rating of {each.key}") for each in special["ratings"]]
    # Phases and plugins only serve the rules that have names.
    left_out = [each.key for each in named if each.key not in kept] or [
        each.key for each in special.without("restrictions")
    ]
    special = special.only(()).setting("restrictions", special["restrictions"].only(kept)) if kept else special.only(())
    scenario = scenario.setting("options", scenario["options"].without(*map(slug, foreign)))
    return scenario.setting("special-rules", special), foreign + left_out


def plugin_keys(rules: Rules) -> list[str]:
    """The keys that a ruleset's plugins add to a scenario."""
    return [key for each in rules.hooks.declarations.values() if each.scenario for key in each.scenario.written_keys()]


def read_plugin_keys(
    rules: Rules, tree: Node, squadrons: list[Squadron], context: Mapping[str, Any], problems: list[Problem]
) -> dict[type, Model]:
    berths = [(squadron.side, berth) for squadron in squadrons for berth in squadron.berths]
    ships = {"ships": {b.id: b.particulars for _, b in berths}, "sides-of": {b.id: side for side, b in berths}}
    schemas = [each.scenario for each in rules.hooks.declarations.values() if each.scenario]
    return share_out(tree.only(plugin_keys(rules)), schemas, {**context, **ships, "rules": rules}, problems)


def _as_campaign(tree: Node, ruleset: Document, first: Setup) -> tuple[Node, Document]:
    """A campaign opens with a stage of its own, and takes its sides from its battles."""
    sides = Node.of({side.id: {"name": side.name} for side in first.sides.values()}, tree.place)
    tree = tree.setting("sides", overlay(sides, tree["sides"])).setting("opens-with", Node(CAMPAIGN, tree.place))
    stages = ruleset.tree["stages"].setting(CAMPAIGN, Node(CAMPAIGN, tree.place))
    return tree, Document(ruleset.tree.setting("stages", stages), ruleset.lineage)


def _assemble(
    installed: Installed,
    name: str,
    tree: Node,
    ruleset: Document,
    known: Register,
    problems: list[Problem],
    left_out: list[str],
    battles: list[Setup],
) -> Setup:
    tree, ruleset = _as_campaign(tree, ruleset, battles[0]) if battles else (tree, ruleset)
    built_in = {CAMPAIGN: campaign} if battles else {}
    rules = rules_from(installed, ruleset, problems, *tree["plugins"].entries(), **built_in)
    rules_are_sound, opening = not problems, slug(tree["opens-with"].text or BATTLE)
    if "map" in tree and opening == BATTLE:
        raise ContentError([*problems, tree["map"].key_problem("A map is for a search. Add 'opens-with: search'.")])
    if opening not in rules.sequences:
        raise UserError(f"This scenario opens with a {opening}, and the {rules.id} rules have none. Choose others.")
    sheet = validate(SeaMap, tree["map"], problems) if tree["map"].value is not None else None
    sea = sheet.build() if sheet else None
    sides = [slug(side.key) for side in tree["sides"]]
    named = {slug(each["name"].text): slug(side.key) for side in tree["sides"] for each in side["divisions"].entries()}
    context: dict[str, Any] = {
        "scale": rules.written_scale,
        "sea": sea,
        "side": sides,
        "division": named,
        "has-map": "map" in tree,
        "opens-with": opening,
    }
    register = Register(behind=known)
    date: Any = validate(Date, tree["date"], [])
    years = eras(rules, date.year if date else None)
    if own := register.add([tree["ships"]], problems, *years):  # a save must not need the ships that these are like
        tree = tree.setting("ships", replace(tree["ships"], value={slug(each.key): each for each in own}))
    muster = Muster(register, years, rules.written_scale, problems)
    listed = muster.squadrons(tree["sides"], rules.entry.interval, placed=opening == BATTLE)
    berths = [berth for squadron in listed for berth in squadron.berths]
    context["ships"] = {berth.id: berth.particulars for berth in berths}
    schema = Scenario if opening == BATTLE else UnplacedScenario
    scenario = validate(schema, tree.without(*plugin_keys(rules)), problems, context)
    sections = read_plugin_keys(rules, tree, listed, context, problems) if rules_are_sound else {}
    problems += misplaced(tree, is_battle=opening == BATTLE)
    squadrons, ratings = enrol(rules, listed, tree["sides"], problems) if rules_are_sound else ([], {})
    if battles and not problems:
        problems += campaigns.faults(cast(Campaign, sections[Campaign]).campaign, battles, tree[CAMPAIGN])
        problems += [each.node.problem("A campaign's ships come from its battles. Remove this.") for each in listed]
        squadrons = campaigns.pool(battles, tree, problems)
        ratings = {berth.id: rules.rate(berth.particulars) for each in squadrons for berth in each.berths}
    _raise_any(problems)
    assert scenario
    shores = lay_shores(scenario.land, scenario.edges, {berth.id: berth.position for berth in berths})
    classes = {id(node): node for berth in berths if id(node := berth.class_node) not in map(id, own)}
    documents = {
        "id": name,
        "lineage": list(ruleset.lineage),
        "ruleset": ruleset.tree.plain(),
        "scenario": tree.without("under", "options", "special-rules").plain(),
        "ships": [{node.key: node.plain()} for node in classes.values()],
        "left-out": left_out,
    }
    setup = Setup(name, rules, scenario, squadrons, ratings, documents, [], sea, shores, sections, battles=battles)
    if left_out:
        setup.warnings.append(
            f"Written for {usual_rules(tree).text}, and left out under {rules.id}: {listing(left_out)}."
        )
    if battles:
        documents["battles"] = [each.documents for each in battles]
        setup.rebuild = partial(restore_setup, installed, documents, "the campaign")
    else:
        _raise_any(list(absent_sides(setup, tree["sides"])))
    setup.warnings += over_the_cap(setup)
    return setup


def _raise_any(problems: list[Problem]) -> None:
    if typed := [problem.message for problem in problems if problem.file == _TYPED.file]:
        raise UserError(" ".join(typed))
    if problems:
        raise ContentError(problems)

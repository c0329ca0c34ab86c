"""What becomes of a scenario under a ruleset that it was not written for."""

from dataclasses import replace

from gunline.content.library import Document, id_of
from gunline.content.tree import Node, overlay
from gunline.errors import UserError
from gunline.model.names import listing, slug
from gunline.phases import builtin
from gunline.rules.modifiers import facts_named


def usual_rules(scenario: Node) -> Node:
    """Where a scenario names the ruleset that it is played under by default."""
    return next(iter(scenario["rules"].entries() + scenario["rulesets"].entries()), scenario["rules"])


def as_played_under(scenario: Node, ruleset: Document) -> tuple[Node, list[str]]:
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

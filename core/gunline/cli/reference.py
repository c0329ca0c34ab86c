"""The command `rules`: a reference sheet made from a ruleset's YAML and its plugins' schemas."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict

from gunline.cli.screen import Screen, write_json
from gunline.content.schema import Model
from gunline.content.sourced import Sourced
from gunline.content.tree import Node
from gunline.game.installed import Installed
from gunline.game.loading import load_rules
from gunline.model.names import slug
from gunline.model.state import BATTLE
from gunline.rules.rulebook import Rules
from gunline.rules.tables import Table


def show_rules(reference: str, options: Mapping[str, str], *, as_json: bool, secrets: bool) -> None:
    rules = load_rules(Installed(), reference, options)
    if as_json:
        tree, hidden = rules.applied.without("secret"), () if secrets else rules.entry.secret
        for key in (each for each in ("tables", "settings") if each in tree):
            tree = tree.setting(key, tree[key].without(*hidden))
        sources = {name: each.source for name, each in rules.sourced() if name not in hidden}
        chosen = [asdict(option) for option in rules.options.values()]
        write_json({"id": rules.id, **tree.plain(), "options": chosen, "sources": sources})
    else:
        show_sheet(Screen(), rules, secrets=secrets)


def show_sheet(screen: Screen, rules: Rules, *, secrets: bool) -> None:
    entry, tree = rules.entry, rules.applied
    screen.say(f"{entry.title} ({rules.id})", "bold")
    screen.paragraph(" ".join(filter(None, (entry.about, entry.credit))))
    scale = tree["scale"]
    _titled(screen, "Scale", entry.scale)
    screen.say(f"{scale['table'].text} is {scale['sea'].text}, and a turn is {scale['turn'].text}.")
    _show_sequences(screen, rules)
    screen.heading("Lines of sight")
    screen.table([""] * 3, _settings(rules.sight, tree["sight"]))
    for section in rules.sections.values():
        for name, value in ((name, value) for name, value in section if secrets or slug(name) not in entry.secret):
            if isinstance(value, Table):
                _titled(screen, value.title or _words(name), value)
                rows = [[row.key, *(cell.text for cell in row)] for row in tree["tables"][name]["rows"]]
                screen.table(["", *value.columns], rows, tight=len(value.columns) > 8)
            elif isinstance(value, Model):
                _titled(screen, _words(name), value)
                screen.table([""] * 3, _settings(value, tree["settings"][name]))
    if entry.fleets:
        _titled(screen, "Fleets", entry.fleets)
        screen.table([""] * 3, _settings(entry.fleets, tree["fleets"]))
    _show_modifiers(screen, rules)
    for title, note in entry.notes.items():
        screen.heading(title)
        screen.paragraph(note)
    if rules.options:
        screen.heading("Options")
        choices = [
            [o.name, "/".join(f"[{c}]" if c == o.value else c for c in o.choices), o.about]
            for o in rules.options.values()
        ]
        screen.table([""] * 3, choices)


def _show_sequences(screen: Screen, rules: Rules) -> None:
    for kind, sequence in rules.sequences.items():
        screen.heading("Sequence of play" if kind == BATTLE else f"Sequence of play: {kind}")
        for number, listed in enumerate(sequence, 1):
            screen.paragraph(f"{number}. {_words(listed.label)}. {listed.phase.about}")
            rows = _settings(listed.settings, rules.applied["phases"][listed.label])
            screen.table([""] * 3, [[f"   {name}", *rest] for name, *rest in rows])


def _show_modifiers(screen: Screen, rules: Rules) -> None:
    for group, modifiers in rules.modifiers.items():
        screen.heading(f"Modifiers: {group}")
        screen.table([""] * 4, [[f"{each.value:+d}", each.name, each.condition, each.source] for each in modifiers])
        for each in modifiers:
            if each.note:
                screen.paragraph(f"{each.name}: {each.note}", "dim")
    if rules.restrictions or rules.dice:
        screen.heading("Special rules")
        rows = [[each.name, f"forbids {each.forbids}", each.condition] for each in rules.restrictions]
        screen.table(
            [""] * 3, rows + [[each.name, f"d{each.sides} {each.roll}", each.condition] for each in rules.dice]
        )
    screen.heading("Facts for modifiers and for 'odds --given'")
    screen.table([""] * 2, [[fact.name, fact.about] for fact in rules.facts.values()])


def _titled(screen: Screen, title: str, item: Model) -> None:
    screen.heading(f"{title} ({item.source})" if isinstance(item, Sourced) else title)
    if isinstance(item, Sourced) and item.note:
        screen.paragraph(item.note, "dim")


def _settings(model: Model, node: Node) -> Iterator[list[str]]:
    """Each setting as it was written, beside what its schema says of it."""
    for name, field in type(model).model_fields.items():
        if name not in Sourced.model_fields and name in node:
            yield [slug(name), _flow(node[name]), (field.description or "").replace("`", "'")]


def _flow(node: Node) -> str:
    if isinstance(node.value, dict):
        return "; ".join(f"{each.key}: {_flow(each)}" for each in node)
    return ", ".join(map(_flow, node)) or node.text


def _words(name: str) -> str:
    return slug(name).replace("-", " ").capitalize()

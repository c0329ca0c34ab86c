"""Finding files by id or path, and following their `extends`."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from gunline.content.kinds import Kind, could_be_ours, kind_of, looks_like_ships
from gunline.content.options import amend
from gunline.content.reader import parse, read_text
from gunline.content.register import Register
from gunline.content.tree import Node, Place, idle_drops, overlay
from gunline.errors import ContentError, Problem, UserError
from gunline.model.names import slug, suggest

PACKED = "packed"
_SUFFIXES = (".yaml", ".yml")
_MAX_EXTENDS = 50
_FOLDERS = {"ruleset": "rulesets", "scenario": "scenarios", "map": "scenarios/maps", "ship file": "scenarios/ships"}
_MOST_LOOSE = 200  # files that are looked into in a working folder


def bundled_folder() -> Path:
    """Where Gunline's own YAML is: inside an installed wheel, or at the top of a checkout."""
    package = Path(__file__).resolve().parents[1]
    return package / "bundled" if (package / "bundled").is_dir() else package.parents[1]


@dataclass(frozen=True, slots=True)
class Document:
    """A file with all that it extends merged in. `lineage` holds their ids, its own last."""

    tree: Node
    lineage: tuple[str, ...]
    file: Path | None = None

    @property
    def id(self) -> str:
        return self.lineage[-1]


class Library:
    """Folders that each may hold `rulesets/`, and `scenarios/` with its `ships/` and `maps/`. The first wins.

    After them come the loose files in the working folder, and beside the file that is being read.
    """

    def __init__(self, folders: Sequence[Path], caveat: str = "") -> None:
        self._folders = folders
        self._caveat = caveat
        self._trees: dict[Path, tuple[str, Node, list[Problem]]] = {}
        self._installed_faults: list[Problem] = []
        self._loose_faults: list[Problem] = []

    def installed(self, kind: Kind) -> dict[str, Path]:
        return {slug(path.stem): path for path in reversed(self._installed(kind))}

    def files(self, kind: Kind) -> dict[str, Path]:
        loose = {slug(path.stem): path for path in reversed(self._loose()) if self._loose_kind(path) == kind}
        return dict(sorted((loose | self.installed(kind)).items()))

    def _installed(self, kind: Kind) -> list[Path]:
        return [path for folder in self._folders for path in _yaml_in(folder / _FOLDERS[kind])]

    def _loose(self, beside: Path | None = None) -> list[Path]:
        roots = dict.fromkeys(each.resolve() for each in (*([beside.parent] if beside else []), Path()))
        taken = {(folder / each).resolve() for folder in self._folders for each in _FOLDERS.values()}
        folders = (root / each for root in roots for each in ("", "ships", *_FOLDERS.values()))
        return [
            path for folder in dict.fromkeys(folders) if folder not in taken for path in _yaml_in(folder)[:_MOST_LOOSE]
        ]

    def _loose_kind(self, path: Path) -> Kind | None:
        try:
            return self.kind(path, []) if could_be_ours(self.read(path, [])) else None
        except ContentError:
            with suppress(ContentError):
                return "ship file" if looks_like_ships(read_text(path)) else None
        return None

    def kind(self, path: Path, problems: list[Problem], depth: int = 0) -> Kind:
        def extended() -> Kind:
            link = self.read(path, [])["extends"]
            if slug(link.text) in self.installed("scenario"):
                return "scenario"
            try:
                return self.kind(self.named_in(None, link), [], depth + 1) if depth < _MAX_EXTENDS else "ruleset"
            except ContentError:
                return "ruleset"  # opening it will say what is wrong

        return kind_of(self.read(path, problems), extended)

    def find(self, kind: Kind | None, reference: str | Path, beside: Path | None = None) -> Path:
        """The file that an id or a path names. A relative path starts from the file it is written in."""
        text = str(reference)
        known = (
            self.installed(kind)
            if kind
            else self.installed("map") | self.installed("ruleset") | self.installed("scenario")
        )
        is_path = isinstance(reference, Path) or text.lower().endswith(_SUFFIXES) or "/" in text or "\\" in text
        if beside and PACKED in (tree := self._trees.get(beside, _NOTHING)[1]):
            return _in_pack(beside, tree, text, known)
        if not is_path and slug(text) in known:
            return known[slug(text)]
        try:
            path = (beside.parent / text.replace("\\", "/")) if beside else Path(text).expanduser()
            if path.is_file():
                return path
        except (OSError, RuntimeError, ValueError):
            path = Path(text[:80])
        if is_path:
            raise UserError(f"There is no file '{path}'. Check the path, or see 'gunline list' for ids.")
        namesakes = [each for each in self._loose(beside) if slug(each.stem) == slug(text)]
        if fitting := [each for each in namesakes if not kind or self._loose_kind(each) in (kind, None)]:
            return _from_here(fitting[0])
        cure = f"{suggest(text, self.files(kind) if kind else known)} {self._caveat}".strip()
        raise UserError(f"There is no {kind or 'file'} called '{text[:80]}'. {cure}")

    def read(self, path: Path, problems: list[Problem]) -> Node:
        """A file's tree. Parsing is slow, so it is done again only when the text has changed."""
        if path.parent in self._trees:  # a file in a pack is named as if the pack were its folder
            return self._trees[path.parent][1][PACKED][path.stem]
        text = read_text(path)
        if path not in self._trees or self._trees[path][0] != text:
            faults: list[Problem] = []
            self._trees[path] = text, parse(text, str(path), faults), faults
        _, tree, faults = self._trees[path]
        problems += faults
        return tree

    def named_in(self, kind: Kind | None, node: Node) -> Path:
        """The file that another file names."""
        try:
            if not node.text:
                raise UserError(f"{node.key}: Write one id or path.")
            return self.find(kind, node.text, beside=Path(node.place.file))
        except UserError as error:
            raise ContentError([node.problem(str(error))]) from None

    def open(self, kind: Kind, path: Path, problems: list[Problem]) -> Document:
        chain = {path.resolve(): self.read(path, problems)}
        ids = [slug(path.stem)]
        while (link := [*chain.values()][-1]["extends"]).value is not None:
            parent = self.named_in(kind, link)
            if parent.resolve() in chain:
                cycle = " -> ".join([*ids, slug(parent.stem)])
                raise ContentError([link.problem(f"'extends' goes round in a cycle: {cycle}. Remove one link.")])
            if len(chain) >= _MAX_EXTENDS:
                raise ContentError([link.problem(f"This is over the limit of {_MAX_EXTENDS} levels of 'extends'.")])
            chain[parent.resolve()] = self.read(parent, problems)
            ids.append(slug(parent.stem))
        tree, *overlays = reversed(chain.values())
        for changes in overlays:
            problems += idle_drops(tree, changes) if kind != "ruleset" else ()
            tree = amend(tree, changes, problems) if kind == "ruleset" else overlay(tree, changes)
        return Document(tree.without("extends", PACKED), tuple(reversed(ids)), Path(tree.place.file))

    @cached_property
    def _register(self) -> Register:
        return self._enter_ships(Register(), self._installed("ship file"), self._installed_faults)

    @property
    def register(self) -> Register:
        return self.register_for(None)

    def register_for(self, file: Path | None) -> Register:
        """Every ship that a file can name. A broken ship file is left out, and its faults are in `ship_problems`."""
        self._loose_faults = []
        if file and PACKED in (tree := self._trees.get(file, _NOTHING)[1]):
            register = Register(behind=self._register)
            register.add([tree[PACKED]["ships"]], self._loose_faults)
            return register
        loose = [_from_here(path) for path in self._loose(file) if self._loose_kind(path) == "ship file"]
        return self._enter_ships(self._register.copy(), loose, self._loose_faults) if loose else self._register

    @property
    def ship_problems(self) -> list[Problem]:
        return self._installed_faults + self._loose_faults

    def _enter_ships(self, register: Register, paths: list[Path], problems: list[Problem]) -> Register:
        files = []
        for path in paths:
            try:
                files.append(ships_in(self.read(path, problems), problems))
            except ContentError as error:
                problems += error.problems
        register.add(files, problems)
        return register


_NOTHING: tuple[str, Node, list[Problem]] = ("", Node(None, Place("")), [])


def _yaml_in(folder: Path) -> list[Path]:
    try:
        return sorted(path for path in folder.glob("[!.]*") if path.suffix.lower() in _SUFFIXES and path.is_file())
    except OSError:
        return []


def _from_here(path: Path) -> Path:
    """Messages name a file in the working folder by its short path."""
    here = Path().resolve()
    return path.relative_to(here) if path.is_relative_to(here) else path


def _in_pack(pack: Path, tree: Node, reference: str, installed: dict[str, Path]) -> Path:
    """A pack has come from another club, so it can name only what it holds and what is installed."""
    name = id_of(reference)
    if name in tree[PACKED] and name != "ships":
        return pack / f"{name}.yaml"
    if name not in installed:
        raise UserError(f"'{reference[:80]}' is neither in this pack nor installed here. Install it, or pack it again.")
    return installed[name]


def id_of(reference: str) -> str:
    return slug(re.sub(r"(?is)^.*[/\\]|\.ya?ml$", "", reference))


def ships_in(tree: Node, problems: list[Problem]) -> Node:
    problems += [
        extra.key_problem(f"Unknown key '{extra.key}'. A ship file holds only 'ships'.")
        for extra in tree.without("ships")
    ]
    return tree["ships"]

"""The plugins and YAML on this machine. One that is broken never hides the others."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from importlib.metadata import entry_points
from pathlib import Path

from gunline.content.library import Library, bundled_folder
from gunline.content.tree import Node
from gunline.errors import ContentError
from gunline.game import home
from gunline.model.names import slug, suggest
from gunline.phases import builtin
from gunline.rules.declaration import Declaration
from gunline.rules.hooks import Hooks

ENTRY_POINTS = "gunline"


class Installed:
    """Finds plugins through their entry points. `plugins` and `folders` add some that are not installed."""

    def __init__(self, plugins: Mapping[str, object] | None = None, folders: Sequence[Path] = ()) -> None:
        self._folders = folders
        self.plugins: dict[str, object] = {}
        self.declarations: dict[str, Declaration] = {}
        self.broken: dict[str, str] = {}
        """Why each plugin that could not be loaded failed."""
        loaders = {slug(point.name): point.load for point in entry_points(group=ENTRY_POINTS)}
        for name in sorted({*loaders, *(plugins or ())}):
            try:
                plugin = plugins[name] if plugins and name in plugins else loaders[name]()
                self.declarations |= Hooks({name: plugin}).declarations
                self.plugins[name] = plugin
            except Exception as error:  # a stranger's code can fail in any way
                self.broken[name] = (
                    f"The plugin '{name}' is broken ({type(error).__name__}: {error}). Mend or remove it."
                )

    @property
    def supplied(self) -> list[Path]:
        """The folders of YAML that come with Gunline and its plugins."""
        return [bundled_folder(), *(each.folder for each in self.declarations.values() if each.folder)]

    @cached_property
    def library(self) -> Library:
        return Library([*self._folders, home.root(), *self.supplied])

    def plugins_for(self, names: Sequence[Node]) -> dict[str, object]:
        """The generic phases, and then only the plugins that a game's files name."""
        chosen: dict[str, object] = {"gunline": builtin}
        problems = []
        for node in (each for each in names if each.text):
            if (name := slug(node.text)) in self.plugins:
                chosen[name] = self.plugins[name]
            else:
                missing = f"The plugin '{node.text}' is not installed. Install it. {suggest(name, self.plugins)}"
                problems.append(node.problem(self.broken.get(name, missing)))
        if problems:
            raise ContentError(problems)
        return chosen

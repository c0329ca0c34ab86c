"""One game's plugins, and typed calls to their hooks."""

import inspect
import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any, ParamSpec, TypeVar

import pluggy

from gunline.errors import RuleError
from gunline.model.names import suggest
from gunline.rules import hookspecs
from gunline.rules.blame import homes
from gunline.rules.declaration import Declaration

P = ParamSpec("P")
R = TypeVar("R")
HOOKS = [name for name, each in vars(hookspecs).items() if hasattr(each, "gunline_spec")]


class Hooks:
    """pluggy registers, checks and orders the implementations. Calling them directly keeps the inner loop quick."""

    def __init__(self, plugins: Mapping[str, object]) -> None:
        manager = pluggy.PluginManager("gunline")
        manager.add_hookspecs(hookspecs)
        try:
            for name, plugin in plugins.items():
                manager.register(plugin, name)
            manager.check_pending()
        except (pluggy.PluginValidationError, ValueError) as error:
            raise RuleError(_misfit(error)) from error
        self.homes = homes(plugins)
        self.supplied: dict[str, list[str]] = {name: [] for name in plugins}
        """The hooks of each plugin."""
        self._calls: dict[object, list[Callable[..., Any]]] = {}
        self._owners: dict[object, str] = {}
        for name, caller in vars(manager.hook).items():
            spec = getattr(hookspecs, name, None)
            if spec:
                self._calls[spec] = [_adapt(spec, each) for each in reversed(caller.get_hookimpls())]
                for call, each in zip(self._calls[spec], reversed(caller.get_hookimpls()), strict=True):
                    self._owners[call] = each.plugin_name
                    self.supplied[each.plugin_name].append(name)
        self.declarations: dict[str, Declaration] = {}
        for each in manager.hook.declare.get_hookimpls():
            if isinstance(declared := each.function(), Declaration):
                self.declarations[each.plugin_name] = declared
            elif declared is not None:
                raise RuleError(f"'declare' returned a {type(declared).__name__}. Return a Declaration.")

    def first(self, spec: Callable[P, R | None], *args: P.args, **_: P.kwargs) -> R | None:
        """The first answer that is not None. Arguments go by position."""
        for call in self._calls[spec]:
            if (result := call(*args)) is not None:
                return result  # type: ignore[no-any-return]
        return None

    def each(self, spec: Callable[P, R | None], *args: P.args, **_: P.kwargs) -> Iterator[R]:
        """Every answer that is not None. A plugin is not asked until the one before has been dealt with."""
        for call in self._calls[spec]:
            if (result := call(*args)) is not None:
                yield result

    def tell(self, spec: Callable[P, None], *args: P.args, **_: P.kwargs) -> None:
        for call in self._calls[spec]:
            if call(*args) is not None:
                culprit = self._owners[call]
                raise RuleError(
                    f"The plugin '{culprit}' yields or returns from {spec.__name__}, which must do neither."
                )


def _misfit(error: Exception) -> str:
    if unknown := re.match(r"unknown hook '(\w+)'", str(error)):
        return f"There is no hook '{unknown[1]}'. {suggest(unknown[1], HOOKS)}".strip()
    return f"It does not fit Gunline's hooks: {' '.join(str(error).split())}"


def _adapt(spec: Callable[..., Any], implementation: pluggy.HookImpl) -> Callable[..., Any]:
    if implementation.wrapper or implementation.hookwrapper:
        raise RuleError(
            f"The plugin '{implementation.plugin_name}' wraps {spec.__name__}, and a wrapper drops a rule's requests. "
            "Use a plain hook."
        )
    names = list(inspect.signature(spec).parameters)
    function, picks = implementation.function, [names.index(name) for name in implementation.argnames]
    if picks == list(range(len(names))):
        return function
    return lambda *args: function(*[args[pick] for pick in picks])

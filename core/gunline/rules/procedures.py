"""Running rule procedures, and catching a forgotten `yield from`."""

import sys
import threading
from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from types import FrameType
from typing import Any, ParamSpec, TypeVar

from gunline.errors import RuleError
from gunline.rules.requests import Decide, Measure, Procedure, Request, Roll, Together

P = ParamSpec("P")
T = TypeVar("T")
_REQUESTS = frozenset((Roll, Decide, Measure, Together))


class _Called(threading.local):
    def __init__(self) -> None:
        self.generators: list[tuple[Any, FrameType]] = []
        """Each with the frame that called it."""


_called = _Called()


def procedure(function: Callable[P, Procedure[T]]) -> Callable[P, Procedure[T]]:
    """Marks a generator as a procedure, so that calling it without `yield from` is an error and not a silent skip."""

    @wraps(function)
    def call(*args: P.args, **kwargs: P.kwargs) -> Procedure[T]:
        generator = function(*args, **kwargs)
        _called.generators.append((generator, sys._getframe(1)))
        return generator

    return call


@dataclass(slots=True)
class Done:
    result: Any


def send(running: Procedure[Any], answer: Any) -> Request | Done:
    """Run a procedure as far as its next request."""
    called = _called.generators
    mark = len(called)
    try:
        request: Request | Done = running.send(answer)
        if type(request) not in _REQUESTS:
            running.throw(TypeError(f"{request!r} is not a request. Write 'yield from', not 'yield'"))
    except StopIteration as finished:
        request = Done(finished.value)
    finally:
        fresh = called[mark:]
        del called[mark:]
    for generator, caller in fresh:
        if not generator.gi_suspended and generator.gi_frame is not None:
            rule = f"{caller.f_globals.get('__name__')}.{caller.f_code.co_name}"
            raise RuleError(f"{rule} called {generator.__qualname__}() and never ran it. Put 'yield from' before it.")
    return request


def drive(start: Callable[[], Procedure[T]], respond: Callable[[Roll | Decide | Measure], Any]) -> T:
    """Run a procedure to its end with answers that need no waiting. Branches go in turn."""
    running = started(start)
    answer = None
    while not isinstance(request := send(running, answer), Done):
        if isinstance(request, Together):
            answer = {name: drive(branch, respond) for name, branch in request.branches.items()}
        else:
            answer = respond(request)
    result: T = request.result
    return result


def started(start: Callable[[], Procedure[T]]) -> Procedure[T]:
    """A procedure that is called only once it is being run, so that the call is watched like any other."""
    return (yield from start())

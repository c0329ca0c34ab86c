"""The public API for a plugin's tests: scripted games, and a conformance suite. It needs no particular test runner."""

from gunline.testing.conformance import Conformance
from gunline.testing.script import Script, duel, scenario

__all__ = ["Conformance", "Script", "duel", "scenario"]

"""The example for the age of sail, which proves the hooks on rules unlike the bundled ones."""

import re

import pytest

import gunline
import gunline_sail
from gunline.testing import Conformance, Script, scenario
from kit import ROOT

INSTALLED = gunline.Installed(plugins={"sail": gunline_sail})
RATE = {
    "type": "SOL",
    "displacement": 1500,
    "length": "170 ft",
    "speed": "10 kn",
    "main": {"calibre": "6 in", "guns": 74},
}


class TestSail(Conformance):
    rules, scenario, installed = "sail", "weather-gage", INSTALLED


def pair(wind="S", apart="200 yd"):
    """Each has six boxes and three dice, and heads north."""
    west = {"name": "Ajax", "ships": ["Ajax"], "heading": 0, "speed": "0 kn"}
    east = west | {"name": "Hector", "ships": ["Hector"], "at": {"from": "Ajax", "bearing": 90, "range": apart}}
    keys = {
        "rules": "sail",
        "ships": {"Ajax": RATE, "Hector": RATE},
        "weather": {"wind": {"from": wind, "speed": "9 kn"}},
    }
    return Script(
        scenario(keys | {"sides": {"a": {"divisions": [west]}, "b": {"divisions": [east]}}}, installed=INSTALLED),
        installed=INSTALLED,
    )


@pytest.mark.parametrize(("card", "first"), [(1, "ajax"), (2, "hector")])
def test_the_card_says_who_fires_first(card, first):
    with pair() as script:
        events = script.turn(dice=[3, card, [9, 9, 9], [9, 9, 9]], fire={"Ajax main": "Hector", "Hector main": "Ajax"})
    assert next(each.data["firer"] for each in events if each.kind == "shot") == first


@pytest.mark.parametrize(("wind", "die", "knots"), [("S", 3, 10), ("E", 3, 6), ("E", 1, 1.5), ("E", 6, 10)])
def test_the_wind_sets_the_speed(wind, die, knots):
    with pair(wind, "5 nm") as script:
        script.turn(dice=[die, 1], move={"Ajax": {"speed": knots}})
        assert script.ship("Ajax").best_speed == knots
        assert script.ship("Ajax").position[1] == pytest.approx(40 * knots)


@pytest.mark.parametrize(("die", "fate"), [(3, None), (4, "captured")])
def test_a_beaten_ship_may_strike(die, fate):
    with pair() as script:
        script.turn(dice=[3, 1, [1, 6, 6], die], fire={"Ajax main": "Hector"})
        assert (script.ship("Hector").fate, script.game.finished) == (fate, bool(fate))


def test_it_uses_no_private_name_and_the_engine_has_none_of_its_words():
    source = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "docs/examples/sail").rglob("*.py"))
    assert set(re.findall(r"(?:from|import) (gunline\b[\w.]*)", source)) == {"gunline.plugin"}
    assert not re.search(r"\w\._[a-z]", source)
    engine = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "core").rglob("*.py"))
    assert not re.search(r"(?i)weather.gage|colours\b(?!\W*[=\[)])|\bprize|\btack\b", engine)

from fractions import Fraction

import gunline
from gunline.testing import Conformance, Script, duel

RULES = "starter"


class TestConformance(Conformance):
    rules = RULES
    scenario = "dogger-bank"


def test_a_first_shot_at_12000_yards_needs_six():
    with Script(duel(RULES, "Lion", "Moltke", "12000 yd")) as script:
        script.turn(fire={"Lion main": "Moltke", "Moltke main": "Lion"}, dice=[6, 5, 7])
        assert script.marked("Moltke")["hull"] == 3
        assert script.marked("Lion")["hull"] == 0


def test_the_odds_once_she_has_the_range():
    assert gunline.odds(RULES, "Lion", "Moltke", "12000 yd").hit == Fraction(21, 36)

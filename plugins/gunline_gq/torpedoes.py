"""What the torpedo procedures share: the run, the guess, and the hit and damage tables."""

from dataclasses import replace
from typing import cast

from gunline.plugin import SLACK, Arc, Arcs, Choice, Hit, Option, Procedure, Range, Ship, Shot, counted, procedure
from gunline_gq.book import Settings, Tables
from gunline_gq.cards import Tubes, card, knots_a_unit
from gunline_gq.gunnery import column_up_to, hits_of
from gunline_gq.tubes import marker_name

GUESS, ON_TARGET = "guess", "on_target"
_COURSES = {"M": "maintain", "P": "port", "S": "starboard", "R": "reverse"}
_QUADRANTS = Arcs((("maintain", 315, 45), ("starboard", 45, 135), ("port", 225, 315), ("reverse", 0, 360)))


def tubes_of(shot: Shot) -> Tubes:
    return cast(Tubes, shot.weapon)


def guess_field(letters: str) -> Choice:
    return Choice(GUESS, "guess", [Option(letter, _COURSES[letter]) for letter in letters], "M")


def is_first_of_two(shot: Shot) -> bool:
    """Whether these are Long Lances that need a second turn to reach their target."""
    tubes, salvo = tubes_of(shot), shot.salvo
    return tubes.long_lance and shot.range > tubes.run + SLACK and (not salvo or salvo.due == salvo.launched + 1)


def has_arrived(shot: Shot) -> bool:
    """Whether the torpedoes reach the target now. If they are still running, they are left in the water."""
    tubes = tubes_of(shot)
    if shot.salvo and is_first_of_two(shot):
        shot.salvo.due += 1
        shot.working.note("still running")
        return False
    if is_short := shot.range > tubes.whole_run + SLACK:
        shot.working.note("they run out short of her")
    return not is_short


@procedure
def guessed_right(shot: Shot) -> Procedure[bool]:
    """The guess is judged by the quadrant that she has ended in, seen from where she was at the launch."""
    if not (salvo := shot.salvo):
        shot.working.note("if the guess is right")
        return True
    battle, target = shot.battle, shot.target
    marker = next(each for each in battle.stage.markers if each.name == marker_name(target, salvo.launched))
    moved = True if battle.tape else (yield from battle.measure(shot.firer.side, Range(marker, target)))[0] > 1
    course = (
        (yield from battle.measure(shot.firer.side, Arc(marker, target, _QUADRANTS, usual="maintain")))[0]
        if moved
        else "maintain"
    )
    guess = _COURSES[shot.orders[GUESS]]
    shot.working.note("guessed {}, and she went {}", guess, course)
    return bool(guess == course)


@procedure
def strike(shot: Shot, target: Ship, number: int, *, stronger: int = 0, hull_times: int = 1) -> Procedure[list[Hit]]:
    """Torpedoes that are on target: cut them for range and speed, then roll for hits and for each hit's damage."""
    rules, at = shot.battle.rules, replace(shot, target=target)
    tables, cuts = rules[Tables], rules[Settings].torpedo_cuts
    speed = abs(cast(float, at.fact("target.speed"))) / knots_a_unit(rules)
    cut = sum(shot.range > limit + SLACK for limit in cuts.beyond) + int((speed + 1e-3) // cuts.speed)
    left = max(number - cut, 1)
    shot.working.note("{} at {}, less {} for range and speed, leaves {}", number, target.name, cut, left)
    die = yield from shot.roll("1d6", f"torpedo hits on {target.name}")
    count = min(tables.torpedo_hits.row(str(die.total))[column_up_to(tables.torpedo_hits, left)], left)
    shot.working.note("{}", counted(count, "HIT", "HITS") if count else "miss")
    hits = []
    for _ in range(count):
        face = str((yield from shot.roll("1d6", f"torpedo damage to {target.name}")).total)
        boxes = []
        for table in (tables.torpedo_hull, tables.torpedo_armament):
            column = column_up_to(table, card(target).defence) - stronger + tubes_of(shot).light
            boxes.append(table.row(face)[min(max(column, 0), len(table.columns) - 1)])
        shot.working.note("hull {}, armament {}", boxes[0] * hull_times, boxes[1])
        hits += hits_of(at, boxes[0] * hull_times, boxes[1])
    return hits


def count_of(hits: list[Hit]) -> int:
    return sum(hit.count for hit in hits)

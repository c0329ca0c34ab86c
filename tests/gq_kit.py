"""Small General Quarters battles for tests."""

import gunline
from kit import INSTALLED, division, ship, write

PROCEDURES = ["book", "clarified", "speedy", "fun", "house"]
UNIT = 250


def sea(italian, german, more=None, **options):
    sides = {"italian": {"divisions": italian}, "german": {"divisions": german}}
    path = write("sea.yaml", {"title": "Test", "rules": "gq2", "date": "1943-09-09", "sides": sides, **(more or {})})
    return gunline.load(path, options=options, installed=INSTALLED)


def abeam(name, units, bearing=90, **more):
    return division(name, at=("Trento", bearing, f"{units * UNIT} yd"), **more)


def lost(game, name):
    """Boxes of hull, and of armament."""
    return tuple(track.marked for track in ship(game, name).log)

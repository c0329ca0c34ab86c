"""Matching names as people type them."""

import difflib
import os
import re
import shlex
import subprocess
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

_PREFIXES = "hms|hmas|hmcs|hmnzs|hnlms|hrms|sms|kms|dkm|uss|ijn|hijms|rn|rm|fs|mn|orp|ara"
_PREFIX = re.compile(rf"^(?:{_PREFIXES}|hr ms|h m s|s m s|u s s) +(?=\S)")
_SPELLINGS = (("ø", "o"), ("æ", "a"), ("œ", "o"), ("ł", "l"), ("ue", "u"), ("oe", "o"), ("ae", "a"))


@lru_cache(maxsize=8192)
def fold(name: str) -> str:
    """What is left of a name without its case, accents, spacing and prefix.

    >>> fold("SMS Möwe") == fold("moewe") == fold("M O W E")
    True
    """
    plain = re.sub(r"[\W_]+", " ", _unaccented(name)).strip()
    plain = _PREFIX.sub("", plain).replace(" ", "")
    for spelling, letter in _SPELLINGS:
        plain = plain.replace(spelling, letter)
    return plain


@lru_cache(maxsize=8192)
def slug(name: str) -> str:
    """A name as an id or a key.

    >>> slug("Line Ahead"), slug("to_hit"), slug("target.speed")
    ('line-ahead', 'to-hit', 'target.speed')
    """
    return re.sub(r"(?:[^\w.]|_)+", "-", _unaccented(name)).strip("-") or name


def _unaccented(text: str) -> str:
    lower = unicodedata.normalize("NFKD", text).casefold()  # a sign such as № hides a capital
    return "".join(c for c in unicodedata.normalize("NFKD", lower) if not unicodedata.combining(c))


def closest(name: str, known: Iterable[str], cutoff: float = 0.7) -> str | None:
    """The known name that `name` is most likely a misspelling of."""
    folded = {fold(each): each for each in known}
    matches = difflib.get_close_matches(fold(name[:80]), folded, n=1, cutoff=cutoff)
    return folded[matches[0]] if matches else None


def suggest(name: str, known: Iterable[str]) -> str:
    """A sentence that offers the likely spelling, or lists the choices if they are few."""
    choices = list(known)
    if match := closest(name, choices):
        return f"Did you mean '{match}'?"
    return f"Choose from: {', '.join(choices)}." if 0 < len(choices) <= 24 else ""


def pick(name: str, known: Iterable[str]) -> str | None:
    """The known key that `name` spells, whatever its case and spacing."""
    return next((each for each in known if slug(each) == slug(name)), None)


def listing(names: Iterable[str], joiner: str = "and") -> str:
    """Names as a phrase.

    >>> listing(["short", "medium", "long"], "or")
    'short, medium or long'
    """
    *most, last = [*names] or [""]
    return f"{', '.join(most)} {joiner} {last}" if most else last


def counted(number: int, noun: str, plural: str = "") -> str:
    """A number with its noun.

    >>> counted(1, "hit"), counted(2, "hit")
    ('1 hit', '2 hits')
    """
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def printable(text: str) -> str:
    """Text with nothing left in it that a terminal would obey."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]", "\ufffd", text)


def command_line(*words: object) -> str:
    """A command as this machine's shell wants it quoted."""
    return (subprocess.list2cmdline if os.name == "nt" else shlex.join)(list(map(str, words)))

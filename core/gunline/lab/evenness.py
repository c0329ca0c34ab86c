"""Which of several forms of a scenario is nearest to even, and how sure that is."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

_DRAWS = 2000


@dataclass(frozen=True, slots=True)
class Evenness:
    gap: float
    """Between the most and least successful sides' shares of the decided games, as far as those games tell."""
    chance: float
    """That this form is truly the nearest to even."""


def evenness(wins: Sequence[Sequence[int]]) -> list[Evenness | None]:
    """From each form's wins by side. One in which nobody won is not even, but dull, and has None.

    The sides' true shares are drawn many times from what the games allow (a flat prior), and the draws are counted.
    """
    random, nearest, gaps = Random(0), Counter[int](), {n: 0.0 for n, each in enumerate(wins) if any(each)}
    for _ in range(_DRAWS if gaps else 0):
        drawn = {n: [random.gammavariate(count + 1, 1) for count in wins[n]] for n in gaps}
        spread = {n: (max(shares) - min(shares)) / sum(shares) for n, shares in drawn.items()}
        nearest[min(spread, key=spread.__getitem__)] += 1
        gaps = {n: total + spread[n] / _DRAWS for n, total in gaps.items()}
    return [Evenness(gaps[n], nearest[n] / _DRAWS) if n in gaps else None for n in range(len(wins))]

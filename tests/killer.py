"""Kills a game that is being saved, again and again. It is a process of its own, since it forks."""

import os
import signal
import sqlite3
import sys
import time
from contextlib import closing
from pathlib import Path
from random import Random

import gunline
from gunline.bots import BOTS
from gunline.game.save import Save

INSTALLED = gunline.Installed()
SETUP = gunline.load("dogger-bank", "d10", installed=INSTALLED)


def answer(game):
    """The orders depend on the question alone, so every life gives the same."""
    prompt = next(each for each in game.prompts("umpire") if each.given is None)
    game.answer(prompt.side, prompt.id, {"turn": int(prompt.id, 16) % 21 - 10} if prompt.topic == "movement" else {})


def play(path, acknowledge):
    with gunline.Game(SETUP, Save.open(path), INSTALLED, BOTS) as game:
        os.write(acknowledge, b"!")
        game.run()
        while not game.finished:
            answer(game)
            os.write(acknowledge, b".")


def one_life(path, seconds):
    """How many answers it acknowledged, and whether it died before it could finish."""
    reading, writing = os.pipe()
    if not (child := os.fork()):
        play(path, writing)
        os._exit(0)
    os.close(writing)
    with os.fdopen(reading, "rb") as pipe:
        assert pipe.read(1) == b"!"
        time.sleep(seconds)
        os.kill(child, signal.SIGKILL)
        status = os.waitpid(child, 0)[1]
        assert status in (0, signal.SIGKILL)
        return len(pipe.read()), status != 0


def answers_in(path):
    with closing(sqlite3.connect(path)) as file:
        assert file.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    with closing(Save.open(path)) as save:
        return [(each.title, each.value) for each in save.entries() if each.by == "person"]


def main(kills):
    with gunline.start(SETUP, seed=1, dice="table", save="whole.gunline", installed=INSTALLED) as game:
        game.run()
        while not game.finished:
            answer(game)
    whole, random, path = answers_in(Path("whole.gunline")), Random(1), Path("cut.gunline")
    killed = in_transaction = kept = 0
    while killed < kills:
        if not path.exists():
            gunline.start(SETUP, seed=1, dice="table", save=path, installed=INSTALLED).close()
        acknowledged, died = one_life(path, random.uniform(0, 0.03))
        in_transaction += Path("cut.gunline-journal").exists()
        found = answers_in(path)
        assert kept + acknowledged <= len(found) <= kept + acknowledged + 1
        assert found == whole[: len(found)]
        killed, kept = killed + died, len(found)
        if not died:
            assert gunline.replay(path, "umpire") == gunline.replay("whole.gunline", "umpire")
            path.unlink()
            kept = 0
    with gunline.resume(path, installed=INSTALLED) as game:
        game.run()
        while not game.finished:
            answer(game)
    assert gunline.replay(path, "umpire") == gunline.replay("whole.gunline", "umpire")
    print(f"{killed} kills, {in_transaction} in mid-transaction, none lost an answer")


if __name__ == "__main__":
    main(int(sys.argv[1]))

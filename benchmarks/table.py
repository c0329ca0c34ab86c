"""Measures how long an order takes to reach twelve screens on the 72-ship battle. It runs a server of its own."""

import asyncio
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from statistics import quantiles
from typing import Any

import httpx

TURNS = 8
SEATS = ["british"] * 5 + ["german"] * 5 + ["umpire", "public"]
_SETTLED = 0.3  # seconds of silence after which an order has had all its effects


class Screen:
    def __init__(self) -> None:
        self.state: dict[str, Any] = {}
        self.heard = 0.0

    async def follow(self, http: httpx.AsyncClient, token: str) -> None:
        async with http.stream("GET", "stream", headers={"authorization": f"Bearer {token}"}) as response:
            async for line in response.aiter_lines():
                if line.startswith("data: "):
                    self.heard = time.perf_counter()
                    self.state |= json.loads(line[6:])


async def settle(screens: list[Screen], since: float) -> float:
    """The time of the last message to any screen, once some question is open and all has gone quiet."""
    while True:
        await asyncio.sleep(0.05)
        last, asked = max(each.heard for each in screens), screens[-2].state.get("prompts")
        if last > since and time.perf_counter() - last > _SETTLED and (asked or screens[-2].state["moment"]["verdict"]):
            return last


async def measure(address: str, host: str) -> list[float]:
    async with httpx.AsyncClient(base_url=f"{address}api/", timeout=60, trust_env=False) as http:
        as_host = {"authorization": f"Bearer {host}"}
        new = {"scenario": "jutland-fleet-action", "rules": "d10", "seed": 1, "umpired": True}
        game = (await http.post("games", json=new, headers=as_host)).json()["id"]
        tokens = {
            each["id"]: each["token"] for each in (await http.get(f"games/{game}", headers=as_host)).json()["seats"]
        }
        screens, delays = [Screen() for _ in SEATS], []
        tasks = [
            asyncio.create_task(each.follow(http, tokens[seat])) for each, seat in zip(screens, SEATS, strict=True)
        ]
        await settle(screens, 0)
        while (state := screens[-2].state)["moment"]["turn"] <= TURNS and not state["moment"]["verdict"]:
            prompt, sent = next(each for each in state["prompts"] if each["given"] is None), time.perf_counter()
            headers = {"authorization": f"Bearer {tokens[prompt['side']]}"}
            (await http.post("answers", json=[{"prompt": prompt["id"]}], headers=headers)).raise_for_status()
            delays.append(await settle(screens, sent) - sent)
        for task in tasks:
            task.cancel()
    return delays


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        command = [sys.executable, "-m", "gunline", "serve", "--no-browser", "--port", "0"]
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, text=True, env=os.environ | {"GUNLINE_HOME": home}
        ) as server:
            try:
                link = re.search(r"(http://\S+)#(\S+)", server.stdout.readline() if server.stdout else "")
                assert link
                delays = asyncio.run(measure(link[1], link[2]))
            finally:
                server.kill()
    cuts = quantiles(delays, n=100)
    figures = (
        f"{name} {1000 * value:.0f} ms"
        for name, value in (("median", cuts[49]), ("95th percentile", cuts[94]), ("worst", max(delays)))
    )
    print(f"{len(delays)} orders to {len(SEATS)} screens: {', '.join(figures)}.")


if __name__ == "__main__":
    main()

"""How long, and how much memory, `gunline check` takes to refuse a file that is over each limit."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

_SIDE = "{divisions: [{ships: [%s], heading: 0, speed: 0 kn}]}"
_BATTLE = "title: X\nrules: d10\nsides: {a: " + _SIDE + ", b: " + _SIDE % "Lion" + "}\n"
FILES = {
    "1 MB": "# " + "x" * 5_000_000,
    "100,000 nodes": "a: [" + "1," * 400_000 + "]",
    "100,000 nodes, in YAML 1.2 only": "b: [x?y, ::z]\na: [" + "1," * 400_000 + "]",
    "100,000 nodes, by aliases": "a0: &a0 [x, x]\n"
    + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 40)),
    "100,000 nodes, by pasting": "extends: d10\ntables:\n  damage:\n    paste: |\n" + f"      {'1,' * 200_000}\n" * 2,
    "50 levels": "a: " + "[" * 500_000,
    "2,000 ships, by count": _BATTLE % "{class: Lion, count: 999999999}",
    "2,000 ships, by name": _BATTLE % ", ".join(f"{{class: Lion, name: S{n}}}" for n in range(15_000)),
    "2,000 ships, unknown": _BATTLE % ", ".join(f"Ship {n}" for n in range(60_000)),
    "a cycle of extends": "extends: file.yaml",
}


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for name, text in FILES.items():
            Path(folder, "file.yaml").write_text(text, encoding="utf-8")
            started, command = time.perf_counter(), [sys.executable, "-m", "gunline", "check", "file.yaml"]
            with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as process:
                assert process.stdout
                said = process.stdout.read()
                usage = os.wait4(process.pid, 0)[2]
            named = "named" if "limit" in said or "cycle" in said else "NOT NAMED"
            print(f"{name:34}{time.perf_counter() - started:6.1f} s{usage.ru_maxrss // 1024:6} MB  {named}", flush=True)


if __name__ == "__main__":
    main()

"""Following a page of the manual word for word."""

import re
import shlex
from pathlib import Path

from kit import ROOT, write

_BLOCK = re.compile(r"^```(\w+)\n(.*?)^```", re.DOTALL | re.MULTILINE)


def follow(page, run):
    """A block that names a file is written to it, a shell block is run, and a text block must be in its output."""
    printed = ""
    for language, text in _BLOCK.findall((ROOT / "docs" / page).read_text(encoding="utf-8")):
        heading, _, body = text.partition("\n")
        path = Path(heading.split()[-1])
        if language == "sh":
            printed = "".join(run(shlex.split(line)) for line in text.splitlines())
        elif language == "text":
            assert text.strip() in printed
        elif heading.startswith("# Add to"):
            write(path, path.read_text(encoding="utf-8") + body)
        elif heading.startswith("# Change in"):
            changed, count = re.subn(
                re.escape(body.rpartition(": ")[0]) + ".*\n", body, path.read_text(encoding="utf-8")
            )
            assert count == 1
            write(path, changed)
        else:
            write(path, body)

"""Reads the manual: every Markdown page of the project, as prose and fenced blocks."""

import os
import re
import tempfile
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
SOURCE = HERE.parents[1]
BUILD = SOURCE / "build"
STOCK = BUILD / "stock"
removed_at_exit = tempfile.TemporaryDirectory()
SCRATCH = Path(removed_at_exit.name)
FOLDERS = ("art", "bench", "cmake", "data", "docs", "examples", "games", "include", "packaging", "src", "tests")
FENCE = re.compile(r"^ *```(.*)\n((?:.*\n)*?) *```$", re.M)


class Untrue(Exception):
    """What a page says, and the product does not bear out."""


def expect(condition, message):
    if not condition:
        raise Untrue(message)


@dataclass
class Block:
    line: int
    language: str  # "span" for what stands between backticks in the text
    text: str
    file: str | None = None  # where the reader is told to save it, by a "`PATH`:" just above
    quotes: Path | None = None  # what it is an excerpt of, by a link and a colon just above


class Page:
    def __init__(self, path):
        self.path = path
        self.name = os.path.relpath(path, SOURCE)
        self.text = path.read_text(encoding="utf-8")
        self.blocks = [self._block(fence) for fence in FENCE.finditer(self.text)]
        self.prose = FENCE.sub(lambda fence: "\n" * fence[0].count("\n"), self.text)
        self.spans = [self._span(span) for span in re.finditer(r"`([^`]+)`", self.prose)]

    def _span(self, span):
        text = " ".join(span[1].split()).replace("\\|", "|")  # a table needs its bars escaped
        return Block(self.prose.count("\n", 0, span.start()) + 1, "span", text)

    def _block(self, fence):
        before = self.text[:fence.start()]
        file = re.search(r"`([^` ]+\.\w+)`:\s*\Z", before)
        link = re.search(r"\]\(([^)]+)\):\s*\Z", before)
        return Block(before.count("\n") + 1, fence[1], fence[2], file and file[1], link and self.path.parent / link[1])

    def anchors(self):
        headings = re.findall(r"^#+ (.*)", self.prose, re.M)
        return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def project_files():
    yield from (path for path in SOURCE.iterdir() if path.is_file())
    for folder in FOLDERS:
        yield from (path for path in (SOURCE / folder).rglob("*") if path.is_file())


def all_pages():
    return [Page(path) for path in sorted(project_files()) if path.suffix == ".md"]

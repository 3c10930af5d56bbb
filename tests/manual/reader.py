"""Follows one page from top to bottom as its reader would: saves its files and types its commands."""

import collections
import functools
import re
import shutil

import downloads
import prose
import snippets
from pages import HERE, SOURCE, STOCK, Page, Untrue, expect
from terminal import Terminal, copy_checkout

CI_STEPS = re.findall(r"^\./dev \w+(?= *(?:#.*)?$)", (SOURCE / ".ci/run").read_text(), re.M)
# What is added to a command that would take minutes.
SHORTEST = {
    "./dev fuzz": "-runs=0 -timeout=600",
    "./dev bench battle": "--size 100",
    "./dev bench play": "--size 36",
    "tests/past_limits.py": "cutscenes recording",
}
BROUGHT = re.compile(r"\.(fbx|bvh|gltf)\b|\bFOLDER\b|--assets|\bKnight\.glb")
first_to_type = {}  # by command; what `./dev` does is the same on every page


def commands_in(text):
    lines = (line.strip() for line in text.replace("\\\n", " ").splitlines())
    return [command.strip() for line in lines for command in re.sub(r"\s+#.*", "", line).split("&&") if command.strip()]


def is_whole_command(span):
    """Unlike `riposte check`, which is only a name, and `riposte play NAME`, which has a blank to fill."""
    words = re.match(r"(?:(?:build/)?riposte \w+|\./dev \w+|riposte-\w+|tests/\S+|cmake|ctest|cpack|pkg-config) ", span)
    return words and not re.search(r"\b[A-Z]{2,}\b|\.\.\.", span)


def pattern_of(shown):
    """A line of three dots stands for any lines."""
    return "".join(r"(?:.*\n)*?" if line == "..." else re.escape(line) + "\n" for line in shown.splitlines())


class Reader:
    def __init__(self, page, scratch, stack):
        self.page, self.scratch, self.stack = page, scratch, stack
        self.folder = scratch / "riposte"
        self.tally = collections.Counter()
        self.owed = {}  # by command: the last block that it is yet to load. The page may type it, or it comes last.
        self.host = None  # a command that waits for its guest's
        self.lacks_download = False

    @functools.cached_property
    def terminal(self):
        copy_checkout(self.folder)
        if re.search(r"`art/\S+`:", self.page.text):  # it bakes
            (self.folder / "build/stock").unlink()
            shutil.copytree(STOCK, self.folder / "build/stock", ignore=shutil.ignore_patterns(".*"))
        terminal = Terminal(self.scratch / "home", self.folder, self.stack)
        if self.page.name == "data/starter/game/README.md":  # it is read inside a new game
            terminal.run("riposte new mygame")
            terminal.folder /= "mygame"
        return terminal

    def follow(self):
        """Gives its faults, as (line, message)."""
        for block in sorted([*self.page.blocks, *self.page.spans], key=lambda block: block.line):
            yield from self.attempt(block, self.take_span if block.language == "span" else self.take, block)
        for command, block in list(self.owed.items()):
            yield from self.attempt(block, self.run, command)
        if self.host:
            yield 0, f"nobody joins {self.host}"
        for path in sorted((self.scratch / "home/.local").rglob("*.md")):
            yield from ((0, f"once installed, {path.name}: {fault}") for _, fault in prose.link_faults(Page(path)))

    @staticmethod
    def attempt(block, step, argument):
        try:
            step(argument)
        except Untrue as fault:
            yield block.line, str(fault)

    def take_span(self, span):
        if is_whole_command(span.text):
            self.prepare(span)
            self.tally[f"commands in the text: {self.type(span.text)}"] += 1
        elif (snippet := snippets.snippet_in(span.text)) is not None:
            if not snippets.is_saved_by(self.page, snippet):
                loading = snippets.command_to_load(snippet)
                expect(loading, f"{span.text} is in no game; add it to tests/manual/game")
                self.owed[loading] = span
            self.tally["JSON and formulas in the text: part of a game that loads"] += 1

    def take(self, block):
        self.prepare(block)
        if block.language in ("sh", "console"):
            kind = self.type_block(block)
        elif block.quotes:
            kind = self.compare(block)
        elif block.file and block.language in ("json", "lua", "glsl", "c"):
            kind = self.save(block)
        elif block.language == "c":
            kind = self.link(block)
        else:
            expect(block.language == "diagram", "this block is of no kind that CONTRIBUTING.md lists")
            kind = "only its names are checked"
        self.tally[f"{block.language} blocks: {kind}"] += 1

    def prepare(self, block):
        """Makes or brings what it takes for granted."""
        if "mygame" in f"{block.file} {block.text}":
            self.run("riposte new mygame")
        if block.language in ("sh", "span") and BROUGHT.search(block.text):
            if self.page.name in downloads.PUBLISHED:
                self.lacks_download = not downloads.bring_published(self.page, self.terminal.folder)
            else:
                downloads.bring_stand_ins(self.terminal.folder)

    def type_block(self, block):
        if block.language == "sh":
            turns = [(command, "") for command in commands_in(block.text)]
        else:
            expect(block.text.startswith("$ "), "a console block starts with a command")
            turns = re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block.text, re.M)
        for command, shown in turns:
            self.tally[f"commands in blocks: {self.type(command, shown)}"] += 1
        return "typed"

    def type(self, command, shown=""):
        if self.lacks_download:
            return "SKIPPED, for want of RIPOSTE_CORPUS"
        if command in CI_STEPS:
            return "run by .ci/run"
        expect(not re.match(r"\./dev (test|lint|cross|manual)", command), f".ci/run does not run {command}")
        if command.startswith("./dev") and first_to_type.setdefault(command, self) is not self:
            return "run"
        shortening = "".join(f" {words}" for start, words in SHORTEST.items() if command.startswith(start))
        try:
            self.run(command + shortening, shown)
        except Untrue as fault:
            raise Untrue(f"{command}: {fault}") from None
        return "run in their shortest form" if shortening else "run"

    def run(self, command, shown=""):
        if command == "riposte new mygame":
            self.terminal.run(f"test -d mygame || {command}")
        elif re.search(r"riposte host\b", command):
            self.host = command
        elif re.search(r"riposte join\b", command):
            host, self.host = self.host, None
            expect(host, "nobody hosts")
            self.terminal.run_match(host, command)
        else:
            printed = self.terminal.run(command, may_report_faults=bool(shown))
            expect(not shown or re.fullmatch(pattern_of(shown), printed), f"it printed:\n{printed}")
            self.tally["outputs compared"] += bool(shown)
        self.owed.pop(command, None)

    @staticmethod
    def compare(block):
        expect(block.quotes.is_file(), f"there is no {block.quotes}")
        rest = "".join(block.quotes.read_text(encoding="utf-8").split())
        for piece in filter(str.strip, block.text.split("...")):
            _, found, rest = rest.partition("".join(piece.split()))
            expect(found, f"{block.quotes.name} does not say:\n{piece}")
        return "found in the file that they quote"

    def save(self, block):
        if self.lacks_download:
            return "SKIPPED, for want of RIPOSTE_CORPUS"
        path = self.terminal.folder / block.file
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(block.text, encoding="utf-8")
        top, _, rest = block.file.partition("/")
        if block.language == "c":
            expect(f"cc {block.file}" in self.page.text, "no command compiles it")
            return "built and run"
        if block.language == "glsl":
            model = path.with_suffix(".gltf")
            model.write_text((HERE / "game/triangle.gltf").read_text().replace("lava.glsl", path.name))
            self.terminal.run(f"riposte sheet {model.relative_to(self.folder)} --frames 1 --cell 32 -o shader.png")
            return "drawn with"
        if top == "art":
            self.owed[f"riposte-bake art build/stock {rest.removesuffix('.lua')}"] = block
            return "baked"
        self.owed[f"riposte check {top}"] = block
        return "loaded in a game"

    def link(self, block):
        """Statements go in a function, after any that the block defines."""
        functions = re.match(r"(?s)static .*^}\n", block.text, re.M)
        split = functions.end() if functions else 0
        (self.terminal.folder / "block.c").write_text(
            f'#include "given.h"\n#line {block.line + 1} "{self.page.name}"\n'
            f"{block.text[:split]}int main(void) {{ {block.text[split:]} }}\n")
        self.terminal.run("cc block.c -std=c17 -Wall -Werror -Wno-unused -Wno-missing-braces -Itests/manual -Iinclude "
                          "build/libriposte.so -lm")
        return "compiled and linked"

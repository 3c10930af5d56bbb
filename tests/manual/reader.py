"""Follows one page from top to bottom as its reader would: saves its files and types its commands."""

import collections
import re
from pathlib import Path

from pages import SOURCE, Untrue, expect
from programs import BUILD
from terminal import Terminal

HERE = Path(__file__).parent


def commands_in(text):
    lines = (line.strip() for line in text.replace("\\\n", " ").splitlines())
    return [command.strip() for line in lines for command in re.sub(r"\s+#.*", "", line).split("&&") if command.strip()]


def pattern_of(shown):
    """A line of three dots stands for any lines."""
    return "".join(r"(?:.*\n)*?" if line == "..." else re.escape(line) + "\n" for line in shown.splitlines())


class Reader:
    def __init__(self, page, folder, environment):
        self.page = page
        self.terminal = Terminal(folder, environment)
        self.tally = collections.Counter()
        self.unread = {}  # by game or art source: the last block that was saved there since a command read it

    def follow(self):
        """Gives its faults, as (line, message)."""
        for block in self.page.blocks:
            yield from self.attempt(block, self.take, block)
        for place, block in list(self.unread.items()):
            yield from self.attempt(block, self.load, place)

    @staticmethod
    def attempt(block, step, argument):
        try:
            step(argument)
        except Untrue as fault:
            yield block.line, str(fault)

    def take(self, block):
        if "mygame" in f"{block.file} {block.text}" and "new mygame" not in block.text:
            self.make_game()
        if block.language in ("sh", "console"):
            kind = self.type(block)
        elif block.quotes:
            kind = self.compare(block)
        elif block.file and block.language in ("json", "lua", "glsl", "c"):
            kind = self.save(block)
        elif block.language == "c":
            kind = self.compile(block)
        else:
            expect(block.language == "diagram", "this block is of no kind that CONTRIBUTING.md lists")
            kind = "only its names are checked"
        self.tally[f"{block.language} blocks: {kind}"] += 1

    def make_game(self):
        if not (self.terminal.folder / "mygame").exists():
            self.terminal.run(BUILD / "riposte", "new", "mygame")

    def type(self, block):
        if self.page.name == "data/starter/game/README.md":  # it is read inside a new game
            self.make_game()
            self.terminal.folder /= "mygame"
        if block.language == "sh":
            turns = [(command, "") for command in commands_in(block.text)]
        else:
            expect(block.text.startswith("$ "), "a console block starts with a command")
            turns = re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block.text, re.M)
        for command, shown in turns:
            self.terminal.shows_output = bool(shown)
            try:
                self.tally["commands: " + self.terminal.type(command)] += 1
            except Untrue as fault:
                raise Untrue(f"{command}: {fault}") from None
            finally:
                self.terminal.shows_output = False
            printed = self.terminal.output
            expect(not shown or re.fullmatch(pattern_of(shown), printed), f"{command} printed:\n{printed}")
            self.tally["outputs compared"] += bool(shown)
            read = re.match(r"(?:build/)?riposte(?: check|-bake art \S+) (\S+)", command)
            if read:
                self.unread.pop(read[1], None)
        return "typed"

    @staticmethod
    def compare(block):
        expect(block.quotes.is_file(), f"there is no {block.quotes}")
        rest = "".join(block.quotes.read_text(encoding="utf-8").split())
        for piece in filter(str.strip, block.text.split("...")):
            _, found, rest = rest.partition("".join(piece.split()))
            expect(found, f"{block.quotes.name} does not say:\n{piece}")
        return "found in the file that they quote"

    def save(self, block):
        path = self.terminal.own(block.file)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(block.text, encoding="utf-8")
        top, _, rest = block.file.partition("/")
        if block.language == "c":
            expect(f"cc {block.file}" in self.page.text, "no command compiles it")
            return "built and run"
        if block.language == "glsl":
            self.draw_with(path)
            return "compiled by the renderer"
        self.unread[rest.removesuffix(".lua") if top == "art" else top] = block
        return "baked" if top == "art" else "loaded in a game"

    def load(self, place):
        if (self.terminal.folder / "art" / f"{place}.lua").exists():
            self.terminal.bake("art", "build/stock", place)
        else:
            self.terminal.run(BUILD / "riposte", "check", place)

    def draw_with(self, shader):
        model = shader.with_suffix(".gltf")
        model.write_text((HERE / "triangle.gltf").read_text().replace("SHADER", shader.name))
        self.terminal.run(BUILD / "riposte", "sheet", model, "--frames", "1", "--cell", "32", "-o", "shader.png")

    def compile(self, block):
        """Statements go in a function, after any that the block defines."""
        functions = re.match(r"(?s)static .*^}\n", block.text, re.M)
        split = functions.end() if functions else 0
        source = self.terminal.folder / "block.c"
        source.write_text(f'#include "given.h"\n#line {block.line + 1} "{self.page.name}"\n'
                          f"{block.text[:split]}void block(void) {{ {block.text[split:]} }}\n")
        self.terminal.run("cc", "-std=c17", "-fsyntax-only", "-Wall", "-Werror", "-Wno-unused", "-Wno-missing-braces",
                          f"-I{HERE}", f"-I{SOURCE}/include", source)
        return "compiled"

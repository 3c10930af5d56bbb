"""Types a page's commands in a scratch folder that is laid out as the checkout is.

Each method for a program returns how far its command was tried: "run", or why it was only parsed.
"""

import glob
import re
import shlex
import shutil
import subprocess

from pages import SOURCE, Untrue, expect
from programs import BUILD, THOROUGH, help_of, options_of

RUN = "run"
WINDOWLESS = "run to a picture, with no window"
UNDRAWN = "run, but with no picture"
DOWNLOAD = re.compile(r"\.(fbx|bvh|gltf)$|^FOLDER$|^takes$")
ENGINES = ("riposte", "stale_moves")  # programs that call rp_main


class Terminal:
    def __init__(self, folder, environment):
        self.folder = folder
        self.environment = environment
        self.output = ""
        self.shows_output = False  # the page gives what is printed, so a command may report faults
        (folder / "build").mkdir(parents=True)
        for name in ("art", "examples", "games", "include"):
            (folder / name).symlink_to(SOURCE / name)
        for path in BUILD.iterdir():
            if path.name == "stock" or path.name.startswith("libriposte"):
                (folder / "build" / path.name).symlink_to(path)

    def own(self, relative):
        """Copies whatever of the checkout or the build lies on this path, so that it may be written."""
        path = self.folder / relative
        for link in (path, *path.parents):
            if self.folder in link.parents and link.is_symlink():
                original = link.resolve()
                link.unlink()
                shutil.copytree(original, link)
        return path

    def start(self, *words):
        done = subprocess.run(words, cwd=self.folder, env=self.environment, text=True, stdin=subprocess.DEVNULL,
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False)
        return done.returncode, done.stdout

    def run(self, *words):
        status, self.output = self.start(*words)
        is_clean = status == 0 and not re.search(r"^(riposte[\w-]*|warning): ", self.output, re.M)
        expect(is_clean or (self.shows_output and status in (0, 1)), f"status {status}:\n{self.output}")
        return RUN

    def type(self, line):
        """Takes one command; a loop is tried once, with its pattern for its variable."""
        loop = re.fullmatch(r"for (\w+) in (\S+); do (.*); done", line)
        words = shlex.split(loop[3].replace("$" + loop[1], loop[2]) if loop else line, comments=True)
        matches = (sorted(glob.glob(word, root_dir=self.folder)) or [word] for word in words)
        program, *arguments = [name for names in matches for name in names]
        self.output = ""
        name = program.removeprefix("build/")
        if name in ENGINES:
            return self.engine(BUILD / name, *arguments)
        if name == "export":  # the build is on this terminal's path already
            return self.run("sh", "-c", line)
        if name in ("cc", "mkdir") or (self.folder / name).is_file():
            return self.run(program, *arguments)
        if name in ("cmake", "cpack", "ctest"):
            return self.builder(name, arguments)
        methods = {"./dev": self.dev, "riposte-bake": self.bake, "riposte-convert": self.convert,
                   "riposte-submarine": self.submarine}
        if name in methods:
            return methods[name](*arguments)
        if program.startswith("build/") and (BUILD / name).is_file():
            return self.example(name, arguments)
        raise Untrue(f"{program} is no program that this test knows")

    def parse(self, program, *arguments):
        """The parser stops at its first complaint, so one about a last option clears all before it."""
        _, said = self.start(program, *arguments, "--nothing-more")
        expect('no option "--nothing-more"' in said, said)

    def engine(self, program, command, *arguments):
        if "--help" in (command, *arguments):
            return self.run(program, command, *arguments)
        self.parse(program, command, *arguments)
        if command in ("host", "join"):
            return "parsed: needs a second machine"
        if any(DOWNLOAD.search(word) for word in arguments):
            return "parsed: needs a download"
        is_watched = command == "replay" and not {"--json", "--explain"} & {*arguments}
        if (is_watched or command in ("edit", "export")) and not THOROUGH:
            return "parsed: slow"
        if is_watched or command in ("edit", "play"):
            return self.window(program, command, list(arguments))
        if command == "import" and not THOROUGH:
            self.run(program, command, *arguments, "--no-sheet")
            return UNDRAWN
        return self.run(program, command, *arguments)

    def window(self, program, command, arguments):
        """A software driver takes seconds over its first picture, so only a thorough run draws."""
        if "--screenshot" in arguments and THOROUGH:
            return self.run(program, command, *arguments)
        for option in {"--screenshot", "--frames", "--every"} & {*arguments}:
            del arguments[arguments.index(option):arguments.index(option) + 2]
        if command != "edit" and "--headless" not in arguments:
            arguments += ["--headless"]
        if command == "play" and "--ticks" not in arguments:
            arguments += ["--ticks", "60"]
        if THOROUGH:
            arguments += ["--screenshot", "window.png"]
        self.run(program, command, *arguments)
        return WINDOWLESS if THOROUGH else UNDRAWN

    def bake(self, art, out, *prefix):
        self.own(out)
        return self.run(BUILD / "riposte-bake", art, out, *prefix)

    def convert(self, source, target):
        if DOWNLOAD.search(source):
            expect(target.endswith(".glb"), "riposte-convert writes a .glb")
            return "parsed: needs a download"
        return self.run(BUILD / "riposte-convert", source, target)

    def submarine(self, *arguments):
        if "--screenshot" not in arguments:
            self.run(BUILD / "riposte-submarine", *arguments, "--screenshot", "window.png", "1")
            return WINDOWLESS
        return self.run(BUILD / "riposte-submarine", *arguments)

    def example(self, name, arguments):
        """Those of examples/ draw to a last argument that is a PNG, and otherwise in a window."""
        is_window = name in ("forms", "sprites") and not (arguments and arguments[-1].endswith(".png"))
        self.run(BUILD / name, *arguments, *(["window.png"] if is_window else []))
        return WINDOWLESS if is_window else RUN

    def builder(self, name, arguments):
        mode = arguments[0] if name == "cmake" and arguments[0] in ("--build", "--install") else "--help"
        options = options_of(name, mode)  # with nothing after it, a mode prints its usage
        for word in arguments:
            option = word[:2] if word.startswith("-D") else word
            expect(not word.startswith("-") or option in options, f"{name} has no option {option}")
            if word.endswith(".cmake"):
                expect((BUILD / word.removeprefix("build/")).exists(), f"there is no {word}")
        return "parsed: builds or installs"

    def dev(self, command, *arguments):
        expect(re.search(rf"^  {command} ", help_of(str(SOURCE / "dev"), "help"), re.M), f"./dev has no command {command}")
        if command == "play" and "submarine" in arguments[:1]:
            return self.submarine(*arguments[1:])
        if command == "play":
            return self.engine(BUILD / "riposte", "play", *arguments)
        if command == "test":
            return self.builder("ctest", arguments)
        if command == "build":
            for target in arguments:
                self.run("ninja", "-C", BUILD, "-t", "query", target)
            return "parsed: builds or installs"
        # The programs behind the others are not built for the tests, so their tables are read instead.
        sources = {"bench": "bench/main.c", "fuzz": "tests/fuzz/*.c"}.get(command, "dev")
        names = [word.lstrip("-") for word in arguments if not word.isdigit()]
        text = "".join(path.read_text() for path in SOURCE.glob(sources)) if names else ""
        for name in names:
            expect(f'"{name}"' in text, f"./dev {command} takes no {name}")
        return "parsed: builds or installs"

"""Finds the build's programs, and asks programs which options they take."""

import functools
import os
import re
import subprocess
from pathlib import Path

BUILD = Path(os.environ["RIPOSTE_BUILD"])
THOROUGH = bool(os.environ.get("RIPOSTE_THOROUGH"))


@functools.cache
def help_of(program, *arguments):
    path = BUILD / program if program.startswith("riposte") else program
    return subprocess.run([path, *arguments], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True,
                          check=False).stdout


def options_of(program, *arguments):
    return {"--help", *re.findall(r"(?<![\w-])--?[A-Za-z][\w-]*", help_of(program, *arguments))}


def engine_commands():
    return re.findall(r"^  ([a-z]+) ", help_of("riposte", "help"), re.M)

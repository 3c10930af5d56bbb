"""Asks `riposte` which commands and options it takes."""

import functools
import re
import subprocess

from pages import BUILD


@functools.cache
def help_of(*command):
    return subprocess.run([BUILD / "riposte", "help", *command], capture_output=True, text=True, check=True).stdout


def options_of(command):
    return {"--help", *re.findall(r"(?<![\w-])--?[A-Za-z][\w-]*", help_of(command))}


def engine_commands():
    return re.findall(r"^  ([a-z]+) ", help_of(), re.M)

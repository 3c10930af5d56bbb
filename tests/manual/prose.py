"""Checks what a page mentions: its links, and the names, paths, commands and options in its text."""

import functools
import re

from pages import FOLDERS, SOURCE, Page, project_files
from programs import engine_commands, options_of

LINK = re.compile(r"\]\(([^)]+)\)")
SPAN = re.compile(r"`([^`]+)`")


@functools.cache
def known_names():
    """Every name in the project's sources. A comment does not keep a name of C alive."""
    names = set()
    for path in project_files():
        if path.suffix not in (".md", ".jpg", ".webp", ".pack", ".rec") and SOURCE / "tests/manual" not in path.parents:
            text = path.read_text(errors="replace")
            names.update(re.findall(r"\w+", re.sub(r"// .*", "", text) if path.suffix in (".c", ".h") else text))
    return names


@functools.cache
def anchors_of(path):
    return Page(path).anchors()


def targets(page):
    for link in LINK.finditer(page.prose):
        if not re.match(r"https?://", link[1]):
            path, _, anchor = link[1].partition("#")
            yield link, (page.path.parent / path).resolve() if path else page.path, anchor


def link_faults(page):
    for link, path, anchor in targets(page):
        if not path.exists():
            yield link, f"{link[1]} leads to no file"
        elif anchor and anchor not in anchors_of(path):
            yield link, f"{link[1]} leads to no heading"


def command_fault(span):
    """Of `riposte play --bot`, `play --bot`, or `--bot` alone."""
    named = re.match(r"(?:build/)?riposte ([a-z]+)", span)
    if named and named[1] not in engine_commands():
        return f"riposte has no command {named[1]}"
    first = named[1] if named else span.split()[0]
    commands = [first] if first in engine_commands() else engine_commands() if first.startswith("--") else []
    for option in re.findall(r"(?<!\S)--?[a-z][\w-]*", span) if commands else ():
        if not any(option in options_of("riposte", "help", command) for command in commands):
            return f"{option} is no option of {commands[0] if len(commands) == 1 else 'any command'}"
    return None


def path_fault(span):
    for layer, name in re.findall(r"(?:build/tests/|-R )([a-z]+)_(\w+)", span):
        if not (SOURCE / f"tests/{layer}/test_{name}.c").exists():
            return f"there is no test {layer}_{name}"
    path = span.split()[0]
    is_ours = path.split("/")[0] in FOLDERS and "/" in path and re.fullmatch(r"[a-z0-9_./-]+", path)
    return f"there is no {path}" if is_ours and not (SOURCE / path).exists() else None


def span_faults(page):
    own = {block.file for block in page.blocks}
    for span in SPAN.finditer(page.prose):
        text = " ".join(span[1].split())
        fault = text and text not in own and (command_fault(text) or path_fault(text))
        if fault:
            yield span, fault


def faults(page):
    """As (line, message)."""
    for match, message in (*link_faults(page), *span_faults(page)):
        yield page.prose.count("\n", 0, match.start()) + 1, message
    for name in re.finditer(r"(?:\brp|\bRP|RIPOSTE)_\w+", page.text):
        if name[0] not in known_names():
            yield page.text.count("\n", 0, name.start()) + 1, f"the sources have no {name[0]}"


def unlisted(pages):
    """The pages of docs/ that the README does not lead to."""
    listed = {path for _, path, _ in targets(Page(SOURCE / "README.md"))}
    return [page for page in pages if page.name.startswith("docs/") and page.path not in listed]

"""Checks what a page mentions: its links, and the names, paths, commands and options in its text."""

import functools
import re

from pages import FOLDERS, SOURCE, Page, project_files
from programs import engine_commands, options_of

LINK = re.compile(r"\]\(([^)]+)\)")
NAME = re.compile(r"(?:\brp|\bRP|RIPOSTE)_\w+")
INNER_PAGES = ("CONTRIBUTING.md", "docs/architecture.md", "docs/performance.md", "docs/trials.md")


@functools.cache
def known_names(inner):
    """Those of the public headers and the build's settings, and with `inner` the rest of the engine's."""
    names = set()
    for path in project_files():
        if path.suffix not in (".md", ".jpg", ".webp") and SOURCE / "tests/manual" not in path.parents:
            text = path.read_text(errors="replace")
            names.update(re.findall(r"RIPOSTE_\w+", text))
            if SOURCE / "include" in path.parents or (inner and SOURCE / "src" in path.parents):
                names.update(NAME.findall(re.sub(r"// .*", "", text)))  # a comment keeps no name alive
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
        line = page.prose.count("\n", 0, link.start()) + 1
        if not path.exists():
            yield line, f"{link[1]} leads to no file"
        elif anchor and anchor not in anchors_of(path):
            yield line, f"{link[1]} leads to no heading"


def command_fault(span):
    """Of `riposte play --bot`, `play --bot`, or `--bot` alone."""
    named = re.match(r"(?:build/)?riposte ([a-z]+)", span)
    if named and named[1] not in engine_commands():
        return f"riposte has no command {named[1]}"
    first = named[1] if named else span.split()[0]
    commands = [first] if first in engine_commands() else engine_commands() if first.startswith("--") else []
    for option in re.findall(r"(?<!\S)--?[a-z][\w-]*", span) if commands else ():
        if not any(option in options_of(command) for command in commands):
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
    for span in page.spans:
        fault = span.text and span.text not in own and (command_fault(span.text) or path_fault(span.text))
        if fault:
            yield span.line, fault


def faults(page):
    """As (line, message)."""
    yield from link_faults(page)
    yield from span_faults(page)
    for name in NAME.finditer(page.text):
        if name[0] not in known_names(page.name in INNER_PAGES):
            yield page.text.count("\n", 0, name.start()) + 1, f"{name[0]} is gone, or is not public"


def unlisted(pages):
    """The pages of docs/ that the README does not lead to."""
    listed = {path for _, path, _ in targets(Page(SOURCE / "README.md"))}
    return [page for page in pages if page.name.startswith("docs/") and page.path not in listed]

"""Holds the JSON and the formulas that stand in a page's text to games that load: each must be a part of one."""

import functools
import json
import re

from pages import SOURCE, Untrue

# The quickest to load come first. `tests/manual/game` has whatever the text shows that is in no other.
GAMES = ("tests/proving_ground", "tests/manual/game", "examples/pilgrim", "games/vault", "games/arena")
OPERATOR = r"[\w)] (?:[-+*/<>]|[<>=!]=|&&|\|\|) [\w(!]"
ANYTHING = "..."


def snippet_in(span):
    """As JSON, or None if the span is no code of a game's. A word in capitals stands for any value."""
    if '":' in span:
        text = span if span.startswith("{") else f"{{{span}}}"
    elif span.startswith('["') or re.fullmatch(r'"(\d+%|\w+[+-]\d+)"', span):
        text = span
    elif re.search(OPERATOR, span) and not re.search(r" = |\w\(.*,", span):  # those are Lua
        text = span if span.startswith('"') else f'"{span}"'
    else:
        return None
    try:
        return json.loads(re.sub(r'"?\b[A-Z]{2,}\b"?|\.\.\.', f'"{ANYTHING}"', text))
    except json.JSONDecodeError as fault:
        raise Untrue(f"{span} is not JSON: {fault.msg}") from None


def matches(part, whole):
    """An object may have further keys."""
    if isinstance(part, dict):
        return isinstance(whole, dict) and all(key in whole and matches(part[key], whole[key]) for key in part)
    if isinstance(part, list):
        return isinstance(whole, list) and len(part) == len(whole) and all(map(matches, part, whole))
    return part == ANYTHING or (part == whole and isinstance(part, bool) == isinstance(whole, bool))


def values_in(whole):
    yield whole
    for inner in whole.values() if isinstance(whole, dict) else whole if isinstance(whole, list) else ():
        yield from values_in(inner)


def holds(whole, snippet):
    """A formula may be a part of a longer one."""
    if isinstance(snippet, str):
        return any(isinstance(value, str) and snippet in value for value in values_in(whole))
    return any(matches(snippet, value) for value in values_in(whole))


@functools.cache
def game_files():
    """As (the command that loads it, its JSON)."""
    return [(f"riposte {'test' if path.parent.name == 'tests' else 'check'} {game}", json.loads(path.read_bytes()))
            for game in GAMES for path in sorted((SOURCE / game).rglob("*")) if path.suffix in (".json", ".gltf")]


def command_to_load(snippet):
    return next((command for command, whole in game_files() if holds(whole, snippet)), None)


def is_saved_by(page, snippet):
    return any(holds(json.loads(block.text), snippet) for block in page.blocks if block.file and block.language == "json")

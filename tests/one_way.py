"""Fails if the folders of a layer depend on one another in a circle, by what they call or include.

Between layers there can be none, since a layer is compiled without the headers of those above it.

usage: one_way.py NM OBJECT...
"""
import graphlib
import re
import subprocess
import sys
from pathlib import Path

SOURCE = Path(__file__).resolve().parent.parent / "src"
SYMBOL = re.compile(r".*/src/(.+)/CMakeFiles/[^/]+\.dir/(.+)\.o: (rp_\w+) (\w)")


def calls(nm, objects):
    """Lists (user, used, what) for each symbol that one file takes from another."""
    listing = subprocess.check_output([nm, "-A", "-P", "-g", *objects], text=True)
    symbols = [(SOURCE / layer / file, (layer, name), kind)
               for layer, file, name, kind in SYMBOL.findall(listing)]
    homes = {symbol: file for file, symbol, kind in symbols if kind != "U"}
    return [(file, homes[symbol], symbol[1]) for file, symbol, kind in symbols
            if kind == "U" and symbol in homes]


def includes():
    """The same for each header."""
    for user in SOURCE.rglob("*.[ch]"):
        layer = next(folder for folder in user.parents if (folder / "CMakeLists.txt").exists())
        for name in re.findall(r'^#include "(.+)"', user.read_text("utf-8"), re.MULTILINE):
            found = [path for path in (user.parent / name, layer / name) if path.exists()]
            if found:
                yield user, found[0].resolve(), name


def main(nm, *objects):
    called, included = calls(nm, objects), list(includes())
    assert called and included, "no dependencies were found"
    needs = {}  # for each folder, those that it uses, each with an example
    for user, used, what in sorted(called + included):
        if user.parent != used.parent:
            needs.setdefault(user.parent, {})[used.parent] = (
                f"{user.relative_to(SOURCE)} uses {what} of {used.parent.relative_to(SOURCE)}/")
    try:
        graphlib.TopologicalSorter(needs).prepare()
    except graphlib.CycleError as error:
        circle = error.args[1]
        sys.exit("These folders form a circle:\n" +
                 "\n".join(needs[user][used] for used, user in zip(circle, circle[1:])))


main(*sys.argv[1:])

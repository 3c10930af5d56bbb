"""Holds every page of the manual to the product. Arguments, if any, are parts of the names of the pages to try.

RIPOSTE_BUILD names the build. CONTRIBUTING.md lists the kinds of block, and what is done with each.
"""

import collections
import os
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import prose
from pages import all_pages
from reader import Reader


def try_page(page, scratch):
    home = {name: str(scratch / name) for name in ("HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR")}
    reader = Reader(page, scratch / page.name, {**os.environ, **home, "LC_ALL": "C.UTF-8"})
    faults = sorted([*prose.faults(page), *reader.follow()])
    return [f"{page.name}:{line}: {message}" for line, message in faults], reader.tally


def main(wanted):
    pages = [page for page in all_pages() if not wanted or any(part in page.name for part in wanted)]
    faults = [f"README.md: nothing leads to {page.name}" for page in prose.unlisted(pages)]
    total = collections.Counter()
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        for found, tally in pool.map(lambda page: try_page(page, Path(scratch)), pages):
            faults += found
            total += tally
    print(*(f"{count:4}  {what}" for what, count in sorted(total.items())), *faults, sep="\n")
    print(f"{len(pages)} pages, {len(faults)} faults")
    return bool(faults) or not pages


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

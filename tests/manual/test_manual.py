"""Holds every page of the manual to the product. `./dev manual` runs this, and CONTRIBUTING.md says what it does.

Arguments, if any, are parts of the names of the pages to try.
"""

import collections
import contextlib
import os
import shutil
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import prose
from pages import SCRATCH, SOURCE, all_pages
from reader import Reader

# For every command. The pages share a cache, so that each shader is compiled once.
ENVIRONMENT = {
    "CHECKOUT": str(SOURCE), "LC_ALL": "C.UTF-8", "XDG_CACHE_HOME": str(SCRATCH / "cache"), "XDG_RUNTIME_DIR": str(SCRATCH),
    "SDL_VIDEODRIVER": "x11", "ALSOFT_DRIVERS": "null", "MESA_GL_VERSION_OVERRIDE": "3.3",
}


def try_page(page):
    began = time.monotonic()
    with contextlib.ExitStack() as stack:
        stack.callback(shutil.rmtree, SCRATCH / page.name, ignore_errors=True)
        reader = Reader(page, SCRATCH / page.name, stack)
        faults = sorted([*prose.faults(page), *reader.follow()])
    print(f"{time.monotonic() - began:5.1f} s  {page.name}\n", end="", flush=True)
    return [f"{page.name}:{line}: {message}" for line, message in faults], reader.tally


def main(wanted):
    os.environ.update(ENVIRONMENT)
    pages = [page for page in all_pages() if not wanted or any(part in page.name for part in wanted)]
    pages.sort(key=lambda page: "./dev bench" not in page.text)  # the longest begins first
    faults = [f"README.md: nothing leads to {page.name}" for page in prose.unlisted(pages)]
    total = collections.Counter()
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        for found, tally in pool.map(try_page, pages):
            faults += found
            total += tally
    print(*(f"{count:4}  {what}" for what, count in sorted(total.items())), *faults, sep="\n")
    print(f"{len(pages)} pages, {len(faults)} faults")
    return bool(faults) or not pages


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

"""Stands in for the files that the manual tells its reader to bring."""

import functools
import os
import shutil
import subprocess
import threading
from pathlib import Path

from pages import SCRATCH, expect

# A page that is about one published set of files gets that set. These are patterns in RIPOSTE_CORPUS.
PUBLISHED = {
    "docs/retargeting.md": "mocap/cmu/02_09.bvh",
    "examples/kaykit/README.md": "characters/kaykit-adventurers/Knight.glb",
    "examples/mannequin/README.md": "characters/souls-template/*.glb",
    "examples/motion-matching/README.md": "mocap/cmu-from-amc/16_*.bvh",
}
# Blender takes the modules of the first Python on the path, which must be the system's.
EXPORT = """
PATH=/usr/bin:/bin "$(command -v blender)" -b --factory-startup --python-exit-code 1 \
    -P "$CHECKOUT/tests/manual/stand_ins.py" -- "$CHECKOUT/build/stock"
PATH=$CHECKOUT/build:$PATH
riposte new ~/poser
riposte import Ranger.fbx --into ~/poser --name ranger --no-sheet
riposte boxes ~/poser --hero ranger --pose Idle --at 0.5 -o posed.txt
"""
STAND_INS = SCRATCH / "stand-ins"
one_at_a_time = threading.Lock()


@functools.cache
def export_stand_ins():
    STAND_INS.mkdir()
    return subprocess.run(["bash", "-ec", EXPORT], cwd=STAND_INS, env={**os.environ, "HOME": str(SCRATCH)}, text=True,
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False)


def bring_stand_ins(folder):
    with one_at_a_time:
        done = export_stand_ins()
    expect(done.returncode == 0, f"there are no stand-ins:\n{done.stdout}")
    shutil.copytree(STAND_INS, folder, dirs_exist_ok=True)


def bring_published(page, folder):
    """To `folder`, and to a FOLDER in it. False if there is no corpus."""
    corpus = os.environ.get("RIPOSTE_CORPUS")
    for place in (folder, folder / "FOLDER") if corpus else ():
        place.mkdir(exist_ok=True)
        for path in Path(corpus).glob(PUBLISHED[page.name]):
            shutil.copy(path, place)
    return bool(corpus)

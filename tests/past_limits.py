#!/usr/bin/env python3
"""Passes each limit of docs/limits.md under a memory cap of 1 GB, and times the refusal.

usage: past_limits.py RIPOSTE [CASE...]

It goes just past each limit, and 3, 6 and 10 times past. Where that makes a JSON text grow, it goes on,
three times as far at each step, until the text is as full as one may be. It fails if a message does
not name a limit. The seconds, of CPU, are printed and never judged.
"""
import filecmp
import functools
import itertools
import json
import os
import pathlib
import re
import resource
import shutil
import struct
import subprocess
import sys
import tempfile
import zipfile
import zlib

BASE = pathlib.Path(__file__).resolve().parent / "stored/1/game"
MB = 1 << 20
CHECK = ["check", "."]
PLAY = ["play", ".", "--headless", "--bot", "--ticks", "1", "--size", "32x18"]
HOMES = ["XDG_CACHE_HOME", "XDG_DATA_HOME"]
MAX_VALUES, MAX_DATA = 1000000, 24 * MB
times = 1


def past(limit):
    return limit * times + 1


def write(path, content=b"", size=None):
    """`size` pads it with zeros that take no room."""
    path = pathlib.Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    if size:
        os.truncate(path, size)


def amend(path, **keys):
    old = json.loads(pathlib.Path(path).read_text()) if os.path.exists(path) else {"version": 1}
    write(path, json.dumps(old | keys))


def data(**keys):
    amend("moves/more.json", **keys)


def scene(**keys):
    amend("scenes/yard.json", **keys)


def named(count, value, prefix="n"):
    return {f"{prefix}{i}": value for i in range(count)}


def nested(depth, key, leaf):
    return f'{{"{key}": [' * depth + leaf + "]}" * depth


def hero(**keys):
    data(characters={"more": {"extends": "pawn"} | keys})


def move(**keys):
    data(moves={"more": {"phases": [{"ticks": 9}]} | keys},
         characters={"more": {"extends": "pawn", "start": "more"}})


def chain(count, link):
    return {f"n{i}": link(f"n{i + 1}") for i in range(count)}


def model(path="block.gltf", accessors=(), **keys):
    """Further accessors, from index 2, are (count, type, component, their first bytes)."""
    gltf = json.loads((BASE / "block.gltf").read_text())
    for index, (count, kind, component, start) in enumerate(accessors):
        width = {"SCALAR": 1, "VEC3": 3, "VEC4": 4}[kind] * {5121: 1, 5126: 4}[component]
        write(f"{index}.bin", start, count * width)
        gltf["buffers"].append({"uri": f"{index}.bin", "byteLength": count * width})
        gltf["bufferViews"].append({"buffer": index + 1, "byteLength": count * width})
        gltf["accessors"].append(
            {"bufferView": index + 2, "count": count, "type": kind, "componentType": component})
    gltf |= keys
    gltf["scenes"] = [{"nodes": list(range(len(gltf["nodes"])))}]
    write(path, json.dumps(gltf))


def mesh(copies=1, indices=None, **attributes):
    primitive = {"attributes": {"POSITION": 0} | attributes}
    return [{"primitives": [primitive | ({"indices": indices} if indices else {})] * copies}]


def clips(count, seconds, joints=1):
    channels = [{"sampler": 0, "target": {"node": i, "path": "translation"}} for i in range(joints)]
    model(accessors=[(2, "SCALAR", 5126, struct.pack("2f", 0, seconds)), (2, "VEC3", 5126, b"")],
          nodes=[{"mesh": 0}] + [{}] * (joints - 1),
          animations=[{"samplers": [{"input": 2, "output": 3}], "channels": channels}] * count)


def skinned():
    count = 300000
    weights = struct.pack("4f", 1, 0, 0, 0) * count
    model(accessors=[(count, "VEC3", 5126, b""), (count, "VEC4", 5121, b""),
                     (count, "VEC4", 5126, weights)],
          meshes=mesh(POSITION=2, JOINTS_0=3, WEIGHTS_0=4), skins=[{"joints": [0]}],
          nodes=[{}] + [{"mesh": 0, "skin": 0}] * past(56))


def embedded():
    model(accessors=[(min(past(4000001), 30000000), "VEC3", 5126, b"")], meshes=mesh(POSITION=2, indices=1))
    buffers = json.loads(pathlib.Path("block.gltf").read_text())["buffers"]
    buffers[1]["uri"] = "data:application/octet-stream;base64," + "A" * (buffers[1]["byteLength"] // 3 * 4)
    amend("block.gltf", buffers=buffers)


def morphs():
    meshes = mesh(POSITION=2)
    meshes[0]["primitives"][0]["targets"] = [{"POSITION": 2}] * past(60)
    model(accessors=[(999999, "VEC3", 5126, struct.pack("3f", 1, 0, 0) * 999999)], meshes=meshes)


def image(width, height):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))
    write("big.png", b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR" + struct.pack(
        ">IIBBBBB", width, height, 8, 0, 0, 0, 0)) + chunk(b"IDAT" + zlib.compress(b"\0")))
    model(images=[{"uri": "big.png"}], textures=[{"source": 0}],
          materials=[{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}],
          meshes=[{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1, "material": 0}]}])
    return PLAY


def sound(size, channels=1):
    write("long.wav", struct.pack("<4sI4s4sIHHIIHH4sI", b"RIFF", size + 36, b"WAVE", b"fmt ", 16, 1,
                                  channels, 8000, 8000 * channels, channels, 8, b"data", size),
          size + 44)
    scene(music="long.wav")


def pack():
    with zipfile.ZipFile("big.pack", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        with archive.open("game.json", "w") as entry:
            for _ in range(25 if times == 1 else 600):
                entry.write(b" " * MB)
    return ["check", "big.pack"]


def spread(files, note):
    for i in range(files):
        amend(f"moves/{i}.json", note=note)


def long_save():
    write("kept/save.json", json.dumps({"version": 1, "scene": [0] * min(past(1500000), 5000000)}))
    return PLAY + ["--saves", "kept"]


def save():
    write("kept/save.json", size=past(16 * MB))
    return PLAY + ["--saves", "kept"]


def recording():
    def absorb(total, word):  # as rp_hash does
        total = (total ^ word) * 0x9E3779B97F4A7C15 % 2**64
        return total ^ total >> 29

    head = struct.pack("<IIIIQQ", 1, past(192 * MB), 0, 0, 0, 0)
    streams = map(absorb, (absorb(0, len(head)), 1, 2, 3), struct.unpack("<4Q", head))
    total = functools.reduce(absorb, streams, absorb(next(streams), 0))
    start = (BASE.parent / "fight.rec").read_bytes()[:16]
    write("long.rec", start + head + struct.pack("<Q", total), past(192 * MB) + 56)
    return ["replay", "long.rec", "--json"]


def iqm(joints, frames):
    """A triangle, with joints that have no channels."""
    parts = [struct.pack("<6I", 0, 0, 0, 3, 0, 1), struct.pack("<5I", 0, 0, 7, 3, 172),
             struct.pack("<9f", 0, 0, 0, 1, 0, 0, 0, 1, 0), struct.pack("<3I", 0, 1, 2),
             struct.pack("<IIIfI", 0, 0, frames, 30, 0),
             struct.pack("<Ii10f", 0, -1, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1) * joints]
    mesh_at, array_at, _, triangle_at, clip_at, joints_at, end = itertools.accumulate(
        map(len, parts), initial=128)
    head = struct.pack("<16s27I", b"INTERQUAKEMODEL", 2, end, 0, 4, 124, 1, mesh_at, 1, 3, array_at, 1,
                       triangle_at, 0, joints, joints_at, joints, joints_at, 1, clip_at, frames, *[0] * 7)
    write("long.iqm", head + bytes(4) + b"".join(parts))
    return ["inspect", "long.iqm"]


def boxes():
    write("boxes.txt", "bone\n1,1,1\n0,0,0\n1,0,0\n0,1,0\n0,0,1\n" * past(4096))
    return ["import", "boxes.txt", "--name", "pawn"]


def folder():
    for i in range(past(1000)):
        write(f"takes/{i}.glb")
    return ["import", "takes"]


def includes():
    for i in range(past(32) + 1):
        amend(f"scenes/parts/{i}.json", include=[f"scenes/parts/{i + 1}.json"] * (i < past(32)))
    scene(include="scenes/parts/0.json")


def solids():
    model(accessors=[(3 * 65536, "SCALAR", 5121, b"\0\1\3" * 65536)], meshes=mesh(indices=2))
    scene(nodes=[{"model": "block.gltf", "position": [i % 1000, 0, 0]} for i in range(past(128))])


STILL = {"phases": [{"ticks": 1}]}
FLOOR = {"model": "block.gltf"}
# Each has the limit as its message spells it, and what writes it and may give a command.
CASES = {
    "file": ("512 MB", lambda: write("block.gltf", size=past(512 * MB))),
    "data file": ("24 MB", lambda: write("moves/more.json", size=past(24 * MB))),
    "packed file": ("24 MB", pack),
    "data files": ("8192", lambda: spread(past(8192), "")),
    "all data": ("24 MB", lambda: spread(past(24), " " * MB)),
    "all values": ("1000000", lambda: spread(past(100), [0] * 10000)),
    "inherited": ("inherited", lambda: data(moves={"base": {"windows": [{"tags": "a"}] * past(500)}}
                                            | named(4000, {"extends": "base"}))),
    "script": ("1 MB", lambda: write("scripts/bell.lua", "-" * past(MB))),
    "save": ("16 MB", save),
    "save values": ("1500000", long_save),
    "values": ("1000000", lambda: data(note=[[0] * 999] * past(1000))),
    "model values": ("1000000", lambda: model(extras=[0] * past(1000000))),
    "items": ("100000 items", lambda: data(note=named(past(100000), 0))),
    "definitions": ("32768", lambda: data(templates=named(past(32768), {}))),
    "brackets": ("2048", lambda: write("moves/more.json", "[" * past(2048))),
    "path": ("1022", lambda: data(include="a" * past(1022))),
    "name": ("200", lambda: data(effects={"a" * past(200): {}})),
    "image side": ("16384", lambda: image(past(16384), 1)),
    "image area": ("8192 ", lambda: image(8192, past(8192))),
    "sound file": ("128 MB", lambda: sound(past(128 * MB))),
    "sound length": ("samples", lambda: sound(127 * MB if times > 1 else 65 * MB)),
    "sound channels": ("2 channels", lambda: sound(120 * MB, past(2))),
    "bone boxes": ("4096", boxes),
    "recording": ("192 MB", recording),
    "converted joints": ("4096", lambda: iqm(past(4096), 1)),
    "converted keys": ("16000000", lambda: iqm(100, past(160000))),
    "imported models": ("1000", folder),
    "model memory": ("768", morphs),
    "vertices": ("4000000", lambda: model(accessors=[(past(4000001), "VEC3", 5126, b"")],
                                          meshes=mesh(POSITION=2, indices=1))),
    "embedded vertices": ("4000000", embedded),
    "triangles": ("8000000", lambda: model(accessors=[(3 * past(8000000), "SCALAR", 5121, b"")],
                                           meshes=mesh(indices=2))),
    "primitives": ("1000000", lambda: model(meshes=mesh(1000, indices=1),
                                            nodes=[{"mesh": 0}] * past(1000))),
    "skinned": ("16000000", skinned),
    "joints": ("4096", lambda: clips(1, 1, past(4096))),
    "clips": ("20000", lambda: clips(past(20000), 0.1)),
    "clip length": ("500", lambda: clips(1, past(500))),
    "joint ticks": ("16000000", lambda: clips(past(8), 400, 100)),
    "model distance": ("10000", lambda: model(nodes=[{"mesh": 0, "translation": [past(10**7), 0, 0]}])),
    "buttons": ("16", lambda: amend("game.json", buttons=["light", *named(past(16), 0)])),
    "gestures": ("32", lambda: data(gestures=named(past(32), {"buttons": "light"}))),
    "tags": ("128", lambda: data(effects=named(past(128), {}))),
    "signals": ("256", lambda: hero(links=[{"on": "light", "signal": n} for n in named(past(256), 0)])),
    "shapes": ("32", lambda: hero(shapes=named(past(32), {"radius": 1}))),
    "regions": ("32", lambda: hero(regions=named(past(32), {"joints": {}}))),
    "variables": ("256", lambda: data(variables=named(past(256), {}))),
    "moves": ("4096", lambda: data(moves=named(past(4096), STILL))),
    "cast times moves": ("1048576", lambda: data(moves=named(4000, STILL),
                                                 characters=named(past(263), {"extends": "pawn"}))),
    "stats": ("26", lambda: hero(stats=named(past(26), {}))),
    "hurtboxes": ("96", lambda: (model(nodes=[{"name": n, "mesh": 0} for n in named(past(96), 0)],
                                       skins=[{"joints": list(range(past(96)))}]),
                                 hero(hurtboxes=named(past(96), {"size": [1, 1, 1]})))[1]),
    "windows": ("32", lambda: move(windows=[{}] * past(32))),
    "phases": ("16", lambda: move(phases=[{"ticks": 1}] * past(16))),
    "gaits": ("8", lambda: move(gaits=[{"clips": "a"}] * past(8))),
    "move ticks": ("30000", lambda: move(phases=[{"ticks": past(30000)}])),
    "brain levels": ("16", lambda: write("brains/more.json", '{"version": 1, "brains": {"more": %s}}'
                                         % nested(past(16), "first", '{"ticks": 1}'))),
    "choices": ("65534", lambda: data(brains=chain(3, lambda to: {"choices": [{"use": to}] * past(40)})
                                      | {"n3": {"choices": [{"ticks": 1}]}})),
    "extends": ("64", lambda: data(effects=chain(past(64), lambda to: {"extends": to})
                                   | {f"n{past(64)}": {}})),
    "formula": ("32", lambda: hero(stats={"a": {"regen": "(" * past(32) + "1" + ")" * past(32)}})),
    "formula size": ("4096", lambda: hero(stats={"a": {"regen": "1+" * past(2048) + "1"}})),
    "includes": ("32", includes),
    "node depth": ("256", lambda: write("scenes/yard.json", '{"version": 1, "nodes": [%s]}'
                                        % nested(min(past(256), 1000), "children", "{}"))),
    "prefab nodes": ("1000000", lambda: scene(prefabs={"a": {"children": [{}] * 1000}},
                                              nodes=[{"prefab": "a"}] * past(1000))),
    "actors": ("65535", lambda: scene(spawns=[{"character": "pawn"}] * past(65535))),
    "colliders": ("16384", lambda: scene(nodes=[{"size": [1, 1, 1], "trigger": True}] * past(16384))),
    "anchors": ("16384", lambda: scene(nodes=[{"anchor": {"kind": "mark"}}] * past(16384))),
    "cutscenes": ("64", lambda: scene(cutscenes=named(past(64), {"ticks": 1}))),
    "solid triangles": ("8388608", solids),
    "solid distance": ("8000", lambda: scene(nodes=[FLOOR | {"position": [past(8000), 0, 0]}])),
    "navmesh cells": ("4194304", lambda: scene(nodes=[FLOOR | {"scale": [past(205), 1, 205]}],
                                               navigation={"radius": 0.4})),
    "faults": ("later faults", lambda: data(include=[f"{n}.json" for n in named(past(50000), 0)])),
}


def cap_memory():
    resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))


def seconds_used():
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def json_share():
    """How much of what one JSON text may hold is taken by the fullest that the case wrote."""
    shares = [0]
    for path in pathlib.Path().rglob("*"):
        is_stored = (BASE / path).is_file() and filecmp.cmp(path, BASE / path)
        if path.suffix in (".json", ".gltf") and not is_stored and path.stat().st_size <= MAX_DATA:
            text = path.read_bytes()
            shares += sum(map(text.count, b",[{")) / MAX_VALUES, len(text) / MAX_DATA
    return max(shares)


def attempt(program, name, multiple):
    """Gives the seconds, the share of a JSON text that it took, and what was said if it names no limit."""
    global times
    times = multiple
    limit, make = CASES[name]
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(shutil.copytree(BASE, scratch + "/game"))
        command = make() or CHECK
        before = seconds_used()
        said = subprocess.run([program, *command], preexec_fn=cap_memory, errors="replace",
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False,
                              env=os.environ | dict.fromkeys(HOMES, scratch))
        seconds, share = seconds_used() - before, json_share()
        os.chdir(BASE)
    # Far past one limit, a file may meet another first.
    is_named = limit in said.stdout or (multiple > 1 and re.search("at most|too many", said.stdout))
    return seconds, share, "" if is_named and said.returncode >= 0 else f"  NOT NAMED: {said.stdout[:200]}"


def main():
    program, failures = os.path.abspath(sys.argv[1]), 0
    for name in sys.argv[2:] or CASES:
        tries = {multiple: attempt(program, name, multiple) for multiple in (1, 3, 6, 10)}
        last, multiple = 1, 10
        while tries[multiple][1] > 1.1 * tries[last][1] or tries[multiple][1] > 1:
            last, multiple = multiple, int(multiple * min(3, 0.97 / tries[multiple][1]))
            if multiple == 0 or multiple in tries:
                break
            tries[multiple] = attempt(program, name, multiple)
        faults = "".join(fault for *_, fault in tries.values())
        slowest = max(tries, key=tries.get)
        failures += bool(faults)
        print(f"{name:18} {tries[1][0]:5.2f} s; at worst {tries[slowest][0]:5.2f} s, at {slowest} times",
              faults, flush=True)
    return failures > 0


sys.exit(main())

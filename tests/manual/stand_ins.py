"""Run by Blender: exports stock art to the current folder, as the files that the manual's examples name."""

import json
import struct
import sys
import tempfile
from pathlib import Path

import bpy
import numpy

numpy.bool = bool  # Blender 3.4's glTF add-on uses this name, which NumPy 1.24 dropped
STOCK = Path(sys.argv[-1])


def load(model, **clips):
    """Keeps only these clips, under these names, since Blender is slow over each."""
    data = (STOCK / model).read_bytes()
    size, = struct.unpack_from("<I", data, 12)
    gltf = json.loads(data[20:20 + size])
    known = {clip["name"]: clip for clip in gltf.pop("animations", ())}
    gltf["animations"] = [{**known[stock], "name": name} for name, stock in clips.items()]
    gltf["buffers"][0]["uri"] = "model.bin"
    bpy.ops.wm.read_factory_settings(use_empty=True)
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "model.bin").write_bytes(data[28 + size:])
        Path(folder, "model.gltf").write_text(json.dumps(gltf))
        bpy.ops.import_scene.gltf(filepath=f"{folder}/model.gltf")
    for action in bpy.data.actions:
        action.name = action.name.partition("_")[0]  # the importer adds the rig's


def export_fbx(name, **options):
    bpy.ops.export_scene.fbx(filepath=name, add_leaf_bones=False, bake_anim_use_nla_strips=False, **options)


load("characters/knight.glb", Idle="sword_idle", Attack="sword_light1")
export_fbx("Knight.fbx")

load("characters/archer.glb", Idle="bow_idle", Attack="bow_light1")
export_fbx("Ranger.fbx")

load("characters/knight.glb", Spin="sword_sweep")
export_fbx("Spin.fbx", object_types={"ARMATURE"})
bpy.context.view_layer.objects.active = next(thing for thing in bpy.data.objects if thing.type == "ARMATURE")
bpy.ops.export_anim.bvh(filepath="swordplay.bvh", frame_start=0, frame_end=int(bpy.data.actions[0].frame_range[1]))

load("items/hammer.glb")
bpy.ops.export_scene.gltf(filepath=f"{Path.cwd()}/Axe.gltf", export_format="GLTF_SEPARATE")

bpy.ops.wm.read_factory_settings(use_empty=True)
bpy.ops.mesh.primitive_plane_add(size=30)
bpy.ops.mesh.primitive_cube_add(size=4, location=(0, 8, 2))
export_fbx("Fort.fbx")

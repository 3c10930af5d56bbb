"""Run by Blender: exports a marked level, a rigged arm with either axis up, and a tiled floor."""
import os
import sys

import bpy
import numpy
from bpy_extras.node_shader_utils import PrincipledBSDFWrapper

numpy.bool = bool  # Blender 3.4's glTF exporter uses this name, which NumPy 1.24 dropped
folder = sys.argv[-1]


def clear():
    for thing in list(bpy.data.objects):
        bpy.data.objects.remove(thing)


def box(name, center, size, **extras):
    bpy.ops.mesh.primitive_cube_add(size=1, location=center)
    return finish(name, size, extras)


def empty(name, at, scale=(1, 1, 1), turn=0, **extras):
    bpy.ops.object.empty_add(type="CUBE", location=at, rotation=(0, 0, numpy.radians(turn)))
    return finish(name, scale, extras)


def finish(name, scale, extras):
    thing = bpy.context.object
    thing.name, thing.scale = name, scale
    for key, value in extras.items():
        thing[key] = value
    return thing


def path(name):
    return os.path.join(folder, name)


# Blender has Z up, and its -Y is our +Z.
clear()
box("floor", (0, 0, -0.5), (30, 30, 1))
box("tower", (0, -8, 1.8), (4, 4, 3.6))
box("Ladder.001", (0, -5.95, 2.1), (0.7, 0.1, 4.2))
box("statue", (6, 0, 1), (3, 3, 2))
box("statue-collision", (6, 0, 1), (1, 1, 2))
box("Cube", (-6, 0, 1), (1, 4, 2), collision=1)
box("curtain", (0, 6, 1), (4, 0.1, 2), collision=0)
box("gate-trigger", (10, -10, 1), (2, 4, 2))
empty("Empty", (-10, 10, 1), trigger="way_out", exit="starter_yard")
empty("spawn_player", (0, -3, 0.2))
empty("Empty.001", (-3, 3, 0), turn=90, spawn="starter_foe", team=2)
bpy.ops.export_scene.gltf(filepath=path("fort.glb"), export_extras=True)
bpy.ops.export_scene.fbx(filepath=path("fort.fbx"), use_custom_props=True)
bpy.data.objects["gate-trigger"].location.x = 12
bpy.data.objects["spawn_player"].location.x = 1
bpy.ops.export_scene.gltf(filepath=path("fort2.glb"), export_extras=True)

clear()
bpy.ops.object.armature_add(location=(0, 0, 1))
rig = bpy.context.object
arm = box("arm", (0, 0, 2), (0.2, 0.2, 2))
arm.vertex_groups.new(name="Bone").add(range(8), 1, "REPLACE")
arm.modifiers.new("skin", "ARMATURE").object = rig
arm.parent = rig
arm.matrix_parent_inverse = rig.matrix_world.inverted()
bone = rig.pose.bones["Bone"]
bone.rotation_mode = "XYZ"
for frame, degrees in ((0, 0), (24, 90)):
    bone.rotation_euler.x = numpy.radians(degrees)
    bone.keyframe_insert("rotation_euler", frame=frame)
rig.animation_data.action.name = "Swing"
bpy.context.scene.frame_start, bpy.context.scene.frame_end = 0, 24
bpy.context.scene.frame_set(0)
bpy.ops.export_scene.fbx(filepath=path("y_up.fbx"))
bpy.ops.export_scene.fbx(filepath=path("z_up.fbx"), axis_up="Z", axis_forward="Y")

clear()
bpy.ops.mesh.primitive_plane_add()
material = bpy.data.materials.new("tiles")
material.use_nodes = True
bpy.context.object.data.materials.append(material)
texture = PrincipledBSDFWrapper(material, is_readonly=False).base_color_texture
texture.image = bpy.data.images.new("tile", 1, 1)
texture.image.filepath_raw = path("tile.png")
texture.image.save()
texture.scale, texture.translation = (2, 2.5, 1), (0.25, 0.1, 0)
bpy.ops.export_scene.fbx(filepath=path("tiled.fbx"))
bpy.ops.wm.obj_export(filepath=path("tiled.obj"), forward_axis="Y", up_axis="Z")

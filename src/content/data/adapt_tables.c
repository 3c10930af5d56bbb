// How a character corrects its model, and the clips that it makes from others.
#include "tables.h"

static const rp_field socket_fields[] = {
    RP_TEXT(rp_socket_def, joint, .help = "What it is fixed to. By default, the root."),
    RP_VECTOR(rp_socket_def, at, RP_METRES(-100, 100), .help = "In that joint's space."),
    RP_VECTOR(rp_socket_def, rotation, RP_ANGLE(-360, 360),
              .help = "It rolls about Z, then pitches about X, then yaws about Y."),
};
static const rp_table socket_table =
    RP_TABLE(rp_socket_def, socket_fields, "socket", "A joint that moves no skin.");

static const rp_field skeleton_fields[] = {
    RP_FLOAT(rp_skeleton_def, scale, .min = 1e-6, .max = 1e6, .selects = 1,
             .help = "The metres in one of the model's units."),
    RP_ENUM(rp_skeleton_def, up, .words = rp_axis_words,
            .help = "In the file. For all but a humanoid, \"auto\" is \"+y\"."),
    RP_ENUM(rp_skeleton_def, facing, .words = rp_axis_words,
            .help = "In the file. For all but a humanoid, \"auto\" is \"+z\"."),
    RP_FLOAT(rp_skeleton_def, turn, RP_ANGLE(-360, 360), .help = "A further turn to the left."),
    RP_BOOL(rp_skeleton_def, keep_joints,
            .help = "It is not taken for a humanoid, so its joints keep their names and axes."),
    RP_NAMED(rp_skeleton_def, bones, rp_alias_table,
             .help = "From each stock bone to the model's joint, or to \"\" for none. Unless the "
                     "pelvis and all four limbs are here, the rest are recognised."),
    RP_NAMED(rp_skeleton_def, sockets, socket_table,
             .help = "Further joints, or other places for stock ones such as `grip_r`."),
};
static const rp_table skeleton_table =
    RP_TABLE(rp_skeleton_def, skeleton_fields, "skeleton",
             "Stands a model on the origin, and gives a humanoid the stock skeleton's joints.");

static const rp_field animation_fields[] = {
    RP_MODEL(
        rp_animation_def, from,
        .help =
            "Another model. By default, the character's own clips, and then its other animations."),
    RP_TEXT(rp_animation_def, clip,
            .help = "Its name there. By default the same, or the file's only clip."),
    RP_TEXT(rp_animation_def, with, .help = "A second clip there, for the joints that it moves."),
    RP_OBJECT(rp_animation_def, skeleton, skeleton_table, .help = "That of `from`."),
    RP_FLOAT(rp_animation_def, start, RP_TICKS(0, RP_MAX_CLIP_TICKS), .help = "In the source."),
    RP_FLOAT(rp_animation_def, end, RP_TICKS(0.001, RP_MAX_CLIP_TICKS),
             .help = "In the source. By default, its end."),
    RP_FLOAT(rp_animation_def, speed, .min = 0.01, .max = 100, .selects = 1,
             .help = "Against the source's."),
    RP_ENUM(rp_animation_def, root, RP_WORDS("auto", "hips", "path", "none", "pose"),
            .help = "Its root motion: the source's or, if that has none and its hips go somewhere, "
                    "theirs; the hips' path and heading; their path alone; none, on the spot; or "
                    "none, with all motion in the pose."),
    RP_FLOAT(rp_animation_def, turn, RP_ANGLE(-360, 360), .help = "Aims it to the left."),
    RP_BOOL(rp_animation_def, mirror, .help = "Swaps left and right."),
    RP_VECTOR(rp_animation_def, tilt, RP_ANGLE(-180, 180),
              .help = "The whole body comes to lean so, about its middle, and stays on the floor."),
    RP_BOOL(rp_animation_def, loop, .help = "Bends it to end as it begins."),
    RP_VECTOR(rp_animation_def, travel, RP_METRES(-1000, 1000),
              .help = "Added to its root motion: evenly over a loop, and otherwise eased."),
    RP_VECTOR(rp_animation_def, during, RP_TICKS(0, RP_MAX_CLIP_TICKS),
              .help = "When `tilt` and `travel` start and end. By default, with the clip."),
    RP_FLOAT(rp_animation_def, shift, RP_TICKS(0, RP_MAX_CLIP_TICKS),
             .help = "Starts a loop this much later."),
};
static const rp_table animation_table =
    RP_TABLE(rp_animation_def, animation_fields, "animation",
             "A clip made from another. A \"*\" in its name stands for the same in `clip`, and so "
             "for many clips; those `from` another file then replace none.");

static const rp_field adaptation_fields[] = {
    RP_OBJECT(rp_adaptation, skeleton, skeleton_table,
              .help = "How its model is corrected. `{}` has everything recognised."),
    RP_NAMED(rp_adaptation, animations, animation_table,
             .help = "Further clips, or changed ones. They imply a `skeleton`."),
};
const rp_table rp_adaptation_table = RP_TABLE(rp_adaptation, adaptation_fields, NULL, NULL);

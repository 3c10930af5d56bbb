// Moves, with their phases, gaits and windows.
#include "tables.h"

static const rp_field hit_fields[] = {
    RP_TEXT(rp_hit_def, shape, .required = true, .help = "The character's shape that strikes."),
    RP_INT(rp_hit_def, group, .min = 0, .max = 7,
           .help = "Each group of a move hits each victim once."),
    RP_NAMED(rp_hit_def, damage, rp_amount_table,
             .help = "Each is read as `hit.NAME`, and lost from the victim's stat of that name."),
    RP_NAMED(rp_hit_def, traits, rp_amount_table, .help = "Each is only read, as `hit.NAME`."),
    RP_TEXTS(rp_hit_def, give, .help = "Effects for a victim that takes any of it."),
    RP_FORMULA(rp_hit_def, stop, .unit = "ticks", .help = "Hit-stop, for both."),
    RP_FLOAT(rp_hit_def, slow, .min = 0, .max = 1,
             .help = "The rate of their clocks meanwhile: 0 freezes them."),
    RP_FORMULA(rp_hit_def, push, .unit = "metres", .help = "How far the victim slides."),
    RP_FORMULA(rp_hit_def, reach, .unit = "metres",
               .help = "Added to the shape's far end, against this victim."),
    RP_FORMULA(rp_hit_def, margin, .unit = "metres",
               .help = "Added all round this victim's hurtboxes."),
    RP_TEXT(rp_hit_def, cue, .help = "Names the kind of blow, for sound and effects."),
};
static const rp_table hit_table =
    RP_TABLE(rp_hit_def, hit_fields, "hit", "A blow that can land while its window is open.");

static const rp_field anchor_fields[] = {
    RP_FLOAT(rp_warp_def, gap, RP_METRES(0.001, 100),
             .help = "Between its centre and the other's."),
    RP_FLOAT(rp_warp_def, max_slide, RP_METRES(0.001, 100), .selects = 1,
             .help = "How much it may add to the path, or take away."),
    RP_FLOAT(rp_warp_def, facing, RP_ANGLE(-180, 180),
             .help = "In a pair, how far it ends up turned from its partner."),
    RP_FORMULA(rp_warp_def, left, .unit = "metres",
               .help = "The goal, from the anchor that it holds."),
    RP_FORMULA(rp_warp_def, up, .unit = "metres", .help = "Likewise."),
    RP_FORMULA(rp_warp_def, ahead, .unit = "metres", .help = "Likewise."),
    RP_BOOL(rp_warp_def, stand, .help = "There must be ground at the goal."),
};
static const rp_table anchor_table = RP_TABLE(
    rp_warp_def, anchor_fields, "anchor",
    "Bends a move's path so that, as the window closes, the actor stands `gap` from the other or, "
    "in a move that an anchor drives, at a goal in that anchor's frame.");

static const rp_field search_fields[] = {
    RP_TEXTS(rp_search_def, to, .required = true,
             .help = "Kinds of anchor. \"ledge\" is found by probing the level."),
    RP_VECTOR(rp_search_def, from, RP_METRES(-100, 100),
              .help = "Where to search from, in the actor's space."),
    RP_FLOAT(rp_search_def, reach, RP_METRES(0.001, 1000), .selects = 1,
             .help = "How far from there, along the ground."),
    RP_FLOAT(rp_search_def, low, RP_METRES(-20, 20),
             .help = "The least height above the actor's feet."),
    RP_FLOAT(rp_search_def, high, RP_METRES(-20, 20), .required = true, .help = "The most."),
    RP_ENUM(rp_search_def, end, RP_WORDS("nearest", "start", "end"),
            .help = "Which point of a rail."),
    RP_FLOAT(rp_search_def, inset, RP_METRES(0, 100),
             .help = "How far to keep from a rail's ends."),
    RP_WHEN(rp_search_def, "What must all be true, as if the actor held it already."),
};
static const rp_table search_table = RP_TABLE(
    rp_search_def, search_fields, "search",
    "The anchor that a move takes hold of. A link to the move fails if there is none, or if the "
    "body has no room on the way to each of the move's goals.");

static const rp_field window_fields[] = {
    RP_TEXT(rp_window_def, in, .help = "A whole phase, in place of `from` and `to`."),
    RP_FORMULA(rp_window_def, from, .unit = "ticks",
               .help = "A tick or a phase's start, with an optional offset: \"recover+4\". By "
                       "default, the move's start."),
    RP_FORMULA(rp_window_def, to, .unit = "ticks",
               .help = "Likewise. By default, the move's end; \"end-5\" is short of it."),
    RP_WHEN(rp_window_def, "What must all be true for it to be open."),
    RP_TEXTS(rp_window_def, tags, .help = "Tags that it grants. \"!name\" takes one away."),
    RP_OBJECTS(rp_window_def, links, rp_link_table, .help = "Tried before the character's."),
    RP_OBJECT(rp_window_def, hit, hit_table, .help = "Makes a shape strike."),
    RP_TEXT(rp_window_def, expose,
            .help = "A shape that counts as a hurtbox, and as a part of that name."),
    RP_FLOAT(rp_window_def, turn, .min = 0, .max = 180, .unit = "degrees a tick",
             .help = "How fast the actor may turn."),
    RP_ENUM(rp_window_def, face, RP_WORDS("steer", "other", "stick", "look"),
            .help = "What it turns to. \"steer\" is the locked target or else the stick; \"other\" "
                    "is the same, but helped toward an enemy near that heading."),
    RP_OBJECT(rp_window_def, anchor, anchor_table,
              .help = "Warps the path to the other, or to a goal."),
    RP_VECTOR(rp_window_def, velocity, RP_VELOCITY,
              .help = "Added to the drive, in the actor's space."),
    RP_FLOAT(rp_window_def, lift, .min = -10, .max = 10,
             .help = "The share of gravity that it cancels."),
    RP_FLOAT(rp_window_def, height, RP_METRES(0.01, 200),
             .help = "Shrinks the body's capsule. It grows again when there is room."),
    RP_EMBED(rp_window_def, action, rp_action_table),
    RP_OBJECT(rp_window_def, other, rp_action_table,
              .help = "What happens to the other as it opens."),
};
static const rp_table window_table = RP_TABLE(rp_window_def, window_fields, "window",
                                              "A span of a move. Its action runs as it opens.");

static const rp_field phase_fields[] = {
    RP_TEXT(rp_phase_def, name, .help = "What windows call it."),
    RP_FLOAT(rp_phase_def, ticks, RP_TICKS(0.01, RP_MAX_MOVE_TICKS),
             .help = "Its length. By default, its part of the clip plays at the clip's own speed."),
    RP_TEXT(rp_phase_def, clip, .help = "Starts another clip. By default, the last carries on."),
    RP_FLOAT(rp_phase_def, clip_from, RP_TICKS(0, RP_MAX_MOVE_TICKS),
             .help = "Where that clip starts."),
    RP_FLOAT(rp_phase_def, clip_to, RP_TICKS(0.01, RP_MAX_MOVE_TICKS),
             .help = "Where in the clip it ends. By default, `ticks` further on or, in a clip's "
                     "last phase, at its end."),
    RP_FORMULA(rp_phase_def, speed, .selects = 1, .help = "Its rate, read on every tick."),
    RP_BOOL(rp_phase_def, loop, .help = "It repeats."),
    RP_CONDITION(rp_phase_def, during, .key = "while",
                 .help = "The phase is left as soon as any of these is false."),
    RP_ENUM(rp_phase_def, input, RP_WORDS("auto", "accept", "hold", "ignore"),
            .help = "A press is buffered for a few ticks, held until the move ends, or ignored. "
                    "\"auto\" ignores before the move's first hit, holds until its last, and then "
                    "accepts."),
};
static const rp_table phase_table =
    RP_TABLE(rp_phase_def, phase_fields, "phase", "Plays part of a clip over some ticks.");

static const rp_field gait_fields[] = {
    RP_TEXTS(rp_gait_def, clips, .required = true,
             .help = "Ahead first, then evenly round to the left: 1, 2, 4 or 8 of them."),
    RP_FLOAT(rp_gait_def, speed, .min = 0.01, .max = 1000, .unit = "metres a second",
             .help = "For clips that stay in place. By default, their root motion gives it."),
};
static const rp_table gait_table =
    RP_TABLE(rp_gait_def, gait_fields, "gait",
             "Clips for one speed of travel. All begin as the same foot lands.");

#define WEIGHT(name, usual, what)                                                                  \
    RP_FLOAT(rp_feature_weights, name, .min = 0.01, .max = 100, .fallback = {usual}, .help = (what))
static const rp_field weight_fields[] = {
    WEIGHT(path, 2, "Where it will be over the next second. More answers the stick sooner."),
    WEIGHT(facing, 1, "Which way it will face."),
    WEIGHT(velocity, 1, "How the feet and hips are moving."),
    WEIGHT(pose, 1, "Where the feet are. More gives smoother changes."),
};
static const rp_table weight_table = RP_TABLE(rp_feature_weights, weight_fields, "weights",
                                              "How much each likeness counts in matching.");

static const rp_field matching_fields[] = {
    RP_TEXTS(rp_matching_def, clips, .required = true,
             .help =
                 "Takes with root motion, and one that stands still. A `*` stands for any text."),
    RP_TEXTS(rp_matching_def, joints,
             .help = "Two feet and the hips. By default `foot_l`, `foot_r` and `pelvis`."),
    RP_INT(rp_matching_def, every, .min = 1, .max = 60, .fallback = {6}, .unit = "ticks",
           .help = "Between searches."),
    RP_FLOAT(rp_matching_def, blend, .min = 1, .max = 60, .fallback = {12}, .unit = "ticks",
             .help = "Over which a moment fades in."),
    RP_OBJECT(rp_matching_def, weights, weight_table, .help = "What matters most."),
};
static const rp_table matching_table = RP_TABLE(
    rp_matching_def, matching_fields, "matching",
    "Locomotion that plays whichever moment of some takes best fits the pose and the path ahead.");

static const rp_field move_fields[] = {
    RP_EXTENDS,
    RP_TEXT(rp_move_def, clip,
            .help = "A clip of the model, or a name in the character's `clips`."),
    RP_OBJECTS(rp_move_def, phases, phase_table, .help = "By default one, as long as the clip."),
    RP_OBJECTS(rp_move_def, gaits, gait_table,
               .help = "Slowest first. A move with gaits has no end, and idles on `clip`."),
    RP_OBJECT(rp_move_def, matching, matching_table, .help = "Motion matching, in place of gaits."),
    RP_OBJECTS(rp_move_def, windows, window_table, .help = "What it does, and when."),
    RP_WHEN(rp_move_def, "What must all be true for it to start."),
    RP_NAMED(rp_move_def, cost, rp_amount_table,
             .help = "What each stat must hold, and pays, as it starts."),
    RP_ENUM(rp_move_def, drive, RP_WORDS("root", "stick", "ballistic", "anchor"),
            .help = "What moves the actor: the clip's root motion, the stick, its velocity, or "
                    "root motion on an anchor."),
    RP_OBJECT(rp_move_def, anchor, search_table,
              .help = "By default, a move that needs an anchor keeps the last."),
    RP_FORMULA(rp_move_def, speed, .unit = "metres a second", .help = "At full stick."),
    RP_FLOAT(rp_move_def, acceleration, .min = 0.001, .max = 10000, .selects = 30,
             .unit = "metres a second, each second", .help = "How fast the stick takes hold."),
    RP_FLOAT(rp_move_def, blend, RP_TICKS(1, 600), .selects = 6,
             .help = "How long it takes to fade in. 1 cuts."),
    RP_TEXT(rp_move_def, mask, .help = "A region. The move then plays over the main move."),
    RP_BOOL(rp_move_def, optional,
            .help = "A character that lacks its clips does without it, as if its slot were empty."),
    RP_BOOL(rp_move_def, additive, .help = "Its clip is added over the main move's."),
};
const rp_table rp_move_table =
    RP_TABLE(rp_move_def, move_fields, "move",
             "Everything that an actor does is a move: running, striking, flinching, dying.");

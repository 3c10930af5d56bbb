// Characters' bodies, stats and shapes, and the effects that change them.
#include "library.h"
#include "tables.h"

static const rp_field stat_fields[] = {
    RP_FLOAT(rp_stat_def, max, .min = 0, .max = 1e9, .help = "The most that it holds."),
    RP_TEXT(rp_stat_def, plus, .help = "A variable that is added to `max`."),
    RP_FORMULA(rp_stat_def, start, .help = "What it starts at. By default, it is full."),
    RP_FORMULA(rp_stat_def, regen, .help = "What it gains on each tick."),
    RP_INT(rp_stat_def, delay, RP_TICKS(0, 65535), .help = "After a loss, before it regenerates."),
    RP_FORMULA(rp_stat_def, loss,
               .help = "What a hit costs it. By default, the hit's damage of the same name."),
};
static const rp_table stat_table =
    RP_TABLE(rp_stat_def, stat_fields, "stat", "A named number: health, stamina, arrows.");

static const rp_field shape_fields[] = {
    RP_TEXT(rp_shape_def, joint, .help = "What it is fixed to. By default, the actor itself."),
    RP_VECTOR(rp_shape_def, at, RP_METRES(-100, 100), .help = "One end, in the joint's space."),
    RP_VECTOR(rp_shape_def, span, RP_METRES(-1000, 1000), .help = "From there to the other end."),
    RP_FLOAT(rp_shape_def, radius, RP_METRES(0, 100), .help = "Rounds it."),
    RP_VECTOR(rp_shape_def, size, RP_METRES(0, 100),
              .help = "Across the span: along the joint's X and Z, for a span along Y."),
    RP_FLOAT(rp_shape_def, fan, RP_ANGLE(0, 360),
             .help = "How far it is spread about the joint's Y."),
};
static const rp_table shape_table =
    RP_TABLE(rp_shape_def, shape_fields, "shape",
             "A segment on a joint. With a radius alone it is a sphere, with a span alone a ray, "
             "and with both a capsule. `size` makes it a box, and `fan` a sector.");

static const rp_field weight_field = RP_FLOAT(rp_modifier_def, value, .min = 0, .max = 1);
static const rp_table weight_table = RP_BARE_TABLE(rp_modifier_def, weight_field);

static const rp_field region_fields[] = {
    RP_NAMED(rp_region_def, joints, weight_table, .required = true,
             .help = "Each with its weight. A lower joint overrides a higher."),
};
static const rp_table region_table = RP_TABLE(
    rp_region_def, region_fields, "region",
    "Some joints, with all below them: a mask, or a part of the body that hit rules can name.");

static const rp_field bulk_fields[] = {
    RP_VECTOR(rp_bulk_def, at, RP_METRES(-100, 100), .help = "In the actor's space."),
    RP_FLOAT(rp_bulk_def, radius, RP_METRES(0.01, 100), .help = "By default, the body's."),
};
static const rp_table bulk_table =
    RP_TABLE(rp_bulk_def, bulk_fields, "bulk", "A further upright capsule, for a long body.");

static const rp_field body_fields[] = {
    RP_FLOAT(rp_body_def, radius, RP_METRES(0, 100),
             .help = "With none, nothing stops it and it cannot be a target, as befits an arrow."),
    RP_FLOAT(rp_body_def, height, RP_METRES(0.01, 100), .selects = 1.8f,
             .help = "From the ground to the crown."),
    RP_FLOAT(rp_body_def, step, RP_METRES(0.001, 100), .selects = 0.35f,
             .help = "The tallest ledge that it walks up."),
    RP_FLOAT(rp_body_def, slope, RP_ANGLE(0.1, 89), .selects = 45,
             .help = "The steepest ground that it stands on."),
    RP_FLOAT(rp_body_def, mass, .min = 0.001, .max = 1e6, .selects = 80, .unit = "kilograms",
             .help = "Of two that push, the lighter gives way."),
    RP_OBJECTS(rp_body_def, more, bulk_table, .help = "Further capsules."),
};
static const rp_table body_table =
    RP_TABLE(rp_body_def, body_fields, "body", "The capsule that walls and other bodies stop.");

static const rp_field hurtbox_fields[] = {
    RP_VECTOR(rp_hurtbox_def, size, RP_METRES(0.001, 100), .help = "Along each of its axes."),
    RP_VECTOR(rp_hurtbox_def, at, RP_METRES(-100, 100),
              .help = "Its centre, in the joint's space."),
    RP_VECTOR(rp_hurtbox_def, rotation, RP_ANGLE(-360, 360),
              .help = "It rolls about Z, then pitches about X, then yaws about Y."),
    RP_BOOL(rp_hurtbox_def, off, .help = "The joint has no box."),
};
const rp_table rp_hurtbox_table =
    RP_TABLE(rp_hurtbox_def, hurtbox_fields, "hurtbox",
             "Replaces the box that is fitted to a joint's skin. It needs a `size`, or `off`.");

static const rp_field character_fields[] = {
    RP_FLOAT(rp_character_def, scale, .min = 0.01, .max = 100, .selects = 1,
             .help = "Its size, against its model's."),
    RP_OBJECT(rp_character_def, body, body_table, .help = "What collides."),
    RP_ARRAY(rp_character_def, lock_points, RP_FIELD_VECTOR, RP_METRES(-100, 100),
             .help = "Where others lock on. By default, at the chest."),
    RP_NAMED(rp_character_def, stats, stat_table,
             .help = "A hit reports what `health` lost or, with none, the first by name."),
    RP_NAMED(rp_character_def, shapes, shape_table, .help = "What its moves strike with."),
    RP_NAMED(rp_character_def, regions, region_table, .help = "Masks, and parts of its body."),
    RP_NAMED(rp_character_def, clips, rp_alias_table,
             .help = "From the name that moves use to the name in the model. \"*\": \"sword_*\" "
                     "renames all that it can."),
    RP_NAMED(rp_character_def, set, rp_alias_table,
             .help =
                 "From slot to move. \"\" leaves a slot empty, so that links to it never fire."),
    RP_OBJECTS(rp_character_def, links, rp_link_table, .child_first = true,
               .help = "How signals start its moves."),
    RP_OBJECTS(rp_character_def, when_hit, rp_hit_rule_table, .child_first = true,
               .help = "How it takes a blow."),
    RP_TEXTS(rp_character_def, effects, .help = "Those that it starts with."),
    RP_TEXTS(rp_character_def, mentions, .child_first = true,
             .help = "Names that its rules use though the game may never supply them, as a "
                     "template's do: a tag, \"hit.TRAIT\" or \"on.SIGNAL\"."),
    RP_TEXT(rp_character_def, start,
            .help = "Its first move, and the next after any that ends. By default, \"ready\"."),
    RP_TEXT(rp_character_def, brain, .help = "What plays it when no player does."),
    RP_FLOAT(rp_character_def, sight, RP_METRES(0.001, 1000), .selects = 20,
             .help = "How far off it finds a target."),
};
const rp_table rp_character_def_table = RP_TABLE(rp_character_def, character_fields, NULL, NULL);

static const rp_field effect_fields[] = {
    RP_EXTENDS,
    RP_REPLACES,
    RP_INT(rp_effect_def, ticks, RP_TICKS(1, 65535),
           .help = "How long it lasts. By default, until it is removed."),
    RP_TEXT(rp_effect_def, slot, .help = "It replaces any effect in the same slot."),
    RP_TEXTS(rp_effect_def, tags, .help = "Tags that it grants. \"!name\" takes one away."),
    RP_NAMED(rp_effect_def, modify, rp_modifier_table,
             .help = "What is added to each stat, or to \"STAT.max\", while it lasts."),
    RP_NAMED(rp_effect_def, set, rp_alias_table,
             .help = "From slot to move, over the character's."),
    RP_NAMED(
        rp_effect_def, clips, rp_alias_table,
        .help =
            "Renames clips for moves that start while it lasts, where the model has the new name."),
    RP_OBJECTS(rp_effect_def, links, rp_link_table, .child_first = true,
               .help = "Tried before the character's."),
    RP_OBJECTS(rp_effect_def, when_hit, rp_hit_rule_table, .child_first = true,
               .help = "Tried before the character's."),
    RP_INT(rp_effect_def, every, RP_TICKS(1, 65535),
           .help = "Between runs of its action. By default, that never runs."),
    RP_EMBED(rp_effect_def, action, rp_action_table),
};
const rp_table rp_effect_table =
    RP_TABLE(rp_effect_def, effect_fields, "effect",
             "A poison, a cooldown, a stance or a piece of equipment.");

// Actions, and the links and hit rules that carry them out.
#include "tables.h"

static const rp_field amount_field = RP_FORMULA(rp_amount_def, value, .required = true);
const rp_table rp_amount_table = RP_BARE_TABLE(rp_amount_def, amount_field);

static const rp_field alias_field = RP_TEXT(rp_alias_def, value, .required = true);
const rp_table rp_alias_table = RP_BARE_TABLE(rp_alias_def, alias_field);

static const rp_field modifier_field = RP_FLOAT(rp_modifier_def, value, .required = true);
const rp_table rp_modifier_table = RP_BARE_TABLE(rp_modifier_def, modifier_field);

static const rp_field spawn_fields[] = {
    RP_TEXT(rp_spawn_def, character, .required = true,
            .help = "What to make. It joins its maker's team."),
    RP_VECTOR(rp_spawn_def, at, RP_METRES(-1000, 1000), .help = "Where, in its maker's space."),
    RP_VECTOR(rp_spawn_def, velocity, RP_VELOCITY, .help = "Likewise in its maker's space."),
    RP_FLOAT(rp_spawn_def, aim, RP_ANGLE(0, 180),
             .help = "How far the velocity may bend to reach the maker's target."),
    RP_FORMULA(rp_spawn_def, lead,
               .help = "The share of that target's travel during the flight that it allows for."),
    RP_BOOL(rp_spawn_def, sighted,
            .help = "The velocity's +Z is where its maker looks, up and down too."),
};
static const rp_table spawn_table = RP_TABLE(rp_spawn_def, spawn_fields, "offspring",
                                             "An actor that another makes: an arrow, say.");

static const rp_field action_fields[] = {
    RP_NAMED(rp_action_def, change, rp_amount_table, .help = "What to add to each stat."),
    RP_TEXTS(rp_action_def, remove, .help = "Effects to end."),
    RP_TEXTS(rp_action_def, give, .help = "Effects to start."),
    RP_TEXT(rp_action_def, cue, .help = "An event for sound and effects."),
    RP_VECTOR(rp_action_def, launch, RP_VELOCITY,
              .help = "A new velocity. +Z is ahead or, after a hit, toward the attacker."),
    RP_OBJECT(rp_action_def, spawn, spawn_table, .help = "Makes an actor."),
    RP_ENUM(rp_action_def, lock, RP_WORDS("keep", "on", "off", "left", "right"),
            .help = "Locks on, lets go, or switches to the next target."),
    RP_TEXT(rp_action_def, go, .help = "The move or slot to start."),
    RP_TEXT(rp_action_def, via, .help = "A transition move to play first."),
    RP_FLOAT(rp_action_def, blend, RP_TICKS(1, 600), .help = "In place of the move's own blend."),
    RP_TEXT(rp_action_def, signal, .help = "A signal for the actor's links to answer."),
    RP_BOOL(rp_action_def, vanish, .help = "Removes the actor."),
};
const rp_table rp_action_table =
    RP_TABLE(rp_action_def, action_fields, "action",
             "What happens to one actor when a window opens, a link fires or a hit rule matches.");

static const rp_field link_fields[] = {
    RP_TEXT(rp_link_def, on, .help = "The signal. Without one, the link is tried on every tick."),
    RP_WHEN(rp_link_def, "What must all be true."),
    RP_EMBED(rp_link_def, action, rp_action_table),
    RP_OBJECT(rp_link_def, other, rp_action_table,
              .help = "What happens to the other. If both start moves, they are a pair."),
};
const rp_table rp_link_table = RP_TABLE(
    rp_link_def, link_fields, "link",
    "Of the links that answer a signal, the first whose condition holds and whose move can start "
    "fires.");

static const rp_field hit_rule_fields[] = {
    RP_WHEN(rp_hit_rule_def, "What must all be true of the victim, the attacker and the hit."),
    RP_BOOL(rp_hit_rule_def, miss, .help = "The blow passes through, and may still land later."),
    RP_FORMULA(rp_hit_rule_def, take, .selects = 1, .help = "The share of the damage."),
    RP_FORMULA(rp_hit_rule_def, stop, .unit = "ticks", .help = "In place of the hit's."),
    RP_FORMULA(rp_hit_rule_def, push, .unit = "metres", .help = "In place of the hit's."),
    RP_EMBED(rp_hit_rule_def, action, rp_action_table),
    RP_OBJECT(rp_hit_rule_def, other, rp_action_table, .help = "What happens to the attacker."),
};
const rp_table rp_hit_rule_table = RP_TABLE(
    rp_hit_rule_def, hit_rule_fields, "hit rule",
    "The victim's first matching rule decides a hit, on the state before any of the tick's hits.");

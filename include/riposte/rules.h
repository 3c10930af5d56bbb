// The rules of a game: characters, their moves, and what happens when they meet.
//
// These defs mirror the data files key for key, and a host with no files fills them in directly.
// Zero is the default throughout. Things refer to each other by name; rp_rules_create checks and
// resolves every name, and keeps no pointer into the defs.
#pragma once

#include "anim.h"
#include "collide.h"
#include "matching.h"

enum {
    RP_MAX_BUTTONS = 16,
    RP_MAX_INPUTS = 32,     // buttons and gestures together
    RP_MAX_TAGS = 128,      // in a game
    RP_MAX_SIGNALS = 256,   // in a game
    RP_MAX_REGIONS = 32,    // in a game, by name; exposed shapes count
    RP_MAX_STATS = 26,      // of one character
    RP_MAX_EFFECTS = 12,    // on one actor at once
    RP_MAX_WINDOWS = 32,    // in one move
    RP_MAX_SHAPES = 32,     // in a game, by name
    RP_MAX_HURTBOXES = 96,  // of one character
    RP_MAX_NAMES = 4096,    // of any other one kind
    RP_MAX_VARIABLES = 256, // in a game
    RP_MAX_MOVE_TICKS = 30000,
};

#define RP_LIST(type)                                                                              \
    struct {                                                                                       \
        type const *items;                                                                         \
        int count;                                                                                 \
    }

// Fills a list in C: .tags = RP_ITEMS(const char *, "free", "guarding")
#define RP_ITEMS(type, ...)                                                                        \
    { (type const[]){__VA_ARGS__}, RP_COUNT(((type const[]){__VA_ARGS__})) }

typedef RP_LIST(const char *) rp_names;

// Arithmetic over the actor, the `other` and the `hit`, as text: "20 + 2 * other.burning".
typedef const char *rp_formula;
// Formulas that must all be true, that is, not zero. An empty list holds.
typedef rp_names rp_condition;

typedef struct rp_amount_def {
    const char *name;
    rp_formula value;
} rp_amount_def;
typedef RP_LIST(rp_amount_def) rp_amounts;

typedef struct rp_alias_def {
    const char *name;
    const char *value;
} rp_alias_def;
typedef RP_LIST(rp_alias_def) rp_aliases;

typedef enum rp_lock { RP_LOCK_KEEP, RP_LOCK_ON, RP_LOCK_OFF, RP_LOCK_LEFT, RP_LOCK_RIGHT } rp_lock;

typedef struct rp_spawn_def {
    const char *character; // joins its maker's team
    rp_vec3 at;            // in its maker's space
    rp_vec3 velocity;      // metres a second, likewise
    float aim;             // degrees by which the velocity may bend to reach the maker's target
    rp_formula lead;       // the share of that target's travel meanwhile that it allows for
    bool sighted;          // the velocity is turned by its maker's look and pitch, not its facing
} rp_spawn_def;

// What happens to one actor when a window opens, a link fires or a hit rule matches.
typedef struct rp_action_def {
    rp_amounts change; // added to stats
    rp_names remove;   // effects
    rp_names give;     // effects
    const char *cue;   // an event for sound and effects
    rp_vec3 launch;    // a new velocity in metres a second; +Z is ahead, or toward the attacker
    rp_spawn_def spawn;
    rp_lock lock;
    const char *go;  // the move or slot to start
    const char *via; // a transition move to play first
    float blend;     // ticks, in place of the move's own
    const char *signal;
    bool vanish; // removes the actor
} rp_action_def;

// Of the links that answer a signal, the first whose condition holds and whose move can start
// fires.
typedef struct rp_link_def {
    const char *on; // NULL is tried on every tick
    rp_condition when;
    rp_action_def action;
    rp_action_def other; // if both start moves, they are a pair
} rp_link_def;
typedef RP_LIST(rp_link_def) rp_links;

// The victim's first matching rule decides a hit, on the state before any of the tick's hits.
typedef struct rp_hit_rule_def {
    rp_condition when;
    bool miss;       // the blow passes through, and may still land later
    rp_formula take; // the share of the damage; NULL is 1
    rp_formula stop; // in place of the hit's
    rp_formula push; // likewise
    rp_action_def action;
    rp_action_def other; // for the attacker
} rp_hit_rule_def;
typedef RP_LIST(rp_hit_rule_def) rp_hit_rules;

typedef struct rp_hit_def {
    const char *shape; // NULL: the window does not hit
    int group;         // 0 to 7; each group of a move hits each victim once
    rp_amounts damage; // read as hit.NAME, and lost from the victim's stat of that name
    rp_amounts traits; // read as hit.NAME only
    rp_names give;     // effects for a victim that takes any of it
    rp_formula stop;   // ticks of hit-stop, for both
    float slow;        // the clocks' rate meanwhile: 0 freezes
    rp_formula push;   // metres that the victim slides
    rp_formula reach;  // metres added to the shape's far end, against this victim
    rp_formula margin; // metres added all round this victim's hurtboxes
    const char *cue;   // names the kind of blow, for sound and effects
} rp_hit_def;

// Bends a move's path so that, as the window closes, the actor stands `gap` from the other or, in
// a move that an anchor drives, at a goal in that anchor's frame.
typedef struct rp_anchor_def {
    rp_formula left, up, ahead; // metres from the anchor; with all three NULL there is no goal
    bool stand;                 // there must be ground at the goal

    float gap;       // metres between their centres; 0: no anchor
    float max_slide; // metres that it may add or take away; 0 selects 1
    float facing;    // in a pair, degrees by which it ends up turned from its partner
} rp_anchor_def;

typedef enum rp_rail_end { RP_RAIL_NEAREST, RP_RAIL_START, RP_RAIL_END } rp_rail_end;

// The anchor that a move takes hold of as it starts. A link to the move fails if there is none, or
// if the body has no room on the way to each of the move's goals.
typedef struct rp_search_def {
    rp_names to;       // kinds of placed anchor; "ledge" is found by probing the level
    rp_vec3 from;      // where to search from, in the actor's space
    float reach;       // metres from there along the ground; 0 selects 1
    float low, high;   // metres above the actor's feet
    rp_rail_end end;   // which point of a rail
    float inset;       // metres to keep from a rail's ends
    rp_condition when; // read as if the actor held it already
} rp_search_def;

typedef enum rp_face {
    RP_FACE_STEER, // the locked target, or else the stick
    RP_FACE_OTHER, // the same, but helped toward an enemy near that heading
    RP_FACE_STICK,
    RP_FACE_LOOK,
} rp_face;

// A span of a move. Each end is a tick, a share of the move or a phase's name, with an optional
// offset: "12", "60%", "recover+4".
typedef struct rp_window_def {
    const char *in;   // a whole phase
    const char *from; // NULL is the move's start
    const char *to;   // NULL is its end; "end-5" is short of it
    rp_condition when;
    rp_names tags; // "!name" takes one away
    rp_links links;
    rp_hit_def hit;
    const char *expose; // a shape that counts as a hurtbox, and as a part of that name
    float turn;         // degrees a tick
    rp_face face;
    rp_anchor_def anchor;
    rp_vec3 velocity;     // metres a second added to the drive, in the actor's space
    float lift;           // the share of gravity that it cancels
    float height;         // metres to which the body's capsule shrinks; 0 leaves it
    rp_action_def action; // as it opens
    rp_action_def other;
} rp_window_def;

typedef enum rp_input_mode {
    RP_INPUT_AUTO,   // ignore before the move's first hit, hold until its last, then accept
    RP_INPUT_ACCEPT, // a press is buffered for a few ticks
    RP_INPUT_HOLD,   // a press is kept until the move ends
    RP_INPUT_IGNORE,
} rp_input_mode;

// Plays part of a clip over some ticks.
typedef struct rp_phase_def {
    const char *name;
    float ticks;      // 0 plays the part at the clip's own speed
    const char *clip; // starts another clip; NULL carries on
    float clip_from;  // the tick at which that clip starts
    float clip_to;    // 0 selects `ticks` further on or, in a clip's last phase, its end
    rp_formula speed; // read on every tick; NULL is 1
    bool loop;
    rp_condition during; // the phase is left as soon as this fails
    rp_input_mode input;
} rp_phase_def;

// Clips for one speed of travel. All begin as the same foot lands.
typedef struct rp_gait_def {
    rp_names clips; // ahead first, then evenly round to the left: 1, 2, 4 or 8 of them
    float speed;    // metres a second, for clips that stay in place; 0 reads their root motion
} rp_gait_def;

// Locomotion that plays whichever moment of some takes best fits the pose and the path ahead.
typedef struct rp_matching_def {
    rp_names clips;  // with root motion; a "*" in a name stands for any text
    rp_names joints; // two feet and the hips; none selects "foot_l", "foot_r" and "pelvis"
    int every;       // ticks between searches; 0 selects 6
    float blend;     // ticks over which a moment fades in; 0 selects 12
    rp_feature_weights weights;
} rp_matching_def;

typedef enum rp_drive {
    RP_DRIVE_ROOT,      // the clip's root motion
    RP_DRIVE_STICK,     // the command
    RP_DRIVE_BALLISTIC, // keeps its velocity
    RP_DRIVE_ANCHOR,    // root motion in its anchor's frame, warped to goals; no gravity
} rp_drive;

// Everything that an actor does is a move: running, striking, flinching, dying.
typedef struct rp_move_def {
    const char *name;
    const char *clip;
    RP_LIST(rp_phase_def) phases; // none: one phase, as long as the clip
    RP_LIST(rp_gait_def) gaits; // slowest first; a move with gaits has no end, and idles on `clip`
    rp_matching_def matching;   // in place of gaits, if it has clips
    RP_LIST(rp_window_def) windows;
    rp_condition when; // must hold for it to start
    rp_amounts cost;   // must be there, and is paid, as it starts
    rp_drive drive;
    rp_search_def anchor; // with no kinds, a move that needs an anchor keeps the last one
    rp_formula speed;     // metres a second at full stick
    float acceleration;   // metres a second, each second; 0 selects 30
    float blend;          // ticks over which it fades in; 0 selects 6, and 1 cuts
    const char *mask;     // with a mask, or additive, it plays over the main move
    bool additive;
    bool optional; // a character that lacks its clips does without it, as if its slot were empty
} rp_move_def;

typedef struct rp_stat_def {
    const char *name;
    float max;
    rp_formula start; // NULL is full
    rp_formula regen; // each tick
    int delay;        // ticks after a loss before it regenerates
    rp_formula loss;  // what a hit costs it; NULL is the hit's damage of the same name
    const char *plus; // a variable that is added to `max`, as for levelling up
} rp_stat_def;

// A number of the whole world, which formulas read as "var.NAME" and only orders set.
typedef struct rp_variable_def {
    const char *name;
    float start;
    bool timer; // it falls by 1 at the end of each tick, down to 0
    bool kept;  // for the host: it lasts across death, scenes and saves
} rp_variable_def;

typedef struct rp_modifier_def {
    const char *name; // a stat, or "STAT.max"
    float value;      // added
} rp_modifier_def;

// A poison, a cooldown, a stance or a piece of equipment.
typedef struct rp_effect_def {
    const char *name;
    int ticks;        // 0 lasts until removed
    const char *slot; // it replaces any effect in the same slot
    rp_names tags;    // "!name" takes one away
    RP_LIST(rp_modifier_def) modify;
    rp_aliases set;        // slot to move, over the character's
    rp_aliases clips;      // likewise; a clip that the model lacks falls back on the character's
    rp_links links;        // before the character's
    rp_hit_rules when_hit; // likewise
    int every;             // ticks between runs of `action`; 0 never runs it
    rp_action_def action;
} rp_effect_def;

// A segment on a joint. With a radius alone it is a sphere, with a span alone a ray, and with
// both a capsule. `size` makes it a box, and `fan` a sector.
typedef struct rp_shape_def {
    const char *name;
    const char *joint; // NULL is the actor itself
    rp_vec3 at;        // one end, in the joint's space
    rp_vec3 span;      // to the other
    float radius;
    float size[2]; // across the span: along the joint's X and Z, for a span along Y
    float fan;     // degrees through which it is spread, about the joint's Y
} rp_shape_def;

// Some joints, with all below them: a mask, or a part of the body that hit rules can name.
typedef struct rp_region_def {
    const char *name;
    RP_LIST(rp_modifier_def) joints; // each with its weight; a lower joint overrides a higher
} rp_region_def;

typedef struct rp_bulk_def {
    rp_vec3 at;
    float radius;
} rp_bulk_def;

typedef struct rp_body_def {
    float radius;              // 0: nothing stops it, and it cannot be a target, as befits an arrow
    float height;              // 0 selects 1.8
    float step;                // 0 selects 0.35
    float slope;               // degrees; 0 selects 45
    float mass;                // kilograms; 0 selects 80
    RP_LIST(rp_bulk_def) more; // further upright capsules, for a long body
} rp_body_def;

typedef struct rp_hurtbox {
    int joint;
    rp_box box; // in the joint's space
} rp_hurtbox;

// What a character's model gives the core. The rig and clips must outlive the rules.
typedef struct rp_figure {
    const char *name; // of its file, for messages
    const rp_rig *rig;
    RP_LIST(const rp_clip *) clips;
    RP_LIST(rp_hurtbox) hurtboxes;
} rp_figure;

typedef struct rp_character_def {
    const char *name;
    rp_figure figure; // optional
    float scale;      // 0 selects 1
    rp_body_def body;
    RP_LIST(rp_vec3) lock_points; // none: one, at the chest
    RP_LIST(rp_stat_def) stats;
    RP_LIST(rp_shape_def) shapes;
    RP_LIST(rp_region_def) regions;
    rp_aliases clips; // the name that moves use, to the model's; "*": "sword_*" renames all
    rp_aliases set;   // slot to move; "" leaves a slot empty, so that links to it never fire
    rp_links links;
    rp_hit_rules when_hit;
    rp_names effects;  // that it starts with
    const char *start; // its first move, and the next after any that ends; NULL selects "ready"
    const char *brain;
    // Names that its rules use though the game may never supply them, as a template's do: a tag,
    // "hit.TRAIT" or "on.SIGNAL". Any other unknown name is a fault.
    rp_names mentions;
    float sight; // metres within which it finds a target; 0 selects 20
} rp_character_def;

typedef enum rp_destination {
    RP_TO_TARGET,
    RP_TO_MEMORY, // where it last saw or heard an enemy
    RP_TO_ROUTE,  // the next point of its route
    RP_TO_POST,   // where it began
} rp_destination;

typedef struct rp_choice_def rp_choice_def;
typedef RP_LIST(rp_choice_def) rp_choices;

// A node of a behaviour tree. A leaf does something for a while, with a player's stick and buttons;
// any other holds choices.
struct rp_choice_def {
    const char *name;
    rp_condition when;
    rp_formula score; // its odds against the others that hold; NULL is 1
    bool urgent;      // it may cut another choice short, with its score as the chance
    float stick[2];   // to the left of the target, and toward it
    rp_names hold;    // buttons
    rp_names press;   // buttons, one after another
    int every;        // ticks between those presses; 0 selects 12
    rp_formula ticks; // how long it lasts; NULL is long enough for the presses
    rp_condition until;
    int hook;          // if not 0, passed to the game's own `think` hook
    rp_destination to; // what the stick's "toward" means; a leaf ends as it gets to a place
    float scatter;     // metres by which a memory or a post is moved, at random
    bool turn;         // it needs one of the turns on its target

    rp_choices first;    // the first that can start, with its score as the chance
    rp_choices choices;  // failing those, one by its odds
    rp_choices sequence; // or else each in order, until one cannot start
    const char *use;     // or else the choices of this brain
};

typedef struct rp_brain_def {
    const char *name;
    rp_choices first, choices, sequence; // as in a choice
    rp_choices links;    // how it crosses the navmesh's links of the kind that each is named for
    rp_formula reaction; // ticks that it takes to notice an enemy, or a blow; NULL is 6
    rp_formula cone;     // degrees, from edge to edge, in which it notices an enemy; NULL is 360
    rp_formula hearing;  // metres within which it hears the other; NULL is 0
    rp_formula turns;    // how many may have a turn on its target, itself included; NULL is 1
} rp_brain_def;

typedef enum rp_gesture_kind {
    RP_GESTURE_PRESS,
    RP_GESTURE_TAP,  // let go within `ticks`
    RP_GESTURE_HOLD, // still down after `ticks`
    RP_GESTURE_RELEASE,
    RP_GESTURE_CHORD, // two buttons within `ticks`; either alone is then late by as much
} rp_gesture_kind;

typedef enum rp_direction {
    RP_DIRECTION_ANY,
    RP_DIRECTION_AHEAD,
    RP_DIRECTION_LEFT,
    RP_DIRECTION_BACK,
    RP_DIRECTION_RIGHT,
    RP_DIRECTION_NONE,
} rp_direction;

// A signal made from buttons. Each button's own press is already a signal of its name.
typedef struct rp_gesture_def {
    const char *name;
    rp_gesture_kind kind;
    rp_names buttons;
    int ticks;          // 0 selects 3 for a chord, otherwise 12
    rp_direction stick; // relative to the actor's facing
} rp_gesture_def;

// Something wrong in a def, at `section`.`name`.`key`.
typedef struct rp_fault {
    rp_status code;
    bool harmless;       // the rules still work: a move that nothing reaches, say
    const char *section; // "moves", "characters", "effects", "brains", "gestures" or "buttons"
    const char *name;
    const char *key; // as in the data files: "windows[2].hit.shape"; may be empty
    const char *cause;
} rp_fault;

typedef struct rp_rules_def {
    rp_names buttons; // in the order of a command's bits
    RP_LIST(rp_gesture_def) gestures;
    RP_LIST(rp_move_def) moves;
    RP_LIST(rp_effect_def) effects;
    RP_LIST(rp_character_def) characters;
    RP_LIST(rp_brain_def) brains;
    RP_LIST(rp_variable_def) variables;
    // Ticks a press is remembered. Longer forgives early presses, but fires attacks that the
    // player no longer wants. 0 selects 8.
    int input_buffer;
    float gravity; // metres a second, each second; 0 selects 20
    // If set, hears of every fault, not only the first. The strings last for the call.
    void (*report)(const rp_fault *fault, void *context);
    void *report_context;
} rp_rules_def;

typedef struct rp_rules rp_rules;

// Fails if any fault is not harmless. Free it with rp_free, after the worlds that use it.
RP_API rp_rules *rp_rules_create(const rp_rules_def *def, const rp_allocator *allocator,
                                 rp_error *error);
// Covers the rigs and clips too. Equal hashes play equal games.
RP_API uint64_t rp_rules_hash(const rp_rules *rules);

// Commands, views and events refer to things by index. Buttons, moves, effects, characters, brains
// and variables keep the order of their defs; an input signal's index is its button's, or follows
// them.
typedef enum rp_name_kind {
    RP_NAME_BUTTON,
    RP_NAME_SIGNAL,
    RP_NAME_MOVE,
    RP_NAME_EFFECT,
    RP_NAME_CHARACTER,
    RP_NAME_BRAIN,
    RP_NAME_TAG,
    RP_NAME_STAT,
    RP_NAME_SHAPE,
    RP_NAME_CUE,
    RP_NAME_PHASE,
    RP_NAME_REGION,
    RP_NAME_TRAIT, // what follows "hit."
    RP_NAME_SLOT,  // the moves, then the other names that a link may go to
    RP_NAME_CHOICE,
    RP_NAME_ANCHOR, // the kinds that moves search for
    RP_NAME_VARIABLE,
    RP_NAME_KINDS,
} rp_name_kind;

enum { RP_NO_NAME = -1 };

// Indices of that kind run from 0 up to this.
RP_API int rp_rules_count(const rp_rules *rules, rp_name_kind kind);
// The empty string for an index that is out of range. It lives as long as the rules.
RP_API const char *rp_rules_name(const rp_rules *rules, rp_name_kind kind, int index);
// The index of a name, or RP_NO_NAME.
RP_API int rp_rules_find(const rp_rules *rules, rp_name_kind kind, const char *name);
// The same, with an error that suggests another name.
RP_API int rp_rules_resolve(const rp_rules *rules, rp_name_kind kind, const char *name,
                            rp_error *error);
// Whether rp_actor_evaluate can read this formula.
RP_API bool rp_rules_check_formula(const rp_rules *rules, rp_formula formula, rp_error *error);
// Whether some chain of links can lead this character to this move.
RP_API bool rp_rules_can_reach(const rp_rules *rules, int character, int move);
// A bit for each button that leads this character to a move, or does something else for it.
RP_API uint32_t rp_rules_heeded(const rp_rules *rules, int character);
// The effect that it must be given for its links to lead there, such as another weapon; or
// RP_NO_NAME if those that it starts with will do.
RP_API int rp_rules_stance(const rp_rules *rules, int character, int move);
// Whether any of a living move's windows hits, or spawns something.
RP_API bool rp_rules_is_attack(const rp_rules *rules, int move);
// Whether a link or a window starts the move as this character's half of a pair.
RP_API bool rp_rules_is_pair(const rp_rules *rules, int character, int move);

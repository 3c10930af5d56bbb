// A character while it is being worked out. The steps are listed in character.c.
#pragma once

#include "adapt.h"
#include "box_binding.h"
#include "gear.h"
#include "swings.h"

#define RP_STOCK_FIGHTER "characters/knight.glb" // whose clips fill what a humanoid lacks

enum { RP_MAX_STRIKERS = 8, RP_COMBO = 3, RP_LONG_TAKE = 200 /* ticks */ };

// A clip that came with it, and what that does.
typedef struct rp_import_take {
    const char *name;
    const json_t *listing; // its animation, or NULL if it is in the model's own file
    const char *clip_name; // in its file
    const rp_clip *clip;
    rp_clip_study study;
    float ticks;
    rp_vec3 velocity; // metres a second: its root motion's, or else that of its planted feet
    float head_first, head_last, head_highest, head_lowest; // shares of the head's height at rest
    float hands_stray;                                      // metres, at most
    bool arms_rest, legs_rest;                              // it leaves them as they are bound
    bool is_vague; // its name says nothing, so its motion must
    bool is_used;
} rp_import_take;

typedef struct rp_fighter {
    rp_importing *job;
    const char *path; // of its data file
    json_t *json;     // the character
    json_t *moves, *brains;
    rp_bundle *bundle;
    const rp_model *base; // as its file has it
    rp_model *model;      // adapted, with the animations that were last asked for
    rp_adaptation adaptation;
    bool is_humanoid, is_left_handed, is_unarmed, climbs;
    float height, unit; // metres: from sole to crown, and in a unit of its file
    bool *is_held;      // for each part: whether it is in a hand, and so no part of the body
    rp_shape_def strikers[RP_MAX_STRIKERS]; // the first is its weapon
    int striker_count;
    rp_import_take *takes;
    int take_count;
    json_t *cast; // its keys are the roles that have a clip

    int borrowed; // how many are stock
} rp_fighter;

// character.c

// Makes `model` afresh. Both are borrowed, and may be NULL.
bool rp_fighter_adapt(rp_fighter *f, json_t *skeleton, json_t *animations);
void rp_fighter_free(rp_fighter *f);
// Stages every source with clips from `first` on, and adds their paths to an object's keys.
bool rp_import_stage_clips(rp_importing *job, int first, json_t *paths);
// Notes in the record a weapon or a shield that the character is to hold.
bool rp_import_keep_gear(rp_importing *job, const rp_import_source *source, rp_gear_kind kind);
// Works the character out from its staged or saved model, and the record.
bool rp_import_rebuild(rp_importing *job);

// body.c
void rp_guess_skeleton(rp_fighter *f);
bool rp_guess_body(rp_fighter *f);
json_t *rp_json_hurtbox(const rp_box *box);

// arms.c
bool rp_guess_arms(rp_fighter *f);
// Adds spheres on a humanoid's fists and feet, or on whatever a beast might strike with.
void rp_add_limbs(rp_fighter *f);

// takes.c

// Adds an animation for each clip of the files, under a name that no other has.
bool rp_list_clips(rp_fighter *f, const json_t *paths, json_t *animations);
// Studies the model's clips from `first` on. `animations` says where those that were listed are
// from.
bool rp_study_takes(rp_fighter *f, int first, const json_t *animations);
// An animation that plays it.
json_t *rp_take_animation(const rp_import_take *take);
// Whether its name says that it has no place in a fight.
bool rp_take_is_aside(const rp_import_take *take);

// casting.c: chooses a clip for each that the template's moves name.
void rp_cast_roles(rp_fighter *f);
// Gives a role an animation that is made from a take.
void rp_cast(rp_fighter *f, const char *role, rp_import_take *take, json_t *animation);
// Gives it the stock clip, unless it has one or is no humanoid.
void rp_cast_stock(rp_fighter *f, const char *role);

// attacks.c

typedef struct rp_blow {
    const rp_shape_def *shape;
    rp_swing swing;
} rp_blow;

// The blows of a clip, with whichever striker its name or else its motion suggests.
int rp_find_blows(const rp_fighter *f, const rp_clip *clip, const char *name, rp_blow *blows,
                  int most);
// Those of a take that is an attack, by its name or beyond doubt by its motion.
int rp_take_blows(const rp_fighter *f, const rp_import_take *take, rp_blow blows[RP_COMBO]);
// The animation for one of them: a long take is cut down to it.
json_t *rp_blow_animation(const rp_import_take *take, const rp_swing *swing);
void rp_cast_attacks(rp_fighter *f);

// moveset.c

// `next` is the move that `button` chains to, or NULL.
json_t *rp_attack_move(const rp_fighter *f, const char *clip, const rp_blow *blow, bool is_heavy,
                       const char *button, const char *next);
void rp_guess_moves(rp_fighter *f);

// boxes.c: binds a file of bone boxes, and puts them in a character's entry.
bool rp_import_boxes(rp_importing *job, const char *file, const rp_box_rig *rig,
                     rp_entry *character);

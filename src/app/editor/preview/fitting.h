// Handles for what a character has on its joints.
#pragma once

#include "puppet.h"

typedef enum rp_fitting_kind {
    RP_FITTING_HURTBOX,
    RP_FITTING_SHAPE,
    RP_FITTING_SOCKET,
    RP_FITTING_ITEM,
} rp_fitting_kind;

typedef struct rp_fitting_place {
    int joint; // or RP_NO_JOINT
    rp_vec3 at;
    rp_quat turn;
    rp_vec3 size; // of a shape, Y is the length of its span
    float radius;
} rp_fitting_place;

// Starts zeroed. The first two are the caller's to set.
typedef struct rp_fitting {
    rp_fitting_kind kind;
    char name[256]; // a hurtbox has its joint's
    rp_handles handles;
    rp_fitting_place start; // of the drag
    rp_matrix holder;       // its joint, likewise
} rp_fitting;

// Where those of a kind are in a character's definition: "/shapes".
const char *rp_fitting_list(rp_fitting_kind kind);
// Returns `pointer`.
const char *rp_fitting_pointer(const rp_fitting *fitting, char pointer[RP_POINTER_SIZE]);
// False if the puppet's character has no such thing.
bool rp_fitting_find(const rp_fitting *fitting, const rp_puppet *puppet, rp_fitting_place *place);
// Shows its handles and the skeleton. A click on a joint fixes it there; for a
// hurtbox, that picks the joint's own.
void rp_fitting_run(rp_editor *editor, rp_fitting *fitting, const rp_puppet *puppet,
                    const rp_viewport *view);
// Moving a socket adapts the model again, so that waits until it is let go. Meanwhile this bends a
// puppet that has just been posed to suit.
void rp_fitting_preview(const rp_fitting *fitting, rp_puppet *puppet);
// Writes out one that is in no file, as it stands.
void rp_fitting_state(rp_editor *editor, const rp_fitting *fitting, const rp_puppet *puppet);
// Gives the character a new one, and picks it. A hurtbox goes on the joint that is picked.
void rp_fitting_add(rp_editor *editor, rp_fitting *fitting, const rp_character *character,
                    const char *stem);

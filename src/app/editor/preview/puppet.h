// One actor at a time, posed as hits see it and drawn in a studio.
#pragma once

#include "sparring.h"
#include "studio.h"

// Starts zeroed. A pose lasts until the end of the pass.
typedef struct rp_puppet {
    bool is_dimmed; // set it so that bones and boxes stand out; posing clears it
    const rp_game *game;
    const rp_character *character;
    const rp_view *view;
    float fraction;
    rp_matrix matrix;
    rp_pose *pose; // free it with rp_free
    int joint_count;
    rp_matrix joints[RP_MAX_JOINTS];
} rp_puppet;

// False if the view is of nobody.
bool rp_puppet_pose(rp_puppet *puppet, const rp_game *game, const rp_view *view, float fraction);
// Poses it by a clip in place of its view. NULL is its rest pose.
void rp_puppet_play(rp_puppet *puppet, const rp_clip *clip, float ticks);
// From a joint's space to the world's. RP_NO_JOINT is the actor itself.
rp_matrix rp_puppet_joint(const rp_puppet *puppet, int joint);
// RP_NO_JOINT if it has none of that name, or that is NULL.
int rp_puppet_find(const rp_puppet *puppet, const char *joint);

// These list things with the editor's renderer, while it is drawing.
void rp_puppet_list(rp_editor *editor, const rp_puppet *puppet, rp_vec3 flash);
// That of the joint `lit` stands out.
void rp_puppet_list_hurtboxes(rp_editor *editor, const rp_puppet *puppet, int lit);
void rp_puppet_list_shape(rp_editor *editor, const rp_puppet *puppet, int shape, rp_vec3 color);
// Everyone in a sparring; it leaves the puppet as it likes.
void rp_puppet_list_all(rp_editor *editor, rp_puppet *puppet, const rp_sparring_views *views,
                        float fraction);

// Draws its skeleton over the picture, and returns the joint that is clicked, or RP_NO_JOINT.
int rp_puppet_bones(rp_editor *editor, const rp_puppet *puppet, const rp_viewport *view, int lit);

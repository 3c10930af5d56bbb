// What the files of the show call in one another.
#pragma once

#include "show.h"

// NULL if it has not been uploaded.
const rp_visual *rp_show_visual(const rp_show *show, const rp_model *model);
// Makes room for it, and starts afresh for a newcomer to its slot. NULL for want of memory.
rp_actor_memory *rp_show_remember(rp_show *show, const rp_view *view);
// Hands the renderer the scenery that never moves; rp_show_draw_stage lists the rest.
bool rp_show_keep_stage(rp_show *show, rp_error *error);
void rp_show_draw_stage(rp_show *show, float fraction);
// Draws the nodes that ride on an actor. `draw` has its matrix and style, and the show its joints.
void rp_show_draw_riders(rp_show *show, const rp_view *view, const rp_model_draw *draw);

// Has the run wait at each change of scene until the show can draw that.
void rp_show_await_scenes(rp_show *show);
// Starts a thread on what the show lacks to draw a stage.
void rp_show_begin_arrival(rp_show *show, const rp_stage *stage);
// Finishes the arrival of the stage in play, if any, and moves what it made to the show's lists.
void rp_show_take_arrival(rp_show *show);
// Throws it away, after its thread has stopped.
void rp_show_drop_arrival(rp_show *show);
// Adds to the show's uploads. False for want of memory.
bool rp_show_add_uploads(rp_show *show, const rp_upload *uploads, int count);

// Fills the show's `joints`, and returns the matrix that places them.
rp_matrix rp_show_pose(rp_show *show, const rp_view *view, float fraction);
void rp_show_drop_poses(rp_show *show);
void rp_show_draw_actor(rp_show *show, const rp_view *view, const rp_show_frame *frame);
// Takes back the feedback for an event that a rollback has undone.
void rp_show_withdraw(rp_show *show, uint64_t event);
// Kicks the camera for what the last tick did to the player.
void rp_show_feel_forces(rp_show *show);
// 1 if the camera is at this actor's eyes, falling to 0 as it leaves them.
float rp_show_inside(const rp_show *show, const rp_view *view);
// Turns a body about its eyes, until it faces as the camera does.
rp_matrix rp_show_carry(const rp_show *show, rp_matrix root, float inside);
// Shrinks it away in the show's joints.
void rp_show_hide_head(rp_show *show, const rp_character *character);

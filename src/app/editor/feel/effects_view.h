// The Effects workspace, for this folder.
#pragma once

#include "editor/definition_list.h"
#include "editor/preview/inspector.h"
#include "editor/preview/puppet.h"
#include "editor/preview/rows.h"
#include "effects/aftermath.h"
#include "effects/particles.h"

typedef struct rp_effects_view {
    rp_definition_list list;
    rp_properties panel;
    float list_width, panel_width, emitters_height;
    bool is_paused, is_slow, is_heard;
    rp_viewport viewport;

    // A row of feedback is played again and again, on a fighter.
    rp_gui_id stamp; // of what is being played
    double time;     // ticks since it was
    rp_sparring sparring;
    rp_puppet puppet;
    rp_particles particles;
    rp_aftermath aftermath;
    int plays;

    rp_entry *emitter; // a node of the open scene, in place of that; or NULL
    rp_gui_scroll scroll;
    uint64_t revision; // of that node, when it was read
    rp_bundle *memory; // for what was read
    rp_shelf shelf;
    rp_fixtures fixtures;
} rp_effects_view;

// The studio by night, with the glow and the effects on the screen that a game has.
rp_shot rp_effects_shot(rp_editor *editor, const rp_effects_view *view);
// Each renders into the viewport.
void rp_effects_feedback(rp_editor *editor, rp_effects_view *view, float ticks);
// Lists the scene's nodes that have particles or a flame.
void rp_effects_emitters(rp_editor *editor, rp_effects_view *view, rp_rect area);
void rp_effects_emitter(rp_editor *editor, rp_effects_view *view);

// The Characters workspace, for this folder and its tests.
#pragma once

#include "editor/definition_list.h"
#include "editor/preview/fitting.h"
#include "editor/preview/inspector.h"
#include "editor/preview/rows.h"

typedef enum rp_character_page {
    RP_PAGE_BODY,
    RP_PAGE_BONES,
    RP_PAGE_HURTBOXES,
    RP_PAGE_HITBOXES,
    RP_PAGE_SOCKETS,
    RP_PAGE_ANIMATIONS,
    RP_PAGE_LOCOMOTION,
    RP_PAGE_BINDINGS,
} rp_character_page;

typedef struct rp_characters_view {
    rp_definition_list list;
    rp_properties panel;
    float list_width, panel_width, side_width;
    rp_character_page page;
    rp_gui_scroll scroll;
    char filter[64];
    char stance[256]; // an effect that it is given, or empty

    rp_topic topic;
    rp_inspection inspection; // a page may change it, in each pass
    char pointer[RP_POINTER_SIZE];

    rp_gui_id stamp; // of what the sparring began with
    rp_sparring sparring;
    rp_puppet puppet;
    rp_viewport viewport;
    rp_fitting fitting;
    char framed[256]; // the character that the viewport was last fitted to

    // Bones.
    int bone;
    rp_gui_id recognised; // the model that `humanoid` is of
    rp_humanoid humanoid;
    rp_error why_not;

    // Animations.
    json_t *set; // from each name that its moves use to the model's clip
    char clip[256], used_as[256];
    float clip_time;
    bool is_paused;

    // Locomotion.
    float stick[2]; // to its left, and ahead
    bool strafes;
    uint16_t held, pressed;

    // Bindings: the row that is picked.
    char row_section[32], row_name[256], row_pointer[RP_POINTER_SIZE];
    int row_count, faulty_count;
} rp_characters_view;

// Each fills the area between the list and the properties. All but the last need the puppet posed.
void rp_characters_bones(rp_editor *editor, rp_characters_view *view, rp_rect area);
void rp_characters_fittings(rp_editor *editor, rp_characters_view *view, rp_rect area);
void rp_characters_animations(rp_editor *editor, rp_characters_view *view, rp_rect area);
void rp_characters_locomotion(rp_editor *editor, rp_characters_view *view, rp_rect area);
void rp_characters_bindings(rp_editor *editor, rp_characters_view *view, rp_rect area);

// Cuts a page's own panel off the left of its area.
rp_rect rp_characters_side(rp_editor *editor, rp_characters_view *view, rp_rect *area);
// Steers the viewport, and renders the puppet with whatever else has been listed.
void rp_characters_picture(rp_editor *editor, rp_characters_view *view, rp_rect area);
// Red for a fault; otherwise bright for a value of its own, blue for one that it inherits, and
// faint for none.
rp_color rp_characters_color(rp_editor *editor, const rp_characters_view *view,
                             const char *pointer);

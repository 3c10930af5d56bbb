// The Moves workspace, for this folder and its tests.
#pragma once

#include "editor/definition_list.h"
#include "editor/preview/fitting.h"
#include "editor/preview/inspector.h"
#include "editor/preview/rows.h"
#include "retiming.h"
#include "take.h"

typedef enum rp_moves_page { RP_PAGE_FIGHTER, RP_PAGE_COMBOS, RP_PAGE_FRAMES } rp_moves_page;
typedef enum rp_move_part { RP_PART_MOVE, RP_PART_PHASE, RP_PART_WINDOW } rp_move_part;
typedef enum rp_dummy_pose { RP_DUMMY_STANDS, RP_DUMMY_BLOCKS, RP_DUMMY_AWAY } rp_dummy_pose;

enum { RP_FRAME_FIGURES = 8, RP_MAX_SHEET_ROWS = 128 };

typedef struct rp_measured {
    int move;
    bool is_attack;
    rp_frames frames;
} rp_measured;

typedef struct rp_moves_view {
    rp_definition_list list;
    rp_properties panel;
    float list_width, panel_width, timeline_height;
    rp_moves_page page;

    // What the designer has picked.
    char fighter[256], dummy[256];
    rp_dummy_pose dummy_pose;
    double distance; // metres
    rp_move_part part;
    int index;
    bool edits_hitbox, shows_hurtboxes;

    // Worked out from that, after every load.
    rp_topic topic;
    int loads;
    char move_name[256];
    rp_take_setup def;
    rp_move_take take;
    bool is_measured;
    rp_measured measured, at_first; // the second is as it was when the move was picked

    // The playhead: a tick of the take, with the fraction of it that has been shown.
    int tick;
    float fraction;
    bool plays, plays_once, is_slow;

    // The timeline.
    rp_gui_scroll lane_scroll;
    rp_rect ruler, phase_lane; // windows' lanes follow the second
    float tick_width;
    rp_retiming retiming;
    int tried, kept; // ticks of that drag: the last asked for, and the last that was sound

    // The picture.
    rp_viewport viewport;
    rp_puppet puppet;
    rp_fitting hitbox;

    // The other pages.
    rp_gui_scroll page_scroll;
    float graph_left, panned_from[2];  // of the combo graph
    char link_from[256], link_to[256]; // of one that is being drawn there
    struct rp_sheet_row {
        rp_measured measured;
        rp_gui_id stamp; // of what it was measured with
    } sheet[RP_MAX_SHEET_ROWS];
    int sheet_count;
} rp_moves_view;

extern const rp_color rp_beat_colors[RP_BEAT_BUSY + 1];

// moves_workspace.c
void rp_moves_pick(rp_moves_view *view, const char *move);
void rp_moves_select(rp_moves_view *view, rp_move_part part, int index);
// Stops at a tick of the move.
void rp_moves_seek(rp_moves_view *view, float at);
// These two are of the last sound game, and NULL while there is no take.
const rp_move_def *rp_moves_def(const rp_editor *editor, const rp_moves_view *view);
const rp_character *rp_moves_character(const rp_editor *editor, const rp_moves_view *view);

void rp_moves_timeline(rp_editor *editor, rp_moves_view *view, rp_rect area);
// Adds and removes phases and windows, by buttons cut off a bar.
void rp_moves_part_tools(rp_editor *editor, rp_moves_view *view, rp_rect *bar);
// A window in a few words, and its colour.
rp_color rp_describe_window(const rp_window_def *window, char *text, size_t size);
void rp_moves_fighter(rp_editor *editor, rp_moves_view *view, rp_rect area);
void rp_moves_combos(rp_editor *editor, rp_moves_view *view, rp_rect area);

// frame_data.c
// Of the move on show. It takes many playings, so it waits until it is asked for.
const rp_measured *rp_moves_measured(const rp_editor *editor, rp_moves_view *view);
void rp_moves_figures(rp_editor *editor, rp_moves_view *view, rp_rect area);
void rp_moves_sheet(rp_editor *editor, rp_moves_view *view, rp_rect area);

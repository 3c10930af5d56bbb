// The figures that `riposte frames` prints: of the move on show, and of all its fighter's attacks.
#include "moves_view.h"

#include <math.h>
#include <stdio.h>

static const struct {
    const char *title, *format, *help;
    rp_take_beat beat;
} columns[RP_FRAME_FIGURES] = {
    {"Start-up", "%.0f", "Ticks before it first strikes or shoots.", RP_BEAT_STARTUP},
    {"Active", "%.0f", "From then through the last such tick.", RP_BEAT_ACTIVE},
    {"Recovery", "%.0f", "From then until the fighter can act.", RP_BEAT_RECOVERY},
    {"Cancel", "%.0f", "Its first tick with the tag \"cancels\".", RP_BEAT_FREE},
    {"On hit", "%+.0f", "Ticks by which the fighter can act before the dummy.", RP_BEAT_FREE},
    {"On block", "%+.0f", "The same, if the dummy blocks.", RP_BEAT_FREE},
    {"Damage", "%.3g", "What the dummy loses.", RP_BEAT_FREE},
    {"Reach", "%.2f m", "The farthest at which it hits, between their centres.", RP_BEAT_FREE},
};

static rp_measured measure(const rp_game *game, int character, int move, int dummy) {
    rp_measured measured = {.move = move};
    measured.is_attack =
        rp_rules_is_attack(game->rules, move) &&
        rp_frames_measure(&(rp_frames_def){game->rules, game->hooks, character, move, dummy},
                          &measured.frames, NULL);
    return measured;
}

const rp_measured *rp_moves_measured(const rp_editor *editor, rp_moves_view *view) {
    if (!view->is_measured)
        view->measured = measure(editor->sound, view->def.character, view->def.move,
                                 rp_editor_find(editor, RP_NAME_CHARACTER, view->dummy));
    view->is_measured = true;
    return &view->measured;
}

// NaN where there is none.
static float figure_of(const rp_measured *measured, int column) {
    const rp_frames *f = &measured->frames;
    const float figures[RP_FRAME_FIGURES] = {f->startup >= 0 ? (float)f->startup : NAN,
                                             f->startup >= 0 ? (float)f->active : NAN,
                                             f->recovery >= 0 ? (float)f->recovery : NAN,
                                             f->cancel >= 0 ? (float)f->cancel : NAN,
                                             f->on_hit.settled ? (float)f->on_hit.advantage : NAN,
                                             f->on_block.settled ? (float)f->on_block.advantage
                                                                 : NAN,
                                             f->on_hit.happened ? f->on_hit.damage : NAN,
                                             f->reach > 0 ? f->reach : NAN};
    return measured->is_attack ? figures[column] : NAN;
}

static void write_figure(rp_gui *gui, rp_rect rect, int column, float figure, unsigned style) {
    char text[32] = "\u2013";
    rp_color color = isnan(figure) ? rp_gui_faint : rp_gui_ink;
    if (!isnan(figure)) snprintf(text, sizeof text, columns[column].format, (double)figure);
    if (columns[column].format[1] == '+' && rp_abs(figure) > 0)
        color = figure > 0 ? rp_gui_blue : rp_gui_red;
    rp_gui_text(gui, rect, text, color, style);
}

void rp_moves_figures(rp_editor *editor, rp_moves_view *view, rp_rect area) {
    rp_gui *gui = &editor->gui;
    if (!gui->drawing) return;
    rp_gui_fill(gui, area, rp_gui_panel, 0);
    const float width = area.width / RP_FRAME_FIGURES;
    for (int i = 0; i < RP_FRAME_FIGURES; i++) {
        rp_rect card = rp_grown(rp_cut_left(&area, width), -2, -3);
        rp_gui_fill(gui, card, rp_faded(rp_gui_raised, 0.6f), 3);
        rp_gui_help(gui, card, columns[i].help);
        rp_gui_text(gui, rp_cut_top(&card, 17), columns[i].title,
                    columns[i].beat ? rp_beat_colors[columns[i].beat] : rp_gui_faint,
                    RP_SMALL | RP_CENTERED);
        const float figure = figure_of(rp_moves_measured(editor, view), i);
        const float change = figure - figure_of(&view->at_first, i);
        if (rp_abs(change) > 0.004f) {
            char text[32];
            snprintf(text, sizeof text, "%+.3g", round((double)change * 100) / 100);
            rp_gui_text(gui, rp_cut_right(&card, rp_gui_width(gui, text, RP_SMALL) + 8), text,
                        rp_ui_gold, RP_SMALL);
        }
        write_figure(gui, card, i, figure, RP_CENTERED | RP_BOLD);
    }
}

// A few at a time, so that a drag stays smooth; the rest keep their last figures meanwhile.
static void measure_sheet(rp_editor *editor, rp_moves_view *view) {
    enum { EACH_PICTURE = 4 };
    const rp_rules *rules = editor->sound->rules;
    const int character = view->def.character;
    const int dummy = rp_editor_find(editor, RP_NAME_CHARACTER, view->dummy);
    const rp_gui_id stamp = rp_gui_nth(rp_gui_nth(rp_gui_nth(0, editor->loads), character), dummy);
    int count = 0, budget = editor->gui.event.type ? 0 : EACH_PICTURE;
    for (int move = 0; move < rp_rules_count(rules, RP_NAME_MOVE) && count < RP_MAX_SHEET_ROWS;
         move++) {
        if (!rp_rules_is_attack(rules, move) || !rp_rules_can_reach(rules, character, move))
            continue;
        struct rp_sheet_row *row = &view->sheet[count++];
        if (row->measured.move != move) *row = (struct rp_sheet_row){.measured.move = move};
        if (move == view->def.move)
            *row = (struct rp_sheet_row){*rp_moves_measured(editor, view), stamp};
        if (row->stamp == stamp) continue;
        rp_editor_animate(editor);
        if (budget-- > 0)
            *row = (struct rp_sheet_row){measure(editor->sound, character, move, dummy), stamp};
    }
    view->sheet_count = count;
}

void rp_moves_sheet(rp_editor *editor, rp_moves_view *view, rp_rect area) {
    rp_gui *gui = &editor->gui;
    measure_sheet(editor, view);
    const float names = area.width * 0.25f, width = (area.width - names - 20) / RP_FRAME_FIGURES;
    rp_rect head = rp_cut_top(&area, 26);
    rp_cut_left(&head, names + 3);
    for (int i = 0; i < RP_FRAME_FIGURES; i++)
        rp_gui_text(gui, rp_cut_left(&head, width), columns[i].title, rp_gui_faint,
                    RP_SMALL | RP_RIGHT);
    rp_rows rows = rp_rows_begin(gui, &view->page_scroll, area);
    for (int i = 0; i < view->sheet_count; i++) {
        const rp_measured *measured = &view->sheet[i].measured;
        const char *name = rp_rules_name(editor->sound->rules, RP_NAME_MOVE, measured->move);
        rp_rect row = rp_rows_next(&rows);
        if (i % 2 == 0) rp_gui_fill(gui, row, rp_gui_panel, 2);
        if (rp_gui_row(gui, rp_gui_of(measured), row, measured->move == view->def.move).pressed)
            rp_moves_pick(view, name);
        rp_gui_text(gui, rp_grown(rp_cut_left(&row, names), -6, 0), name, rp_gui_ink, 0);
        for (int c = 0; c < RP_FRAME_FIGURES; c++)
            write_figure(gui, rp_cut_left(&row, width), c, figure_of(measured, c), RP_RIGHT);
    }
    rp_rows_end(&rows);
}

// A ruler, a frame meter, the phases, and a lane for each window. All are in ticks of the move.
#include "moves_view.h"

#include <math.h>
#include <stdio.h>

enum { LABELS = 172, RULER = 18, METER = 13, PHASES = 26, LANE = 20, EDGE = 5 };

static const rp_color dark = {0.04f, 0.045f, 0.06f, 1};

const rp_color rp_beat_colors[RP_BEAT_BUSY + 1] = {
    {0.2f, 0.21f, 0.25f, 1}, {0.1f, 0.76f, 0.56f, 1},  {0.93f, 0.22f, 0.38f, 1},
    {0.2f, 0.53f, 0.9f, 1},  {0.98f, 0.82f, 0.18f, 1}, {0.52f, 0.56f, 0.64f, 1}};

static float x_of(const rp_moves_view *view, float tick) {
    return roundf(view->ruler.x + tick * view->tick_width);
}

static rp_rect bar_of(const rp_moves_view *view, rp_tick_span span, rp_rect lane) {
    const float left = x_of(view, span.from);
    return (rp_rect){left, lane.y + 2, rp_max(x_of(view, span.to) - left - 1, 2), lane.height - 4};
}

static void transport(rp_editor *editor, rp_moves_view *view, rp_rect bar) {
    rp_gui *gui = &editor->gui;
    const int last = view->take.count - 1;
    int tick = -1;
    if (rp_gui_tool(gui, &bar, (rp_gui_item){"Start", SDLK_HOME, .help = "To its first tick."}))
        tick = 0;
    if (rp_gui_tool(gui, &bar, (rp_gui_item){"\u22121", SDLK_LEFT, .help = "A tick back."}))
        tick = view->tick > 0 ? view->tick - 1 : last;
    if (rp_gui_tool(gui, &bar,
                    (rp_gui_item){"\u25B6 Play", SDLK_SPACE, .help = "Plays it, or pauses.",
                                  .ticked = view->plays})) {
        view->plays = !view->plays;
        view->fraction = 1;
        if (view->plays && view->tick == last) view->tick = 0;
    }
    if (rp_gui_tool(gui, &bar, (rp_gui_item){"+1", SDLK_RIGHT, .help = "A tick on."}))
        tick = view->tick < last ? view->tick + 1 : 0;
    if (tick >= 0) {
        rp_moves_seek(view, 0);
        view->tick = tick;
    }
    view->plays_once ^= rp_gui_tool(
        gui, &bar, (rp_gui_item){"Loop", SDLK_l, .ticked = !view->plays_once, .parted = true});
    view->is_slow ^= rp_gui_tool(
        gui, &bar,
        (rp_gui_item){"Slow", SDLK_k, .help = "At a quarter speed.", .ticked = view->is_slow});
    rp_moves_part_tools(editor, view, &bar);
    const rp_take_tick *now = &view->take.ticks[view->tick];
    char text[96];
    snprintf(text, sizeof text, "%sTick %g of %g", now->views.items->stop ? "Hit-stop    " : "",
             rp_tidy(roundf(now->at * 10) / 10),
             rp_tidy(roundf(view->take.timing.ticks * 10) / 10));
    rp_gui_text(gui, rp_grown(bar, -8, 0), text, rp_gui_ink, RP_RIGHT);
}

static void ruler(rp_gui *gui, const rp_moves_view *view, rp_rect whole) {
    int every = 5;
    while ((float)every * view->tick_width < 32) every *= 2;
    const int fine = view->tick_width >= 4 ? 1 : every;
    for (int tick = 0; gui->drawing && x_of(view, (float)tick) < whole.x + whole.width;
         tick += fine) {
        const float x = x_of(view, (float)tick);
        const bool is_named = tick % every == 0;
        char number[16];
        rp_gui_fill(gui, (rp_rect){x - 1, whole.y + (is_named ? 4.0f : RULER), 1, whole.height},
                    rp_faded(rp_gui_ink, is_named ? 0.11f : 0.035f), 0);
        snprintf(number, sizeof number, "%d", tick);
        if (is_named)
            rp_gui_text(gui, (rp_rect){x + 2, whole.y, 40, RULER}, number, rp_gui_faint, RP_SMALL);
    }
}

// A cell for each tick; a run of like ones carries its length at its end.
static void meter(rp_gui *gui, const rp_moves_view *view, int who, rp_rect row) {
    const rp_move_take *take = &view->take;
    rp_gui_text(gui, rp_grown(rp_cut_left(&row, LABELS), -10, 0), who ? "dummy" : "fighter",
                rp_gui_faint, RP_SMALL | RP_RIGHT);
    for (int i = 0, run = 0; gui->drawing && i < take->count; i++) {
        const rp_take_tick *tick = &take->ticks[i];
        if (tick->step == 0) continue;
        const rp_take_beat beat = tick->beats[who];
        rp_rect cell =
            rp_grown(bar_of(view, (rp_tick_span){tick->at, tick->at + tick->step}, row), 0, 1.5f);
        rp_gui_fill(gui, cell, rp_beat_colors[beat], 0);
        int next = i + 1;
        while (next < take->count && take->ticks[next].step == 0) next++;
        run++;
        if (next < take->count && take->ticks[next].beats[who] == beat) continue;
        char number[16];
        snprintf(number, sizeof number, "%d", run);
        const float width = rp_gui_width(gui, number, RP_SMALL | RP_BOLD) + 4;
        if (beat != RP_BEAT_FREE && (float)run * view->tick_width > width) {
            cell = (rp_rect){cell.x + cell.width - width, cell.y, width, cell.height};
            rp_gui_fill(gui, cell, rp_beat_colors[beat], 0);
            rp_gui_text(gui, cell, number, dark, RP_SMALL | RP_BOLD | RP_CENTERED);
        }
        run = 0;
    }
}

static void begin_drag(rp_editor *editor, rp_moves_view *view, rp_retiming retiming) {
    json_decref(view->retiming.move);
    view->retiming = retiming;
    view->retiming.timing = view->take.timing;
    view->retiming.move = json_deep_copy(rp_topic_merged(editor, &view->topic));
    view->tried = view->kept = 0;
    if (editor->game != editor->sound) { // so what is on show is not what the file says
        json_decref(view->retiming.move);
        view->retiming.move = NULL;
        rp_editor_say(editor, "Mend the fault, or undo, before dragging.");
    }
    rp_moves_select(view, retiming.is_phase ? RP_PART_PHASE : RP_PART_WINDOW, retiming.index);
}

// A drag stops short of whatever would be a fault, such as a window that is left outside its move.
static void follow_drag(rp_editor *editor, rp_moves_view *view, rp_grab grab) {
    const rp_retiming *retiming = &view->retiming;
    rp_error error;
    if (!grab.held || !retiming->move) return;
    if (!rp_bundle_is_sound(editor->game->bundle, &error)) {
        rp_retiming_apply(editor, &view->topic, retiming, view->kept);
        rp_editor_say(editor, "No further: %s", error.message);
        view->tried = view->kept;
    }
    view->kept = view->tried;
    const int ticks = rp_retiming_clamp(retiming, (int)roundf(grab.dx / view->tick_width));
    if (grab.moved && ticks != view->tried) {
        rp_retiming_apply(editor, &view->topic, retiming, view->tried = ticks);
        rp_editor_say(editor, "%+d ticks", ticks);
    }
    if (!grab.dragging || view->plays) return;
    const rp_timing *now = &view->take.timing;
    const rp_tick_span span =
        retiming->is_phase ? now->phases[retiming->index].span : now->windows[retiming->index];
    rp_moves_seek(view, retiming->is_phase              ? span.to
                        : retiming->grip & RP_GRIP_FROM ? span.from
                                                        : span.to - 1);
}

static rp_grab grip(rp_editor *editor, rp_moves_view *view, rp_rect rect, rp_retiming retiming) {
    const int part = (retiming.index * 4 + (int)retiming.grip) * 2 + retiming.is_phase;
    const rp_grab grab = rp_gui_grab(&editor->gui, rp_gui_nth(rp_gui_of(&view->retiming), part),
                                     rect, SDL_BUTTON_LEFT);
    if (grab.pressed) begin_drag(editor, view, retiming);
    follow_drag(editor, view, grab);
    if (retiming.grip != RP_GRIP_BOTH && (grab.hovered || grab.held))
        rp_gui_fill(&editor->gui, rp_grown(rect, 2 - rect.width / 2, 1), rp_gui_ink, 2);
    return grab;
}

static void phase_lane(rp_editor *editor, rp_moves_view *view, rp_rect lane) {
    rp_gui *gui = &editor->gui;
    const rp_move_def *def = rp_moves_def(editor, view);
    const rp_timing *timing = &view->take.timing;
    rp_gui_text(gui, rp_grown(rp_cut_left(&lane, LABELS), -10, 0), "phases", rp_gui_faint,
                RP_SMALL | RP_RIGHT);
    view->phase_lane = lane;
    for (int i = 0; i < timing->phase_count; i++) {
        const rp_phase_def *phase = def->phases.count ? &def->phases.items[i] : &(rp_phase_def){0};
        const rp_tick_span span = timing->phases[i].span;
        const rp_rect bar = bar_of(view, span, lane);
        const bool is_chosen = view->part == RP_PART_PHASE && view->index == i;
        const rp_clip *clip = timing->phases[i].clip;
        char text[300];
        snprintf(text, sizeof text, "%.200s  %.4g%s",
                 phase->name ? phase->name
                 : clip      ? rp_clip_name(clip)
                             : "",
                 span.to - span.from, phase->loop ? ", looped" : "");
        rp_gui_fill(gui, bar, is_chosen ? rp_gui_chosen : (rp_color){0.27f, 0.295f, 0.35f, 1}, 3);
        rp_gui_text(gui, rp_grown(bar, -3, 0), text, rp_gui_ink, RP_CENTERED | RP_SMALL);
    }
    // A walk with no phases loops, and would stop if it had one.
    if (def->phases.count == 0 && (def->gaits.count || def->drive == RP_DRIVE_STICK)) return;
    for (int i = 0; i < timing->phase_count; i++) {
        const rp_rect edge = {x_of(view, timing->phases[i].span.to) - EDGE, lane.y + 2, 2 * EDGE,
                              lane.height - 4};
        const bool rolls = gui->mods & RP_SHIFT && i + 1 < timing->phase_count;
        grip(editor, view, edge, (rp_retiming){.is_phase = true, .index = i, .rolls = rolls});
        rp_gui_help(gui, edge,
                    "Drag to play this phase faster or slower. With Shift, the edge moves through "
                    "the clip instead.");
    }
    for (int i = 0; i < timing->phase_count; i++)
        grip(editor, view, bar_of(view, timing->phases[i].span, lane),
             (rp_retiming){.is_phase = true, .index = i, .grip = RP_GRIP_BOTH});
}

static void write_ends(rp_gui *gui, const rp_window_def *def, rp_tick_span span, rp_rect bar) {
    char text[300];
    if (def->in)
        snprintf(text, sizeof text, "in %.200s", def->in);
    else
        snprintf(text, sizeof text, "%.100s \u2013 %.100s", def->from ? def->from : "start",
                 def->to ? def->to : "end");
    const bool fits = rp_gui_width(gui, text, RP_SMALL) + 12 < bar.width;
    const size_t used = strlen(text);
    rp_gui_text(
        gui, fits ? rp_grown(bar, -6, 0) : (rp_rect){bar.x + bar.width + 6, bar.y, 200, bar.height},
        text, fits ? dark : rp_gui_faint, RP_SMALL);
    snprintf(text + used, sizeof text - used, ": from tick %.5g until %.5g. Drag it, or an edge.",
             span.from, span.to);
    rp_gui_help(gui, bar, text);
}

static void window_lane(rp_editor *editor, rp_moves_view *view, int index, rp_rect lane) {
    rp_gui *gui = &editor->gui;
    const rp_window_def *def = &rp_moves_def(editor, view)->windows.items[index];
    const rp_tick_span span = view->take.timing.windows[index];
    const bool is_chosen = view->part == RP_PART_WINDOW && view->index == index;
    char text[300], pointer[32];
    snprintf(pointer, sizeof pointer, "/windows/%d", index);
    const bool is_faulty =
        rp_editor_fault(editor, rp_topic_own(editor, &view->topic, pointer), true);
    const rp_color color = rp_describe_window(def, text, sizeof text);
    if (is_chosen) rp_gui_fill(gui, lane, rp_faded(rp_gui_chosen, 0.35f), 0);
    rp_rect label = rp_cut_left(&lane, LABELS);
    if (rp_gui_row(gui, rp_gui_nth(rp_gui_of(&view->index), index), label, is_chosen).pressed)
        rp_moves_select(view, RP_PART_WINDOW, index);
    rp_gui_help(gui, label, text);
    rp_gui_fill(gui, rp_grown(rp_cut_left(&label, 20), -6, -6), color, 2);
    rp_gui_text(gui, label, text, is_faulty ? rp_gui_red : rp_gui_ink, RP_SMALL);

    const rp_rect bar = bar_of(view, span, lane);
    const float at = view->take.ticks[view->tick].at;
    rp_gui_fill(gui, bar, rp_faded(color, at >= span.from && at < span.to ? 1 : 0.72f), 3);
    if (is_chosen) rp_gui_outline(gui, rp_grown(bar, 1, 1), rp_gui_ink, 4);
    write_ends(gui, def, span, bar);
    const float inside = rp_min(EDGE, bar.width / 3);
    grip(editor, view, (rp_rect){bar.x - EDGE, bar.y, EDGE + inside, bar.height},
         (rp_retiming){.index = index, .grip = RP_GRIP_FROM});
    grip(editor, view, (rp_rect){bar.x + bar.width - inside, bar.y, EDGE + inside, bar.height},
         (rp_retiming){.index = index, .grip = RP_GRIP_TO});
    grip(editor, view, bar, (rp_retiming){.index = index, .grip = RP_GRIP_BOTH});
}

static void window_lanes(rp_editor *editor, rp_moves_view *view, rp_rect area) {
    const int count = view->take.timing.window_count;
    view->lane_scroll.content = (float)count * LANE;
    rp_gui_scroller(&editor->gui, &view->lane_scroll, &area);
    const rp_rect before = rp_gui_clip(&editor->gui, area);
    for (int i = 0; i < count; i++)
        window_lane(editor, view, i,
                    (rp_rect){area.x, area.y + (float)i * LANE - view->lane_scroll.offset,
                              area.width, LANE});
    rp_gui_unclip(&editor->gui, before);
}

void rp_moves_timeline(rp_editor *editor, rp_moves_view *view, rp_rect area) {
    rp_gui *gui = &editor->gui;
    const rp_move_take *take = &view->take;
    transport(editor, view, rp_grown(rp_cut_top(&area, 28), -4, 0));
    const rp_rect before = rp_gui_clip(gui, area);
    rp_rect whole = area;
    rp_cut_left(&whole, LABELS);
    rp_gui_fill(gui, whole, rp_gui_deep, 0);
    view->ruler = (rp_rect){whole.x + 8, whole.y, whole.width - 8, RULER};
    // The scale holds still under a drag.
    const float ticks = rp_clamp(take->ticks[take->count - 1].at + 2, 1.2f * take->timing.ticks,
                                 1.6f * take->timing.ticks);
    if (!gui->held || view->tick_width == 0)
        view->tick_width = rp_max(view->ruler.width, 50) / (10 * ceilf(ticks / 10));
    ruler(gui, view, whole);
    rp_cut_top(&area, RULER);
    for (int who = 0; who < 2; who++) meter(gui, view, who, rp_cut_top(&area, METER + 1));
    phase_lane(editor, view, rp_cut_top(&area, PHASES));
    window_lanes(editor, view, area);

    const rp_grab grab = rp_gui_grab(gui, rp_gui_of(&view->tick), whole, SDL_BUTTON_LEFT);
    if (grab.pressed || grab.moved)
        rp_moves_seek(view, (gui->x - view->ruler.x) / view->tick_width);
    const float at = take->ticks[view->tick].at;
    const rp_rect head = {x_of(view, at), whole.y, rp_max(view->tick_width - 1, 2), whole.height};
    rp_gui_fill(gui, head, rp_faded(rp_ui_gold, 0.16f), 0);
    rp_gui_fill(gui, (rp_rect){head.x - 1, head.y, 1, head.height}, rp_ui_gold, 0);
    char number[16];
    snprintf(number, sizeof number, "%d", rp_floor(at));
    const rp_rect flag = {head.x - 1, head.y, rp_gui_width(gui, number, RP_SMALL | RP_BOLD) + 10,
                          RULER - 2};
    rp_gui_fill(gui, flag, rp_ui_gold, 2);
    rp_gui_text(gui, flag, number, dark, RP_SMALL | RP_BOLD | RP_CENTERED);
    rp_gui_unclip(gui, before);
}

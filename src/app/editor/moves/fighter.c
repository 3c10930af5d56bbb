// The picture: the fighter and the dummy at the playhead, the arcs that are swept, and the hitbox.
#include "effects/trails.h"
#include "moves_view.h"

#include <math.h>
#include <stdio.h>

static const rp_vec3 striking = {3, 0.1f, 0.06f}, idle = {0.9f, 0.55f, 0.08f};

// That of the window that is picked, or else of the first that hits.
static void find_hitbox(rp_moves_view *view, const rp_move_def *def) {
    const char *name = "";
    for (int i = 0; i < def->windows.count; i++) {
        const char *shape = def->windows.items[i].hit.shape;
        if (shape && (!*name || (view->part == RP_PART_WINDOW && view->index == i))) name = shape;
    }
    SDL_utf8strlcpy(view->hitbox.name, name, sizeof view->hitbox.name);
}

static json_t *dummies(rp_editor *editor, const void *context) {
    (void)context;
    json_t *names = json_array();
    for (int i = 0; i < editor->sound->data.characters.count; i++) {
        const rp_character_def *def = &editor->sound->data.characters.items[i].def;
        if (def->body.radius > 0) json_array_append_new(names, json_string(def->name));
    }
    return names;
}

static void dummy_tools(rp_editor *editor, rp_moves_view *view, rp_rect bar) {
    static const rp_gui_item poses[] = {
        {"Stands", .help = "The dummy takes the blow.", .parted = true},
        {"Blocks", .help = "The dummy holds its guard."},
        {"Away", .help = "There is no dummy."}};
    rp_gui *gui = &editor->gui;
    view->dummy_pose =
        (rp_dummy_pose)rp_gui_pages(gui, &bar, poses, RP_COUNT(poses), (int)view->dummy_pose);
    const rp_rect number = rp_grown(rp_cut_left(&bar, 72), -2, -3);
    rp_gui_number(gui, rp_gui_of(&view->distance), number, &view->distance,
                  (rp_gui_range){0.3, 30, .unit = "m"}, rp_gui_ink);
    rp_gui_help(gui, number, "How far off the dummy stands. Or drag the ring at its feet.");
    const char *name = rp_name_choice(editor, rp_gui_of(view->dummy),
                                      rp_grown(rp_cut_left(&bar, rp_min(bar.width, 120)), -2, -3),
                                      view->dummy, rp_gui_ink, dummies, NULL);
    if (name) SDL_utf8strlcpy(view->dummy, name, sizeof view->dummy);
}

static void toolbar(rp_editor *editor, rp_moves_view *view, rp_rect bar) {
    rp_gui *gui = &editor->gui;
    rp_gui_fill(gui, bar, rp_gui_panel, 0);
    view->edits_hitbox ^= rp_gui_tool(
        gui, &bar,
        (rp_gui_item){"Hitbox", SDLK_h, 0, "Shows its handles. A click on a bone fixes it there.",
                      .off = !*view->hitbox.name, .ticked = view->edits_hitbox});
    view->shows_hurtboxes ^=
        rp_gui_tool(gui, &bar, (rp_gui_item){"Hurtboxes", SDLK_b, .ticked = view->shows_hurtboxes});
    if (view->edits_hitbox && *view->hitbox.name)
        rp_handles_toolbar(editor, &view->hitbox.handles, &bar);
    else
        dummy_tools(editor, view, bar);
}

// The fighter is the first.
static bool pose(rp_editor *editor, rp_moves_view *view, int actor) {
    const rp_timing *timing = &view->take.timing;
    const rp_take_tick *now = &view->take.ticks[view->tick];
    const bool is_clip = actor == 0 && now->is_cut_off;
    if (!rp_puppet_pose(&view->puppet, editor->sound,
                        is_clip ? &view->take.rest : &now->views.items[actor], view->fraction))
        return false;
    const float at = now->at + now->step * view->fraction;
    for (int i = 0; is_clip && i < timing->phase_count; i++) {
        const rp_tick_span span = timing->phases[i].span, part = timing->phases[i].clip_span;
        if (at >= span.from && at <= span.to)
            rp_puppet_play(&view->puppet, timing->phases[i].clip,
                           rp_mix(part.from, part.to, (at - span.from) / (span.to - span.from)));
    }
    return true;
}

static void list_scene(rp_editor *editor, rp_moves_view *view) {
    const rp_move_take *take = &view->take;
    const rp_take_tick *now = &take->ticks[view->tick];
    rp_puppet *puppet = &view->puppet;
    for (int i = 0; i < RP_SPARRING_ACTORS; i++) {
        const rp_view *actor = &now->views.items[i];
        if (!pose(editor, view, i)) continue;
        puppet->is_dimmed = view->edits_hitbox && i == 0;
        rp_puppet_list(editor, puppet,
                       rp_scale(rp_vec(0.3f, 0.12f, 0.08f), (float)(i == 1 && now->has_hit)));
        if (view->shows_hurtboxes) rp_puppet_list_hurtboxes(editor, puppet, RP_NO_JOINT);
        for (int shape = 0; shape < RP_MAX_SHAPES; shape++)
            if (actor->striking >> shape & 1) rp_puppet_list_shape(editor, puppet, shape, striking);
        if (i == 0 && !actor->striking)
            rp_puppet_list_shape(editor, puppet,
                                 rp_editor_find(editor, RP_NAME_SHAPE, view->hitbox.name), idle);
    }
    for (int i = 0; puppet->pose && i < take->count; i++)
        if (take->ticks[i].step > 0)
            rp_draw_sweeps(editor->renderer, editor->sound->rules, take->ticks[i].views.items,
                           puppet->pose,
                           i == view->tick  ? 1
                           : i < view->tick ? 0.6f
                                            : 0.2f);
    const float reach = rp_moves_measured(editor, view)->frames.reach;
    if (reach > 0) rp_studio_ring(editor, rp_vec(0, 0, 0), reach, idle);
}

static void label(rp_gui *gui, const rp_viewport *viewport, rp_vec3 point, const char *text,
                  rp_color color) {
    float x, y;
    if (rp_viewport_place(viewport, point, &x, &y))
        rp_gui_text(gui, (rp_rect){x - 150, y - 11, 300, RP_GUI_ROW}, text, color,
                    RP_CENTERED | RP_SHADOWED | RP_BOLD);
}

static void labels(rp_editor *editor, rp_moves_view *view) {
    rp_gui *gui = &editor->gui;
    const rp_move_take *take = &view->take;
    const rp_view *dummy = &take->ticks[view->tick].views.items[1];
    char text[300];
    const float reach = rp_moves_measured(editor, view)->frames.reach;
    snprintf(text, sizeof text, "reach %.2f m", reach);
    if (reach > 0) label(gui, &view->viewport, rp_vec(0, 0.1f, reach), text, rp_ui_gold);
    if (take->ticks[view->tick].is_cut_off)
        rp_gui_text(
            gui, (rp_rect){view->viewport.rect.x + 8, view->viewport.rect.y + 4, 600, RP_GUI_ROW},
            "On a bare floor it has ended by now, so this is its clip alone.", rp_gui_ink,
            RP_SMALL | RP_SHADOWED);
    int hits = 0;
    float damage = 0;
    for (int i = 0; i < take->count; i++) hits += take->ticks[i].has_hit;
    for (int i = 0; i <= view->tick; i++) damage += take->ticks[i].damage;
    const char *move =
        rp_rules_name(editor->sound->rules, RP_NAME_MOVE,
                      dummy->masked_move == RP_NO_NAME ? dummy->move : dummy->masked_move);
    const bool misses = hits == 0 && rp_moves_measured(editor, view)->is_attack;
    snprintf(text, sizeof text, damage > 0 ? "%.200s  \u2212%.3g" : "%.200s",
             misses ? "missed" : move, damage);
    if (dummy->id.generation)
        label(gui, &view->viewport, rp_add(dummy->position, rp_vec(0, dummy->height + 0.35f, 0)),
              text, damage > 0 ? rp_gui_red : rp_gui_faint);
}

static void drag_dummy(rp_editor *editor, rp_moves_view *view) {
    rp_gui *gui = &editor->gui;
    float x, y;
    if (view->def.dummy == RP_NO_NAME ||
        !rp_viewport_place(&view->viewport, rp_vec(0, 0, view->def.distance), &x, &y))
        return;
    const rp_rect knob = {x - 8, y - 8, 16, 16};
    const rp_grab grab = rp_gui_grab(gui, rp_gui_of(&view->dummy_pose), knob, SDL_BUTTON_LEFT);
    rp_gui_fill(gui, knob, rp_faded(rp_gui_blue, grab.hovered || grab.held ? 0.9f : 0.35f), 8);
    rp_gui_outline(gui, knob, rp_gui_blue, 8);
    rp_gui_help(gui, knob, "Drag to stand the dummy nearer or farther.");
    rp_vec3 met;
    if (grab.moved && rp_sight_line_meets(rp_viewport_ray(&view->viewport, gui->x, gui->y),
                                          rp_vec(0, 0, 0), rp_vec(0, 1, 0), &met))
        view->distance = round((double)rp_clamp(met.z, 0.3f, 30) * 20) / 20;
}

void rp_moves_fighter(rp_editor *editor, rp_moves_view *view, rp_rect area) {
    rp_gui *gui = &editor->gui;
    find_hitbox(view, rp_moves_def(editor, view));
    toolbar(editor, view, rp_cut_top(&area, 28));
    rp_viewport_steer(editor, &view->viewport, area);
    if (gui->drawing) list_scene(editor, view);
    rp_studio_render(editor, &view->viewport);
    const rp_rect before = rp_gui_clip(gui, area);
    if (gui->drawing) labels(editor, view);
    if (view->edits_hitbox && !view->plays && pose(editor, view, 0))
        rp_fitting_run(editor, &view->hitbox, &view->puppet, &view->viewport);
    drag_dummy(editor, view);
    rp_gui_unclip(gui, before);
}

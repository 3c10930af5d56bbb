// The animation set, which says what clip is played for each name that moves use; and the clips.
#include "characters_view.h"
#include "move_facts.h"

#include <stdio.h>

static void note(json_t *set, const char *name, const rp_clip *clip) {
    if (name && clip) json_object_set_new(set, name, json_string(rp_clip_name(clip)));
}

static json_t *gather_set(const rp_game *game, const rp_view *actor) {
    json_t *set = json_object();
    for (int m = 0; m < game->data.moves.count; m++) {
        const rp_move_def *move = &game->data.moves.items[m];
        rp_timing timing;
        if (!rp_rules_can_reach(game->rules, actor->character, m) ||
            !rp_view_timing(game->rules, actor, m, &timing))
            continue;
        if (move->phases.count == 0 || !move->phases.items->clip)
            note(set, move->clip, timing.phases[0].clip);
        for (int i = 0; i < move->phases.count; i++)
            note(set, move->phases.items[i].clip, timing.phases[i].clip);
        for (int g = 0; g < move->gaits.count; g++)
            for (int i = 0; i < move->gaits.items[g].clips.count; i++)
                note(set, move->gaits.items[g].clips.items[i], timing.gaits[g][i]);
    }
    return set;
}

static json_t *clips_of(rp_editor *editor, const void *model) {
    (void)editor;
    return rp_clip_names(model);
}

static void play(rp_characters_view *view, const char *clip, const char *used_as) {
    SDL_utf8strlcpy(view->clip, clip, sizeof view->clip);
    SDL_utf8strlcpy(view->used_as, used_as, sizeof view->used_as);
    view->clip_time = 0;
    view->is_paused = false;
}

// A stance that has a set of its own takes the change.
static void set_row(rp_editor *editor, rp_characters_view *view, rp_rows *rows, const char *name,
                    const char *clip) {
    rp_gui *gui = &editor->gui;
    rp_rect row = rp_rows_next(rows);
    const rp_rect label = rp_cut_left(&row, row.width * 0.45f);
    if (rp_gui_row(gui, rp_rows_id(rows, "name"), label, !strcmp(view->used_as, name)).pressed)
        play(view, clip, name);
    rp_gui_text(gui, rp_grown(label, -6, 0), name, rp_gui_ink, 0);
    const char *picked = rp_name_choice(editor, rp_rows_id(rows, "clip"), rp_grown(row, -1, -1),
                                        clip, strcmp(name, clip) ? rp_gui_blue : rp_gui_faint,
                                        clips_of, view->puppet.character->model);
    if (!picked) return;
    const rp_topic stance = rp_editor_definition(editor, "effects", view->stance);
    const bool has_set = json_object_get(rp_topic_merged(editor, &stance), "clips");
    char pointer[RP_POINTER_SIZE] = "/clips";
    rp_pointer_enter(pointer, name, 0);
    rp_editor_step(editor, "Pick a clip");
    rp_topic_set(editor, has_set ? &stance : &view->topic, pointer, json_string(picked));
    play(view, picked, name);
}

static void lists(rp_editor *editor, rp_characters_view *view, rp_rect area) {
    rp_gui *gui = &editor->gui;
    const rp_model *model = view->puppet.character->model;
    const json_t *derived = json_object_get(rp_topic_merged(editor, &view->topic), "animations");
    if (!view->set) view->set = gather_set(editor->sound, view->puppet.view);
    rp_gui_filter(gui, rp_grown(rp_cut_top(&area, 30), -4, -4), view->filter, sizeof view->filter,
                  "Filter clips");
    rp_rows rows = rp_rows_begin(gui, &view->scroll, area);
    rp_rows_heading(&rows, "What its moves play");
    const char *name;
    json_t *clip;
    json_object_foreach(view->set, name, clip) {
        if (rp_gui_matches(json_string_value(clip), view->filter) ||
            rp_gui_matches(name, view->filter))
            set_row(editor, view, &rows, name, json_string_value(clip));
    }
    rp_rows_heading(&rows, "All its clips");
    for (int i = 0; i < model->clip_count; i++) {
        char ticks[32];
        name = rp_clip_name(model->clips[i]);
        snprintf(ticks, sizeof ticks, "%.0f ticks", (double)rp_clip_ticks(model->clips[i]));
        if (rp_gui_matches(name, view->filter) &&
            rp_rows_item(&rows, name, ticks,
                         json_object_get(derived, name) ? rp_gui_blue : rp_gui_ink,
                         !*view->used_as && !strcmp(view->clip, name)))
            play(view, name, "");
    }
    rp_rows_end(&rows);
}

static void derive(rp_editor *editor, rp_characters_view *view) {
    char name[300], pointer[RP_POINTER_SIZE] = "/animations";
    json_t *taken = json_object();
    const rp_model *model = view->puppet.character->model;
    for (int i = 0; i < model->clip_count; i++)
        json_object_set(taken, rp_clip_name(model->clips[i]), json_true());
    rp_fresh_name(name, sizeof view->clip, taken, view->clip);
    json_decref(taken);
    rp_pointer_enter(pointer, name, 0);
    rp_editor_step(editor, "Derive a clip");
    rp_topic_set(editor, &view->topic, pointer, json_pack("{s:s}", "clip", view->clip));
    play(view, name, "");
}

static void player(rp_editor *editor, rp_characters_view *view, const rp_clip *clip, rp_rect bar) {
    rp_gui *gui = &editor->gui;
    const float length = rp_max(rp_clip_ticks(clip), 1);
    rp_gui_fill(gui, bar, rp_gui_panel, 0);
    view->is_paused ^= rp_gui_tool(
        gui, &bar, (rp_gui_item){"\u25B6 Play", SDLK_SPACE, .ticked = !view->is_paused});
    if (rp_gui_tool(gui, &bar,
                    (rp_gui_item){"Derive", .help = "Makes a clip from this one, to trim, mirror, "
                                                    "loop or hurry."}))
        derive(editor, view);
    char text[48];
    snprintf(text, sizeof text, "%.0f of %.0f", (double)view->clip_time, (double)length);
    rp_gui_text(gui, rp_grown(rp_cut_right(&bar, 90), -6, 0), text, rp_gui_ink, RP_RIGHT);
    const rp_grab grab = rp_gui_grab(gui, rp_gui_of(&view->clip_time), bar, SDL_BUTTON_LEFT);
    rp_rect track = rp_grown(bar, -10, -11);
    if (grab.pressed || grab.moved) {
        view->clip_time = length * rp_clamp((gui->x - track.x) / rp_max(track.width, 1), 0, 1);
        view->is_paused = true;
    }
    if (!view->is_paused) {
        view->clip_time = SDL_fmodf(view->clip_time + gui->seconds * RP_TICK_RATE, length);
        rp_editor_animate(editor);
    }
    rp_gui_fill(gui, track, rp_gui_deep, 3);
    track.width *= rp_min(view->clip_time / length, 1);
    rp_gui_fill(gui, track, rp_gui_chosen, 3);
    rp_gui_fill(gui, (rp_rect){track.x + track.width - 3, track.y - 4, 6, 14}, rp_ui_gold, 3);
}

void rp_characters_animations(rp_editor *editor, rp_characters_view *view, rp_rect area) {
    const rp_model *model = view->puppet.character->model;
    if (!model) {
        rp_studio_excuse(editor, area, "It has no model.");
        return;
    }
    lists(editor, view, rp_characters_side(editor, view, &area));
    const rp_clip *clip = rp_model_find_clip(model, view->clip);
    if (clip) player(editor, view, clip, rp_cut_bottom(&area, 28));
    if (clip) rp_puppet_play(&view->puppet, clip, view->clip_time);
    rp_characters_picture(editor, view, area);
    SDL_strlcpy(view->pointer, "/animations", sizeof view->pointer);
    rp_pointer_enter(view->pointer, view->clip, 0);
    if (!rp_pointer_get(rp_topic_merged(editor, &view->topic), view->pointer)) *view->pointer = 0;
    view->inspection.part = view->clip;
}

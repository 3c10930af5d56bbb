// Plays one row of feedback by itself, whatever events it answers.
#include "audio/audio.h"
#include "effects_view.h"

enum { PAUSE_TICKS = 30, NUMBER_TICKS = 40 };

static rp_vec3 point_of(const rp_feedback_def *row) {
    return rp_add(row->at, row->on == RP_OCCASION_CUE ? rp_vec(0, 0, 0) : rp_vec(0, 1.25f, 0.35f));
}

static float length_of(const rp_feedback_def *row) {
    float ticks = rp_max(row->screen.ticks, NUMBER_TICKS);
    for (int i = 0; i < row->particles.count; i++)
        ticks = rp_max(ticks, row->particles.items[i].ticks + row->particles.items[i].over);
    return ticks + PAUSE_TICKS;
}

static void play_sound(rp_audio *audio, rp_effects_view *view, const rp_feedback_def *row) {
    if (!view->is_heard || row->sounds.count == 0) return;
    const char *path = row->sounds.items[view->plays++ % row->sounds.count];
    rp_audio_load(audio, path, NULL);
    rp_audio_play(
        audio, &(rp_sound){path, .everywhere = true, .volume = row->volume, .pitch = row->pitch});
}

static void begin(rp_effects_view *view, const rp_feedback_def *row) {
    const uint64_t luck = view->particles.luck;
    memset(&view->particles, 0, sizeof view->particles);
    memset(&view->aftermath, 0, sizeof view->aftermath);
    view->particles.luck = view->is_paused ? 0 : luck; // so a paused edit changes only itself
    const rp_impact impact = {point_of(row), .direction = rp_normalize(rp_vec(1, 0.1f, -0.3f))};
    for (int i = 0; i < row->particles.count; i++)
        rp_particles_throw(&view->particles, &row->particles.items[i], &impact);
    if (row->screen.ticks > 0)
        RP_AFTERMATH_ADD(&view->aftermath, screens, screen_count) =
            (rp_screen_effect){.def = row->screen};
    if (row->mark.decal.radius > 0)
        RP_AFTERMATH_ADD(&view->aftermath, marks, mark_count) =
            (rp_mark){{row->mark.decal, {0.6f, 0, 0.4f}, {0, 1, 0}, .along = {1, 0, 0}},
                      .ends = row->mark.ticks};
}

static const rp_feedback_def *find_row(const rp_game *game, const char *name) {
    for (int i = 0; game && i < game->data.feedback.count; i++)
        if (!strcmp(game->data.feedback.items[i].name, name)) return &game->data.feedback.items[i];
    return NULL;
}

static void draw_number(rp_gui *gui, const rp_effects_view *view, const rp_feedback_def *row) {
    const float age = (float)view->time / NUMBER_TICKS;
    const rp_vec3 color = row->number.color;
    float x, y;
    if (row->number.size > 0 && age < 1 &&
        rp_viewport_place(&view->viewport, rp_add(point_of(row), rp_vec(0, 0.3f + age / 2, 0)), &x,
                          &y))
        rp_canvas_text(gui->canvas, &(rp_text){"12",
                                               x * gui->scale,
                                               y * gui->scale,
                                               row->number.size * gui->scale,
                                               {color.x, color.y, color.z, 1 - age * age},
                                               RP_FONT_BOLD,
                                               RP_ALIGN_CENTER,
                                               .shadow = true});
}

void rp_effects_feedback(rp_editor *editor, rp_effects_view *view, float ticks) {
    const rp_feedback_def *row = find_row(editor->sound, view->list.name);
    if (!row) {
        rp_studio_excuse(editor, view->viewport.rect, "Pick a row of feedback, or an emitter.");
        return;
    }
    const rp_gui_id stamp = rp_gui_name(rp_gui_nth(0, editor->loads), row->name);
    const bool is_over = (view->time += ticks) > length_of(row);
    if (stamp != view->stamp)
        rp_sparring_begin(
            &view->sparring, editor->sound,
            (rp_sparring_def){rp_editor_hero(editor), RP_NO_NAME, .opponent = RP_NO_NAME});
    if (stamp != view->stamp || is_over) begin(view, row);
    if (is_over) view->time = 0;
    if (is_over) play_sound(editor->audio, view, row);
    view->stamp = stamp;
    if (!editor->gui.drawing) return;

    const float time = (float)view->time;
    if (rp_puppet_pose(&view->puppet, editor->sound, view->sparring.views.items, 1))
        rp_puppet_list(editor, &view->puppet, rp_scale(row->flash, SDL_powf(0.68f, time)));
    rp_particles_draw(&view->particles, editor->renderer, view->time);
    rp_shot shot = rp_effects_shot(editor, view);
    const float shake = row->shake * rp_max(1 - time / 20, 0);
    shot.lens.roll = 2 * shake * shake * rp_sin(1.7f * time);
    rp_aftermath_draw(&view->aftermath, editor->renderer, view->time, &shot);
    rp_render(editor->renderer, editor->gui.canvas, &shot);
    draw_number(&editor->gui, view, row);
    rp_studio_fault(editor, view->viewport.rect);
}

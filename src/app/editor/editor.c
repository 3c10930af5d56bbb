// An editor's life: opening, events, pictures and closing.
#include "audio/audio.h"
#include "drafts.h"
#include "editor_state.h"
#include "save/user_files.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

static const double quiet_seconds = 0.4; // after the last edit, before it is baked and kept
static const double look_seconds = 1;    // between looks at the disk
static const double status_seconds = 8;

static bool find_folders(rp_editor *editor, const rp_editor_def *def, rp_error *error) {
    rp_editor_state *state = editor->state;
    char path[RP_PATH_SIZE], name[64];
    if (!rp_user_path(path, rp_files_own_folder(), "/game.json", error)) return false;
    if (!rp_system_file_resolve(path, state->folder) ||
        !rp_system_file_resolve(rp_files_own_folder(), state->folder))
        return rp_fail(error, RP_ERROR_UNSUPPORTED,
                       "%s: a pack cannot be edited; open the folder that it was made from",
                       rp_files_own_folder());
    snprintf(name, sizeof name, "unsaved-%016" PRIx64 ".json", rp_hash_text(state->folder, 0));
    return !def->recovery || rp_user_path(state->recovery, def->recovery, name, error);
}

static bool start(rp_editor *editor, const rp_editor_def *def, rp_error *error) {
    rp_editor_state *state = editor->state = rp_allocate(NULL, sizeof *state, error);
    editor->project = state ? rp_project_create(error) : NULL;
    if (!editor->project || !rp_game_mount(def->setup.game, def->setup.assets, error) ||
        !find_folders(editor, def, error))
        return false;
    editor->setup.game = state->folder;
    rp_game_pin(true);
    state->tabs = def->tabs;
    state->record = def->record;
    state->faults_height = 130;
    state->checker.pending = json_array();
    state->checker.found = json_object();
    if (def->canvas) editor->renderer = rp_renderer_create(rp_quality_for(def->window), error);
    if ((def->canvas && !editor->renderer) || !rp_editor_load(editor, error)) return false;
    for (int i = 0; i < state->tabs.count; i++) {
        state->workspaces[i] = rp_allocate(NULL, state->tabs.items[i]->size, error);
        if (!state->workspaces[i]) return false;
        if (state->tabs.items[i]->open) state->tabs.items[i]->open(editor, state->workspaces[i]);
    }
    const rp_names scenes = rp_game_scenes(editor->game);
    const char *scene = def->setup.scene ? def->setup.scene : editor->game->scene;
    rp_editor_choose_scene(editor, scene ? scene : scenes.count ? scenes.items[0] : NULL);
    rp_editor_check(editor, true);
    rp_editor_offer_recovery(editor);
    return true;
}

rp_editor *rp_editor_open(const rp_editor_def *def, rp_error *error) {
    rp_editor *editor = rp_allocate(NULL, sizeof *editor, error);
    if (!editor) return NULL;
    editor->gui.describe = rp_editor_describe;
    editor->gui.context = editor;
    editor->gui.canvas = def->canvas;
    editor->gui.screen = (rp_rect){0, 0, 1280, 720};
    editor->gui.scale = 1;
    editor->gui.x = editor->gui.y = -1;
    editor->setup = def->setup;
    editor->window = def->window;
    if (start(editor, def, error)) return editor;
    rp_editor_close(editor);
    return NULL;
}

void rp_editor_close(rp_editor *editor) {
    rp_editor_state *state = editor ? editor->state : NULL;
    if (state) {
        if (!state->has_quit) rp_editor_keep_work(editor);
        rp_checker_close(&state->checker);
        for (int i = 0; i < state->tabs.count && state->workspaces[i]; i++) {
            if (state->tabs.items[i]->close) state->tabs.items[i]->close(state->workspaces[i]);
            rp_free(state->workspaces[i]);
        }
        for (rp_open_file *next; state->files; state->files = next) {
            next = state->files->next;
            rp_free(state->files);
        }
        for (rp_asked *next; state->questions; state->questions = next) {
            next = state->questions->next;
            rp_free(state->questions);
        }
        rp_renderer_free(editor->renderer);
        rp_audio_close(editor->audio);
        rp_editor_unload(editor);
        rp_arena_free(&state->fault_memory);
        rp_project_free(editor->project);
        rp_gui_close(&editor->gui);
        rp_drafts_clear();
        rp_game_pin(false);
    }
    rp_free(state);
    rp_free(editor);
}

// Esc or the right button puts back whatever the left is dragging.
static bool cancels_drag(rp_editor *editor, const SDL_Event *event) {
    const bool objects = event->type == SDL_KEYDOWN ? event->key.keysym.sym == SDLK_ESCAPE
                                                    : event->type == SDL_MOUSEBUTTONDOWN &&
                                                          event->button.button == SDL_BUTTON_RIGHT;
    if (!objects || !editor->gui.held) return false;
    rp_project_cancel(editor->project, editor->gui.presses);
    editor->gui.held = 0;
    return true;
}

void rp_editor_handle(rp_editor *editor, const SDL_Event *event) {
    rp_editor_state *state = editor->state;
    state->is_stale = true;
    if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_FOCUS_GAINED) {
        rp_editor_forget_assets(editor);
        if (!editor->gui.held) rp_editor_look_outside(editor, true);
    }
    if (!cancels_drag(editor, event)) rp_gui_handle(&editor->gui, event);
    if (*editor->gui.complaint) rp_editor_say(editor, "%s", editor->gui.complaint);
    *editor->gui.complaint = 0;
    if (event->type == SDL_QUIT) rp_editor_ask_to_quit(editor);
    if (event->type == SDL_DROPFILE) rp_editor_import(editor, event->drop.file);
    if (state->wants_play) rp_editor_play(editor);
}

bool rp_editor_poll(rp_editor *editor, double seconds) {
    rp_editor_state *state = editor->state;
    uint64_t revisions = 0;
    for (const rp_open_file *file = state->files; file; file = file->next)
        revisions += rp_document_revision(file->document);
    state->now = seconds;
    if (revisions != state->seen || editor->gui.held) state->edited_at = seconds;
    state->seen = revisions;
    if (seconds - state->edited_at >= quiet_seconds) {
        rp_editor_publish(editor, true);
        rp_editor_keep_work(editor);
    }
    if (seconds - state->looked_at >= look_seconds && !editor->gui.held) {
        state->looked_at = seconds;
        rp_editor_look_outside(editor, false);
        rp_editor_freshen(editor);
    }
    if (rp_checker_poll(editor, false)) state->is_stale = true;
    if (*state->status && seconds - state->said_at > status_seconds)
        rp_editor_say(editor, "%s", "");
    return state->is_stale;
}

bool rp_editor_draw(rp_editor *editor, float seconds, rp_error *error) {
    rp_gui *gui = &editor->gui;
    editor->state->is_stale = false;
    if (rp_project_is_exhausted(editor->project))
        return rp_fail(error, RP_ERROR_MEMORY, "out of memory; unsaved work is kept to recover");
    if (gui->canvas) {
        int width, height, units;
        rp_window_size(editor->window, &width, &height);
        SDL_GetWindowSize(rp_window_sdl(editor->window), &units, NULL);
        gui->scale = (float)width / (float)SDL_max(units, 1);
        gui->screen = (rp_rect){0, 0, (float)width / gui->scale, (float)height / gui->scale};
        if (!rp_canvas_begin(gui->canvas, width, height, rp_gui_deep, error)) return false;
    }
    rp_gui_draw(gui, seconds);
    return true;
}

bool rp_editor_has_quit(const rp_editor *editor) {
    return editor->state->has_quit;
}

void *rp_editor_show(rp_editor *editor, const char *workspace) {
    rp_editor_state *state = editor->state;
    for (int i = 0; i < state->tabs.count; i++)
        if (!SDL_strcasecmp(state->tabs.items[i]->name, workspace))
            return state->workspaces[state->current = i];
    return NULL;
}

bool rp_editor_reveal(rp_editor *editor, rp_entry *entry) {
    rp_editor_state *state = editor->state;
    for (int i = 0; entry && i < state->tabs.count; i++) {
        const rp_workspace *workspace = state->tabs.items[i];
        if (!workspace->reveal || !workspace->reveal(state->workspaces[i], entry)) continue;
        state->current = i;
        return true;
    }
    return false;
}

void rp_editor_step(rp_editor *editor, const char *name) {
    rp_project_step(editor->project, name, editor->gui.held ? editor->gui.presses : 0);
    rp_editor_animate(editor);
}

void rp_editor_animate(rp_editor *editor) {
    editor->state->is_stale = true;
}

void rp_editor_say(rp_editor *editor, const char *format, ...) {
    rp_editor_state *state = editor->state;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(state->status, sizeof state->status, format, arguments);
    va_end(arguments);
    state->said_at = state->now;
    state->is_stale = true;
}

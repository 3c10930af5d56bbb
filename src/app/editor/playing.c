// Plays the game as the edits have it, in the editor's window.
#include "editor_state.h"
#include "play/play.h"

static bool play(rp_editor *editor, rp_error *error) {
    const rp_editor_state *state = editor->state;
    const rp_workspace *workspace = state->tabs.items[state->current];
    void *own = state->workspaces[state->current];
    const bool is_here = state->plays_from_here;
    rp_play_options options = {.run = {.setup = editor->setup, .record = state->record},
                               .leave_key = is_here ? SDLK_F5 : SDLK_F6};
    if (is_here && workspace->set_up_play) workspace->set_up_play(editor, own, &options.run.setup);
    rp_editor_show_progress(0.2f, "Loading the scene", editor);
    rp_run *run = rp_run_create(&options.run, error);
    if (!run) return false;
    rp_editor_show_progress(0.6f, is_here ? "F5 comes back" : "F6 comes back", editor);
    if (is_here && workspace->begin_play) workspace->begin_play(own, run);
    rp_audio_close(editor->audio); // there is one at a time
    editor->audio = NULL;
    rp_audio *audio = rp_audio_open(false);
    const rp_play play = {.options = &options,
                          .window = editor->window,
                          .canvas = editor->gui.canvas,
                          .show =
                              rp_show_create(run, rp_quality_for(editor->window), audio, error)};
    const bool played = play.show && rp_play_live(&play, error);
    rp_show_free(play.show);
    rp_audio_close(audio);
    rp_run_close(run, NULL);
    return played;
}

void rp_editor_play(rp_editor *editor) {
    rp_editor_state *state = editor->state;
    state->wants_play = false;
    if (!editor->window) return;
    rp_editor_publish(editor, true);
    rp_editor_keep_work(editor);
    SDL_Window *window = rp_window_sdl(editor->window);
    const Uint32 fullscreen = SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN_DESKTOP;
    rp_error error;
    SDL_StopTextInput();
    SDL_EventState(SDL_DROPFILE, SDL_DISABLE);
    if (!play(editor, &error)) {
        rp_editor_say(editor, "Cannot play: %s", error.message);
        state->shows_faults = true;
    }
    SDL_SetRelativeMouseMode(SDL_FALSE);
    SDL_SetWindowFullscreen(window, fullscreen);
    SDL_StartTextInput();
    SDL_EventState(SDL_DROPFILE, SDL_ENABLE);
    rp_gui_let_go(&editor->gui);
    *state->title = 0;
}

// Opens a game in the editor.
#include "editor/tabs/workspaces.h"
#include "play/play.h"
#include "setup_options.h"

#include <riposte/saves.h>

enum { IDLE_MS = 100 }; // the longest that it sleeps, with files to watch

// Of a run of the mouse's movements, only their sum matters.
static void gather_motion(SDL_Event *event) {
    SDL_Event next;
    while (event->type == SDL_MOUSEMOTION &&
           SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) == 1 &&
           next.type == SDL_MOUSEMOTION) {
        SDL_PollEvent(&next);
        next.motion.xrel += event->motion.xrel;
        next.motion.yrel += event->motion.yrel;
        *event = next;
    }
}

// It draws only when something has changed, so an editor that is left alone costs nothing.
static bool edit(rp_editor *editor, rp_error *error) {
    SDL_StartTextInput();
    SDL_EventState(SDL_DROPFILE, SDL_ENABLE);
    SDL_EnableScreenSaver();
    for (double drawn = rp_clock_seconds(); !rp_editor_has_quit(editor);) {
        if (rp_editor_poll(editor, rp_clock_seconds())) {
            const double now = rp_clock_seconds();
            if (!rp_editor_draw(editor, rp_min((float)(now - drawn), 0.1f), error)) return false;
            rp_canvas_show(editor->gui.canvas, editor->window);
            drawn = now;
            SDL_Delay(2); // where the driver does not wait for the screen
        } else {
            SDL_WaitEventTimeout(NULL, IDLE_MS);
            drawn = rp_clock_seconds();
        }
        for (SDL_Event event; !rp_editor_has_quit(editor) && SDL_PollEvent(&event);) {
            gather_motion(&event);
            rp_editor_handle(editor, &event);
            if (event.type == SDL_DROPFILE) SDL_free(event.drop.file);
        }
    }
    return true;
}

static bool photograph(rp_editor *editor, const char *file, rp_error *error) {
    enum { MOST_PICTURES = 40 }; // thumbnails come a few at a time
    rp_editor_finish_checks(editor);
    for (int i = 0; i < MOST_PICTURES && (i < 2 || rp_editor_poll(editor, 0)); i++)
        if (!rp_editor_draw(editor, 0, error)) return false;
    return rp_canvas_save(editor->gui.canvas, file, error);
}

int rp_edit_command(rp_call *call) {
    rp_editor_def def = {.setup.seed = 1};
    rp_text_list assets = {0};
    const char *workspace = NULL, *screenshot = NULL, *size = "1280x720";
    int width, height;
    const rp_option options[] = {
        {"GAME", .text = &def.setup.game,
         .help = "a folder or a supplied game; by default the one here, or else arena"},
        RP_ASSETS_OPTION(assets),
        {"--scene", "NAME", "opens scenes/NAME.json", .text = &def.setup.scene},
        {"--tab", "NAME", "starts in this workspace", .text = &workspace},
        {"--size", "WxH", "of the window; by default, 1280x720", .text = &size},
        {"--record", "FILE", "records each play from it, for replay", .text = &def.record},
        {"--screenshot", "FILE", "writes a PNG of it, and opens no window", .text = &screenshot},
    };
    if (!rp_options_parse(call, options, RP_COUNT(options)) ||
        !rp_size_parse(call, size, &width, &height))
        return call->status;
    def.setup.assets = rp_folder_names(&assets);
    rp_error error;
    char folder[RP_USER_PATH_SIZE];
    if (!rp_game_mount(def.setup.game, def.setup.assets, &error)) return rp_report_error(&error);
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0"); // it shares the desktop
    def.window =
        rp_window_open(&(rp_window_options){"Riposte editor", width, height, screenshot}, &error);
    def.canvas = def.window ? rp_canvas_create(&error) : NULL;
    def.tabs = rp_all_workspaces;
    def.recovery = screenshot ? NULL : folder;
    rp_editor *editor =
        def.canvas && (screenshot || rp_user_folder("Riposte editor", folder, &error))
            ? rp_editor_open(&def, &error)
            : NULL;
    const bool edited =
        editor &&
        (!workspace || rp_editor_show(editor, workspace) ||
         rp_fail(&error, RP_ERROR_NOT_FOUND, "--tab: no workspace \"%s\"", workspace)) &&
        (screenshot ? photograph(editor, screenshot, &error) : edit(editor, &error));
    rp_editor_close(editor);
    rp_canvas_free(def.canvas);
    rp_window_close(def.window);
    return edited ? RP_EXIT_OK : rp_report_error(&error);
}

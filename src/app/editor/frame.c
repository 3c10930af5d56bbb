// What is round every workspace: the menus, the tabs and the status bar.
#include "editor_state.h"

#include <stdio.h>

enum { BAR_HEIGHT = 32, TAB_MARGINS = 24 };

static int count_unsaved(const rp_editor *editor, char *names, size_t size) {
    int count = 0;
    for (const rp_open_file *file = editor->state->files; file; file = file->next) {
        if (!rp_editor_is_unsaved(editor, file->document)) continue;
        if (names && count < 12) SDL_strlcat(names, "\n    ", size);
        if (names && count < 12) SDL_strlcat(names, rp_document_path(file->document), size);
        count++;
    }
    return count;
}

static void quit(rp_editor *editor, int answer, const char *typed, void *context) {
    (void)typed, (void)context;
    if (answer == 2 || (answer == 0 && !rp_editor_save(editor))) return;
    rp_editor_forget_work(editor);
    editor->state->has_quit = true;
}

void rp_editor_ask_to_quit(rp_editor *editor) {
    char text[RP_QUESTION_SIZE] = "Save before quitting? These have unsaved changes:";
    for (const rp_asked *asked = editor->state->questions; asked; asked = asked->next)
        if (asked->question.answered == quit) return;
    rp_editor_keep_work(editor); // whoever asked may not wait for the answer
    if (count_unsaved(editor, text, sizeof text) == 0)
        quit(editor, 1, NULL, NULL);
    else
        rp_editor_ask(
            editor,
            &(rp_question){text, {"Save and quit", "Don't save", "Cancel"}, .answered = quit});
}

static void import_typed(rp_editor *editor, int answer, const char *typed, void *context) {
    (void)context;
    if (answer == 0 && *typed) rp_editor_import(editor, typed);
}

static void file_menu(rp_editor *editor) {
    enum { SAVE, IMPORT, QUIT };
    static const rp_gui_item items[] = {
        [SAVE] = {"Save", SDLK_s, RP_CTRL, .help = "Writes every file that has changed."},
        [IMPORT] = {"Import\u2026", .help = "Or drop a file on the window."},
        [QUIT] = {"Quit", SDLK_q, RP_CTRL, .parted = true},
    };
    switch (rp_gui_menu(&editor->gui, &editor->menu_bar, "File", items, RP_COUNT(items))) {
    case SAVE: rp_editor_save(editor); break;
    case IMPORT:
        rp_editor_ask(editor,
                      &(rp_question){"The path of a model to import. Dropping it on the window "
                                     "does the same.",
                                     {"Import", "Cancel"},
                                     "",
                                     .answered = import_typed});
        break;
    case QUIT: rp_editor_ask_to_quit(editor); break;
    default: break;
    }
}

static void edit_menu(rp_editor *editor) {
    const char *const verbs[] = {"Undo", "Redo"};
    char labels[2][128];
    rp_gui_item items[2];
    for (int redo = 0; redo < 2; redo++) {
        const char *step = rp_project_step_name(editor->project, redo);
        snprintf(labels[redo], sizeof *labels, "%s%s%s", verbs[redo], step ? ": " : "",
                 step ? step : "");
        items[redo] =
            (rp_gui_item){labels[redo], SDLK_z, redo ? RP_CTRL | RP_SHIFT : RP_CTRL, .off = !step};
    }
    int picked = rp_gui_menu(&editor->gui, &editor->menu_bar, "Edit", items, 2);
    if (rp_gui_key(&editor->gui, SDLK_y, RP_CTRL)) picked = 1;
    if (picked >= 0 && (picked ? rp_project_redo : rp_project_undo)(editor->project))
        rp_editor_say(editor, "%s", labels[picked]);
}

static void tabs(rp_editor *editor, rp_rect bar) {
    rp_editor_state *state = editor->state;
    float widths[RP_MAX_WORKSPACES], width = 0;
    for (int i = 0; i < state->tabs.count; i++)
        width += widths[i] =
            rp_gui_width(&editor->gui, state->tabs.items[i]->name, 0) + TAB_MARGINS;
    rp_cut_left(&bar, rp_max((bar.width - width) / 2, 270));
    for (int i = 0; i < state->tabs.count; i++) {
        char help[16];
        snprintf(help, sizeof help, "Ctrl+%d", i + 1);
        if (rp_gui_button(&editor->gui, rp_gui_of(state->tabs.items[i]),
                          rp_grown(rp_cut_left(&bar, widths[i]), -2, -4),
                          state->tabs.items[i]->name,
                          RP_BUTTON_FLAT | (i == state->current ? RP_BUTTON_ON : 0), help) ||
            rp_gui_key(&editor->gui, SDLK_1 + i, RP_CTRL))
            state->current = i;
    }
}

static void play_buttons(rp_editor *editor, rp_rect bar) {
    const bool here = rp_gui_tool(&editor->gui, &bar,
                                  (rp_gui_item){"\u25B6 Play here", SDLK_F5,
                                                .help = "Plays what is in view, saved or not. "
                                                        "The same key comes back."});
    const bool start =
        rp_gui_tool(&editor->gui, &bar,
                    (rp_gui_item){"From start", SDLK_F6, .help = "Plays the scene as it begins."});
    editor->state->wants_play |= here || start;
    if (here || start) editor->state->plays_from_here = here;
}

void rp_editor_show_progress(float share, const char *step, void *context) {
    rp_editor *editor = context;
    rp_gui *gui = &editor->gui;
    if (!gui->canvas) return;
    const rp_rect whole = rp_canvas_rect(gui->canvas);
    if (!rp_canvas_begin(gui->canvas, (int)whole.width, (int)whole.height, rp_gui_panel, NULL))
        return;
    rp_rect bar = {gui->screen.width / 2 - 200, gui->screen.height / 2, 400, 8};
    gui->drawing = true;
    gui->clip = gui->screen;
    rp_gui_text(gui, (rp_rect){0, bar.y - 32, gui->screen.width, 24}, step, rp_gui_ink,
                RP_CENTERED);
    rp_gui_fill(gui, bar, rp_gui_deep, 4);
    bar.width *= rp_clamp(share, 0, 1);
    rp_gui_fill(gui, bar, rp_gui_blue, 4);
    gui->drawing = false;
    rp_canvas_show(gui->canvas, editor->window);
    SDL_PumpEvents(); // or the desktop takes the window for hung
}

static void bake_bar(rp_gui *gui, const rp_checker *checker, rp_rect *bar) {
    static const char *const steps[RP_BAKE_STEPS] = {
        "reading",          "collision",     "navmesh floors", "navmesh regions",
        "navmesh polygons", "navmesh links", "octree",         "checks"};
    const int total = checker->done + 1 + (int)json_array_size(checker->pending);
    const float share = ((float)checker->shown + 0.5f) / RP_BAKE_STEPS;
    const char *scene = checker->job.scene;
    char text[RP_PATH_SIZE + 64];
    rp_rect track = rp_grown(rp_cut_right(bar, 100), -8, -8);
    rp_gui_fill(gui, track, rp_gui_raised, 3);
    track.width *= ((float)checker->done + share) / (float)total;
    rp_gui_fill(gui, track, rp_gui_blue, 3);
    snprintf(text, sizeof text, "Baking %s: %s (%d of %d)", scene, steps[checker->shown],
             checker->done + 1, total);
    rp_gui_text(gui, rp_cut_right(bar, 340), *scene ? text : "Checking the game", rp_gui_faint,
                RP_RIGHT);
}

static void status_bar(rp_editor *editor, rp_rect bar) {
    rp_editor_state *state = editor->state;
    rp_gui *gui = &editor->gui;
    char text[32];
    const int faults = state->faults.count;
    const rp_rect button = rp_cut_right(&bar, 96);
    state->shows_faults ^=
        rp_gui_row(gui, rp_gui_of(&state->faults), button, state->shows_faults).clicked ||
        rp_gui_key(gui, SDLK_F8, 0);
    snprintf(text, sizeof text, "%d fault%s", faults, faults == 1 ? "" : "s");
    rp_gui_text(gui, button, faults ? text : "No faults", faults ? rp_gui_red : rp_gui_faint,
                RP_CENTERED | (faults ? RP_BOLD : 0));
    rp_gui_help(gui, button, "F8: shows or hides the list of faults.");
    if (state->checker.is_running) bake_bar(gui, &state->checker, &bar);
    const bool is_news = *state->status && (!*gui->help || state->now - state->said_at < 3);
    rp_gui_text(gui, rp_grown(bar, -8, 0), is_news ? state->status : gui->help,
                is_news ? rp_ui_gold : rp_gui_faint, 0);
}

// It says what the editor is doing, for task bars and screen readers.
static void set_title(rp_editor *editor) {
    rp_editor_state *state = editor->state;
    char title[sizeof state->title];
    snprintf(title, sizeof title, "%s%.200s - %.200s - %s - Riposte editor",
             count_unsaved(editor, NULL, 0) ? "(*) " : "", state->scene, editor->game->title,
             state->questions ? "question" : state->tabs.items[state->current]->name);
    if (strcmp(title, state->title) != 0) SDL_SetWindowTitle(rp_window_sdl(editor->window), title);
    memcpy(state->title, title, sizeof title);
}

void rp_editor_describe(void *context) {
    rp_editor *editor = context;
    rp_editor_state *state = editor->state;
    rp_gui *gui = &editor->gui;
    rp_editor_publish(editor, false);
    gui->blocked = state->questions != NULL;
    rp_rect area = gui->screen, bar = rp_cut_top(&area, BAR_HEIGHT);
    const rp_rect status = rp_cut_bottom(&area, RP_GUI_ROW);
    editor->menu_bar = rp_grown(bar, -4, 0);
    file_menu(editor);
    edit_menu(editor);
    tabs(editor, bar);
    play_buttons(editor, rp_cut_right(&bar, 190));
    rp_editor_publish(editor, false); // an undo may have changed the game
    if (state->shows_faults)
        rp_editor_describe_faults(editor,
                                  rp_gui_dock(gui, &area, RP_SIDE_BOTTOM, &state->faults_height));
    state->tabs.items[state->current]->run(editor, state->workspaces[state->current], area);
    status_bar(editor, status);
    rp_editor_describe_import(editor);
    // One that this very event has raised must not be answered by it too.
    if (gui->blocked || gui->event.type == 0) rp_editor_describe_question(editor);
    if (gui->drawing) set_title(editor);
}

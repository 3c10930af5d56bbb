// Imports a file that is dropped on the window: it asks what that is, and what to call it.
#include "drafts.h"
#include "editor_state.h"
#include "import/import.h"

#include <stdio.h>

static const rp_gui_item kinds[RP_IMPORT_KINDS] = {
    [RP_IMPORT_AUTO] = {.label = "Import as whatever it looks like"},
    [RP_IMPORT_CHARACTER] = {.label = "A character", .parted = true},
    [RP_IMPORT_CLIPS] = {.label = "Clips for a character"},
    [RP_IMPORT_WEAPON] = {.label = "A character's weapon"},
    [RP_IMPORT_SHIELD] = {.label = "A character's shield"},
    [RP_IMPORT_BOXES] = {.label = "A character's bone boxes"},
    [RP_IMPORT_PROP] = {.label = "A prop"},
    [RP_IMPORT_LEVEL] = {.label = "A level"},
};

static void tell_account(rp_editor *editor, const json_t *account) {
    char text[RP_QUESTION_SIZE];
    snprintf(text, sizeof text, "Imported the %s \"%s\".\n",
             json_string_value(json_object_get(account, "kind")),
             json_string_value(json_object_get(account, "name")));
    const json_t *decisions = json_object_get(account, "decisions");
    for (size_t i = 0; i < json_array_size(decisions); i++) {
        const json_t *decision = json_array_get(decisions, i);
        const size_t length = strlen(text);
        snprintf(text + length, sizeof text - length, "\n%s: %s",
                 json_string_value(json_object_get(decision, "topic")),
                 json_string_value(json_object_get(decision, "text")));
    }
    rp_editor_tell(editor, text);
}

// So that what each held before is in the history.
static void open_own_files(rp_editor *editor) {
    rp_editor_forget_assets(editor);
    const json_t *paths = rp_editor_assets(editor, ".json");
    for (size_t i = 0; i < json_array_size(paths); i++) {
        const char *path = json_string_value(json_array_get(paths, i));
        if (rp_file_is_own(path)) rp_editor_file(editor, path);
    }
    rp_editor_look_outside(editor, true);
}

static void import(rp_editor *editor, int answer, const char *name, void *context) {
    (void)context;
    rp_editor_state *state = editor->state;
    if (answer == 0 && rp_editor_save(editor)) {
        open_own_files(editor);
        rp_editor_publish(editor, true);
        rp_checker_poll(editor, true);
        rp_error error, ignored;
        json_t *account = NULL;
        rp_game_pin(false);
        const bool imported =
            rp_import(&(rp_import_def){.file = state->dropped,
                                       .into = state->folder,
                                       .name = *name ? name : NULL,
                                       .kind = (rp_import_kind)state->dropped_kind,
                                       .no_sheet = true,
                                       .progress = rp_editor_show_progress,
                                       .context = editor},
                      &account, &error);
        rp_game_mount(state->folder, editor->setup.assets, &ignored);
        rp_game_pin(true);
        if (imported)
            tell_account(editor, account);
        else
            rp_editor_tell(editor, error.message);
        rp_editor_adopt(editor, "Import", json_object_get(account, "files"));
        json_decref(account);
        rp_editor_freshen(editor);
        rp_editor_forget_assets(editor);
    }
    *state->dropped = 0;
}

void rp_editor_import(rp_editor *editor, const char *file) {
    rp_editor_state *state = editor->state;
    rp_gui *gui = &editor->gui;
    if (state->questions || gui->popup.id == rp_gui_of(kinds)) {
        rp_editor_say(editor, "One thing at a time: %s was not imported.", file);
        return;
    }
    SDL_strlcpy(state->dropped, file, sizeof state->dropped);
    rp_gui_pop(gui, rp_gui_of(kinds),
               (rp_rect){gui->screen.width / 2 - 140, gui->screen.height / 3, 280, 0}, kinds,
               RP_COUNT(kinds), true);
}

void rp_editor_describe_import(rp_editor *editor) {
    rp_editor_state *state = editor->state;
    const int kind = rp_gui_picked(&editor->gui, rp_gui_of(kinds));
    if (kind < 0) return;
    const bool is_given = kind >= RP_IMPORT_CLIPS && kind <= RP_IMPORT_BOXES;
    char text[RP_QUESTION_SIZE];
    snprintf(text, sizeof text,
             "%s\n\n%s Importing saves your changes first. Undoing it leaves only the model's own "
             "files.",
             state->dropped,
             is_given ? "Which character gets it?"
                      : "Give it a name, or leave this empty for the file's.");
    state->dropped_kind = kind;
    rp_editor_ask(editor, &(rp_question){text, {"Import", "Cancel"}, "", .answered = import});
}

// The list of faults: the game's, and those that the checker has found.
#include "editor_state.h"
#include "path_text.h"

#include <stdio.h>

// A script's fault may have been foreseen from its text, and then has advice after its first words.
static bool says_the_same(const rp_listed_fault *known, const rp_listed_fault *fault) {
    if (known->harmless && !fault->harmless && rp_has_suffix(fault->file, ".lua"))
        return !strncmp(known->cause, fault->cause, strcspn(fault->cause, ";"));
    return !strcmp(known->cause, fault->cause);
}

static void add(rp_editor *editor, rp_listed_fault fault) {
    rp_editor_state *state = editor->state;
    rp_listed_fault *faults = (rp_listed_fault *)state->faults.items;
    if (!faults || state->faults.count == RP_MAX_FAULTS) return;
    for (const rp_listed_fault *f = faults; f < faults + state->faults.count; f++)
        if (!strcmp(f->key, fault.key) && !strcmp(f->file, fault.file) && says_the_same(f, &fault))
            return;
    if (rp_has_suffix(fault.file, ".json"))
        fault.entry =
            rp_entry_reach(rp_document_root(rp_editor_file(editor, fault.file)), fault.key);
    fault.file = rp_arena_text(&state->fault_memory, fault.file, NULL);
    fault.key = rp_arena_text(&state->fault_memory, fault.key, NULL);
    fault.cause = rp_arena_text(&state->fault_memory, fault.cause, NULL);
    if (fault.file && fault.key && fault.cause) faults[state->faults.count++] = fault;
}

void rp_editor_list_faults(rp_editor *editor) {
    rp_editor_state *state = editor->state;
    rp_arena_free(&state->fault_memory);
    state->faults.count = 0;
    state->faults.items =
        rp_arena_array(&state->fault_memory, RP_MAX_FAULTS, sizeof(rp_listed_fault), NULL);
    const rp_data_faults own = rp_bundle_faults(editor->game->bundle);
    for (const rp_data_fault *f = own.items; f && f < own.items + own.count; f++)
        add(editor, (rp_listed_fault){f->file, f->key, f->cause, f->harmless, NULL});
    const char *scene, *message;
    json_t *found, *one;
    json_object_foreach(state->checker.found, scene, found) {
        json_object_foreach(found, message, one) {
            rp_listed_fault f = {.harmless = json_is_true(json_object_get(one, "harmless"))};
            if (json_unpack(one, "{s:s, s:s, s:s}", "file", &f.file, "key", &f.key, "cause",
                            &f.cause) != 0)
                continue;
            // A script's has its line in its message alone.
            char line[32];
            const size_t length = strlen(f.file);
            const int number = strncmp(message, f.file, length) != 0 || *f.key
                                   ? 0
                                   : SDL_atoi(message + length + 1);
            snprintf(line, sizeof line, "line %d", number);
            if (number > 0) f.key = line;
            if (strcmp(f.file, "--scene") != 0)
                add(editor, f); // that is one which has been removed
        }
    }
    state->shows_faults |= editor->game->incomplete && editor->loads == 1;
}

const char *rp_editor_fault(const rp_editor *editor, const rp_entry *entry, bool within) {
    for (int i = 0; entry && i < editor->state->faults.count; i++) {
        const rp_listed_fault *fault = &editor->state->faults.items[i];
        if (within ? rp_entry_holds(entry, fault->entry) : entry == fault->entry)
            return fault->cause;
    }
    return NULL;
}

// A file that does not parse has no values to go to, so its text is shown instead.
static void quote(rp_editor *editor, const rp_listed_fault *fault) {
    char text[RP_QUESTION_SIZE];
    snprintf(text, sizeof text, "%s: %s%s%s\n", fault->file, fault->key, *fault->key ? ": " : "",
             fault->cause);
    const int line = strncmp(fault->key, "line ", 5) ? 0 : SDL_atoi(fault->key + 5);
    size_t size;
    char *bytes = line ? rp_file_read(fault->file, &size, NULL) : NULL;
    const char *at = bytes;
    for (int number = 1; at && *at && number <= line + 2; number++) {
        const size_t length = strcspn(at, "\n"), used = strlen(text);
        if (number >= line - 2)
            snprintf(text + used, sizeof text - used, "\n%s%d   %.*s",
                     number == line ? "\u25B6 " : "     ", number, (int)SDL_min(length, 300), at);
        at += length + (at[length] != 0);
    }
    if (bytes)
        SDL_strlcat(text, "\n\nMend it in a text editor. It is never written over from here.",
                    sizeof text);
    rp_free(bytes);
    rp_editor_tell(editor, text);
}

void rp_editor_describe_faults(rp_editor *editor, rp_rect area) {
    rp_editor_state *state = editor->state;
    rp_gui *gui = &editor->gui;
    area = rp_grown(area, -4, -4);
    if (state->faults.count == 0)
        rp_gui_text(gui, area, "The game has no faults.", rp_gui_faint, RP_CENTERED);
    state->fault_scroll.content = (float)state->faults.count * RP_GUI_ROW;
    rp_gui_scroller(gui, &state->fault_scroll, &area);
    const rp_rect before = rp_gui_clip(gui, area);
    for (int i = rp_floor(state->fault_scroll.offset / RP_GUI_ROW); i < state->faults.count; i++) {
        const rp_listed_fault *fault = &state->faults.items[i];
        rp_rect row = {area.x, area.y + (float)i * RP_GUI_ROW - state->fault_scroll.offset,
                       area.width, RP_GUI_ROW};
        if (row.y > area.y + area.height) break;
        if (rp_gui_row(gui, rp_gui_nth(rp_gui_of(state), i), row, false).clicked &&
            !rp_editor_reveal(editor, fault->entry))
            quote(editor, fault);
        rp_gui_help(gui, row, fault->cause);
        rp_gui_text(gui, rp_cut_left(&row, 22), "\u25CF", fault->harmless ? rp_ui_gold : rp_gui_red,
                    RP_CENTERED);
        rp_gui_text(gui, rp_cut_left(&row, 200), fault->file, rp_gui_faint, 0);
        rp_gui_text(gui, rp_grown(rp_cut_left(&row, 270), -8, 0), fault->key, rp_gui_blue, 0);
        rp_gui_text(gui, row, fault->cause, rp_gui_ink, 0);
    }
    rp_gui_unclip(gui, before);
}

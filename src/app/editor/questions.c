// Dialogs. They wait in line, and the oldest is on show.
#include "editor_state.h"

enum { WIDTH = 560, MARGIN = 20, BUTTON_HEIGHT = 28 };

void rp_editor_ask(rp_editor *editor, const rp_question *question) {
    rp_asked *asked = rp_allocate(NULL, sizeof *asked, NULL), **end = &editor->state->questions;
    if (!asked) return;
    asked->question = *question;
    SDL_utf8strlcpy(asked->text, question->text, sizeof asked->text);
    if (question->typed) SDL_utf8strlcpy(asked->typed, question->typed, sizeof asked->typed);
    while (*end) end = &(*end)->next;
    *end = asked;
    rp_editor_animate(editor);
}

void rp_editor_tell(rp_editor *editor, const char *text) {
    rp_editor_ask(editor, &(rp_question){text, .answers = {"OK"}});
}

static int take_answer(rp_gui *gui, const rp_asked *asked, rp_rect bar) {
    const char *const *answers = asked->question.answers;
    const int count = 1 + (answers[1] != NULL) + (answers[2] != NULL);
    int answer = rp_gui_key(gui, SDLK_RETURN, 0)   ? 0
                 : rp_gui_key(gui, SDLK_ESCAPE, 0) ? count - 1
                                                   : -1;
    for (int i = count; i-- > 0; rp_cut_right(&bar, 8)) {
        const rp_rect rect = rp_cut_right(&bar, rp_max(rp_gui_width(gui, answers[i], 0) + 28, 90));
        if (rp_gui_button(gui, rp_gui_nth(rp_gui_of(asked), i), rect, answers[i],
                          i ? 0 : RP_BUTTON_ON, NULL))
            answer = i;
    }
    return answer;
}

void rp_editor_describe_question(rp_editor *editor) {
    rp_gui *gui = &editor->gui;
    rp_asked *asked = editor->state->questions;
    if (!asked) return;
    gui->blocked = false;
    const float width = rp_min(WIDTH, gui->screen.width) - 2 * MARGIN;
    const float rest = BUTTON_HEIGHT + MARGIN + (asked->question.typed ? 36.0f : 0);
    const float height =
        rp_min(rp_gui_paragraph(gui, (rp_rect){.width = width}, asked->text, rp_gui_ink, 0) + rest,
               gui->screen.height - 2 * MARGIN);
    rp_rect inner = {(gui->screen.width - width) / 2, (gui->screen.height - height) / 2, width,
                     height};
    rp_gui_fill(gui, gui->screen, (rp_color){0, 0, 0, 0.55f}, 0);
    rp_gui_fill(gui, rp_grown(inner, MARGIN, MARGIN), rp_gui_panel, 6);
    rp_gui_outline(gui, rp_grown(inner, MARGIN, MARGIN), rp_gui_raised, 6);
    rp_gui_paragraph(gui, rp_cut_top(&inner, height - rest + 1), asked->text, rp_gui_ink, 0);
    const rp_rect buttons = rp_cut_bottom(&inner, BUTTON_HEIGHT);
    if (asked->question.typed) {
        if (!asked->has_begun) rp_gui_focus(gui, rp_gui_of(asked->typed));
        rp_gui_filter(gui, (rp_rect){inner.x, inner.y + 10, width, 26}, asked->typed,
                      sizeof asked->typed, NULL);
    }
    asked->has_begun = true;
    const int answer = take_answer(gui, asked, buttons);
    if (answer < 0) return;
    editor->state->questions = asked->next;
    if (asked->question.answered)
        asked->question.answered(editor, answer, asked->typed, asked->question.context);
    rp_free(asked);
}

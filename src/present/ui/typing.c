// Text fields: the keyboard, the system's input method, and a gamepad.
#include "letters.h"
#include "ui_state.h"

static const char *text_of(const rp_ui *ui, const rp_ui_box *field) {
    return rp_ui_text(ui, rp_ui_resolve(field->def->bind, field->index).text);
}

void rp_ui_follow_typing(rp_ui *ui) {
    const rp_ui_box *box = rp_ui_box_by_id(ui, *rp_ui_focus_id(ui));
    const uint64_t typing = box && box->kind == RP_WIDGET_TEXT_FIELD ? box->id : 0;
    if (typing != ui->typing) {
        ui->typing = typing;
        ui->caret = SIZE_MAX;
        ui->spinning = false;
        *ui->composing = 0;
        SDL_StopTextInput(); // which drops what the input method holds
        if (typing) SDL_StartTextInput();
    }
    if (!typing) return;
    // The program may have changed the text.
    const char *text = text_of(ui, box);
    ui->caret = SDL_min(ui->caret, strlen(text));
    while (ui->caret > 0 && (text[ui->caret] & 0xC0) == 0x80) ui->caret--;
}

// Puts as much of `added` as fits in place of the bytes from `begin` to `end`.
static void replace(rp_ui *ui, const rp_ui_box *field, size_t begin, size_t end,
                    const char *added) {
    const char *old = text_of(ui, field);
    const size_t tail = strlen(old + end);
    char text[RP_UI_TEXT_SIZE];
    if (begin + tail >= sizeof text) return;
    size_t room = sizeof text;
    for (int i = 0; i < ui->bound_count; i++)
        if (ui->bound[i].variable == old) room = SDL_min(room, ui->bound[i].size);
    SDL_strlcpy(text, old, begin + 1);
    size_t letters = SDL_utf8strlen(text) + SDL_utf8strlen(old + end), length = begin;
    for (size_t size; (size = rp_letter_size(added)); added += size) {
        if (letters >= (size_t)field->def->length || length + size + tail >= room) break;
        if ((uint8_t)*added < ' ') continue; // a pasted line's end, say
        memcpy(text + length, added, size);
        length += size;
        letters++;
    }
    memcpy(text + length, old + end, tail + 1);
    ui->caret = length;
    if (!strcmp(text, old)) return;
    rp_ui_set_text(ui, rp_ui_resolve(field->def->bind, field->index).text, text);
    rp_ui_emit(ui, RP_UI_CHANGE, field);
}

static void paste(rp_ui *ui, const rp_ui_box *field) {
    char *text = SDL_GetClipboardText();
    replace(ui, field, ui->caret, ui->caret, text ? text : "");
    SDL_free(text);
}

// False for the keys that leave the field.
static bool press_key(rp_ui *ui, const rp_ui_box *field, SDL_Keysym key) {
    const char *text = text_of(ui, field);
    const size_t before = rp_letter_before(text, ui->caret);
    const size_t after = ui->caret + rp_letter_size(text + ui->caret);
    const bool is_command = key.mod & (KMOD_CTRL | KMOD_GUI) && !(key.mod & KMOD_ALT);
    switch (key.sym) {
    case SDLK_LEFT: ui->caret = before; break;
    case SDLK_RIGHT: ui->caret = after; break;
    case SDLK_HOME: ui->caret = 0; break;
    case SDLK_END: ui->caret = strlen(text); break;
    case SDLK_BACKSPACE: replace(ui, field, before, ui->caret, ""); break;
    case SDLK_DELETE: replace(ui, field, ui->caret, after, ""); break;
    case SDLK_UP:
    case SDLK_DOWN:
    case SDLK_TAB:
    case SDLK_RETURN:
    case SDLK_KP_ENTER:
    case SDLK_ESCAPE: return false;
    default:
        if (is_command && key.sym == SDLK_v) paste(ui, field);
        if (is_command && key.sym == SDLK_c) SDL_SetClipboardText(text);
    }
    return true;
}

bool rp_ui_type(rp_ui *ui, const SDL_Event *event) {
    rp_ui_lay_out(ui);
    const rp_ui_box *field = rp_ui_box_by_id(ui, ui->typing);
    if (!field) return false;
    ui->seconds = 0; // so that the caret shows
    ui->spinning = false;
    if (event->type == SDL_KEYDOWN) // while it composes, every key is the input method's
        return *ui->composing || press_key(ui, field, event->key.keysym);
    SDL_utf8strlcpy(ui->composing, event->type == SDL_TEXTEDITING ? event->edit.text : "",
                    sizeof ui->composing);
    if (event->type == SDL_TEXTINPUT) replace(ui, field, ui->caret, ui->caret, event->text.text);
    return true;
}

// Up and down turn the last letter, right adds one, and left takes one away.
void rp_ui_spin(rp_ui *ui, const rp_ui_box *field, rp_ui_move move) {
    static const char letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 ";
    enum { LETTERS = sizeof letters - 1 };
    const char *text = text_of(ui, field);
    const size_t end = strlen(text), last = rp_letter_before(text, end);
    const char *found = end ? strchr(letters, text[last]) : NULL;
    const ptrdiff_t next = found ? found - letters + (move == RP_MOVE_UP ? 1 : LETTERS - 1) : 0;
    if (move == RP_MOVE_UP || move == RP_MOVE_DOWN)
        replace(ui, field, last, end, (char[]){letters[next % LETTERS], 0});
    if (move == RP_MOVE_LEFT) replace(ui, field, last, end, "");
    if (move == RP_MOVE_RIGHT || (!ui->spinning && !end)) replace(ui, field, end, end, "A");
    if (move != RP_MOVE_ACCEPT && move != RP_MOVE_BACK) return;
    ui->spinning ^= true;
    if (!ui->spinning && move == RP_MOVE_ACCEPT) rp_ui_activate(ui, field);
}

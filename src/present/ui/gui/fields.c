// Fields of text and of numbers. One has the keyboard at a time, and edits a copy of its text.
#include "data/field.h"
#include "gui_parts.h"
#include "ui/letters.h"

#include <math.h>
#include <stdio.h>

typedef struct rp_gui_typing typing;

static size_t selection_start(const typing *t) {
    return SDL_min(t->caret, t->anchor);
}

static size_t selection_end(const typing *t) {
    return SDL_max(t->caret, t->anchor);
}

// In place of the selection.
static void insert(typing *t, const char *text) {
    const size_t start = selection_start(t), end = selection_end(t);
    const size_t size = strcspn(text, "\r\n"), tail = strlen(t->text + end) + 1;
    if (start + size + tail > sizeof t->text) return;
    memmove(t->text + start + size, t->text + end, tail);
    memcpy(t->text + start, text, size);
    t->caret = t->anchor = start + size;
    t->changed = true;
}

static void use_clipboard(typing *t, SDL_Keycode key) {
    char copy[RP_GUI_TEXT_SIZE];
    SDL_strlcpy(copy, t->text + selection_start(t), selection_end(t) - selection_start(t) + 1);
    if (key != SDLK_v && *copy) SDL_SetClipboardText(copy);
    char *pasted = key == SDLK_v ? SDL_GetClipboardText() : NULL;
    if (key != SDLK_c) insert(t, pasted ? pasted : "");
    SDL_free(pasted);
}

// False for a key that is a shortcut of the tool's.
static bool press_key(rp_gui *gui, SDL_Keycode key) {
    typing *t = &gui->typing;
    const bool is_command = (gui->mods & (RP_CTRL | RP_ALT)) == RP_CTRL;
    const size_t before = rp_letter_before(t->text, t->caret);
    const size_t after = t->caret + rp_letter_size(t->text + t->caret);
    const bool collapses = t->caret != t->anchor && !(gui->mods & RP_SHIFT);
    switch (key) {
    case SDLK_LEFT: t->caret = collapses ? selection_start(t) : before; break;
    case SDLK_RIGHT: t->caret = collapses ? selection_end(t) : after; break;
    case SDLK_HOME: t->caret = 0; break;
    case SDLK_END: t->caret = strlen(t->text); break;
    case SDLK_BACKSPACE:
    case SDLK_DELETE:
        if (t->caret == t->anchor) t->anchor = key == SDLK_DELETE ? after : before;
        insert(t, "");
        return true;
    case SDLK_TAB: t->tab = gui->mods & RP_SHIFT ? -1 : 1; return t->ending = true;
    default:
        if (is_command && (key == SDLK_c || key == SDLK_x || key == SDLK_v)) {
            use_clipboard(t, key);
        } else if (is_command && key == SDLK_a) {
            t->anchor = 0;
            t->caret = strlen(t->text);
        } else if (key == SDLK_RETURN || key == SDLK_KP_ENTER || key == SDLK_ESCAPE) {
            t->changed &= key != SDLK_ESCAPE;
            return false;
        } else if ((is_command && key < 128) || (key >= SDLK_F1 && key <= SDLK_F12)) {
            return false;
        }
        return true;
    }
    if (!(gui->mods & RP_SHIFT)) t->anchor = t->caret;
    return true;
}

bool rp_gui_type(rp_gui *gui, const SDL_Event *event) {
    typing *t = &gui->typing;
    if (event->type == SDL_TEXTINPUT) insert(t, event->text.text);
    if (event->type == SDL_TEXTINPUT) return true;
    if (event->type == SDL_KEYDOWN && press_key(gui, event->key.keysym.sym)) return true;
    if (event->type == SDL_KEYDOWN || event->type == SDL_QUIT ||
        (event->type == SDL_MOUSEBUTTONDOWN && !rp_rect_holds(t->rect, gui->x, gui->y))) {
        // Its change is made first, while what it belongs to is still on show.
        t->ending = true;
        rp_gui_pass(gui, NULL);
    }
    return false;
}

void rp_gui_focus(rp_gui *gui, rp_gui_id id) {
    gui->typing.wanted = id;
}

static float width_to(const rp_gui *gui, size_t place) {
    char start[RP_GUI_TEXT_SIZE];
    SDL_strlcpy(start, gui->typing.text, place + 1);
    return rp_gui_width(gui, start, 0);
}

static size_t place_at(const rp_gui *gui, float x) {
    const char *text = gui->typing.text;
    size_t place = 0;
    while (text[place] && width_to(gui, place + rp_letter_size(text + place)) - 3 < x)
        place += rp_letter_size(text + place);
    return place;
}

static void begin(rp_gui *gui, rp_gui_id id, rp_rect rect, const char *text) {
    typing *t = &gui->typing;
    if (strlen(text) >= sizeof t->text) {
        snprintf(gui->complaint, sizeof gui->complaint, "This text is too long to edit here.");
        return;
    }
    *t = (typing){.id = id, .rect = rect, .caret = strlen(text), .seen = true};
    memcpy(t->text, text, t->caret);
    const SDL_Rect place = {(int)rect.x, (int)rect.y, (int)rect.width, (int)rect.height};
    SDL_SetTextInputRect(&place);
}

static void edit(rp_gui *gui, rp_rect rect) {
    typing *t = &gui->typing;
    const rp_rect inner = rp_grown(rect, -5, -2);
    const float caret = width_to(gui, t->caret), left = inner.x - rp_max(caret - inner.width, 0);
    const rp_grab grab = rp_gui_grab(gui, t->id, rect, SDL_BUTTON_LEFT);
    if (grab.pressed || grab.moved) t->caret = place_at(gui, gui->x - left);
    if (grab.pressed) t->anchor = t->caret;
    if (grab.twice) {
        t->anchor = 0;
        t->caret = strlen(t->text);
    }
    if (!gui->drawing) return;
    rp_gui_outline(gui, rect, rp_gui_blue, 3);
    const rp_rect before = rp_gui_clip(gui, rp_grown(inner, 2, 0));
    const float anchor = width_to(gui, t->anchor);
    rp_gui_fill(
        gui, (rp_rect){left + rp_min(caret, anchor), inner.y, rp_abs(caret - anchor), inner.height},
        rp_gui_chosen, 0);
    for (size_t at = 0; t->text[at];) { // a piece at a time, since a line has a limit
        char piece[256];
        const float x = left + width_to(gui, at);
        at += SDL_utf8strlcpy(piece, t->text + at, sizeof piece);
        rp_gui_text(gui, (rp_rect){x, inner.y, 1e4f, inner.height}, piece, rp_gui_ink, 0);
    }
    rp_gui_fill(gui, (rp_rect){left + caret, inner.y, 1, inner.height}, rp_gui_ink, 0);
    rp_gui_unclip(gui, before);
}

// What both kinds do. If the field does not have the keyboard, `grab` is what the mouse does to it.
static const char *run_field(rp_gui *gui, rp_gui_id id, rp_rect rect, const char *text,
                             rp_grab *grab) {
    typing *t = &gui->typing;
    *grab = t->id == id ? (rp_grab){0} : rp_gui_grab(gui, id, rect, SDL_BUTTON_LEFT);
    rp_gui_fill(gui, rect, rp_gui_deep, 3);
    if (grab->hovered) rp_gui_outline(gui, rect, rp_gui_raised, 3);
    if (!gui->blocked && (grab->clicked || t->wanted == id || (t->left && t->left == t->last)))
        begin(gui, id, rect, text);
    const rp_gui_id previous = t->last;
    t->last = id;
    if (t->id != id || gui->blocked) return NULL;
    t->seen = true;
    t->rect = rect;
    if (!t->ending) {
        edit(gui, rect);
        return NULL;
    }
    t->id = 0;
    t->left = t->tab > 0 ? id : 0;
    t->wanted = t->tab < 0 ? previous : 0;
    return t->changed ? t->text : NULL;
}

const char *rp_gui_field(rp_gui *gui, rp_gui_id id, rp_rect rect, const char *text,
                         const char *hint, rp_color color) {
    rp_grab grab;
    const char *typed = run_field(gui, id, rect, text, &grab);
    if (gui->typing.id != id || !*gui->typing.text)
        rp_gui_text(gui, rp_grown(rect, -5, 0), *text && gui->typing.id != id ? text : hint,
                    *text && gui->typing.id != id ? color : rp_faded(rp_gui_faint, 0.7f), 0);
    return typed;
}

void rp_gui_filter(rp_gui *gui, rp_rect rect, char *text, size_t size, const char *hint) {
    rp_gui_field(gui, rp_gui_of(text), rect, text, hint, rp_gui_ink);
    if (gui->typing.id == rp_gui_of(text)) SDL_utf8strlcpy(text, gui->typing.text, size);
}

bool rp_gui_matches(const char *text, const char *filter) {
    for (size_t size; *(filter += strspn(filter, " ")); filter += size) {
        size = strcspn(filter, " ");
        const char *at = text;
        while (*at && SDL_strncasecmp(at, filter, size) != 0) at++;
        if (!*at) return false;
    }
    return true;
}

// A decimal comma is taken for a point.
static bool read_number(rp_gui *gui, const char *typed, double *number) {
    char text[64], *end;
    const bool fits = SDL_strlcpy(text, typed, sizeof text) < sizeof text;
    char *comma = strchr(text, ',');
    // "1,000" may mean either.
    if (comma && (strspn(comma + 1, "0123456789") != 3 || SDL_atoi(text) == 0)) *comma = '.';
    *number = SDL_strtod(text, &end);
    if (fits && end > text && !end[strspn(end, " ")] && isfinite(*number)) return true;
    snprintf(gui->complaint, sizeof gui->complaint, "\"%s\" is not a number such as 1000 or 0.5.",
             text);
    return false;
}

bool rp_gui_number(rp_gui *gui, rp_gui_id id, rp_rect rect, double *value, rp_gui_range range,
                   rp_color color) {
    char text[RP_NUMBER_SIZE], other[RP_NUMBER_SIZE];
    rp_grab grab;
    rp_spell_number(text, fmax(fmin(*value, 1e9), -1e9), 5);
    const char *typed = run_field(gui, id, rect, range.hint ? "" : text, &grab);
    if (gui->typing.id != id) {
        rp_rect inner = rp_grown(rect, -5, 0);
        const char *shown = range.hint ? range.hint : text;
        rp_gui_text(gui, inner, shown, color, 0);
        if (range.unit && rp_gui_shows(gui, inner)) {
            rp_cut_left(&inner, rp_gui_width(gui, shown, 0) + 6);
            rp_gui_text(gui, inner, range.unit, rp_faded(rp_gui_faint, 0.7f), RP_SMALL | RP_RIGHT);
        }
    }
    double number = *value;
    if (grab.pressed) gui->grabbed = number;
    if (grab.moved) {
        const double step = (range.step > 0 ? range.step : 0.01) * (gui->mods & RP_SHIFT ? 0.1 : 1);
        number = round((gui->grabbed + (double)grab.dx * step) * 1e4) / 1e4;
    } else if (!typed || !read_number(gui, typed, &number)) {
        return false;
    }
    *value = fmax(fmin(range.whole ? round(number) : number, range.max), range.min);
    if (typed && *value != number)
        snprintf(gui->complaint, sizeof gui->complaint, "It must be a %snumber from %s to %s.",
                 range.whole ? "whole " : "", rp_spell_number(text, range.min, 5),
                 rp_spell_number(other, range.max, 5));
    return true;
}

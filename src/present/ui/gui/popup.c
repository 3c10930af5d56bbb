// The one list that is open over all else: a menu, or the choices of a box.
#include "gui_parts.h"
#include "ui/letters.h"

#include <stdio.h>

typedef struct rp_gui_popup popup;

enum { MOST_ROWS = 24, MARGIN = 4 };

const char *rp_gui_spell_key(char text[64], const rp_gui_item *item) {
    snprintf(text, 64, "%s%s%s%s", item->mods & RP_CTRL ? "Ctrl+" : "",
             item->mods & RP_SHIFT ? "Shift+" : "", item->mods & RP_ALT ? "Alt+" : "",
             item->key ? SDL_GetKeyName(item->key) : "");
    return text;
}

void rp_gui_pop(rp_gui *gui, rp_gui_id id, rp_rect anchor, const rp_gui_item *items, int count,
                bool searches) {
    popup *p = &gui->popup;
    rp_arena_free(&p->arena);
    *p = (popup){.anchor = anchor, .searches = searches, .current = searches ? 0 : -1};
    p->width = rp_max(anchor.width, searches ? 240 : 0);
    p->items = rp_arena_array(&p->arena, (size_t)count, sizeof *items, NULL);
    for (; p->items && p->count < count; p->count++) {
        rp_gui_item *item = &p->items[p->count];
        char key[64];
        *item = items[p->count];
        item->label = rp_arena_text(&p->arena, item->label, NULL);
        if (item->help) item->help = rp_arena_text(&p->arena, item->help, NULL);
        if (!item->label) break;
        const float keys = item->key ? rp_gui_width(gui, rp_gui_spell_key(key, item), 0) + 24 : 0;
        p->width = rp_max(p->width, rp_gui_width(gui, item->label, 0) + keys + 48);
    }
    p->id = id;
}

int rp_gui_picked(const rp_gui *gui, rp_gui_id id) {
    return gui->popup.picked_id == id ? gui->popup.picked : -1;
}

const char *rp_gui_picked_label(const rp_gui *gui, rp_gui_id id) {
    return gui->popup.picked_id == id ? gui->popup.items[gui->popup.picked].label : NULL;
}

// The item in a row of those that match, or -1. `rows` counts them, and may be NULL.
static int item_in(const popup *p, int row, int *rows) {
    int found = -1, count = 0;
    for (int i = 0; i < p->count; i++)
        if (rp_gui_matches(p->items[i].label, p->search) && count++ == row) found = i;
    if (rows) *rows = count;
    return found;
}

// Of its rows; the search goes above them.
static rp_rect place(const rp_gui *gui, int *shown) {
    const popup *p = &gui->popup;
    const float head = MARGIN + (p->searches ? RP_GUI_ROW + MARGIN : 0.0f);
    const int fitting = rp_floor((gui->screen.height - head - MARGIN) / RP_GUI_ROW);
    const int most = SDL_max(SDL_min(SDL_min(fitting, MOST_ROWS), p->count), 1);
    item_in(p, 0, shown);
    *shown = SDL_min(*shown, most);
    const float width = rp_min(p->width, gui->screen.width);
    return (rp_rect){rp_clamp(p->anchor.x, 0, gui->screen.width - width) + MARGIN,
                     rp_min(p->anchor.y + p->anchor.height + head,
                            gui->screen.height - MARGIN - (float)most * RP_GUI_ROW),
                     width - 2 * MARGIN, (float)*shown * RP_GUI_ROW};
}

static void pick(popup *p) {
    p->picked = item_in(p, p->current, NULL);
    if (p->picked < 0 || p->items[p->picked].off) return;
    p->picked_id = p->id;
    p->id = 0;
}

static void search(popup *p, const char *added, int shown) {
    const size_t length = strlen(p->search);
    if (added) SDL_utf8strlcpy(p->search + length, added, sizeof p->search - length);
    if (!added) p->search[rp_letter_before(p->search, length)] = 0;
    p->current = 0;
    // A name that is typed whole wins over any that only hold it.
    for (int i = 0, row = 0; i < p->count && p->current == 0; i++) {
        if (!SDL_strcasecmp(p->items[i].label, p->search)) p->current = row;
        row += rp_gui_matches(p->items[i].label, p->search);
    }
    p->top = SDL_max(p->current - SDL_max(shown, 1) + 1, 0);
}

static void press_key(popup *p, SDL_Keycode key, int rows, int shown) {
    if (key == SDLK_ESCAPE) p->id = 0;
    if (key == SDLK_RETURN || key == SDLK_KP_ENTER) pick(p);
    if (key == SDLK_BACKSPACE) search(p, NULL, shown);
    if ((key != SDLK_UP && key != SDLK_DOWN) || rows == 0) return;
    p->current =
        key == SDLK_DOWN ? (p->current + 1) % rows : (SDL_max(p->current, 0) + rows - 1) % rows;
    p->top = SDL_clamp(p->top, p->current - shown + 1, p->current);
}

bool rp_gui_browse(rp_gui *gui, const SDL_Event *event) {
    popup *p = &gui->popup;
    int shown, rows;
    const rp_rect rect = place(gui, &shown);
    const bool is_over = rp_rect_holds(rect, gui->x, gui->y);
    item_in(p, 0, &rows);
    if (event->type == SDL_MOUSEWHEEL)
        p->top = SDL_clamp(p->top - 3 * event->wheel.y, 0, rows - shown);
    if (is_over && event->type >= SDL_MOUSEMOTION && event->type <= SDL_MOUSEWHEEL)
        p->current = p->top + rp_floor((gui->y - rect.y) / RP_GUI_ROW);
    if (event->type == SDL_MOUSEBUTTONUP && is_over) pick(p);
    if (event->type == SDL_QUIT || (event->type == SDL_MOUSEBUTTONDOWN && !is_over)) p->id = 0;
    if (event->type == SDL_KEYDOWN) press_key(p, event->key.keysym.sym, rows, shown);
    if (event->type == SDL_TEXTINPUT && p->searches) search(p, event->text.text, shown);
    return event->type != SDL_QUIT && event->type != SDL_DROPFILE;
}

static void draw_item(rp_gui *gui, rp_rect rect, const rp_gui_item *item, bool is_current) {
    char key[64];
    if (is_current && !item->off) rp_gui_fill(gui, rect, rp_gui_chosen, 3);
    if (item->parted) rp_gui_fill(gui, (rp_rect){rect.x, rect.y, rect.width, 1}, rp_gui_panel, 0);
    rp_gui_text(gui, rp_cut_left(&rect, 22), item->ticked ? "\u2713" : "", rp_gui_blue,
                RP_CENTERED);
    rp_cut_right(&rect, 8);
    rp_gui_text(gui, rect, item->label, item->off ? rp_gui_faint : rp_gui_ink, 0);
    rp_gui_text(gui, rect, rp_gui_spell_key(key, item), rp_gui_faint, RP_RIGHT);
}

void rp_gui_draw_popup(rp_gui *gui) {
    const popup *p = &gui->popup;
    int shown, rows;
    rp_rect rect = place(gui, &shown), whole = rp_grown(rect, MARGIN, MARGIN);
    const rp_rect field = {rect.x, rect.y - RP_GUI_ROW - MARGIN, rect.width, RP_GUI_ROW};
    if (p->searches) whole.y -= RP_GUI_ROW + MARGIN;
    if (p->searches) whole.height += RP_GUI_ROW + MARGIN;
    rp_gui_fill(gui, rp_grown(whole, 2, 2), (rp_color){0, 0, 0, 0.45f}, 6);
    rp_gui_fill(gui, whole, rp_gui_raised, 4);
    if (p->searches) {
        rp_gui_fill(gui, field, rp_gui_deep, 3);
        rp_gui_text(gui, rp_grown(field, -6, 0), *p->search ? p->search : "Type to search",
                    *p->search ? rp_gui_ink : rp_gui_faint, 0);
    }
    const int current = item_in(p, p->current, &rows);
    if (rows > shown)
        rp_gui_fill(gui,
                    (rp_rect){rect.x + rect.width,
                              rect.y + rect.height * (float)p->top / (float)rows, 3,
                              rect.height * (float)shown / (float)rows},
                    rp_gui_faint, 1.5f);
    for (int row = p->top; row < p->top + shown; row++)
        draw_item(gui, rp_cut_top(&rect, RP_GUI_ROW), &p->items[item_in(p, row, NULL)],
                  row == p->current);
    if (current < 0 || !p->items[current].help) return;
    const rp_rect strip = {0, gui->screen.height - RP_GUI_ROW, gui->screen.width, RP_GUI_ROW};
    rp_gui_fill(gui, strip, rp_gui_deep, 0);
    rp_gui_text(gui, rp_grown(strip, -8, 0), p->items[current].help, rp_gui_ink, 0);
}

int rp_gui_menu(rp_gui *gui, rp_rect *bar, const char *title, const rp_gui_item *items, int count) {
    const rp_gui_id id = rp_gui_name(rp_gui_nth(0, (int)bar->y), title);
    const rp_rect rect = rp_grown(rp_cut_left(bar, rp_gui_width(gui, title, 0) + 20), 0, -3);
    const bool slides_here = gui->popup.id && gui->popup.id != id && gui->popup.is_menu &&
                             rp_rect_holds(rect, gui->x, gui->y);
    if (rp_gui_row(gui, id, rect, gui->popup.id == id).pressed || slides_here) {
        rp_gui_pop(gui, id, rect, items, count, false);
        gui->popup.is_menu = true;
    }
    rp_gui_text(gui, rect, title, rp_gui_ink, RP_CENTERED);
    for (int i = 0; i < count; i++)
        if (items[i].key && !items[i].off && rp_gui_key(gui, items[i].key, items[i].mods)) return i;
    const int picked = rp_gui_picked(gui, id);
    return picked < count ? picked : -1;
}

// Buttons, rows, scroll bars and panels.
#include "gui_parts.h"

#include <stdio.h>

static const rp_color sheen = {1, 1, 1, 0.07f};

bool rp_gui_button(rp_gui *gui, rp_gui_id id, rp_rect rect, const char *label, unsigned look,
                   const char *help) {
    const rp_grab grab =
        look & RP_BUTTON_OFF ? (rp_grab){0} : rp_gui_grab(gui, id, rect, SDL_BUTTON_LEFT);
    if (look & RP_BUTTON_ON || !(look & RP_BUTTON_FLAT))
        rp_gui_fill(gui, rect, look & RP_BUTTON_ON ? rp_gui_chosen : rp_gui_raised, 3);
    if (grab.hovered) rp_gui_fill(gui, rect, rp_faded(sheen, grab.held ? 2 : 1), 3);
    rp_gui_text(gui, rect, label, look & RP_BUTTON_OFF ? rp_gui_faint : rp_gui_ink, RP_CENTERED);
    rp_gui_help(gui, rect, help);
    return grab.released && grab.hovered;
}

bool rp_gui_tool(rp_gui *gui, rp_rect *bar, rp_gui_item item) {
    if (item.parted) rp_gui_fill(gui, rp_grown(rp_cut_left(bar, 11), -5, -6), rp_gui_raised, 0);
    const rp_rect rect = rp_grown(rp_cut_left(bar, rp_gui_width(gui, item.label, 0) + 18), -1, -3);
    char key[64], help[sizeof gui->help] = "";
    if (gui->drawing)
        snprintf(help, sizeof help, "%s%s%s", rp_gui_spell_key(key, &item), item.key ? ": " : "",
                 item.help ? item.help : item.label);
    const rp_gui_id id = rp_gui_nth(rp_gui_nth(0, (int)rect.x), (int)rect.y);
    const unsigned look = item.off ? RP_BUTTON_OFF : item.ticked ? RP_BUTTON_ON : 0;
    return rp_gui_button(gui, id, rect, item.label, look | RP_BUTTON_FLAT, help) ||
           (item.key && !item.off && rp_gui_key(gui, item.key, item.mods));
}

bool rp_gui_check(rp_gui *gui, rp_gui_id id, rp_rect rect, bool ticked, rp_color color) {
    const rp_grab grab = rp_gui_grab(gui, id, rect, SDL_BUTTON_LEFT);
    const float x = rect.x + 1, y = rect.y + rect.height / 2 - 7;
    rp_gui_fill(gui, (rp_rect){x, y, 14, 14}, ticked ? rp_gui_chosen : rp_gui_deep, 3);
    rp_gui_outline(gui, (rp_rect){x, y, 14, 14}, rp_faded(color, grab.hovered ? 1 : 0.45f), 3);
    if (ticked) {
        rp_gui_line(gui, x + 3.5f, y + 7.5f, x + 6, y + 10, 1.8f, color);
        rp_gui_line(gui, x + 6, y + 10, x + 10.5f, y + 4, 1.8f, color);
    }
    return grab.released && grab.hovered;
}

rp_grab rp_gui_row(rp_gui *gui, rp_gui_id id, rp_rect rect, bool chosen) {
    const rp_grab grab = rp_gui_grab(gui, id, rect, SDL_BUTTON_LEFT);
    if (chosen) rp_gui_fill(gui, rect, rp_gui_chosen, 2);
    if (grab.hovered) rp_gui_fill(gui, rect, sheen, 2);
    return grab;
}

void rp_gui_fold(rp_gui *gui, rp_rect rect, bool open) {
    const float x = rect.x + rect.width / 2, y = rect.y + rect.height / 2;
    for (int side = -1; side <= 1; side += 2) {
        const float wing = 3.5f * (float)side;
        if (open)
            rp_gui_line(gui, x + wing, y - 2, x, y + 2, 1.5f, rp_gui_faint);
        else
            rp_gui_line(gui, x - 2, y + wing, x + 2, y, 1.5f, rp_gui_faint);
    }
}

bool rp_gui_choice(rp_gui *gui, rp_gui_id id, rp_rect rect, const char *text, rp_color color) {
    const bool pressed = rp_gui_button(gui, id, rect, "", 0, NULL);
    rp_gui_fold(gui, rp_cut_right(&rect, 18), true);
    rp_cut_left(&rect, 6);
    rp_gui_text(gui, rect, text, color, 0);
    return pressed;
}

void rp_gui_scroller(rp_gui *gui, rp_gui_scroll *scroll, rp_rect *view) {
    const float most = rp_max(scroll->content - view->height, 0);
    scroll->offset = rp_clamp(scroll->offset - 3 * RP_GUI_ROW * rp_gui_wheel(gui, *view), 0, most);
    if (most == 0) return;
    const rp_rect track = rp_cut_right(view, 10);
    const float height = rp_max(track.height * track.height / scroll->content, 24);
    const float travel = rp_max(track.height - height, 1), top = travel * scroll->offset / most;
    const rp_grab grab = rp_gui_grab(gui, rp_gui_of(scroll), track, SDL_BUTTON_LEFT);
    const float at = gui->y - track.y;
    if (grab.pressed) scroll->grabbed = at >= top && at <= top + height ? at - top : height / 2;
    if (grab.pressed || grab.moved)
        scroll->offset = SDL_roundf(rp_clamp((at - scroll->grabbed) / travel, 0, 1) * most);
    rp_gui_fill(gui, (rp_rect){track.x + 3, track.y + top, 5, height},
                rp_faded(rp_gui_faint, grab.hovered || grab.held ? 1 : 0.5f), 2.5f);
}

void rp_gui_scroll_to(rp_gui_scroll *scroll, rp_rect view, float top, float height) {
    scroll->offset = rp_clamp(scroll->offset, top + height - view.height, top);
}

rp_rect rp_gui_dock(rp_gui *gui, rp_rect *area, rp_dock_side side, float *size) {
    static rp_rect (*const cuts[])(rp_rect *, float) = {rp_cut_left, rp_cut_right, rp_cut_bottom};
    const rp_rect whole = *area;
    const float most = (side == RP_SIDE_BOTTOM ? whole.height : whole.width) * 0.7f;
    const rp_rect panel = cuts[side](area, rp_min(*size, most)), edge = cuts[side](area, 4);
    const rp_grab grab = rp_gui_grab(gui, rp_gui_of(size), edge, SDL_BUTTON_LEFT);
    const float reaches[] = {gui->x - whole.x, whole.x + whole.width - gui->x,
                             whole.y + whole.height - gui->y};
    if (grab.moved) *size = SDL_roundf(rp_clamp(reaches[side] - 2, 80, most));
    if (grab.hovered || grab.held) rp_gui_fill(gui, edge, rp_gui_chosen, 0);
    rp_gui_fill(gui, panel, rp_gui_panel, 0);
    return panel;
}

int rp_gui_pages(rp_gui *gui, rp_rect *bar, const rp_gui_item *items, int count, int current) {
    int picked = current;
    for (int i = 0; i < count; i++) {
        rp_gui_item item = items[i];
        item.ticked = i == current;
        if (rp_gui_tool(gui, bar, item)) picked = i;
    }
    return picked;
}

// The tree of things. Only the rows in view are described.
#include "scene_view.h"

enum { INDENT = 12, SIGN = 18 };

static bool passes(const rp_scene_view *s, const rp_thing *thing) {
    char name[128];
    return !*s->outline_filter || rp_gui_matches(rp_thing_name(thing, name), s->outline_filter) ||
           rp_gui_matches(rp_thing_badge(thing).noun, s->outline_filter);
}

static int next_row(const rp_scene_view *s, const rp_thing *thing) {
    return thing->is_open || *s->outline_filter ? thing->index + 1 : thing->end;
}

static void select_range(rp_scene_view *s, rp_thing *to) {
    const int from = s->range_from->index;
    rp_scene_select_none(s);
    for (int i = SDL_min(from, to->index); i <= SDL_max(from, to->index) && i < s->things.count;
         i = next_row(s, s->things.all[i]))
        s->things.all[i]->is_selected = passes(s, s->things.all[i]) && s->things.all[i]->parent;
    s->active = to;
    rp_scene_refresh(s);
}

static void toggles(rp_scene_view *s, rp_thing *thing, rp_rect *rect, bool is_hovered) {
    rp_gui *gui = &s->editor->gui;
    const rp_rect eye = rp_cut_right(rect, SIGN), lock = rp_cut_right(rect, SIGN);
    const bool hides = rp_gui_grab(gui, rp_gui_of(&thing->is_hidden), eye, SDL_BUTTON_LEFT).pressed;
    const bool locks =
        rp_gui_grab(gui, rp_gui_of(&thing->is_locked), lock, SDL_BUTTON_LEFT).pressed;
    rp_gui_help(gui, eye, "Hides it in the editor, or shows it again.");
    rp_gui_help(
        gui, lock,
        "Locks it against picking, or unlocks it. Editing a stock scene makes a copy in the game.");
    if (is_hovered || thing->is_hidden)
        rp_gui_text(gui, eye, thing->is_hidden ? "\u2205" : "\u25CE",
                    thing->is_hidden ? rp_ui_gold : rp_gui_faint, RP_CENTERED);
    if (is_hovered || thing->is_locked)
        rp_gui_text(gui, lock, thing->is_locked ? "\u25CF" : "\u25CB",
                    thing->is_locked ? rp_ui_gold : rp_gui_faint, RP_CENTERED);
    thing->is_hidden ^= hides;
    thing->is_locked ^= locks;
    if (hides || locks) rp_scene_refresh(s);
}

static void click(rp_scene_view *s, rp_thing *thing, rp_grab grab) {
    const unsigned mods = s->editor->gui.mods;
    if (grab.twice && !mods)
        rp_viewport_frame(&s->viewport, rp_scene_selected_bounds(s));
    else if (grab.pressed && mods & RP_SHIFT && s->range_from)
        select_range(s, thing);
    // One that is selected may be the start of a drag of them all.
    else if ((grab.pressed && (!thing->is_selected || mods)) ||
             (grab.clicked && !mods && s->chosen_count > 1))
        rp_scene_click(s, thing);
}

// Returns what the mouse does to it.
static rp_grab row(rp_scene_view *s, rp_thing *thing, rp_rect whole) {
    rp_gui *gui = &s->editor->gui;
    rp_rect rect = whole;
    char name[128];
    if (thing->is_selected)
        rp_gui_fill(gui, whole, rp_faded(rp_gui_chosen, thing == s->active ? 1 : 0.65f), 2);
    rp_cut_left(&rect,
                *s->outline_filter ? 0 : rp_min((float)thing->depth * INDENT, whole.width / 2));
    const rp_rect fold = rp_cut_left(&rect, 16);
    if (thing->end > thing->index + 1 && !*s->outline_filter) {
        thing->is_open ^=
            rp_gui_grab(gui, rp_gui_of(&thing->is_open), fold, SDL_BUTTON_LEFT).pressed;
        rp_gui_fold(gui, fold, thing->is_open);
    }
    toggles(s, thing, &rect, rp_gui_hovers(gui, whole));
    const rp_grab grab = rp_gui_row(gui, rp_gui_of(thing), whole, false);
    click(s, thing, grab);
    if (!gui->drawing) return grab;
    const rp_badge badge = rp_thing_badge(thing);
    const char *fault = rp_editor_fault(s->editor, thing->entry, true);
    rp_gui_help(gui, rect,
                fault           ? fault
                : thing->parent ? badge.noun
                                : rp_document_path(thing->entry->document));
    rp_gui_text(gui, rp_cut_left(&rect, SIGN), badge.sign, badge.color, 0);
    if (!thing->parent && rp_editor_is_unsaved(s->editor, thing->entry->document))
        rp_gui_text(gui, rp_cut_right(&rect, 22), "(*)", rp_ui_gold, 0);
    rp_gui_text(gui, rect, rp_thing_name(thing, name),
                fault                                 ? rp_gui_red
                : thing->is_fixed || thing->is_unseen ? rp_gui_faint
                                                      : rp_gui_ink,
                thing->parent ? 0 : RP_BOLD);
    return grab;
}

static int count_rows(rp_scene_view *s, rp_rect area) {
    int rows = 0;
    for (int i = 0; i < s->things.count; i = next_row(s, s->things.all[i])) {
        if (s->seeks && s->things.all[i] == s->active)
            rp_gui_scroll_to(&s->outline_scroll, area, (float)rows * RP_GUI_ROW, RP_GUI_ROW);
        rows += passes(s, s->things.all[i]);
    }
    s->seeks = false;
    return rows;
}

// The arrow keys go from row to row.
static void step(rp_scene_view *s) {
    rp_gui *gui = &s->editor->gui;
    const int way = rp_gui_key(gui, SDLK_DOWN, 0) - rp_gui_key(gui, SDLK_UP, 0);
    if (!s->active) return;
    if (rp_gui_key(gui, SDLK_RIGHT, 0)) s->active->is_open = true;
    if (rp_gui_key(gui, SDLK_LEFT, 0)) s->active->is_open = false;
    rp_thing *last = NULL;
    for (int i = 0; way && i < s->things.count; i = next_row(s, s->things.all[i])) {
        rp_thing *thing = s->things.all[i];
        if (thing->is_fixed || !passes(s, thing)) continue;
        if (last && (way > 0 ? last : thing) == s->active) {
            rp_scene_click(s, way > 0 ? thing : last);
            return;
        }
        last = thing;
    }
}

void rp_scene_outline(rp_scene_view *s, rp_rect area) {
    rp_gui *gui = &s->editor->gui;
    rp_scene_chooser(s, rp_grown(rp_cut_top(&area, 30), -4, -3));
    rp_gui_filter(gui, rp_grown(rp_cut_top(&area, 28), -4, -3), s->outline_filter,
                  sizeof s->outline_filter, "Filter by name or kind");
    area = rp_grown(area, -3, -2);
    step(s);
    s->outline_scroll.content = (float)count_rows(s, area) * RP_GUI_ROW;
    rp_gui_scroller(gui, &s->outline_scroll, &area);
    const rp_rect before = rp_gui_clip(gui, area);
    rp_rect rect = {area.x, area.y - s->outline_scroll.offset, area.width, RP_GUI_ROW},
            target_rect = {0};
    rp_thing *target = NULL;
    rp_grab drag = {0};
    for (int i = 0; i < s->things.count && rect.y < area.y + area.height;
         i = next_row(s, s->things.all[i])) {
        rp_thing *thing = s->things.all[i];
        if (!passes(s, thing)) continue;
        if (rect.y > area.y - RP_GUI_ROW || gui->held == rp_gui_of(thing)) {
            const rp_grab grab = row(s, thing, rect);
            if (grab.dragging) drag = grab;
            if (rp_gui_hovers(gui, rect) && !thing->is_selected) target = thing, target_rect = rect;
        }
        rect.y += RP_GUI_ROW;
    }
    if (drag.dragging && target) rp_gui_outline(gui, target_rect, rp_gui_blue, 2);
    if (drag.released && target) rp_scene_reparent(s, target);
    rp_gui_unclip(gui, before);
}

// A move's phases and windows: what each is for, and adding and removing them.
#include "moves_view.h"

#include <stdio.h>

static void say(char *text, size_t size, const char *first, const char *second) {
    const size_t used = strlen(text);
    SDL_snprintf(text + used, size - used, "%s%s%s", used ? ", " : "", first, second ? second : "");
}

static rp_color color_of(const rp_window_def *window) {
    static const struct {
        const char *tag;
        rp_color color;
    } tags[] = {{"invulnerable", {0.96f, 0.96f, 0.96f, 1}}, {"armoured", {1, 0.58f, 0.2f, 1}},
                {"parrying", {0.72f, 0.48f, 0.96f, 1}},     {"guarding", {0.72f, 0.48f, 0.96f, 1}},
                {"cancels", {0.98f, 0.82f, 0.25f, 1}},      {"free", {0.55f, 0.85f, 0.4f, 1}}};
    if (window->hit.shape || window->action.spawn.character) return (rp_color){1, 0.36f, 0.48f, 1};
    for (int t = 0; t < RP_COUNT(tags); t++)
        for (int i = 0; i < window->tags.count; i++)
            if (!strcmp(window->tags.items[i], tags[t].tag)) return tags[t].color;
    if (window->links.count) return (rp_color){0.98f, 0.82f, 0.25f, 1};
    if (window->turn > 0 || window->anchor.gap > 0) return (rp_color){0.42f, 0.68f, 0.9f, 1};
    return (rp_color){0.56f, 0.6f, 0.68f, 1};
}

rp_color rp_describe_window(const rp_window_def *window, char *text, size_t size) {
    const rp_action_def *action = &window->action;
    *text = 0;
    if (window->hit.shape) say(text, size, "hit with ", window->hit.shape);
    if (action->spawn.character) say(text, size, "spawn ", action->spawn.character);
    for (int i = 0; i < window->tags.count; i++) say(text, size, window->tags.items[i], NULL);
    for (int i = 0; i < window->links.count; i++) {
        const rp_link_def *link = &window->links.items[i];
        say(text, size, link->on ? "on " : "to ", link->on ? link->on : link->action.go);
    }
    if (window->turn > 0) say(text, size, "turn", NULL);
    if (window->anchor.gap > 0) say(text, size, "close in", NULL);
    if (window->anchor.left || window->anchor.up || window->anchor.ahead)
        say(text, size, "make for a goal", NULL);
    if (rp_length(action->launch) > 0) say(text, size, "launch", NULL);
    if (action->cue) say(text, size, "cue ", action->cue);
    if (action->go) say(text, size, "go ", action->go);
    if (action->give.count) say(text, size, "give ", action->give.items[0]);
    if (action->change.count) say(text, size, "change ", action->change.items[0].name);
    if (!*text) say(text, size, "window", NULL);
    return color_of(window);
}

enum { LAST_GROUP = 7 };
enum { HIT, NEW_HITBOX, CANCEL, INVULNERABLE, ARMOUR, FREE, EMPTY, PHASE };

static const rp_gui_item additions[] = {
    [HIT] = {"Hit", .help = "With the fighter's first hitbox."},
    [NEW_HITBOX] = {"Hit with a new hitbox", .help = "Then click on a bone to fix it there."},
    [CANCEL] = {"Cancel", .help = "From here to the end."},
    [INVULNERABLE] = {.label = "Invulnerability"},
    [ARMOUR] = {.label = "Armour"},
    [FREE] = {"Free to act", .help = "From here to the end."},
    [EMPTY] = {.label = "Empty window"},
    [PHASE] = {"Split the phase here", .parted = true},
};

static json_t *new_hit(rp_editor *editor, rp_moves_view *view, bool is_new_shape) {
    const rp_character *character = rp_moves_character(editor, view);
    view->edits_hitbox = is_new_shape || character->def.shapes.count == 0;
    if (view->edits_hitbox) rp_fitting_add(editor, &view->hitbox, character, view->list.name);
    json_t *hit =
        json_pack("{s:s, s:{s:i}, s:i}", "shape",
                  view->edits_hitbox ? view->hitbox.name : character->def.shapes.items->name,
                  "damage", "health", 10, "stop", 3);
    // In a group of its own, it can land on one whom the others have hit.
    const rp_move_def *move = rp_moves_def(editor, view);
    int group = 0;
    for (int i = 0; i < move->windows.count; i++)
        if (move->windows.items[i].hit.shape)
            group = SDL_max(group, move->windows.items[i].hit.group + 1);
    if (group > 0) json_object_set_new(hit, "group", json_integer(SDL_min(group, LAST_GROUP)));
    return hit;
}

static void add_window(rp_editor *editor, rp_moves_view *view, int kind, float at) {
    static const char *const tags[PHASE] = {[CANCEL] = "cancels",
                                            [INVULNERABLE] = "invulnerable",
                                            [ARMOUR] = "armoured",
                                            [FREE] = "free"};
    const json_t *move = rp_topic_merged(editor, &view->topic);
    const rp_timing *timing = &view->take.timing;
    const float to = at + (kind <= NEW_HITBOX ? 4.0f : 10.0f);
    rp_editor_step(editor, "Add a window");
    json_t *window = json_pack("{s:o}", "from", rp_moment_at(move, timing, at));
    if (kind != CANCEL && kind != FREE && to < timing->ticks)
        json_object_set_new(window, "to", rp_moment_at(move, timing, to));
    if (tags[kind]) json_object_set_new(window, "tags", json_pack("[s]", tags[kind]));
    if (kind <= NEW_HITBOX)
        json_object_set_new(window, "hit", new_hit(editor, view, kind == NEW_HITBOX));
    rp_topic_append(editor, &view->topic, "/windows", window);
    rp_moves_select(view, RP_PART_WINDOW, timing->window_count);
    view->lane_scroll.offset = 1e6f;
}

// The two halves play just as the whole did.
static void split_phase(rp_editor *editor, rp_moves_view *view, float at) {
    const rp_timing *timing = &view->take.timing;
    const rp_move_def *def = rp_moves_def(editor, view);
    int index = timing->phase_count - 1;
    while (index > 0 && timing->phases[index].span.from > at) index--;
    const rp_tick_span span = timing->phases[index].span, part = timing->phases[index].clip_span;
    const bool loops = def->phases.count ? def->phases.items[index].loop
                                         : def->gaits.count || def->drive == RP_DRIVE_STICK;
    if (at < span.from + 1 || loops) {
        rp_editor_say(editor, "Put the playhead inside a phase that does not loop.");
        return;
    }
    char name[32];
    json_t *taken = json_object();
    for (int i = 0; i < def->phases.count; i++)
        if (def->phases.items[i].name)
            json_object_set(taken, def->phases.items[i].name, json_true());
    rp_fresh_name(name, sizeof name, taken, "phase");
    json_decref(taken);
    rp_editor_step(editor, "Split a phase");
    if (def->phases.count == 0) rp_topic_set(editor, &view->topic, "/phases", json_pack("[{}]"));
    rp_entry *list = rp_topic_take(editor, &view->topic, 0, "/phases", NULL);
    rp_entry *first = rp_entry_at(list, index);
    if (!first) return;
    const float share = (at - span.from) / (span.to - span.from);
    rp_entry *second = rp_entry_insert(
        list, first->next, json_pack("{s:s, s:f}", "name", name, "ticks", rp_tidy(span.to - at)));
    if (rp_entry_get(first, "speed"))
        rp_entry_copy(second, NULL, "speed", rp_entry_get(first, "speed"));
    rp_entry_put(first, "ticks", json_real(rp_tidy(at - span.from)));
    if (timing->phases[index].clip && part.to > 0) {
        rp_entry_put(first, "clip_to", json_real(rp_tidy(rp_mix(part.from, part.to, share))));
        rp_entry_put(second, "clip_to", json_real(rp_tidy(part.to)));
    }
    rp_moves_select(view, RP_PART_PHASE, index + 1);
}

void rp_moves_part_tools(rp_editor *editor, rp_moves_view *view, rp_rect *bar) {
    rp_gui *gui = &editor->gui;
    const rp_gui_id id = rp_gui_of(&view->part);
    const rp_rect anchor = {bar->x + 11, bar->y, 100, bar->height};
    if (rp_gui_tool(gui, bar,
                    (rp_gui_item){"Add\u2026", SDLK_a, RP_CTRL,
                                  "A window or a phase, at the playhead.",
                                  .off = editor->game != editor->sound, .parted = true}))
        rp_gui_pop(gui, id, anchor, additions, RP_COUNT(additions), true);
    const int kind = rp_gui_picked(gui, id);
    const float at = (float)rp_floor(
        rp_min(view->take.ticks[view->tick].at, rp_max(view->take.timing.ticks - 1, 0)));
    if (kind == PHASE) split_phase(editor, view, at);
    if (kind >= 0 && kind < PHASE) add_window(editor, view, kind, at);

    if (!rp_gui_tool(gui, bar,
                     (rp_gui_item){"Delete", SDLK_DELETE,
                                   .help = "The phase or window that is picked.",
                                   .off = view->part == RP_PART_MOVE}))
        return;
    char pointer[32];
    snprintf(pointer, sizeof pointer, "/%s/%d", view->part == RP_PART_PHASE ? "phases" : "windows",
             view->index);
    if (!rp_pointer_get(rp_topic_merged(editor, &view->topic), pointer)) return;
    rp_editor_step(editor, view->part == RP_PART_PHASE ? "Delete a phase" : "Delete a window");
    rp_topic_remove(editor, &view->topic, pointer);
    rp_moves_select(view, RP_PART_MOVE, 0);
}

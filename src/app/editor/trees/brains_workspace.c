// A brain as a tree, beside a fight in which it plays; the branch that is running is lit.
#include "branches.h"
#include "editor/preview/puppet.h"

#include <riposte/mind.h>

enum { BOUT_TICKS = 1800, LYING_TICKS = 120 };

static const char *const sections[] = {"brains", NULL};

typedef struct workspace {
    rp_definition_list list;
    rp_properties panel;
    rp_branches tree;
    float list_width, panel_width, picture_height;
    rp_gui_id stamp; // of what the bout began with
    rp_sparring sparring;
    int ticks_left;
    bool plays, opponent_fights;
    rp_mind_view mind;
    const rp_rules *rules;
    rp_puppet puppet;
    rp_viewport viewport;
} workspace;

static void say(rp_branch_look *look, const char *before, const json_t *value) {
    char text[256] = "";
    if (!value) return;
    if (json_is_number(value)) SDL_snprintf(text, sizeof text, "%g", json_number_value(value));
    rp_join_texts(text, sizeof text, value, ", ");
    const size_t used = strlen(look->detail);
    SDL_snprintf(look->detail + used, sizeof look->detail - used, "%s%s%s",
                 used ? "  \u00B7  " : "", before, text);
}

static void describe(const json_t *choice, const char *key, rp_branch_look *look, void *context) {
    static const char *const words[][2] = {
        {"extends", "extends "}, {"use", "uses "}, {"press", "press "}, {"hold", "hold "},
        {"to", "go to "},        {"if", "if "},    {"until", "until "}, {"score", "score "}};
    const workspace *w = context;
    const char *name = key ? key : rp_json_text_or(choice, "name", "(choice)");
    SDL_utf8strlcpy(look->name, name, sizeof look->name);
    if (json_is_true(json_object_get(choice, "urgent"))) say(look, "urgent", json_null());
    for (int i = 0; i < RP_COUNT(words); i++)
        say(look, words[i][1], json_object_get(choice, words[i][0]));
    for (int i = 0; i < w->mind.depth; i++)
        look->is_lit |= !strcmp(name, rp_rules_name(w->rules, RP_NAME_CHOICE, w->mind.branch[i]));
    look->is_idle = !look->is_lit && json_object_get(choice, "name");
}

static const rp_tree_kind kind = {
    sections,
    (const char *const[]){"first", "choices", "sequence", "links", NULL},
    "choices",
    true,
    false,
    describe,
    (const char *const[]){
        "Wait", "{'name': 'wait', 'ticks': 30}", "Move",
        "{'name': 'move', 'stick': [0, 1], 'ticks': 40}", "Press a button",
        "{'name': 'attack', 'if': ['gap < 1.5'], 'press': ['light']}", "The first that can start",
        "{'name': 'first of', 'first': [{'name': 'wait', 'ticks': 30}]}", "One, by its odds",
        "{'name': 'one of', 'choices': [{'name': 'wait', 'ticks': 30}]}", "Each in order",
        "{'name': 'in order', 'sequence': [{'name': 'wait', 'ticks': 30}]}", NULL}};

// The first character that has the brain, or else the scene's player.
static int find_body(rp_editor *editor, const char *brain) {
    for (int i = 0; i < editor->sound->data.characters.count; i++) {
        const char *own = editor->sound->data.characters.items[i].def.brain;
        if (own && !strcmp(own, brain)) return i;
    }
    return rp_editor_hero(editor);
}

static void fight(rp_editor *editor, workspace *w) {
    rp_sparring *sparring = &w->sparring;
    const int brain = rp_editor_find(editor, RP_NAME_BRAIN, w->list.name);
    const rp_gui_id stamp = rp_gui_nth(rp_gui_nth(0, editor->loads), brain);
    if (stamp != w->stamp || w->ticks_left <= 0) {
        const int body = brain == RP_NO_NAME ? RP_NO_NAME : find_body(editor, w->list.name);
        w->stamp = stamp;
        w->ticks_left = BOUT_TICKS;
        // The brain is the opponent's, so that it is not taken for a player.
        if (rp_sparring_begin(sparring, editor->sound,
                              (rp_sparring_def){body == RP_NO_NAME ? body : rp_editor_hero(editor),
                                                RP_NO_NAME, body, .distance = 4}))
            rp_world_obey(sparring->world,
                          &(rp_order){RP_ORDER_BRAIN, sparring->actors[1], .index = brain});
    }
    if (w->plays) sparring->owed += editor->gui.seconds * RP_TICK_RATE;
    if (w->plays) rp_editor_animate(editor);
    for (; rp_sparring_is_due(sparring); w->ticks_left--) {
        rp_sparring_tick(sparring, w->opponent_fights ? NULL : &(rp_command){0}, NULL, NULL);
        if (sparring->views.items[0].dead || sparring->views.items[1].dead)
            w->ticks_left = SDL_min(w->ticks_left, LYING_TICKS);
    }
    w->mind = (rp_mind_view){0};
    w->rules = editor->sound ? editor->sound->rules : NULL;
    if (sparring->world) rp_actor_mind(sparring->world, sparring->actors[1], &w->mind);
}

static void picture(rp_editor *editor, workspace *w, rp_rect area) {
    rp_gui *gui = &editor->gui;
    rp_rect bar = rp_cut_top(&area, 28);
    w->plays ^= rp_gui_tool(gui, &bar,
                            (rp_gui_item){"\u25B6 Fight", SDLK_SPACE, .ticked = w->plays,
                                          .help = "The brain plays for the red side."});
    if (rp_gui_tool(gui, &bar, (rp_gui_item){"Again", .key = SDLK_HOME})) w->ticks_left = 0;
    w->opponent_fights ^= rp_gui_tool(
        gui, &bar, (rp_gui_item){"Blue fights back", .ticked = w->opponent_fights, .parted = true});
    char branch[512] = "";
    for (int i = 0; i < w->mind.depth; i++) {
        const char *name = rp_rules_name(w->rules, RP_NAME_CHOICE, w->mind.branch[i]);
        if (*branch && *name) SDL_strlcat(branch, " \u203A ", sizeof branch);
        SDL_strlcat(branch, name, sizeof branch);
    }
    rp_gui_text(gui, rp_grown(bar, -8, 0), branch, rp_gui_green, RP_RIGHT);
    if (!w->sparring.world) {
        rp_studio_excuse(editor, area, "There is nobody to play it.");
        return;
    }
    const rp_view *views = w->sparring.views.items;
    const rp_vec3 middle = rp_lerp(views[0].position, views[1].position, 0.5f);
    w->viewport.pivot =
        rp_lerp(w->viewport.pivot, rp_vec(middle.x, 0.9f, middle.z), rp_min(4 * gui->seconds, 1));
    rp_viewport_steer(editor, &w->viewport, area);
    rp_puppet_list_all(editor, &w->puppet, &w->sparring.views, w->sparring.owed);
    rp_studio_render(editor, &w->viewport);
}

static void begin(rp_editor *editor, workspace *w) {
    w->list_width = 150;
    w->panel_width = rp_inspector_width(editor);
    w->picture_height = 230;
    w->viewport =
        (rp_viewport){.pivot = {0, 0.9f, 2}, .yaw = -1.4f, .pitch = 0.25f, .distance = 3.6f};
}

static void run(rp_editor *editor, void *state, rp_rect area) {
    workspace *w = state;
    rp_gui *gui = &editor->gui;
    if (w->list_width == 0) begin(editor, w);
    const rp_rect panel = rp_gui_dock(gui, &area, RP_SIDE_RIGHT, &w->panel_width);
    const rp_topic topic = rp_definition_list_run(
        editor, &w->list, sections, rp_gui_dock(gui, &area, RP_SIDE_LEFT, &w->list_width));
    fight(editor, w);
    picture(editor, w, rp_gui_dock(gui, &area, RP_SIDE_BOTTOM, &w->picture_height));
    rp_gui_fill(gui, area, rp_gui_panel, 0);
    rp_branches_run(editor, &w->tree, &kind, &topic, w, area);
    char pointer[RP_POINTER_SIZE];
    rp_branches_picked(&w->tree, pointer);
    const json_t *choice = rp_pointer_get(rp_topic_merged(editor, &topic), pointer);
    if (rp_inspect(editor, &w->panel,
                   (rp_inspection){topic, w->list.name, pointer,
                                   .part = rp_json_text_or(choice, "name", "choice")},
                   panel))
        *w->tree.pointer = 0;
}

static bool reveal(void *state, rp_entry *entry) {
    workspace *w = state;
    return rp_branches_reveal(&w->tree, &kind, &w->list, &w->panel, entry);
}

static void close_workspace(void *state) {
    workspace *w = state;
    rp_free(w->sparring.world);
    rp_free(w->puppet.pose);
}

const rp_workspace rp_brains_workspace = {
    .name = "Brains",
    .size = sizeof(workspace),
    .run = run,
    .close = close_workspace,
    .reveal = reveal,
};

// Reads a game's scenarios, and resolves every name in them before any is run.
#include "scenarios.h"
#include "def_checks.h"

#include "files.h"
#include "reader.h"
#include "tables.h"

#include <string.h>

#define SPACING 1.5f // metres between those who are given no position

typedef struct checker {
    rp_game *game;
    rp_scenario *scenario;
    const char *part; // of the scenario: "steps[2]"
} checker;

static void fault(const checker *c, const char *key, const char *cause) {
    rp_bundle *bundle = c->game->bundle;
    const char *place = rp_bundle_format(bundle, "scenarios.%s%s%s%s%s", c->scenario->name,
                                         *c->part ? "." : "", c->part, *key ? "." : "", key);
    rp_bundle_fault(bundle, RP_ERROR_INVALID, c->scenario->file, place, "%s", cause);
}

static int unknown(const checker *c, const char *key, const char *noun, rp_suggestion *meant) {
    fault(c, key,
          rp_bundle_format(c->game->bundle, "no %s \"%s\"%s", noun, meant->given,
                           rp_suggestion_text(meant)));
    return RP_NO_NAME;
}

static int resolve(const checker *c, const char *key, rp_name_kind kind, const char *name) {
    rp_error error;
    const int index = rp_rules_resolve(c->game->rules, kind, name, &error);
    if (index == RP_NO_NAME && name) fault(c, key, error.message);
    return index;
}

static void override(rp_cast_member *member, const rp_cast_member *own) {
    if (own->character) member->character = own->character;
    if (own->brain) member->brain = own->brain;
    if (own->position.x != RP_UNSET) member->position = own->position;
    if (own->yaw != RP_UNSET) member->yaw = own->yaw;
    if (own->team != RP_UNSET) member->team = own->team;
}

static int find_member(rp_cast cast, const char *name) {
    for (int i = 0; i < cast.count; i++)
        if (!strcmp(cast.items[i].name, name)) return i;
    return RP_NO_NAME;
}

// Both are in the order of their names, and so is the result.
static rp_cast merge_casts(rp_bundle *bundle, rp_cast shared, rp_cast own) {
    rp_cast cast = {0};
    for (int s = 0, o = 0; s < shared.count || o < own.count;) {
        const int order = s == shared.count ? 1
                          : o == own.count  ? -1
                                            : strcmp(shared.items[s].name, own.items[o].name);
        rp_cast_member member = order <= 0 ? shared.items[s++] : own.items[o];
        if (order >= 0) override(&member, &own.items[o++]);
        RP_APPEND(bundle, cast, &member);
    }
    return cast;
}

static void complete_cast(checker *c) {
    rp_cast_member *cast = (rp_cast_member *)c->scenario->cast.items;
    for (int i = 0; i < c->scenario->cast.count; i++) {
        rp_cast_member *member = &cast[i];
        c->part = rp_bundle_format(c->game->bundle, "cast.%s", member->name);
        if (!member->character) member->character = member->name;
        resolve(c, "character", RP_NAME_CHARACTER, member->character);
        resolve(c, "brain", RP_NAME_BRAIN, member->brain);
        if (member->position.x == RP_UNSET)
            member->position =
                rp_add(i ? cast[0].position : rp_vec(0, 0, 0), rp_vec(0, 0, SPACING * (float)i));
        if (member->yaw == RP_UNSET)
            member->yaw =
                i ? rp_yaw_of(rp_sub(cast[0].position, member->position)) / RP_DEGREES : 0;
        if (member->team == RP_UNSET) member->team = i > 0;
    }
}

static int resolve_member(const checker *c, const char *key, const char *name, int fallback) {
    const rp_cast cast = c->scenario->cast;
    const int index = name ? find_member(cast, name) : fallback;
    if (!name || index != RP_NO_NAME) return index;
    rp_suggestion meant = {.given = name};
    for (int i = 0; i < cast.count; i++) rp_suggestion_offer(&meant, cast.items[i].name);
    return unknown(c, key, "cast member", &meant);
}

static void put_player_first(const checker *c) {
    const rp_cast cast = c->scenario->cast;
    const int place = resolve_member(c, "player", c->scenario->player,
                                     cast.count == 1 ? 0 : find_member(cast, "hero"));
    if (place == RP_NO_NAME && !c->scenario->player)
        fault(c, "player", "is missing, and none of the cast is called \"hero\"");
    if (place == RP_NO_NAME) return;
    rp_cast_member *members = (rp_cast_member *)cast.items, player = members[place];
    memmove(members + 1, members, (size_t)place * sizeof player);
    members[0] = player;
}

static uint16_t resolve_buttons(const checker *c, const char *key, rp_names names) {
    uint16_t buttons = 0;
    for (int i = 0; i < names.count; i++) {
        const int button = resolve(c, key, RP_NAME_BUTTON, names.items[i]);
        if (button != RP_NO_NAME) buttons |= (uint16_t)(1 << button);
    }
    return buttons;
}

// Effects come first, since they may raise a stat's maximum or change a move's clips.
static void list_orders(const checker *c, rp_scenario_step *step) {
#define ORDER(...) RP_APPEND(c->game->bundle, step->orders, (&(rp_order){__VA_ARGS__}))
    for (int i = 0; i < step->give.count; i++)
        ORDER(.kind = RP_ORDER_GIVE,
              .index = resolve(c, "give", RP_NAME_EFFECT, step->give.items[i]));
    for (int i = 0; i < step->set.count; i++)
        ORDER(.kind = RP_ORDER_SET_STAT, .value = step->set.items[i].value,
              .index = resolve(c, "set", RP_NAME_STAT, step->set.items[i].name));
    if (step->place.x != RP_UNSET) ORDER(.kind = RP_ORDER_PLACE, .vector = step->place);
    if (step->go) ORDER(.kind = RP_ORDER_MOVE, .index = resolve(c, "go", RP_NAME_MOVE, step->go));
    if (rp_length(step->impulse) > 0) ORDER(.kind = RP_ORDER_IMPULSE, .vector = step->impulse);
#undef ORDER
}

static void resolve_count(const checker *c, rp_count *count) {
    static const struct {
        const char *word;
        rp_event_kind kind;
        rp_name_kind subject;
    } sorts[] = {
        {"struck", RP_EVENT_HIT, RP_NAME_CUE},      {"hit", RP_EVENT_HIT, RP_NAME_CUE},
        {"wall", RP_EVENT_WALL, RP_NAME_CUE},       {"cue", RP_EVENT_CUE, RP_NAME_CUE},
        {"cue_end", RP_EVENT_CUE_END, RP_NAME_CUE}, {"move", RP_EVENT_MOVE, RP_NAME_MOVE},
        {"input", RP_EVENT_INPUT, RP_NAME_SIGNAL},  {"spawn", RP_EVENT_SPAWN, RP_NAME_CHARACTER},
    };
    const char *dot = strchr(count->name, '.');
    rp_suggestion meant = {.given = rp_bundle_format(c->game->bundle, "%.*s",
                                                     (int)strcspn(count->name, "."), count->name)};
    for (int i = 0; i < RP_COUNT(sorts); i++) {
        rp_suggestion_offer(&meant, sorts[i].word);
        if (strcmp(meant.given, sorts[i].word) != 0) continue;
        count->kind = sorts[i].kind;
        count->as_victim = i == 0;
        count->subject = resolve(c, "count", sorts[i].subject, dot ? dot + 1 : NULL);
        return;
    }
    unknown(c, "count", "kind of event", &meant);
}

static void check_tests(const checker *c, const char *key, rp_condition tests) {
    rp_error error;
    for (int i = 0; i < tests.count; i++)
        if (!rp_rules_check_formula(c->game->rules, tests.items[i], &error))
            fault(c, key, error.message);
}

static void time_step(const checker *c, rp_scenario_step *step) {
    if (step->at != RP_UNSET && (step->from != RP_UNSET || step->to != RP_UNSET))
        fault(c, "at", "give either \"at\", or \"from\" and \"to\"");
    step->lasts = step->to == RP_UNSET;
    if (step->at != RP_UNSET) step->from = step->at;
    if (step->from == RP_UNSET) step->from = 0;
    if (step->lasts) step->to = step->at != RP_UNSET ? step->at + 1 : c->scenario->ticks;
    if (step->from >= c->scenario->ticks || step->to > c->scenario->ticks)
        fault(c, "", "goes past the scenario's \"ticks\"");
    else if (step->to <= step->from)
        fault(c, "to", "must be after \"from\"; for one tick, write \"at\"");
}

static void complete_step(const checker *c, rp_scenario_step *step) {
    time_step(c, step);
    step->actor = resolve_member(c, "who", step->who, 0);
    step->other_actor = resolve_member(c, "other", step->other,
                                       c->scenario->cast.count < 2 ? RP_NO_NAME : step->actor == 0);
    step->pressed = resolve_buttons(c, "press", step->press);
    step->held = resolve_buttons(c, "hold", step->hold);
    step->released = resolve_buttons(c, "release", step->release);
    if ((step->pressed | step->held || step->stick[0] != RP_UNSET) && step->actor != RP_NO_NAME &&
        c->scenario->cast.items[step->actor].brain)
        fault(c, "", "its actor has a brain, which has the stick and the buttons");
    list_orders(c, step);
    check_tests(c, "expect", step->expect);
    check_tests(c, "sometime", step->sometime);
    for (int i = 0; i < step->count.count; i++) resolve_count(c, (rp_count *)&step->count.items[i]);
}

static int ticks_named(const rp_scenario *scenario) {
    int ticks = 1;
    for (int i = 0; i < scenario->steps.count; i++) {
        const rp_scenario_step *step = &scenario->steps.items[i];
        const int ends[] = {step->at + 1, step->from + 1, step->to};
        for (int e = 0; e < RP_COUNT(ends); e++)
            if (ends[e] > ticks) ticks = ends[e];
    }
    return ticks;
}

static void complete(checker *c) {
    rp_scenario *scenario = c->scenario;
    if (scenario->cast.count == 0) {
        fault(c, "cast", "is missing, both here and at the top of the file");
        return;
    }
    const char *scene = scenario->scene;
    if (scene && !rp_file_exists(rp_bundle_format(c->game->bundle, "scenes/%s.json", scene))) {
        rp_suggestion meant = {.given = scene};
        const rp_names known = rp_game_scenes(c->game);
        for (int i = 0; i < known.count; i++) rp_suggestion_offer(&meant, known.items[i]);
        unknown(c, "scene", "scene", &meant);
    }
    if (scenario->ticks == 0) scenario->ticks = ticks_named(scenario);
    int tests = 0;
    for (int i = 0; i < scenario->steps.count; i++) {
        const rp_scenario_step *step = &scenario->steps.items[i];
        tests += step->expect.count + step->sometime.count + step->count.count;
    }
    if (tests == 0)
        fault(c, "steps", "test nothing: give one an \"expect\", a \"sometime\" or a \"count\"");
    put_player_first(c);
    complete_cast(c);
    for (int i = 0; i < scenario->steps.count; i++) {
        c->part = rp_bundle_format(c->game->bundle, "steps[%d]", i);
        complete_step(c, (rp_scenario_step *)&scenario->steps.items[i]);
    }
}

rp_scenarios rp_game_read_tests(rp_game *game) {
    rp_bundle *bundle = game->bundle;
    const rp_names paths = rp_bundle_list(bundle, "tests");
    rp_scenarios all = {0};
    for (int f = 0; f < paths.count; f++) {
        json_t *root = rp_bundle_read(bundle, paths.items[f]);
        if (!root) continue;
        rp_test_file file = {0};
        rp_read_object(&(rp_reader){.bundle = bundle, .file = paths.items[f]}, &rp_test_file_table,
                       root, &file);
        json_decref(root);
        for (int i = 0; i < file.scenarios.count; i++) {
            rp_scenario scenario = file.scenarios.items[i];
            scenario.file = paths.items[f];
            scenario.cast = merge_casts(bundle, file.cast, scenario.cast);
            if (!scenario.scene) scenario.scene = file.scene;
            if (!scenario.player) scenario.player = file.player;
            complete(&(checker){game, &scenario, ""});
            RP_APPEND(bundle, all, &scenario);
        }
    }
    return all;
}

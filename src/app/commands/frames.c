// Prints each character's frame data.
#include "frames.h"
#include "move_facts.h"

#include "setup_options.h"

#include <math.h>
#include <stdio.h>

static json_t *number_if(bool known, int number) {
    return known ? json_integer(number) : json_null();
}

static json_t *hundredths(float value) {
    return json_real(round(value * 100.0) / 100);
}

static json_t *describe(const rp_frames_def *def, const rp_frames *f) {
    const rp_rules *rules = def->rules;
    return json_pack(
        "{s:s, s:s, s:s?, s:o, s:i, s:o, s:o, s:o, s:o, s:o, s:o, s:i}", "character",
        rp_rules_name(rules, RP_NAME_CHARACTER, def->character), "move",
        rp_rules_name(rules, RP_NAME_MOVE, def->move), "stance",
        f->stance == RP_NO_NAME ? NULL : rp_rules_name(rules, RP_NAME_EFFECT, f->stance), "startup",
        number_if(f->startup >= 0, f->startup), "active", f->active, "recovery",
        number_if(f->recovery >= 0, f->recovery), "cancel", number_if(f->cancel >= 0, f->cancel),
        "on_hit", number_if(f->on_hit.settled, f->on_hit.advantage), "on_block",
        number_if(f->on_block.settled, f->on_block.advantage), "reach",
        f->reach > 0 ? hundredths(f->reach) : json_null(), "damage", hundredths(f->on_hit.damage),
        "hits", f->on_hit.hits);
}

static bool measure_character(rp_frames_def def, json_t *attacks, rp_error *error) {
    for (def.move = 0; def.move < rp_rules_count(def.rules, RP_NAME_MOVE); def.move++) {
        if (!rp_rules_is_attack(def.rules, def.move) ||
            !rp_rules_can_reach(def.rules, def.character, def.move))
            continue;
        rp_frames frames;
        if (!rp_frames_measure(&def, &frames, error)) return false;
        json_array_append_new(attacks, describe(&def, &frames));
    }
    return true;
}

// Without a hero it passes over what has no body: an arrow is measured by the move that shoots it.
static bool measure_game(const rp_run_def *setup, const rp_game *game, rp_frames_def *def,
                         json_t *attacks, rp_error *error) {
    const int hero = rp_rules_find(game->rules, RP_NAME_CHARACTER, setup->setup.hero);
    for (def->character = 0; def->character < game->data.characters.count; def->character++) {
        const bool has_body = game->data.characters.items[def->character].def.body.radius > 0;
        if (hero == RP_NO_NAME ? !has_body : def->character != hero) continue;
        if (!measure_character(*def, attacks, error)) return false;
    }
    return true;
}

static void print_cell(const json_t *attack, const char *key, const char *format) {
    const json_t *value = json_object_get(attack, key);
    char text[32] = "-";
    if (!json_is_null(value)) snprintf(text, sizeof text, format, json_number_value(value));
    printf(" %8s", text);
}

static void print_table(const json_t *attacks, const char *dummy) {
    static const struct {
        const char *key, *title, *format;
    } columns[] = {
        {"startup", "start-up", "%.0f"},  {"active", "active", "%.0f"},
        {"recovery", "recovery", "%.0f"}, {"cancel", "cancel", "%.0f"},
        {"on_hit", "on hit", "%+.0f"},    {"on_block", "on block", "%+.0f"},
        {"reach", "reach", "%.2f"},       {"damage", "damage", "%g"},
    };
    const json_t *last = NULL;
    for (size_t i = 0; i < json_array_size(attacks); i++) {
        const json_t *attack = json_array_get(attacks, i);
        const json_t *character = json_object_get(attack, "character");
        if (!json_equal(character, last)) {
            printf("%-24s", json_string_value(character));
            for (int c = 0; c < RP_COUNT(columns); c++) printf(" %8s", columns[c].title);
            puts("");
        }
        last = character;
        printf("  %-22s", json_string_value(json_object_get(attack, "move")));
        for (int c = 0; c < RP_COUNT(columns); c++)
            print_cell(attack, columns[c].key, columns[c].format);
        const char *stance = json_string_value(json_object_get(attack, "stance"));
        const bool lands = json_integer_value(json_object_get(attack, "hits")) > 0;
        printf("%s%s%s\n", stance ? "  with " : "", stance ? stance : "",
               lands ? "" : "  never lands");
    }
    if (last)
        printf("In ticks and metres, against \"%s\".\n", dummy);
    else
        puts("no attacks");
}

static int report(const rp_run_def *setup, const rp_game *game, const char *dummy, bool json) {
    rp_error error;
    rp_frames_def def = {.rules = game->rules, .hooks = game->hooks};
    def.dummy = dummy ? rp_game_find_character(game, dummy, &error) : rp_frames_dummy(game->rules);
    if (dummy && def.dummy == RP_NO_NAME) {
        rp_fail_in(&error, "--dummy");
        return rp_report_error(&error);
    }
    dummy = rp_rules_name(game->rules, RP_NAME_CHARACTER, def.dummy);
    json_t *attacks = json_array();
    int status = RP_EXIT_OK;
    if (!measure_game(setup, game, &def, attacks, &error))
        status = rp_report_error(&error);
    else if (json)
        status = rp_report_json(json_pack("{s:s, s:O}", "dummy", dummy, "attacks", attacks));
    else
        print_table(attacks, dummy);
    json_decref(attacks);
    return status;
}

int rp_frames_command(rp_call *call) {
    rp_run_def def = {0};
    rp_text_list assets = {0};
    const char *dummy = NULL;
    bool json = false;
    const rp_option options[] = {
        RP_GAME_OPTION(def.setup.game),
        RP_ASSETS_OPTION(assets),
        {"--hero", "NAME", "measures this character alone", .text = &def.setup.hero},
        {"--dummy", "NAME", "whom it hits; by default, the first who can block", .text = &dummy},
        RP_JSON_OPTION(json),
    };
    if (!rp_options_parse(call, options, RP_COUNT(options))) return call->status;
    def.setup.assets = rp_folder_names(&assets);
    rp_error error;
    rp_run *run = rp_run_create(&def, &error);
    const int status = run ? report(&def, rp_run_game(run), dummy, json) : rp_report_error(&error);
    rp_run_close(run, NULL);
    return status;
}

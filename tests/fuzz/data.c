// Targets for what people type: a game's data, a scene, either in the editor, and a script.
#include "fuzz.h"

#include "data/tables.h"
#include "document.h"
#include "drafts.h"
#include "json_text.h"
#include "name_check.h"

#include <string.h>

enum { CAST = 4, TICKS = 40, LARGEST_CROWD = 200 };

static rp_run *run; // keeps the doll on its shelf

static void seed_merged(const char *first, const char *second) {
    json_t *game = json_object();
    fuzz_merge(game, first);
    if (strstr(first, "proving")) fuzz_merge(game, "tests/proving_ground/characters/fighter.json");
    if (strstr(second, "/moves.")) fuzz_merge(game, "tests/proving_ground/characters/bodies.json");
    fuzz_merge(game, second);
    fuzz_seed_json(game);
    json_decref(game);
}

static void prepare_game(void) {
    static const char *const mechanisms[] = {"being_hit", "bodies", "input",
                                             "moves",     "pairs",  "stats"};
    fuzz_mount(false);
    run = fuzz_run(NULL, NULL);
    fuzz_seed_file(FUZZ_GAME "/game.json");
    for (int i = 0; i < RP_COUNT(mechanisms); i++) {
        char path[RP_PATH_SIZE];
        snprintf(path, sizeof path, "tests/proving_ground/characters/%s.json", mechanisms[i]);
        seed_merged("tests/proving_ground/game.json", path);
    }
    seed_merged("tests/fuzz/game/game.json", "data/templates/ui/scripts.json");
    json_t *stock = fuzz_stock_game();
    fuzz_seed_json(stock);
    json_decref(stock);
}

// Its last few characters stand face to face. Half mash the buttons, and half have their brains.
static void brawl(const rp_game *game) {
    const rp_world_def def = {.rules = game->rules,
                              .level = run->stage->level,
                              .navmesh = run->stage->navmesh,
                              .anchors = run->stage->anchors,
                              .max_actors = 3 * CAST};
    rp_world *world = rp_world_create(&def, NULL, NULL);
    const int count = game->data.characters.count;
    rp_actor_command commands[CAST];
    for (int i = 0; world && i < CAST; i++)
        commands[i].actor =
            rp_actor_create(world, &(rp_actor_def){count ? count - 1 - i % count : 0,
                                                   {i < 2 ? 0 : 0.9f, 0, (float)(i % 2)},
                                                   (float)(i % 2 * 180),
                                                   i % 2,
                                                   i == 0});
    for (uint32_t tick = 0; world && tick < TICKS; tick++) {
        for (uint32_t i = 0; i < CAST; i++) commands[i].command = fuzz_command(tick + TICKS * i);
        rp_world_tick(world, &(rp_input){.commands = {commands, CAST / 2}});
    }
    if (world) fuzz_look(world);
    rp_free(world);
}

static void take_game(const uint8_t *bytes, size_t size) {
    FUZZ_EXPECT(rp_draft_set("game.json", (const char *)bytes, size, NULL));
    rp_game *game = rp_game_load(&run->shelf, NULL);
    if (rp_bundle_is_sound(game->bundle, NULL)) brawl(game);
    rp_game_check_names(game);
    rp_game_free(game);
}

static void mutate_game(fuzz_input *input) {
    fuzz_mutate_json(input, &rp_game_file_table);
}

const fuzz_target fuzz_game = {"game", prepare_game, take_game, mutate_game};

static void prepare_script(void) {
    fuzz_mount(false);
    run = fuzz_run(NULL, NULL);
    fuzz_seed_file(FUZZ_GAME "/scripts/camp.lua");
    fuzz_seed_file(RP_SOURCE_DIR "/games/vault/scripts/traps.lua");
    fuzz_seed_file(RP_SOURCE_DIR "/examples/pilgrim/scripts/embers.lua");
}

// Lua runs it with its own parser. Ours only looks for names.
static void take_script(const uint8_t *bytes, size_t size) {
    FUZZ_EXPECT(rp_draft_set("scripts/camp.lua", (const char *)bytes, size, NULL));
    rp_game *game = rp_game_load(&run->shelf, NULL);
    rp_game_check_names(game);
    FUZZ_EXPECT(rp_bundle_is_sound(game->bundle, NULL));
    rp_game_free(game);
}

static void mutate_script(fuzz_input *input) {
    static const char *const pieces[] = {"\"",  "\\", "\\u{", "\\x", "\\z",       "[=[",
                                         "]=]", "--", "{a}",  "%",   "function ", ":ask("};
    const char *piece = pieces[fuzz_pick(RP_COUNT(pieces))];
    if (fuzz_pick(2))
        fuzz_splice(input, fuzz_pick(input->size + 1), 0, piece, strlen(piece));
    else
        fuzz_mutate_bytes(input);
}

const fuzz_target fuzz_script = {"script", prepare_script, take_script, mutate_script};

static void prepare_scene(void) {
    fuzz_mount(false);
    run = fuzz_run(NULL, NULL);
    fuzz_seed_file(FUZZ_GAME "/scenes/yard.json");
    fuzz_seed_file(FUZZ_GAME "/scenes/fair.json");
}

static void take_scene(const uint8_t *bytes, size_t size) {
    FUZZ_EXPECT(rp_draft_set("scenes/fuzzed.json", (const char *)bytes, size, NULL));
    rp_stage *stage = rp_stage_bake(&run->shelf, run->game, "fuzzed", NULL);
    if (stage->scene.spawns.count <= LARGEST_CROWD && rp_run_begin_stage(run, stage, NULL)) {
        fuzz_play(run, TICKS / 4);
        rp_run_end_travel(run);
    } else {
        rp_stage_free(stage);
    }
}

static void mutate_scene(fuzz_input *input) {
    fuzz_mutate_json(input, &rp_scene_file_table);
}

const fuzz_target fuzz_scene = {"scene", prepare_scene, take_scene, mutate_scene};

static void prepare_document(void) {
    static const char odd[] = "\xEF\xBB\xBF{\r\n\t\"a\\u00e9\" : [ 1.50 , -2e3,true, null ] ,\r\n"
                              "\t\"b\": {\"\\\"\": \"\\\\\", \"c\": [ ], \"d\": {}}\r\n}\r\n";
    fuzz_seed(odd, strlen(odd));
    fuzz_seed_file(FUZZ_GAME "/scenes/camp.json");
}

static void expect_bytes(const rp_document *document, const uint8_t *bytes, size_t size) {
    size_t printed_size;
    char *printed = rp_document_print(document, &printed_size, NULL);
    FUZZ_EXPECT(printed && printed_size == size && !memcmp(printed, bytes, size));
    rp_free(printed);
}

static void edit(rp_entry *root, uint64_t luck) {
    rp_entry *entry = root;
    for (; entry->count > 0 && luck % 4; luck /= 16)
        entry = rp_entry_at(entry, (int)(luck / 4 % (uint64_t)entry->count));
    json_decref(rp_entry_json(entry));
    switch (luck >> 8 & 3) {
    case 0:
        if (entry->type == JSON_OBJECT) rp_entry_put(entry, "new \"key\"", json_pack("[i]", 1));
        if (entry->type == JSON_ARRAY) rp_entry_insert(entry, entry->first, json_string("item"));
        break;
    case 1:
        if (entry != root) rp_entry_set(entry, json_pack("{s:[f]}", "set", 0.25));
        break;
    case 2:
        if (entry != root && !entry->key) rp_entry_copy(entry->parent, NULL, NULL, entry);
        if (entry->key) rp_entry_rename(entry, "renamed");
        break;
    default:
        if (entry != root) rp_entry_remove(entry);
    }
}

// It keeps every byte, stays JSON through edits, and undoing them brings every byte back.
static void take_document(const uint8_t *bytes, size_t size) {
    rp_project *project = rp_project_create(NULL);
    rp_document *document = rp_project_add(project, "a.json", (const char *)bytes, size, NULL);
    expect_bytes(document, bytes, size);
    for (uint64_t i = 0; rp_document_root(document) && i < 4; i++) {
        rp_project_step(project, "Edit", 0);
        edit(rp_document_root(document), rp_hash(bytes, size, i));
        size_t edited_size;
        char *edited = rp_document_print(document, &edited_size, NULL);
        rp_error error;
        json_t *parsed = rp_json_parse("a.json", edited, edited_size, &error);
        FUZZ_EXPECT(parsed || strstr(error.message, "depth"));
        json_decref(parsed);
        rp_free(edited);
    }
    while (rp_project_undo(project)) continue;
    expect_bytes(document, bytes, size);
    rp_project_free(project);
}

static void mutate_document(fuzz_input *input) {
    static const char *const spaces[] = {" ", "\t", "\n", "\r\n", "\r", "\n    "};
    const char *space = spaces[fuzz_pick(RP_COUNT(spaces))];
    const size_t way = fuzz_pick(8);
    if (way == 0)
        fuzz_mutate_json(input, NULL);
    else if (way < 4)
        fuzz_splice(input, fuzz_pick(input->size + 1), 0, space, strlen(space));
    else
        fuzz_mutate_bytes(input);
}

const fuzz_target fuzz_document = {"document", prepare_document, take_document, mutate_document};

// Shows the user what a character came to: each attack tried on a dummy, and a contact sheet.
#include "confinement.h"
#include "files.h"
#include "frames.h"
#include "importing.h"
#include "move_facts.h"
#include "sheet/sheet.h"

#include <string.h>

enum { MAX_BANDS = 8, AROUND = 5 }; // ticks that are shown before and after a blow

static int character_of(const rp_importing *job) {
    const bool is_scenery = job->kind == RP_IMPORT_PROP || job->kind == RP_IMPORT_LEVEL;
    return is_scenery || !job->checked->rules
               ? RP_NO_NAME
               : rp_game_find_character(job->checked, job->name, NULL);
}

static bool is_own_attack(const rp_importing *job, int character, int move) {
    const rp_rules *rules = job->checked->rules;
    const char *name = rp_rules_name(rules, RP_NAME_MOVE, move);
    const size_t length = strlen(job->name);
    return !strncmp(name, job->name, length) && name[length] == '_' &&
           rp_rules_is_attack(rules, move) && rp_rules_can_reach(rules, character, move);
}

bool rp_import_try_attacks(rp_importing *job) {
    const rp_game *game = job->checked;
    rp_frames_def def = {
        .rules = game->rules, .hooks = game->hooks, .character = character_of(job)};
    if (def.character == RP_NO_NAME || job->kind == RP_IMPORT_BOXES) return true;
    def.dummy = rp_frames_dummy(game->rules);
    for (; def.move < game->data.moves.count; def.move++) {
        rp_frames frames;
        if (!is_own_attack(job, def.character, def.move)) continue;
        if (!rp_frames_measure(&def, &frames, job->error)) return false;
        const char *name = game->data.moves.items[def.move].name;
        if (frames.on_hit.hits == 0)
            rp_import_say(job, "warning", "%s missed a dummy", name);
        else
            rp_import_say(job, "move",
                          "%s is live for %d ticks from tick %d, and lands from up to %.1f m", name,
                          frames.active, frames.startup, frames.reach);
    }
    return true;
}

static const rp_shape_def *find_shape(const rp_character *character, const char *name) {
    for (int i = 0; name && i < character->def.shapes.count; i++)
        if (!strcmp(character->def.shapes.items[i].name, name))
            return &character->def.shapes.items[i];
    return NULL;
}

// Its clip is NULL unless the move is still laid out as it was written.
static rp_sheet_band band_of_attack(const rp_character *character, const rp_move_def *move) {
    const rp_clip *clip = move->clip ? rp_model_find_clip(character->model, move->clip) : NULL;
    if (!clip || move->phases.count < 2) return (rp_sheet_band){0};
    rp_sheet_band band = {.clip = move->clip,
                          .live = {move->phases.items[0].clip_to, move->phases.items[1].clip_to}};
    band.from = rp_max(band.live[0] - AROUND, 0);
    band.to = rp_clamp(band.live[1] + AROUND, band.from, rp_clip_ticks(clip));
    for (int i = 0; i < move->windows.count && !band.shape; i++)
        band.shape = find_shape(character, move->windows.items[i].hit.shape);
    return band;
}

static void add_band(const rp_character *character, const char *name, rp_sheet_band *bands,
                     int *count) {
    const rp_clip *clip = rp_model_find_clip(character->model, name);
    if (clip) bands[(*count)++] = (rp_sheet_band){.clip = name, .to = 0.85f * rp_clip_ticks(clip)};
}

static int plan_bands(const rp_importing *job, int index, rp_sheet_band *bands) {
    const rp_game *game = job->checked;
    const rp_character *character = &game->data.characters.items[index];
    int count = 0;
    add_band(character, "idle", bands, &count);
    add_band(character, "run_f", bands, &count);
    for (int move = 0; move < game->data.moves.count && count < MAX_BANDS - 2; move++) {
        if (!is_own_attack(job, index, move)) continue;
        bands[count] = band_of_attack(character, &game->data.moves.items[move]);
        count += bands[count].clip != NULL;
    }
    if (count < MAX_BANDS - 3) { // a beast has few attacks, and may have had these made up
        add_band(character, "hurt_front_a", bands, &count);
        add_band(character, "death1", bands, &count);
    }
    return count;
}

// The first on each joint, of those that wait for no tag.
static void list_items(const rp_character *character, rp_text_list *holds) {
    for (int i = 0; i < character->look.items.count && holds->count < RP_MAX_REPEATS; i++) {
        const rp_item_def *item = &character->look.items.items[i];
        bool shows = item->joint && item->model;
        for (int tag = 0; tag < item->when.count; tag++) shows &= *item->when.items[tag] == '!';
        if (shows) holds->items[holds->count++] = item->name;
    }
}

// A machine that cannot draw can still import.
void rp_import_draw_sheet(rp_importing *job, json_t *paths) {
    const int index = character_of(job);
    const rp_character *character =
        index == RP_NO_NAME ? NULL : &job->checked->data.characters.items[index];
    if (!character || !character->model) return;
    const char *path = rp_import_format(job, "models/%s/sheet.png", job->name);
    rp_sheet_band bands[MAX_BANDS];
    rp_sheet_def def = {.models = {{job->name}, 1},
                        .character = character,
                        .bands = {bands, plan_bands(job, index, bands)},
                        .views = "quarter",
                        .output = rp_import_format(job, "%s/%s", job->def->into, path),
                        .frames = 6,
                        .cell = 230,
                        .pitch = 12};
    list_items(character, &def.holds);
    rp_error error;
    rp_sheet sheet = {.def = &def};
    if (rp_path_is_confined(job->def->into, path, &error) &&
        rp_folder_make(rp_import_format(job, "%s/models/%s", job->def->into, job->name), &error) &&
        rp_sheet_load(&sheet, &error) && rp_sheet_plan(&sheet, &error) &&
        rp_sheet_draw(&sheet, &error))
        json_array_append_new(paths, json_string(path));
    else
        rp_import_say(job, "warning", "no contact sheet: %s", error.message);
    rp_sheet_free(&sheet);
}

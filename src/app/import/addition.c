// Gives clips, gear or boxes to a character that the game already has. One that was imported is
// worked out afresh with them. Any other is the user's own, and is only added to.
#include "data/loading.h"
#include "fighter.h"
#include "files.h"

#include <string.h>

typedef struct addition {
    rp_importing *job;
    const rp_character *character;
    const rp_document *document;
    rp_entry *entry;
} addition;

static bool find_entry(addition *a) {
    rp_importing *job = a->job;
    const rp_names paths = rp_bundle_list(job->game->bundle, "");
    for (int i = 0; i < paths.count && !a->entry; i++) {
        if (!strncmp(paths.items[i], "scenes/", strlen("scenes/"))) continue;
        a->document = rp_project_open(job->project, paths.items[i], job->error);
        a->entry =
            rp_entry_get(rp_entry_get(rp_document_root(a->document), "characters"), job->name);
    }
    return a->entry ||
           rp_fail(job->error, RP_ERROR_NOT_FOUND,
                   "\"%s\" is not in the game's own files; add to one that extends it", job->name);
}

static rp_entry *need(rp_entry *object, const char *key) {
    return rp_entry_need(object, key, JSON_OBJECT);
}

static float height_of(const rp_character *character) {
    return character->model->bounds.max.y;
}

// It takes the place of whatever was on that joint.
static bool add_gear(const addition *a, rp_gear_kind kind) {
    json_t *item = rp_gear_stage(a->job, &a->job->sources[0], kind);
    rp_shape_def blade = {0};
    if (!item || !rp_gear_hold(a->job, item, kind, height_of(a->character), 1, &blade)) {
        json_decref(item);
        return false;
    }
    const char *name = rp_import_kind_names[a->job->kind],
               *joint = json_string_value(json_object_get(item, "joint"));
    bool had_part = false;
    for (int i = a->character->look.items.count; i-- > 0;) {
        const rp_item_def *old = &a->character->look.items.items[i];
        if (!old->joint || strcmp(old->joint, joint) != 0) continue;
        name = old->name;
        had_part = old->part != NULL;
    }
    rp_entry *items = need(need(a->entry, "look"), "items");
    const bool inherits_part = had_part && !rp_entry_get(rp_entry_get(items, name), "part");
    if (inherits_part && !json_object_get(item, "part"))
        json_object_set_new(item, "part", json_null());
    json_object_set_new(item, "if", rp_entry_json(rp_entry_get(rp_entry_get(items, name), "if")));
    rp_entry_put(items, name, item);
    if (blade.name) rp_entry_put(need(a->entry, "shapes"), "blade", rp_json_shape(&blade));
    return true;
}

static const char *move_in(const rp_character *character, const char *slot) {
    for (int i = 0; i < character->def.set.count; i++)
        if (!strcmp(character->def.set.items[i].name, slot))
            return character->def.set.items[i].value;
    return NULL;
}

// No slot of the user's is taken: where `special` is full, it goes on a press while blocking.
static const char *wire(const addition *a, const char *move, const char *special) {
    static const char *const buttons[] = {"heavy", "light", "special", "use"};
    if (special && (!*special || !strcmp(special, move))) {
        rp_entry_put(need(a->entry, "set"), "special", json_string(move));
        return "special";
    }
    rp_entry *links = rp_entry_need(a->entry, "links", JSON_ARRAY);
    int taken = 0;
    for (const rp_entry *link = links ? links->first : NULL; link; link = link->next) {
        const char *go = rp_entry_text(link, "go");
        if (go && !strcmp(go, move)) return "its link";
        taken += rp_entry_text(link, "note") && !strcmp(rp_entry_text(link, "note"), "Imported.");
    }
    const char *button = buttons[taken % RP_COUNT(buttons)];
    rp_entry_insert(links, links ? links->first : NULL,
                    json_pack("{s:s, s:[sss], s:s, s:s}", "on", button, "if", "held.block", "free",
                              "grounded", "go", move, "note", "Imported."));
    return rp_import_format(a->job, "%s while blocking", button);
}

// Keys that are there already are the user's, from an earlier import of the same file.
static void add_missing(rp_entry *object, json_t *values) {
    const char *key;
    json_t *value;
    json_object_foreach(values, key, value) {
        if (!rp_entry_get(object, key)) rp_entry_put(object, key, json_incref(value));
    }
}

static void take_strikers(rp_fighter *f, const rp_character *character) {
    for (int i = 0; i < character->def.shapes.count; i++) {
        const rp_shape_def *shape = &character->def.shapes.items[i];
        if (f->striker_count == 0 || !strcmp(shape->name, "blade")) f->strikers[0] = *shape;
        f->striker_count = 1;
    }
    f->is_unarmed = f->striker_count == 0;
    rp_add_limbs(f);
}

static bool add_attacks(const addition *a, rp_fighter *f, json_t *animations, json_t *sources) {
    const char *special = move_in(a->character, "special"), *name;
    json_t *source;
    if (!rp_fighter_adapt(f, rp_json_at(f->json, "skeleton"), animations)) return false;
    json_object_foreach(sources, name, source) {
        rp_blow blow;
        if (!rp_find_blows(f, rp_model_find_clip(f->model, name), json_string_value(source), &blow,
                           1))
            continue;
        const char *move = rp_import_format(f->job, "%s_%s", f->job->name, name);
        json_object_set_new(f->moves, move, rp_attack_move(f, name, &blow, false, NULL, NULL));
        if (blow.shape != f->strikers || f->is_unarmed)
            rp_entry_put(need(a->entry, "shapes"), blow.shape->name, rp_json_shape(blow.shape));
        rp_import_say(f->job, "attack", "%s is on %s", move, wire(a, move, special));
        special = NULL;
    }
    return true;
}

static bool add_clips_with(const addition *a, rp_fighter *f, json_t *paths, json_t *animations) {
    if (!rp_import_stage_clips(a->job, 0, paths) || !rp_list_clips(f, paths, animations) ||
        !rp_fighter_adapt(f, rp_json_at(f->json, "skeleton"), animations) ||
        !rp_study_takes(f, f->base->clip_count, animations))
        return false;
    f->height = height_of(a->character);
    take_strikers(f, a->character);
    for (const rp_import_take *take = f->takes; take < f->takes + f->take_count; take++) {
        rp_blow blows[RP_COMBO];
        rp_import_say(f->job, "added", "%s", take->name);
        if (!rp_take_blows(f, take, blows)) continue;
        const char *name = rp_import_format(f->job, "%s_blow", take->name);
        json_object_set_new(animations, name, rp_blow_animation(take, &blows[0].swing));
        json_object_set_new(f->cast, name, json_string(take->name));
    }

    if (!add_attacks(a, f, animations, f->cast)) return false;
    add_missing(need(a->entry, "animations"), animations);
    if (json_object_size(f->moves) > 0)
        add_missing(need(rp_document_root(a->document), "moves"), f->moves);
    return true;
}

static bool add_clips(const addition *a) {
    rp_importing *job = a->job;
    rp_box_rig rig;
    if (!rp_box_rig_of(&rig, job->game, a->character, NULL, 0, &job->arena, job->error))
        return false;
    rp_fighter f = {.job = job,
                    .path = rp_document_path(a->document),
                    .base = rig.base,
                    .moves = json_object(),
                    .cast = json_object(),
                    .bundle = rp_bundle_create(&job->shelf, job->error)};
    f.json = json_pack("{s:o*}", "skeleton", rp_entry_json(rp_entry_get(a->entry, "skeleton")));
    json_t *paths = json_object(), *animations = json_object();
    const bool added = f.bundle && add_clips_with(a, &f, paths, animations);
    json_decref(paths);
    json_decref(animations);
    rp_fighter_free(&f);
    return added;
}

static bool add_boxes(const addition *a) {
    rp_importing *job = a->job;
    rp_box_rig rig;
    return rp_box_rig_of(&rig, job->game, a->character, job->def->pose, job->def->at, &job->arena,
                         job->error) &&
           rp_import_boxes(job, job->def->file, &rig, a->entry);
}

static bool has_clips(const rp_importing *job) {
    for (int i = 0; i < job->source_count; i++)
        if (job->sources[i].model->clip_count > 0) return true;
    return rp_fail(job->error, RP_ERROR_INVALID, "%s: has no clips%s", job->def->file,
                   job->model->part_count ? "" : ", and no mesh");
}

bool rp_import_addition(rp_importing *job) {
    const bool is_clips = job->kind == RP_IMPORT_CLIPS, is_boxes = job->kind == RP_IMPORT_BOXES;
    const rp_gear_kind gear = job->kind == RP_IMPORT_SHIELD ? RP_GEAR_SHIELD : RP_GEAR_WEAPON;
    if (is_clips && !has_clips(job)) return false;
    const int index = rp_game_find_character(job->game, job->name, job->error);
    if (index == RP_NO_NAME)
        return rp_fail_in(job->error,
                          "%s: holds %s, so --name must be the character to give them to",
                          job->def->file, rp_import_kind_names[job->kind]);
    if (!is_boxes && json_object_get(job->record, "source"))
        return (is_clips ? rp_import_stage_clips(job, 0, rp_json_at(job->record, "clips"))
                         : rp_import_keep_gear(job, &job->sources[0], gear)) &&
               rp_import_rebuild(job);
    addition a = {.job = job, .character = &job->game->data.characters.items[index]};
    if (!a.character->model)
        return rp_bundle_is_sound(job->game->bundle, job->error) &&
               rp_fail(job->error, RP_ERROR_INVALID, "--name: \"%s\" has no model", job->name);
    return find_entry(&a) &&
           (is_clips   ? add_clips(&a)
            : is_boxes ? add_boxes(&a)
                       : add_gear(&a, gear)) &&
           rp_import_amend(job, a.document);
}

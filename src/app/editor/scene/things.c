// Walks a scene's documents, and keeps a thing for each entry.
#include "things.h"

#include "data/tables.h"
#include "editor/topic.h"
#include "files.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct walker {
    rp_things *things;
    rp_editor *editor;
} walker;

static rp_thing **slot_of(const rp_things *things, const rp_entry *entry) {
    const size_t mask = (size_t)things->slot_count - 1;
    size_t at = (size_t)((uint64_t)(uintptr_t)entry * 0x9E3779B97F4A7C15u >> 32) & mask;
    while (things->slots[at] && things->slots[at]->entry != entry) at = (at + 1) & mask;
    return &things->slots[at];
}

// Makes room for one more thing, in the order and among the slots.
static bool reserve(rp_things *things) {
    if (things->made < things->room) return true;
    const int room = things->room ? 2 * things->room : 256, old_count = things->slot_count;
    rp_thing **old = things->slots;
    rp_thing **all = realloc(things->all, (size_t)room * sizeof *all);
    if (all) things->all = all;
    rp_thing **slots = all ? calloc(2 * (size_t)room, sizeof *slots) : NULL;
    if (!slots) return false;
    memset(all + things->room, 0, (size_t)(room - things->room) * sizeof *all);
    things->room = room;
    things->slots = slots;
    things->slot_count = 2 * room;
    for (int i = 0; i < old_count; i++)
        if (old[i]) *slot_of(things, old[i]->entry) = old[i];
    free(old);
    return true;
}

static rp_thing *thing_for(rp_things *things, rp_entry *entry, rp_thing_kind kind) {
    if (!reserve(things)) return NULL;
    rp_thing *usual = things->all[things->count]; // the order seldom changes
    if (usual && usual->entry == entry) return usual;
    rp_thing **slot = slot_of(things, entry);
    if (*slot) return *slot;
    *slot = rp_arena_array(&things->arena, 1, sizeof **slot, NULL);
    if (*slot) **slot = (rp_thing){.entry = entry, .kind = kind};
    things->made += *slot != NULL;
    return *slot;
}

static rp_thing *visit(const walker *w, rp_entry *entry, rp_thing_kind kind, rp_thing *parent,
                       bool has_moved);

static void visit_list(const walker *w, const rp_entry *list, rp_thing_kind kind, rp_thing *parent,
                       bool has_moved) {
    int number = 0;
    for (rp_entry *item = list ? list->first : NULL; item; item = item->next) {
        rp_thing *thing = visit(w, item, kind, parent, has_moved);
        if (thing) thing->number = number;
        number++;
    }
}

static void visit_contents(const walker *w, rp_thing *thing, bool has_moved) {
    const rp_entry *entry = thing->entry;
    switch (thing->kind) {
    case RP_THING_FILE:
        visit_list(w, rp_entry_get(entry, "spawns"), RP_THING_SPAWN, thing, false);
        visit_list(w, rp_entry_get(entry, "routes"), RP_THING_ROUTE, thing, false);
        visit_list(w, rp_entry_get(entry, "cutscenes"), RP_THING_CUTSCENE, thing, true);
        visit_list(w, rp_entry_get(entry, "nodes"), RP_THING_NODE, thing, false);
        break;
    case RP_THING_NODE: visit_list(w, thing->list, RP_THING_NODE, thing, has_moved); break;
    case RP_THING_ROUTE: visit_list(w, thing->list, RP_THING_WAYPOINT, thing, false); break;
    // Shots may ride on spawns, so they are always placed again.
    case RP_THING_CUTSCENE: visit_list(w, thing->list, RP_THING_SHOT, thing, true); break;
    case RP_THING_SHOT: visit(w, rp_entry_get(entry, "aim"), RP_THING_AIM, thing, true); break;
    default: break;
    }
}

static rp_thing *visit(const walker *w, rp_entry *entry, rp_thing_kind kind, rp_thing *parent,
                       bool has_moved) {
    rp_things *things = w->things;
    rp_thing *thing = entry && entry->type == JSON_OBJECT ? thing_for(things, entry, kind) : NULL;
    if (!thing) return NULL;
    const bool afresh = thing->edition != things->edition;
    const bool has_changed = afresh || thing->revision != entry->revision || kind == RP_THING_SPAWN;
    thing->parent = parent;
    thing->index = things->count;
    thing->depth = parent ? parent->depth + 1 : 0;
    things->all[things->count++] = thing;
    // One that has been away has missed whatever its parent did meanwhile.
    has_moved |= has_changed || thing->rides || thing->visit != things->visits - 1;
    thing->visit = things->visits;
    if (has_changed) rp_thing_read(things, w->editor, thing, afresh);
    if (has_moved) {
        const rp_matrix local = rp_matrix_of(thing->position, thing->rotation, thing->scale);
        thing->mount = rp_thing_mount(things, thing);
        thing->matrix = rp_matrix_mul(&thing->mount, &local);
        thing->bounds = rp_bounds_add_placed(rp_bounds_empty, thing->shape, &thing->matrix);
    }
    visit_contents(w, thing, has_moved);
    thing->end = things->count;
    return thing;
}

static void gather(rp_things *things, rp_editor *editor, const char *path, int depth) {
    char resolved[RP_PATH_SIZE];
    rp_document *file =
        path && depth < RP_MAX_SCENE_FILES && rp_path_resolve(resolved, NULL, path, NULL)
            ? rp_editor_file(editor, resolved)
            : NULL;
    for (int i = 0; i < things->file_count; i++)
        if (things->files[i] == file) return;
    if (!file || things->file_count == RP_MAX_SCENE_FILES) return;
    // It is listed at once, which ends a cycle, and then moved behind what it includes.
    const int place = things->file_count++;
    things->files[place] = file;
    const rp_entry *include = rp_entry_get(rp_document_root(file), "include");
    if (include) gather(things, editor, include->string, depth + 1);
    for (const rp_entry *item = include ? include->first : NULL; item; item = item->next)
        gather(things, editor, item->string, depth + 1);
    memmove(things->files + place, things->files + place + 1,
            (size_t)(things->file_count - place - 1) * sizeof *things->files);
    things->files[things->file_count - 1] = file;
}

static void read_atmosphere(rp_things *things, rp_editor *editor) {
    const rp_table *table = rp_pointer_field(&rp_scene_file_table, "/atmosphere")->table;
    things->atmosphere = (rp_atmosphere){0};
    rp_table_defaults(table, &things->atmosphere);
    for (int i = 0; i < things->file_count; i++) {
        json_t *keys =
            rp_entry_json(rp_entry_get(rp_document_root(things->files[i]), "atmosphere"));
        if (keys)
            rp_read_object(&(rp_reader){.bundle = editor->library, .file = ""}, table, keys,
                           &things->atmosphere);
        json_decref(keys);
    }
}

bool rp_things_follow(rp_things *things, rp_editor *editor) {
    char path[RP_PATH_SIZE + 16];
    snprintf(path, sizeof path, "scenes/%s.json", editor->setup.scene ? editor->setup.scene : "");
    things->file_count = 0;
    gather(things, editor, path, 0);
    uint64_t prefabs = (uint64_t)editor->library_loads;
    uint64_t seen = (uint64_t)editor->loads << 32 | prefabs;
    for (int i = 0; i < things->file_count; i++) {
        const uint64_t revision = rp_document_revision(things->files[i]);
        const rp_entry *own = rp_entry_get(rp_document_root(things->files[i]), "prefabs");
        seen = rp_hash(&revision, sizeof revision, seen);
        if (own) prefabs = rp_hash(&own->revision, sizeof own->revision, prefabs);
    }
    if (seen == things->seen) return false;
    if (prefabs != things->prefabs_seen) {
        rp_things_read_prefabs(things, editor);
        things->edition++;
    }
    things->seen = seen;
    things->prefabs_seen = prefabs;
    things->visits++;
    things->count = 0;
    read_atmosphere(things, editor);
    for (int i = things->file_count; i-- > 0;)
        visit(&(walker){things, editor}, rp_document_root(things->files[i]), RP_THING_FILE, NULL,
              false);
    return true;
}

void rp_things_clear(rp_things *things) {
    free(things->all);
    free(things->slots);
    rp_arena_free(&things->arena);
    *things = (rp_things){0};
}

rp_thing *rp_things_find(const rp_things *things, const rp_entry *entry) {
    for (; entry && things->slots; entry = entry->parent) {
        rp_thing *thing = *slot_of(things, entry);
        if (thing && thing->visit == things->visits) return thing;
    }
    return NULL;
}

rp_entry *rp_things_root(const rp_things *things) {
    return things->file_count ? rp_document_root(things->files[things->file_count - 1]) : NULL;
}

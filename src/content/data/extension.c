#include "extension.h"

#include "tables.h"
#include "text.h"

#include <stdio.h>
#include <string.h>

typedef struct extended {
    rp_field fields[2];
    rp_table table;
} extended;

static struct {
    rp_app_def def;
    extended game_file, data_file;
} program;

static void extend(extended *e, const rp_table *base, const rp_table *own) {
    e->fields[0] = (rp_field){.kind = RP_FIELD_EMBED, .table = base};
    e->fields[1] =
        (rp_field){.key = own->name, .kind = RP_FIELD_OBJECT, .table = own, .help = own->help};
    e->table = (rp_table){base->name, base->help, base->size, e->fields, 2, false};
}

static bool check_table(const rp_table *table, rp_error *error) {
    if (!table->name || !table->help)
        return rp_fail(error, RP_ERROR_INVALID, "rp_main: the table needs a name and help");
    rp_keys keys;
    rp_table_keys(&rp_game_file_table, &keys);
    return (rp_keys_find(&keys, table->name) < 0 && strcmp(table->name, RP_NOTE_KEY) != 0) ||
           rp_fail(error, RP_ERROR_INVALID, "rp_main: the engine has a key \"%s\" of its own",
                   table->name);
}

bool rp_game_extend(const rp_app_def *def, rp_error *error) {
    if (def && def->table && !check_table(def->table, error)) return false;
    program.def = def ? *def : (rp_app_def){0};
    if (!program.def.table) return true;
    extend(&program.game_file, &rp_game_file_table, program.def.table);
    extend(&program.data_file, &rp_data_file_table, program.def.table);
    return true;
}

const rp_app_def *rp_extension(void) {
    return &program.def;
}

const rp_table *rp_extended_table(const rp_table *file_table) {
    if (!program.def.table) return file_table;
    if (file_table == &rp_game_file_table) return &program.game_file.table;
    return file_table == &rp_data_file_table ? &program.data_file.table : file_table;
}

void rp_extension_take(rp_bundle *bundle, rp_section_parts *parts, json_t *root, const char *file,
                       int depth) {
    const char *key = program.def.table ? program.def.table->name : NULL;
    json_t *value = key ? json_object_get(root, key) : NULL;
    if (!value) return;
    const rp_section_part *last = parts->count ? &parts->items[parts->count - 1] : NULL;
    if (last && last->depth == depth)
        rp_bundle_fault(bundle, RP_ERROR_INVALID, file, key, "is also defined in %s", last->file);
    else if (RP_APPEND(bundle, *parts, (&(rp_section_part){file, depth, value})))
        json_incref(value);
    json_object_del(root, key);
}

static uint64_t hash_object(const rp_table *table, const char *object, uint64_t hash);

static uint64_t hash_value(const rp_field *field, const char *value, uint64_t hash) {
    if (field->table) return hash_object(field->table, value, hash);
    if (field->kind == RP_FIELD_MODEL) return hash; // it is only for show: hooks cannot read one
    if (field->kind >= RP_FIELD_TEXT) return rp_hash_ended_text(*(const char *const *)value, hash);
    return rp_hash(value, field->size, hash);
}

// By value, so that neither a note, the order of keys nor a default that is spelt out changes it.
static uint64_t hash_object(const rp_table *table, const char *object, uint64_t hash) {
    for (const rp_field *field = table->fields; field < table->fields + table->count; field++) {
        if (field->size == 0) continue;
        rp_any_list list = {(void *)(object + field->offset), 1};
        if (field->form != RP_FORM_SINGLE) memcpy(&list, object + field->offset, sizeof list);
        hash = rp_hash(&list.count, sizeof list.count, hash);
        for (int i = 0; i < list.count; i++) {
            const char *item = (const char *)list.items + (size_t)i * field->size;
            if (field->form == RP_FORM_NAMED)
                hash = rp_hash_ended_text(*(const char *const *)item, hash);
            hash = hash_value(field, item, hash);
        }
    }
    return hash;
}

static const char *home_of(rp_section_parts parts) {
    return parts.count ? parts.items[0].file : "game.json";
}

static void read_part(rp_bundle *bundle, rp_section_part part, bool partial, void *data) {
    rp_reader reader = {.bundle = bundle, .file = part.file, .partial = partial};
    snprintf(reader.key, sizeof reader.key, "%s", program.def.table->name);
    if (data) rp_read_object(&reader, program.def.table, part.value, data);
    json_decref(part.value);
}

rp_hooks rp_extension_read(rp_bundle *bundle, rp_section_parts parts) {
    const rp_table *table = program.def.table;
    rp_hooks hooks = program.def.hooks;
    if (!table) return hooks;
    void *data = rp_bundle_allocate(bundle, table->size);
    if (data) rp_table_defaults(table, data);
    // The deepest comes first and must be whole; the others may only change it.
    if (parts.count == 0)
        read_part(bundle, (rp_section_part){home_of(parts), 0, json_object()}, false, data);
    for (int i = parts.count - 1; i >= 0; i--)
        read_part(bundle, parts.items[i], i < parts.count - 1, data);
    hooks.context = data;
    hooks.hash = data ? hash_object(table, data, hooks.hash) : 0;
    return hooks;
}

void rp_extension_prepare(rp_bundle *bundle, rp_section_parts parts, const rp_hooks *hooks,
                          const rp_rules *rules) {
    rp_error error = {RP_ERROR_INVALID, "the program refuses it"};
    if (program.def.table && program.def.prepare &&
        !program.def.prepare((void *)hooks->context, rules, &error))
        rp_bundle_fault(bundle, error.code, home_of(parts), program.def.table->name, "%s",
                        error.message);
}

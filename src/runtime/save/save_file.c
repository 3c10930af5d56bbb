// What a save may hold. Players do change them by hand.
#include "save_file.h"
#include "user_files.h"

#include <riposte/rules.h>

typedef struct number {
    const char *name;
    float value;
} number;

typedef struct save {
    const char *scene, *node, *character;
    rp_vec3 position;
    float yaw;
    RP_LIST(number) stats, variables;
    rp_names effects, lost;
} save;

#define NUMBER .min = -RP_MAX_SAVED_NUMBER, .max = RP_MAX_SAVED_NUMBER
#define SECTION(name, of)                                                                          \
    {                                                                                              \
        .key = (name), .kind = RP_FIELD_OBJECT, .size = sizeof(save), .table = &(of),              \
        .required = true                                                                           \
    }

static const rp_field number_field = RP_FLOAT(number, value, NUMBER);
static const rp_table number_table = RP_BARE_TABLE(number, number_field);

static const rp_field checkpoint_fields[] = {
    RP_TEXT(save, scene, .required = true),
    RP_TEXT(save, node, .required = false),
    RP_VECTOR(save, position, NUMBER, .required = true),
    RP_FLOAT(save, yaw, NUMBER, .required = true),
};
static const rp_table checkpoint_table = RP_TABLE(save, checkpoint_fields, "checkpoint", NULL);

static const rp_field player_fields[] = {
    RP_TEXT(save, character, .required = true),
    RP_NAMED(save, stats, number_table, .required = true),
    RP_TEXTS(save, effects, .required = true),
    RP_TEXTS(save, lost, .required = false),
};
static const rp_table player_table = RP_TABLE(save, player_fields, "player", NULL);

static const rp_field save_fields[] = {
    SECTION("checkpoint", checkpoint_table),
    SECTION("player", player_table),
    RP_NAMED(save, variables, number_table, .required = true),
};
static const rp_table save_table = RP_TABLE(save, save_fields, "save", NULL);

static bool check_memory(json_t *memory, rp_error *error) {
    const char *scene, *id;
    json_t *scenes = json_object_get(memory, "scenes"), *things, *thing;
    const size_t known = 1 + (json_object_get(memory, "saved") != NULL);
    if (memory && (!json_is_object(scenes) || json_object_size(memory) != known))
        return rp_fail(error, RP_ERROR_INVALID,
                       RP_SAVE_FILE ": memory: must have the keys \"scenes\" and \"saved\" alone");
    bool is_sound = true;
    json_object_foreach(scenes, scene, things) {
        is_sound &= json_is_object(things);
        json_object_foreach(things, id, thing) is_sound &= json_is_object(thing);
    }
    return is_sound ||
           rp_fail(error, RP_ERROR_INVALID, RP_SAVE_FILE ": memory.scenes: must hold only objects");
}

bool rp_save_check(json_t *record, rp_error *error) {
    json_t *rest = json_copy(record);
    if (!rest) return rp_fail(error, RP_ERROR_MEMORY, RP_SAVE_FILE ": out of memory");
    json_object_del(rest, "memory"); // whose keys are the scripts' to choose
    rp_bundle *texts = rp_user_json_unpack(rest, RP_SAVE_FILE, &save_table, &(save){0}, error);
    const bool is_sound = texts && check_memory(json_object_get(record, "memory"), error);
    rp_bundle_free(texts);
    json_decref(rest);
    return is_sound;
}

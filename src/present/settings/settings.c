#include "settings.h"

#include "data/reader.h"
#include "data/tables.h"
#include "save/user_files.h"

#include <math.h>

enum { VERSION = 1 };

typedef struct settings_file {
    rp_settings settings;
    const char *language;
    RP_LIST(rp_phrase) controls;
} settings_file;

#define LEVEL(name, usual) RP_FLOAT(rp_settings, name, RP_SHARE, .fallback = {usual})
static const rp_field choice_fields[] = {
    RP_BOOL(rp_settings, fullscreen, .fallback = {0}),
    RP_BOOL(rp_settings, vsync, .fallback = {1}),
    RP_ENUM(rp_settings, quality, RP_WORDS("auto", "full", "medium", "fast")),
    LEVEL(volume, 1),
    LEVEL(effects, 1),
    LEVEL(ambience, 1),
    LEVEL(music, 0.8f),
    LEVEL(shake, 1),
    LEVEL(flashes, 1),
    RP_FLOAT(rp_settings, left_dead_zone, .min = 0.01, .max = 0.8, .fallback = {0.2f}),
    RP_FLOAT(rp_settings, right_dead_zone, .min = 0.01, .max = 0.8, .fallback = {0.2f}),
    RP_FLOAT(rp_settings, mouse_speed, .min = 0.05, .max = 10, .fallback = {1}),
    RP_FLOAT(rp_settings, stick_speed, .min = 0.05, .max = 10, .fallback = {1}),
    RP_BOOL(rp_settings, invert_x, .fallback = {0}),
    RP_BOOL(rp_settings, invert_y, .fallback = {0}),
    RP_BOOL(rp_settings, rumble, .fallback = {1}),
    RP_BOOL(rp_settings, hints, .fallback = {1}),
};
static const rp_table choice_table = RP_TABLE(rp_settings, choice_fields, NULL, NULL);

static const rp_field file_fields[] = {
    RP_EMBED(settings_file, settings, choice_table),
    RP_TEXT(settings_file, language, .required = false),
    RP_NAMED(settings_file, controls, rp_phrase_table, .required = false),
};
static const rp_table file_table = RP_TABLE(settings_file, file_fields, "settings file", NULL);

static bool read_file(rp_settings *settings, rp_error *error) {
    settings_file file = {.settings = *settings, .language = ""};
    json_t *root = rp_user_json_read(settings->path, "settings.json", VERSION, error);
    rp_bundle *texts =
        root ? rp_user_json_unpack(root, "settings.json", &file_table, &file, error) : NULL;
    const bool is_sound = texts != NULL;
    if (is_sound) {
        *settings = file.settings;
        SDL_utf8strlcpy(settings->language, file.language, sizeof settings->language);
        json_object_update(settings->controls, json_object_get(root, "controls"));
    }
    rp_bundle_free(texts);
    json_decref(root);
    return is_sound;
}

bool rp_settings_open(rp_settings *settings, const char *folder, rp_error *error) {
    *settings = (rp_settings){.controls = json_object()};
    rp_table_defaults(&choice_table, settings);
    if (!folder) return true;
    if (rp_user_path(settings->path, folder, "settings.json", error)) {
        if (!rp_system_file_exists(settings->path) || read_file(settings, error)) return true;
        rp_user_file_reject(settings->path, error);
        if (!rp_system_file_exists(settings->path)) return false;
    }
    *settings->path = 0; // so that nothing is written
    return false;
}

void rp_settings_close(rp_settings *settings) {
    json_decref(settings->controls);
}

static json_t *value_of(const rp_field *field, const void *place) {
    if (field->kind == RP_FIELD_BOOL) return json_boolean(*(const bool *)place);
    if (field->kind == RP_FIELD_ENUM) {
        int word = 0; // a game's own form may offer more than there are
        while (word < *(const int *)place && field->words[word + 1]) word++;
        return json_string(field->words[word]);
    }
    const double rounded = round(*(const float *)place * 1000.0) / 1000;
    return json_real(SDL_clamp(rounded, field->min, field->max));
}

bool rp_settings_save(const rp_settings *settings, rp_error *error) {
    if (!*settings->path) return true;
    json_t *root = json_pack("{s:i, s:s}", "version", VERSION, "language", settings->language);
    for (const rp_field *field = choice_fields; field < choice_fields + RP_COUNT(choice_fields);
         field++)
        json_object_set_new(root, field->member,
                            value_of(field, (const char *)settings + field->offset));
    json_object_set(root, "controls", settings->controls);
    char *text = json_dumps(root, JSON_INDENT(2) | JSON_REAL_PRECISION(6));
    const bool saved = text ? rp_system_file_save(settings->path, text, strlen(text), error)
                            : rp_fail(error, RP_ERROR_MEMORY, "out of memory");
    free(text);
    json_decref(root);
    return saved;
}

void rp_settings_bind(rp_settings *settings, rp_ui *ui) {
    for (const rp_field *field = choice_fields; field < choice_fields + RP_COUNT(choice_fields);
         field++) {
        char name[RP_UI_NAME_SIZE];
        void *place = (char *)settings + field->offset;
        SDL_snprintf(name, sizeof name, "settings.%s", field->member);
        if (field->kind == RP_FIELD_BOOL) rp_ui_bind_bool(ui, name, place);
        if (field->kind == RP_FIELD_ENUM) rp_ui_bind_int(ui, name, place);
        if (field->kind == RP_FIELD_FLOAT) rp_ui_bind_float(ui, name, place);
    }
}

rp_feel rp_settings_feel(const rp_settings *s) {
    return (rp_feel){{s->left_dead_zone, s->right_dead_zone},
                     s->mouse_speed,
                     s->stick_speed,
                     s->invert_x,
                     s->invert_y,
                     !s->rumble};
}

// Opens the file or the folder that is to be imported.
#include "confinement.h"
#include "files.h"
#include "importing.h"
#include "model_file.h"
#include "path_text.h"

#include <string.h>

enum { MAX_FILES = 1000 };

const char *rp_import_stem(rp_importing *job, const char *file) {
    int length;
    const char *name = rp_path_typed_name(file, &length);
    char *stem = (char *)rp_import_format(job, "%.*s", length, name);
    for (char *dot; (dot = strrchr(stem, '.')) && (rp_is_model_file(stem) || !strcmp(dot, ".txt"));)
        *dot = '\0';
    json_t *as_utf8 = json_string(stem);
    for (char *c = stem; *c; c++) // to what every file system takes
        if ((*c & 0x80 && !as_utf8) || (uint8_t)*c < ' ' || strchr("<>:\"|?*", *c)) *c = '_';
    json_decref(as_utf8);
    return stem;
}

bool rp_model_is_body(const rp_model *model) {
    int limbs = 0; // a robot has no skin, but many rigid parts that its clips move
    for (int i = 0; i < model->part_count; i++) {
        const rp_part *part = &model->parts[i];
        if (part->skin != RP_NONE && model->skins[part->skin].bone_count > 1) return true;
        limbs += i == 0 || part->joint != model->parts[i - 1].joint;
    }
    rp_humanoid humanoid;
    return limbs >= 5 && rp_humanoid_find(model, &humanoid, NULL);
}

static bool parse(rp_importing *job, rp_import_source *source) {
    rp_model_free(source->model);
    source->model = source->bytes
                        ? rp_model_parse(source->file, source->bytes, source->size, job->error)
                        : NULL;
    return source->model != NULL;
}

bool rp_import_open(rp_importing *job, const char *file, rp_import_source *source) {
    *source = (rp_import_source){.file = file, .stem = rp_import_stem(job, file)};
    source->bytes = rp_model_pack(file, job->def->top, &source->size, job->error);
    return parse(job, source);
}

// Each of Mixamo's files may carry the skin again.
static bool shed_surface(rp_importing *job, rp_import_source *source) {
    if (!rp_model_is_body(source->model) || source->model->clip_count == 0) return true;
    rp_free(source->bytes);
    source->bytes = rp_model_pack_clips(source->file, &source->size, job->error);
    return parse(job, source);
}

static int triangles_in_body(const rp_model *model) {
    int count = 0;
    for (int i = 0; i < model->part_count; i++)
        count += model->meshes[model->parts[i].mesh].triangle_count;
    return rp_model_is_body(model) ? count : 0;
}

static bool open_listed(rp_importing *job, const char *const *names, int count) {
    for (int i = 0; i < count; i++) {
        rp_import_source *source = &job->sources[job->source_count++];
        rp_import_progress(job, 0.3f * (float)i / (float)count, names[i]);
        if (!rp_path_is_confined(job->def->file, names[i], job->error) ||
            !rp_import_open(job, rp_import_format(job, "%s/%s", job->def->file, names[i]), source))
            return false;
        if (triangles_in_body(source->model) > triangles_in_body(job->sources[0].model)) {
            const rp_import_source fuller = *source;
            *source = job->sources[0];
            job->sources[0] = fuller;
        }
        if (i > 0 && !shed_surface(job, source)) return false;
    }
    return true;
}

// An Ogre mesh brings its skeleton in by itself.
static bool is_companion(const rp_file_list *list, const char *name) {
    for (int i = 0; i < list->count && strstr(name, ".skeleton"); i++)
        if (strstr(list->paths[i], ".mesh")) return true;
    return false;
}

static bool open_folder(rp_importing *job, rp_file_list *list) {
    const char **names =
        rp_arena_array(&job->arena, (size_t)list->count + 1, sizeof *names, job->error);
    int count = 0;
    for (int i = 0; names && i < list->count; i++)
        if (rp_is_model_file(list->paths[i]) && !is_companion(list, list->paths[i]))
            names[count++] = list->paths[i];
    if (count == 0)
        return rp_fail(job->error, RP_ERROR_NOT_FOUND, "%s: holds no model file", job->def->file);
    if (count > MAX_FILES)
        return rp_fail(job->error, RP_ERROR_LIMIT, "%s: may hold at most %d model files, not %d",
                       job->def->file, MAX_FILES, count);
    job->sources = rp_arena_array(&job->arena, (size_t)count + 1, sizeof *job->sources, job->error);
    return job->sources && open_listed(job, names, count);
}

bool rp_import_mount_folder(rp_importing *job, const char *path) {
    rp_files_clear();
    return *path && rp_files_add(rp_import_format(job, "%s/.", path), NULL);
}

bool rp_import_open_all(rp_importing *job) {
    const char *file = job->def->file;
    if (!rp_import_mount_folder(job, file)) {
        job->sources = rp_arena_array(&job->arena, 2, sizeof *job->sources, job->error);
        return job->sources && rp_import_open(job, file, &job->sources[job->source_count++]);
    }
    rp_file_list *list = rp_files_list("", "", job->error);
    const bool opened = list && open_folder(job, list);
    rp_free(list);
    return opened;
}

#include "baking.h"

#include "files.h"

#include <stdio.h>
#include <string.h>

void write_source(const char *path, const char *text) {
    char whole[RP_PATH_SIZE];
    snprintf(whole, sizeof whole, "art/%s", path);
    test_write(whole, text, strlen(text));
}

test_result bake_scratch(void) {
    test_write("out/mine.txt", "mine", 4);
    const char *const baker = RP_BUILD_DIR "/riposte-bake";
    return test_run((const char *[]){baker, test_scratch("art"), test_scratch("out"), NULL});
}

void expect_refusal(const char *text, const char *cause) {
    write_source("things/thing.lua", text);
    const test_result result = bake_scratch();
    RP_EXPECT(result.status == 1 && strstr(result.err, cause), "%s\ngave %d: %s", text,
              result.status, result.err);
}

static rp_model *load_from(const char *folder, const char *path) {
    rp_error error = {0};
    RP_EXPECT(rp_files_start(NULL, &error), "%s", error.message);
    rp_files_clear();
    rp_model *model = rp_files_add(folder, &error) ? rp_model_load(path, &error) : NULL;
    RP_EXPECT(model, "%s", error.message);
    return model;
}

rp_model *bake_thing(const char *text) {
    write_source("things/thing.lua", text);
    const test_result result = bake_scratch();
    RP_EXPECT(result.status == 0, "%s", result.err);
    return load_from(test_scratch("out"), "things/thing.glb");
}

rp_model *load_stock(const char *path) {
    return load_from(RP_BUILD_DIR "/stock", path);
}

int count_triangles(const rp_model *model) {
    int count = 0;
    for (int i = 0; i < model->mesh_count; i++) count += model->meshes[i].triangle_count;
    return count;
}

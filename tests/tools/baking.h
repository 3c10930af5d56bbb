// Bakes sources in the scratch folder, and loads what comes out.
#pragma once

#include "model.h"
#include "program.h"

// Writes a file under the scratch art folder.
void write_source(const char *path, const char *text);
// Bakes the scratch art folder into the scratch folder out/.
test_result bake_scratch(void);
// Bakes one source, things/thing.lua, which must fail with a message that holds `cause`.
void expect_refusal(const char *text, const char *cause);
// Bakes one source, which must write a model named "thing". Free it with rp_model_free.
rp_model *bake_thing(const char *text);
// A model that the build baked, such as "items/sword.glb".
rp_model *load_stock(const char *path);
int count_triangles(const rp_model *model);

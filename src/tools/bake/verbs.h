// The modules of the language. To add one, give it a line here, and define
// `void bake_register_NAME(lua_State *lua)` in a file that includes this header.
#pragma once

#include "bake.h"

// clang-format off
#define BAKE_MODULES(X) \
    X(sandbox) \
    X(maths) \
    X(vectors) \
    X(skeletons) \
    X(meshes) \
    X(materials) \
    X(lofts) \
    X(solids) \
    X(reshaping) \
    X(surfaces) \
    X(rays) \
    X(models) \
    X(signals) \
    X(filters) \
    X(wav) \
    X(pictures) \
    X(patterns) \
    X(maps) \
    X(drawings) \
    X(curves) \
    X(solver) \
    /* end */
// clang-format on

#define BAKE_DECLARE(name) void bake_register_##name(lua_State *lua);
BAKE_MODULES(BAKE_DECLARE)
#undef BAKE_DECLARE

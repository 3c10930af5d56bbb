// The text file of bone boxes that a 3ds Max script exports: six quoted lines for each box.
#pragma once

#include "arena.h"

#include <riposte/collide.h>
#include <riposte/rules.h>

enum { RP_MAX_BONE_BOXES = 4096 };

typedef struct rp_bone_box {
    const char *bone;
    rp_box box; // in the world, with Y up; its axes are right-handed and its sizes positive
} rp_bone_box;
typedef RP_LIST(rp_bone_box) rp_bone_boxes;

// `text` ends with a zero that `size` does not count. Errors read "FILE:LINE: cause".
bool rp_bone_boxes_parse(const char *file, const char *text, size_t size, rp_arena *arena,
                         rp_bone_boxes *boxes, rp_error *error);
// The text of the file, in the arena.
char *rp_bone_boxes_format(rp_bone_boxes boxes, rp_arena *arena, rp_error *error);

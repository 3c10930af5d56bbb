// Finding things by name, and what a misspelt name most likely meant.
#pragma once

#include "text.h"

#include <riposte/rules.h>

// Each searches the names of one kind. The result's `text` is ready for the end of a message.
// The rig may be NULL.
rp_suggestion rp_suggest_joint(const rp_rig *rig, const char *given);
rp_suggestion rp_suggest_clip(const rp_clip *const *clips, int count, const char *given);
rp_suggestion rp_suggest_name(const rp_rules *rules, rp_name_kind kind, const char *given);

// Of items that each start with a name, which may be NULL: the first that has the one given.
// Failing that it returns RP_NO_NAME, and the suggestion's `text` is ready.
int rp_find_named(const void *items, int count, size_t item_size, rp_suggestion *wanted);
#define RP_FIND_NAMED(list, wanted)                                                                \
    rp_find_named((list).items, (list).count, sizeof *(list).items, wanted)

// A few texts, as an option that may be repeated gives them.
#pragma once

enum { RP_MAX_REPEATS = 16 };

typedef struct rp_text_list {
    const char *items[RP_MAX_REPEATS];
    int count;
} rp_text_list;

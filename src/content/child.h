// Runs another program to its end, so that what crashes or hangs in it cannot harm this one.
#pragma once

#include <riposte/base.h>

typedef struct rp_child {
    int status;      // that it exited with
    char *out, *err; // what it wrote, each with a zero after it
    size_t out_size;
} rp_child;

// `arguments` starts with the program, which is looked for on the PATH, and ends with NULL.
// It runs in `folder`, or with NULL in ours. Fails if it cannot start (RP_ERROR_NOT_FOUND), if it
// crashes, or if it has not ended after `seconds`.
bool rp_child_run(rp_child *child, const char *const *arguments, const char *folder, int seconds,
                  rp_error *error);
void rp_child_free(rp_child *child);

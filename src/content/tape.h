// Bytes that are written in order and read back in the same order. A fault sticks, so that it need
// only be asked about at the end.
#pragma once

#include <riposte/base.h>

// It starts zeroed for writing. Free `bytes` with free.
typedef struct rp_tape {
    char *bytes;
    size_t size, room;
    size_t at;     // where reading has got to
    bool broken;   // there was no memory, or a read found what was not written
    int depth;     // of the object being read
    size_t listed; // items that its lists have claimed, each of which takes at least a byte
} rp_tape;

void rp_tape_put(rp_tape *tape, const void *bytes, size_t size);
// Gives zeros past the end.
void rp_tape_get(rp_tape *tape, void *bytes, size_t size);
void rp_tape_put_text(rp_tape *tape, const char *text);
// It points into the tape.
const char *rp_tape_get_text(rp_tape *tape);

// A rig, a clip or the like.
void rp_tape_put_block(rp_tape *tape, const void *block);
// A copy, to free with rp_free; or NULL, with the tape broken.
void *rp_tape_get_block(rp_tape *tape);

#include "tape.h"
#include "growing.h"

#include <string.h>

void rp_tape_put(rp_tape *tape, const void *bytes, size_t size) {
    if (!tape->broken)
        tape->broken = !rp_make_room((void *)&tape->bytes, &tape->room, tape->size + size);
    if (tape->broken || size == 0) return;
    memcpy(tape->bytes + tape->size, bytes, size);
    tape->size += size;
}

void rp_tape_get(rp_tape *tape, void *bytes, size_t size) {
    tape->broken |= size > tape->size - tape->at;
    if (tape->broken) {
        memset(bytes, 0, size);
        return;
    }
    memcpy(bytes, tape->bytes + tape->at, size);
    tape->at += size;
}

void rp_tape_put_text(rp_tape *tape, const char *text) {
    rp_tape_put(tape, text, strlen(text) + 1);
}

const char *rp_tape_get_text(rp_tape *tape) {
    if (tape->broken) return "";
    const char *text = tape->bytes + tape->at, *end = memchr(text, 0, tape->size - tape->at);
    tape->broken = !end;
    tape->at += end ? (size_t)(end - text) + 1 : 0;
    return end ? text : "";
}

void rp_tape_put_block(rp_tape *tape, const void *block) {
    rp_tape_put(tape, block, ((const rp_block *)block)->size);
}

void *rp_tape_get_block(rp_tape *tape) {
    rp_block head;
    rp_tape_get(tape, &head, sizeof head);
    if (tape->broken) return NULL;
    tape->at -= sizeof head;
    const bool fits = head.size >= sizeof head && head.size <= tape->size - tape->at;
    void *block = fits ? rp_allocate(NULL, head.size, NULL) : NULL;
    tape->broken = !block;
    if (block) rp_tape_get(tape, block, head.size);
    return block;
}

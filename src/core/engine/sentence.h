// Text that is put together piece by piece. What does not fit is cut off.
#pragma once

typedef struct rp_sentence {
    char text[512];
} rp_sentence;

void rp_write(rp_sentence *sentence, const char *format, ...) __attribute__((format(printf, 2, 3)));

#include "engine/sentence.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void rp_write(rp_sentence *sentence, const char *format, ...) {
    const size_t length = strlen(sentence->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(sentence->text + length, sizeof sentence->text - length, format, arguments);
    va_end(arguments);
}

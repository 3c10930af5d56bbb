#include "letters.h"

size_t rp_letter_size(const char *text) {
    size_t size = *text != 0;
    while (size && (text[size] & 0xC0) == 0x80) size++;
    return size;
}

size_t rp_letter_before(const char *text, size_t place) {
    while (place > 0 && (text[--place] & 0xC0) == 0x80) {
    }
    return place;
}

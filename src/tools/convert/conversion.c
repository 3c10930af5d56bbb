#include "conversion.h"

#include "files.h"

#include <SDL_stdinc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static void say(const conversion *c, const char *format, va_list arguments) {
    fprintf(stderr, "%s: ", c->file);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
}

void convert_fail(const conversion *c, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    say(c, format, arguments);
    va_end(arguments);
    _Exit(1);
}

void convert_warn(const conversion *c, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    say(c, format, arguments);
    va_end(arguments);
}

void *convert_array(conversion *c, size_t count, size_t size) {
    void *items = rp_arena_array(&c->arena, count, size, NULL);
    if (!items) convert_fail(c, "out of memory");
    return items;
}

char *convert_text(conversion *c, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = rp_arena_format(&c->arena, format, arguments);
    va_end(arguments);
    if (!text) convert_fail(c, "out of memory");
    return text;
}

json_t *convert_json_text(const char *text) {
    json_t *json = json_string(text);
    if (json) return json;
    char *recoded = SDL_iconv_string("UTF-8", "ISO-8859-1", text, strlen(text) + 1);
    json = json_string(recoded);
    SDL_free(recoded);
    return json;
}

bool convert_is_utf16(const char *text) {
    return !strncmp(text, "\xFF\xFE", 2) || !strncmp(text, "\xFE\xFF", 2);
}

convert_bytes convert_read(conversion *c, const char *path) {
    struct stat status;
    if (!path || stat(path, &status) != 0 || !S_ISREG(status.st_mode)) return (convert_bytes){0};
    if (status.st_size > RP_MAX_FILE_SIZE)
        convert_fail(c, "%s: a file may have at most %d MB", rp_path_name(path),
                     RP_MAX_FILE_SIZE >> 20);
    FILE *file = fopen(path, "rb");
    if (!file) return (convert_bytes){0};
    char *data = convert_array(c, (size_t)status.st_size + 1, 1);
    const size_t size = fread(data, 1, (size_t)status.st_size, file);
    fclose(file);
    return (convert_bytes){data, size};
}

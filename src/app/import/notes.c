// What an import tells: its progress, and the account of what it decided.
#include "importing.h"

#include <stdarg.h>

static const char *format_list(rp_importing *job, const char *format, va_list arguments) {
    const char *text = rp_arena_format(&job->arena, format, arguments);
    return text ? text : "";
}

const char *rp_import_format(rp_importing *job, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = format_list(job, format, arguments);
    va_end(arguments);
    return text;
}

void rp_import_say(rp_importing *job, const char *topic, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = format_list(job, format, arguments);
    va_end(arguments);
    json_array_append_new(job->decisions, json_pack("{s:o, s:o}", "topic", rp_json_text(topic),
                                                    "text", rp_json_text(text)));
}

void rp_import_list(rp_importing *job, const char **list, const char *name) {
    *list = rp_import_format(job, "%s%s%s", *list ? *list : "", *list ? ", " : "", name);
}

void rp_import_progress(const rp_importing *job, float share, const char *step) {
    if (job->def->progress) job->def->progress(share, step, job->def->context);
}

// How an import spells things: its account, and the numbers in the files that it writes.
#include "command.h"
#include "importing.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>

static const char *format_list(rp_importing *job, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    const size_t size = (size_t)vsnprintf(NULL, 0, format, again) + 1;
    va_end(again);
    char *text = rp_arena_array(&job->arena, size, 1, NULL);
    if (!text) return "";
    vsnprintf(text, size, format, arguments);
    return text;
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

json_t *rp_json_rounded(double number, double parts) {
    const double rounded = round(number * parts) / parts;
    return rounded == floor(rounded) && fabs(rounded) < 1e9 ? json_integer((json_int_t)rounded)
                                                            : json_real(rounded);
}

json_t *rp_json_spelt(const char *format, ...) {
    char text[4096];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    for (char *c = text; *c; c++)
        if (*c == '\'') *c = '"';
    return json_loads(text, 0, NULL);
}

static json_t *triple(rp_vec3 v, double parts) {
    return json_pack("[ooo]", rp_json_rounded(v.x, parts), rp_json_rounded(v.y, parts),
                     rp_json_rounded(v.z, parts));
}

json_t *rp_json_metres(rp_vec3 vector) {
    return triple(vector, 1000);
}

json_t *rp_json_degrees(rp_quat rotation) {
    const rp_vec3 ahead = rp_rotate(rotation, rp_vec(0, 0, 1));
    const float level = rp_flat_length(ahead);
    // Straight up or down, yaw and roll are the same thing.
    rp_vec3 radians = {rp_atan2(-ahead.y, level), level > 1e-4f ? rp_yaw_of(ahead) : 0, 0};
    const rp_quat roll = rp_quat_mul(rp_quat_inverse(rp_quat_euler(radians)), rotation);
    const rp_vec3 side = rp_rotate(roll, rp_vec(1, 0, 0));
    radians.z = rp_atan2(side.y, side.x);
    return triple(rp_scale(radians, 1 / RP_DEGREES), 10);
}

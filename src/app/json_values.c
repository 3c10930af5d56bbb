#include "json_values.h"

#include "geometry.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

const char *rp_json_text_or(const json_t *object, const char *key, const char *fallback) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : fallback;
}

json_t *rp_json_at(json_t *object, const char *path) {
    const size_t length = strcspn(path, ".");
    if (!json_object_getn(object, path, length))
        json_object_setn_new(object, path, length, json_object());
    json_t *inner = json_object_getn(object, path, length);
    return path[length] ? rp_json_at(inner, path + length + 1) : inner;
}

json_t *rp_json_text(const char *text) {
    json_t *value = json_string(text);
    if (value) return value;
    char plain[2 * sizeof(rp_error)];
    snprintf(plain, sizeof plain, "%s", text);
    for (char *c = plain; *c; c++)
        if (*c & 0x80) *c = '?';
    return json_string(plain);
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

json_t *rp_json_rounded(double number, double parts) {
    const double rounded = round(number * parts) / parts;
    return rounded == floor(rounded) && fabs(rounded) < 1e9 ? json_integer((json_int_t)rounded)
                                                            : json_real(rounded);
}

static json_t *triple(rp_vec3 v, double parts) {
    return json_pack("[ooo]", rp_json_rounded(v.x, parts), rp_json_rounded(v.y, parts),
                     rp_json_rounded(v.z, parts));
}

json_t *rp_json_metres(rp_vec3 vector) {
    return triple(vector, 1000);
}

static rp_vec3 radians_of(rp_quat rotation) {
    const rp_vec3 x = rp_rotate(rotation, rp_vec(1, 0, 0));
    const rp_vec3 y = rp_rotate(rotation, rp_vec(0, 1, 0));
    const rp_vec3 z = rp_rotate(rotation, rp_vec(0, 0, 1));
    const float level = rp_flat_length(z), pitch = rp_atan2(-z.y, level);
    // Straight up or down, yaw and roll are the same thing.
    return level > 1e-4f ? rp_vec(pitch, rp_atan2(z.x, z.z), rp_atan2(x.y, y.y))
                         : rp_vec(pitch, rp_atan2(-x.z, x.x), 0);
}

json_t *rp_json_degrees(rp_quat rotation) {
    return triple(rp_scale(radians_of(rotation), 1 / RP_DEGREES), 10);
}

double rp_tidy(float number) {
    return round((double)number * 1e4) / 1e4;
}

json_t *rp_json_vector(rp_vec3 vector) {
    return json_pack("[fff]", rp_tidy(vector.x), rp_tidy(vector.y), rp_tidy(vector.z));
}

rp_vec3 rp_degrees_of(rp_quat rotation) {
    const rp_vec3 hundredths = rp_scale(radians_of(rotation), 100 / RP_DEGREES);
    return rp_scale(rp_vec(roundf(hundredths.x), roundf(hundredths.y), roundf(hundredths.z)),
                    0.01f);
}

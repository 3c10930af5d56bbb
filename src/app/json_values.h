// JSON values to read and to write, spelt as a person would.
#pragma once

#include <jansson.h>
#include <riposte/math.h>

// The text of an object's key, or `fallback`.
const char *rp_json_text_or(const json_t *object, const char *key, const char *fallback);
// The object at a path of keys such as "look.items", which it makes if need be.
json_t *rp_json_at(json_t *object, const char *path);

// A message that was cut short, or a file's name, may not be UTF-8; its other bytes become "?".
json_t *rp_json_text(const char *text);
// Parses a format whose single quotes stand for double ones. It is no place for a user's text.
json_t *rp_json_spelt(const char *format, ...) __attribute__((format(printf, 1, 2)));

// To the nearest `1 / parts`, and with no point if it is whole.
json_t *rp_json_rounded(double number, double parts);
// These two are for guesses: to the millimetre, and to a tenth of a degree.
json_t *rp_json_metres(rp_vec3 vector);
json_t *rp_json_degrees(rp_quat rotation);

// These three are for what a designer has dragged. The first two keep four decimals.
double rp_tidy(float number);
json_t *rp_json_vector(rp_vec3 vector);
// The inverse of rp_quat_euler, to a hundredth of a degree.
rp_vec3 rp_degrees_of(rp_quat rotation);

#include "bone_boxes.h"
#include "geometry.h"

#include "accents.h"
#include "text_file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define AXIS_SLACK 0.02f // in an axis's length, and in the cosine between two
#define FARTHEST 1e7f    // units from the origin

enum { LINES_IN_A_BOX = 6, NUMBERS_SIZE = 64 };

typedef struct reader {
    const char *file;
    char *rest; // of a copy of the text, which is cut into lines in place
    int line;
    const char *bone; // of the box being read
    rp_error *error;
} reader;

static char *trim(char *text, const char *outer) {
    text += strspn(text, outer);
    for (size_t length = strlen(text); length > 0 && strchr(outer, text[length - 1]);)
        text[--length] = '\0';
    return text;
}

// The next line that is not blank, without its quotes; or NULL.
static char *next_line(reader *r) {
    while (*r->rest) {
        char *line = r->rest, *end = line + strcspn(line, "\r\n");
        r->rest = end + (*end != '\0') + (end[0] == '\r' && end[1] == '\n');
        *end = '\0';
        r->line++;
        line = trim(line, " \t");
        const size_t length = strlen(line);
        if (length > 1 && line[0] == '"' && line[length - 1] == '"') {
            line[length - 1] = '\0';
            return line + 1;
        }
        if (length > 0) return line;
    }
    return NULL;
}

static bool parse_vector(const char *text, rp_vec3 *vector) {
    float numbers[3];
    for (int i = 0; i < 3; i++) {
        char *end;
        numbers[i] = strtof(text, &end);
        if (end == text || !(rp_abs(numbers[i]) <= FARTHEST)) return false;
        text = end + strspn(end, " \t");
        if (*text++ != (i < 2 ? ',' : '\0')) return false;
    }
    *vector = rp_vec(numbers[0], numbers[1], numbers[2]);
    return true;
}

static bool read_vector(reader *r, const char *what, rp_vec3 *vector) {
    const char *line = next_line(r);
    if (!line)
        return rp_fail(r->error, RP_ERROR_SYNTAX, "%s:%d: the file ends before the %s of \"%s\"",
                       r->file, r->line, what, r->bone);
    return parse_vector(line, vector) ||
           rp_fail(r->error, RP_ERROR_SYNTAX,
                   "%s:%d: the %s of \"%s\" must be three numbers with commas between, such as "
                   "\"1.5,0,-2\", not \"%.60s\"",
                   r->file, r->line, what, r->bone, line);
}

static bool read_axes(reader *r, rp_vec3 axes[3]) {
    static const char *const names[] = {"first axis", "second axis", "third axis"};
    for (int i = 0; i < 3; i++) {
        if (!read_vector(r, names[i], &axes[i])) return false;
        bool is_square = rp_abs(rp_length(axes[i]) - 1) < AXIS_SLACK;
        for (int j = 0; j < i; j++) is_square &= rp_abs(rp_dot(axes[i], axes[j])) < AXIS_SLACK;
        if (!is_square)
            return rp_fail(r->error, RP_ERROR_INVALID,
                           "%s:%d: the axes of \"%s\" must each have length 1, and be at right "
                           "angles",
                           r->file, r->line, r->bone);
    }
    // A box is the same either way along an axis, so the third may as well be right-handed.
    axes[0] = rp_normalize(axes[0]);
    axes[2] = rp_normalize(rp_cross(axes[0], axes[1]));
    axes[1] = rp_cross(axes[2], axes[0]);
    return true;
}

static bool read_box(reader *r, rp_box *box) {
    rp_vec3 half = {0};
    if (parse_vector(r->bone, &half))
        return rp_fail(r->error, RP_ERROR_SYNTAX,
                       "%s:%d: numbers where a bone's name should be; each box has %d lines",
                       r->file, r->line, LINES_IN_A_BOX);
    if (!read_vector(r, "half extents", &half) || !read_vector(r, "centre", &box->center))
        return false;
    box->half = rp_vec_abs(half);
    return read_axes(r, box->axes);
}

bool rp_bone_boxes_parse(const char *file, const char *text, size_t size, rp_arena *arena,
                         rp_bone_boxes *boxes, rp_error *error) {
    text = rp_text_start(file, text, size, error);
    if (!text) return false;
    char *composed;
    if (!rp_text_compose(text, &composed)) return rp_fail(error, RP_ERROR_MEMORY, "out of memory");
    reader r = {.file = file,
                .rest = rp_arena_text(arena, composed ? composed : text, error),
                .error = error};
    free(composed);
    rp_bone_box *items = rp_arena_array(arena, RP_MAX_BONE_BOXES, sizeof *items, error);
    if (!r.rest || !items) return false;
    int count = 0;
    while ((r.bone = next_line(&r))) {
        if (count == RP_MAX_BONE_BOXES)
            return rp_fail(error, RP_ERROR_LIMIT, "%s: may have at most %d boxes", file, count);
        items[count].bone = r.bone;
        if (!read_box(&r, &items[count++].box)) return false;
    }
    if (count == 0) return rp_fail(error, RP_ERROR_SYNTAX, "%s: the file is empty", file);
    *boxes = (rp_bone_boxes){items, count};
    return true;
}

char *rp_bone_boxes_format(rp_bone_boxes boxes, rp_arena *arena, rp_error *error) {
    size_t size = 1;
    for (int i = 0; i < boxes.count; i++) {
        if (strpbrk(boxes.items[i].bone, "\r\n")) {
            rp_fail(error, RP_ERROR_INVALID, "a bone's name must be one line");
            return NULL;
        }
        size += strlen(boxes.items[i].bone) + LINES_IN_A_BOX * NUMBERS_SIZE;
    }
    char *text = rp_arena_array(arena, size, 1, error), *end = text;
    for (int i = 0; text && i < boxes.count; i++) {
        const rp_box *box = &boxes.items[i].box;
        const rp_vec3 lines[] = {box->half, box->center, box->axes[0], box->axes[1], box->axes[2]};
        end += sprintf(end, "\"%s\"\n", boxes.items[i].bone);
        for (const rp_vec3 *v = lines; v < lines + RP_COUNT(lines); v++)
            end += sprintf(end, "\"%.6g,%.6g,%.6g\"\n", v->x, v->y, v->z);
    }
    return text;
}

#include "obj_level.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_VERTICES = 20000 };

static void add_face(yard *y, const rp_vec3 *vertices, int count, char *text) {
    rp_vec3 first = {0}, last = {0};
    int corners = 0;
    for (char *word = strtok(text, " \r\n"); word; word = strtok(NULL, " \r\n"), corners++) {
        const long index = strtol(word, NULL, 10);
        RP_EXPECT(index >= 1 && index <= count);
        if (corners == 0) first = vertices[index - 1];
        if (corners >= 2) yard_triangle(y, first, last, vertices[index - 1]);
        last = vertices[index - 1];
    }
}

yard *read_obj(const char *path) {
    static rp_vec3 vertices[MOST_VERTICES];
    FILE *file = fopen(test_corpus(path), "r");
    RP_EXPECT(file);
    yard *y = yard_begin();
    int count = 0;
    for (char line[1024]; fgets(line, sizeof line, file);) {
        char *rest = line + 2;
        if (!strncmp(line, "f ", 2)) add_face(y, vertices, count, rest);
        if (strncmp(line, "v ", 2) != 0) continue;
        RP_EXPECT(count < MOST_VERTICES);
        vertices[count].x = strtof(rest, &rest);
        vertices[count].y = strtof(rest, &rest);
        vertices[count++].z = strtof(rest, &rest);
    }
    fclose(file);
    return y;
}

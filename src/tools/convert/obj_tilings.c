// Reads how a .mtl file tiles each colour map, which Assimp passes over.
#include "conversion.h"

#include <stdlib.h>
#include <string.h>

// Leaves a value as it is if the line does not give it.
static void read_option(const char *line, const char *option, float values[2]) {
    const char *at = strstr(line, option);
    if (at) at += strlen(option);
    for (int i = 0; at && i < 2; i++) {
        char *end;
        const float value = strtof(at, &end);
        if (end == at || *end != ' ' || !rp_is_finite(value)) return;
        values[i] = value;
        at = end;
    }
}

void convert_note_obj_tilings(conversion *c, const char *library) {
    const char *material = "";
    for (const char *at = library; *(at += strspn(at, " \t\r\n")); at += strcspn(at, "\r\n")) {
        int length = (int)strcspn(at, "\r\n");
        while (at[length - 1] == ' ' || at[length - 1] == '\t') length--;
        const char *line = convert_text(c, "%.*s", length, at);
        if (!strncmp(line, "newmtl ", strlen("newmtl "))) material = line + strlen("newmtl ");
        if (strncmp(line, "map_Kd ", strlen("map_Kd ")) != 0) continue;
        float shift[2] = {0, 0}, scale[2] = {1, 1};
        read_option(line, " -o ", shift);
        read_option(line, " -s ", scale);
        json_object_set_new_nocheck(c->obj_tilings, material,
                                    json_pack("[ffff]", shift[0], shift[1], scale[0], scale[1]));
    }
}

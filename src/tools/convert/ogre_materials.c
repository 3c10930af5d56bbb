// Reads what an Ogre material script says of a surface, from the first pass of its first technique.
#include "conversion.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_PARENTS = 16, MAX_WORDS = 8 };

// One line, or a brace.
typedef struct statement {
    const char *words[MAX_WORDS]; // "" past the last
    int count;
} statement;

typedef struct script_reader {
    conversion *c;
    convert_surface *surface;
    const char *at;
} script_reader;

static void skip_blanks(script_reader *r) {
    for (;;) {
        r->at += strspn(r->at, " \t\r\xEF\xBB\xBF");
        if (!strncmp(r->at, "//", 2)) r->at += strcspn(r->at, "\n");
        if (strncmp(r->at, "/*", 2) != 0) return;
        const char *end = strstr(r->at + 2, "*/");
        r->at = end ? end + 2 : "";
    }
}

static const char *read_word(script_reader *r) {
    const bool is_quoted = *r->at == '"';
    r->at += is_quoted;
    const size_t length = strchr("{}", *r->at) && *r->at && !is_quoted
                              ? 1
                              : strcspn(r->at, is_quoted ? "\"\n" : " \t\r\n{}");
    const char *word = convert_text(r->c, "%.*s", (int)length, r->at);
    r->at += length + (is_quoted && r->at[length] == '"');
    return word;
}

// False at the end of the script.
static bool read_statement(script_reader *r, statement *s) {
    *s = (statement){{"", "", "", "", "", "", "", ""}, 0};
    for (skip_blanks(r); *r->at; skip_blanks(r)) {
        const bool is_brace = *r->at == '{' || *r->at == '}';
        if (s->count > 0 && (is_brace || *r->at == '\n')) break;
        if (*r->at == '\n') {
            r->at++;
            continue;
        }
        const char *word = read_word(r);
        if (s->count < MAX_WORDS) s->words[s->count++] = word;
        if (is_brace) break;
    }
    return s->count > 0;
}

static bool says(const statement *s, const char *word) {
    return !strcmp(s->words[0], word);
}

static void read_texture(convert_surface *surface, const char *role, const char *path) {
    if (strstr(role, "ormal") || strstr(path, "ormal"))
        surface->normal_map = path;
    else if (!surface->color_map || strstr(role, "iffuse"))
        surface->color_map = path;
}

static void apply(convert_surface *surface, const statement *s, const char *unit) {
    float numbers[4] = {0, 0, 0, 1};
    for (int i = 0; i < 4 && i + 1 < s->count; i++) numbers[i] = strtof(s->words[i + 1], NULL);
    if (says(s, "diffuse") && s->count >= 4) memcpy(surface->color, numbers, sizeof numbers);
    if (says(s, "emissive")) surface->emissive = rp_vec(numbers[0], numbers[1], numbers[2]);
    if (says(s, "cull_hardware")) surface->two_sided = !strcmp(s->words[1], "none");
    if (says(s, "scene_blend")) surface->blended = strstr(s->words[1], "alpha") != NULL;
    if (says(s, "alpha_rejection")) surface->cut_out = !strncmp(s->words[1], "greater", 7);
    if (says(s, "texture")) read_texture(surface, unit, s->words[1]);
    if (says(s, "set_texture_alias") || (says(s, "set") && strchr(s->words[2], '.') &&
                                         strtod(s->words[2], NULL) == 0 && s->words[2][0] != '0'))
        read_texture(surface, s->words[1], s->words[2]);
}

static void read_body(script_reader *r) {
    const char *unit = "";
    int depth = 0, passes = 0;
    for (statement s; read_statement(r, &s);) {
        depth += says(&s, "{") - says(&s, "}");
        if (depth <= 0) return;
        passes += says(&s, "pass");
        if (says(&s, "texture_unit")) unit = s.words[1];
        if ((passes <= 1 || depth == 1) && !(says(&s, "texture") && *s.words[1] == '$'))
            apply(r->surface, &s, unit);
    }
}

static bool read_material(conversion *c, const char *name, convert_surface *surface, int depth);

// What a parent says comes first, but the child's texture replaces its own.
static void inherit(script_reader *r, const char *parent, int depth) {
    if (*parent && depth < MAX_PARENTS) read_material(r->c, parent, r->surface, depth + 1);
    const char *inherited = r->surface->color_map;
    r->surface->color_map = NULL;
    read_body(r);
    if (!r->surface->color_map) r->surface->color_map = inherited;
}

static bool read_material(conversion *c, const char *name, convert_surface *surface, int depth) {
    const json_t *paths = convert_nearby(c);
    for (size_t i = 0; i < json_array_size(paths); i++) {
        const char *path = json_string_value(json_array_get(paths, i));
        if (!rp_has_suffix(path, ".material")) continue;
        script_reader r = {c, surface, convert_read(c, path).data};
        if (r.at && convert_is_utf16(r.at))
            convert_warn(c, "%s: the text is UTF-16; save it as UTF-8", rp_path_name(path));
        if (!r.at || !strstr(r.at, name)) continue;
        for (statement s; read_statement(&r, &s);) {
            const char *const *words = s.words + says(&s, "abstract");
            if (strcmp(words[0], "material") != 0 || strcmp(words[1], name) != 0) continue;
            inherit(&r, *words[2] == ':' && words[2][1] ? words[2] + 1 : words[3], depth);
            return true;
        }
    }
    return false;
}

void convert_ogre_surface(conversion *c, const char *name, convert_surface *surface) {
    *surface = (convert_surface){.color = {0.8f, 0.8f, 0.8f, 1}, .roughness = 0.7f};
    if (!read_material(c, name, surface, 0))
        convert_warn(c, "no .material file beside it has the material %s", name);
}

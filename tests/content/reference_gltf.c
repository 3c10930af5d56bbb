#include "reference_gltf.h"

#include "test.h"

#include <jansson.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_NODES = 1024, MAX_BUFFERS = 8, TRANSLATION = 0, ROTATION, SCALE };
static const char *const paths[] = {"translation", "rotation", "scale"};

typedef struct track {
    const float *times, *values; // NULL if the node rests
    int count;
    char curve; // the first letter of its name
    double rest[4];
} track;

struct reference_gltf {
    json_t *root, *nodes;
    char *file, *loaded[MAX_BUFFERS];
    const char *buffers[MAX_BUFFERS];
    int parents[MAX_NODES];
    track tracks[MAX_NODES][3];
    reference_matrix world[MAX_NODES];
    bool placed[MAX_NODES];
};

static size_t integer(const json_t *object, const char *key) {
    return (size_t)json_integer_value(json_object_get(object, key));
}

static const char *text(const json_t *object, const char *key) {
    const char *value = json_string_value(json_object_get(object, key));
    return value ? value : "";
}

static json_t *item(const json_t *object, const char *key, size_t index) {
    return json_array_get(json_object_get(object, key), index);
}

static char *slurp(const char *path) {
    FILE *file = fopen(path, "rb");
    RP_EXPECT(file, "for %s", path);
    fseek(file, 0, SEEK_END);
    const size_t size = (size_t)ftell(file);
    rewind(file);
    char *bytes = calloc(size + 1, 1);
    RP_EXPECT(bytes && fread(bytes, 1, size, file) == size);
    fclose(file);
    return bytes;
}

static char *load_uri(const char *path, const char *uri) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    if (strncmp(uri, "data:", 5) != 0) {
        char beside[1024];
        snprintf(beside, sizeof beside, "%.*s/%s", (int)(strrchr(path, '/') - path), path, uri);
        return slurp(beside);
    }
    const char *code = strchr(uri, ',') + 1;
    unsigned char *bytes = calloc(strlen(code) + 1, 1);
    for (size_t bit = 0, bits = 6 * strcspn(code, "="); bytes && bit < bits; bit++)
        if ((strchr(digits, code[bit / 6]) - digits) >> (5 - bit % 6) & 1)
            bytes[bit / 8] |= 0x80 >> bit % 8;
    return (char *)bytes;
}

static void read_rest(reference_gltf *file, size_t index) {
    const json_t *node = json_array_get(file->nodes, index);
    for (size_t i = 0; item(node, "children", i); i++)
        file->parents[json_integer_value(item(node, "children", i))] = (int)index;
    for (int path = 0; path < 3; path++) {
        for (size_t i = 0; i < 4; i++) {
            const json_t *number = item(node, paths[path], i);
            file->tracks[index][path].rest[i] =
                number ? json_number_value(number) : path == SCALE || i == 3;
        }
    }
}

reference_gltf *reference_open(const char *path) {
    reference_gltf *file = calloc(1, sizeof *file);
    RP_EXPECT(file);
    file->file = slurp(path);
    const bool is_glb = !strncmp(file->file, "glTF", 4);
    const size_t length = is_glb ? ((const uint32_t *)file->file)[3] : strlen(file->file);
    file->root = json_loadb(file->file + (is_glb ? 20 : 0), length, 0, NULL);
    file->nodes = json_object_get(file->root, "nodes");
    RP_EXPECT(file->nodes && json_array_size(file->nodes) <= MAX_NODES);
    for (size_t i = 0; i < MAX_BUFFERS && item(file->root, "buffers", i); i++) {
        const char *uri = text(item(file->root, "buffers", i), "uri");
        if (*uri) file->loaded[i] = load_uri(path, uri);
        file->buffers[i] = *uri ? file->loaded[i] : file->file + 28 + length;
    }
    memset(file->parents, -1, sizeof file->parents);
    for (size_t i = 0; i < json_array_size(file->nodes); i++) read_rest(file, i);
    return file;
}

void reference_close(reference_gltf *file) {
    for (int i = 0; i < MAX_BUFFERS; i++) free(file->loaded[i]);
    json_decref(file->root);
    free(file->file);
    free(file);
}

int reference_find_node(const reference_gltf *file, const char *name) {
    for (size_t i = 0; i < json_array_size(file->nodes); i++) {
        char unnamed[32];
        snprintf(unnamed, sizeof unnamed, "node%zu", i);
        const char *own = text(json_array_get(file->nodes, i), "name");
        if (!strcmp(name, *own ? own : unnamed)) return (int)i;
    }
    return -1;
}

static const float *floats(const reference_gltf *file, size_t index, int *count) {
    const json_t *accessor = item(file->root, "accessors", index);
    const json_t *view = item(file->root, "bufferViews", integer(accessor, "bufferView"));
    RP_EXPECT(integer(accessor, "componentType") == 5126 && !integer(view, "byteStride"));
    if (count) *count = (int)integer(accessor, "count");
    return (const float *)(file->buffers[integer(view, "buffer")] + integer(view, "byteOffset") +
                           integer(accessor, "byteOffset"));
}

double reference_select(reference_gltf *file, int animation) {
    for (int i = 0; i < MAX_NODES; i++)
        for (int path = 0; path < 3; path++) file->tracks[i][path].times = NULL;
    const json_t *json = item(file->root, "animations", (size_t)animation);
    double seconds = 0;
    for (size_t i = 0; item(json, "channels", i); i++) {
        const json_t *channel = item(json, "channels", i),
                     *target = json_object_get(channel, "target");
        const json_t *sampler = item(json, "samplers", integer(channel, "sampler"));
        int count;
        const float *times = floats(file, integer(sampler, "input"), &count);
        seconds = fmax(seconds, times[count - 1]);
        for (int path = 0; path < 3; path++) {
            if (strcmp(text(target, "path"), paths[path]) != 0) continue;
            track *t = &file->tracks[integer(target, "node")][path];
            t->times = times;
            t->count = count;
            t->values = floats(file, integer(sampler, "output"), NULL);
            t->curve = *text(sampler, "interpolation");
        }
    }
    return seconds;
}

static void evaluate(const track *t, int width, double seconds, double *result) {
    memcpy(result, t->rest, sizeof t->rest);
    if (!t->times) return;
    int key = 0; // A key's time is a rounded float, so it counts from two microseconds before.
    while (key + 1 < t->count && t->times[key + 1] <= seconds + 2e-6) key++;
    const int next = key + 1 < t->count && t->curve != 'S' ? key + 1 : key;
    const double span = (double)t->times[next] - t->times[key];
    const double u = span > 0 ? fmax(0, (seconds - t->times[key]) / span) : 0;
    if (t->curve == 'C') {
        const float *a = t->values + 3 * width * key, *b = t->values + 3 * width * next;
        for (int i = 0; i < width; i++)
            result[i] = (2 * u * u * u - 3 * u * u + 1) * a[width + i] +
                        span * (u * u * u - 2 * u * u + u) * a[2 * width + i] +
                        (-2 * u * u * u + 3 * u * u) * b[width + i] +
                        span * (u * u * u - u * u) * b[i];
        return;
    }
    const float *a = t->values + width * key, *b = t->values + width * next;
    double from = 1 - u, to = u;
    if (width == 4) {
        double dot = 0;
        for (int i = 0; i < 4; i++) dot += (double)a[i] * b[i];
        const double angle = acos(fmin(1, fabs(dot)));
        if (angle > 1e-6) from = sin(angle * from), to = sin(angle * to);
        to = copysign(to, dot);
    }
    for (int i = 0; i < width; i++) result[i] = from * a[i] + to * b[i];
}

static reference_matrix local_matrix(const reference_gltf *file, int node, double seconds) {
    reference_matrix m;
    const json_t *columns = json_object_get(json_array_get(file->nodes, (size_t)node), "matrix");
    double t[4], q[4], s[4];
    evaluate(&file->tracks[node][TRANSLATION], 3, seconds, t);
    evaluate(&file->tracks[node][ROTATION], 4, seconds, q);
    evaluate(&file->tracks[node][SCALE], 3, seconds, s);
    const double x = q[0], y = q[1], z = q[2], w = q[3], k = 2 / (x * x + y * y + z * z + w * w);
    const double turn[3][3] = {{1 - k * (y * y + z * z), k * (x * y - z * w), k * (x * z + y * w)},
                               {k * (x * y + z * w), 1 - k * (x * x + z * z), k * (y * z - x * w)},
                               {k * (x * z - y * w), k * (y * z + x * w), 1 - k * (x * x + y * y)}};
    for (size_t row = 0; row < 3; row++)
        for (size_t column = 0; column < 4; column++)
            m.rows[row][column] = columns
                                      ? json_number_value(json_array_get(columns, 4 * column + row))
                                  : column == 3 ? t[row]
                                                : turn[row][column] * s[column];
    return m;
}

static const reference_matrix *place(reference_gltf *file, int node, double seconds) {
    reference_matrix *world = &file->world[node];
    if (file->placed[node]) return world;
    file->placed[node] = true;
    const reference_matrix local = *world = local_matrix(file, node, seconds);
    if (file->parents[node] < 0) return world;
    const reference_matrix *parent = place(file, file->parents[node], seconds);
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 4; column++) {
            world->rows[row][column] = column == 3 ? parent->rows[row][3] : 0;
            for (int i = 0; i < 3; i++)
                world->rows[row][column] += parent->rows[row][i] * local.rows[i][column];
        }
    }
    return world;
}

const reference_matrix *reference_pose(reference_gltf *file, double seconds) {
    memset(file->placed, 0, sizeof file->placed);
    for (int i = 0; i < (int)json_array_size(file->nodes); i++) place(file, i, seconds);
    return file->world;
}

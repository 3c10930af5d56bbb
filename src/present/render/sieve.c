#include "sieve.h"

#include "lods.h"

#include <string.h>

enum { FEWEST_TRIANGLES = 32, WEIGHTS = 4, MOST_SAMPLES = 400 };

// Pixels. It outweighs a driver's rounding of corners, which is to 1/256.
static const float margin = 1.0f / 64;
// Likewise for depths, which run from -1 to 1.
static const float depth_margin = 2e-6f;
// A corner that is farther off than this, or before the near plane, is too vague to judge by.
static const float vague = 8192;

#define UNROLLED _Pragma("GCC unroll 3")

typedef int32_t four_ints __attribute__((vector_size(16), aligned(4)));

typedef struct point {
    rp_vec3 position;
    float weights[WEIGHTS];
    uint16_t bones[WEIGHTS];
    uint32_t vertex; // one that is here
} point;

typedef struct face {
    uint32_t points[3], vertices[3];
} face;

struct rp_sieve {
    int point_count, face_count;
    face faces[]; // and then the points
};

static const point *points_of(const rp_sieve *sieve) {
    return (const point *)(sieve->faces + sieve->face_count);
}

// For each point, its place and its depth; for each face, its number if it passes the first test.
int rp_sieve_scratch(const rp_sieve *sieve) {
    return sieve->point_count + (sieve->point_count + sieve->face_count) / 4 + 1;
}

// `numbers` has one more than each vertex's point, or 0. Returns how many there are.
static size_t number_points(const rp_mesh *mesh, const uint32_t *welded, size_t corners,
                            uint32_t *numbers) {
    uint32_t count = 0;
    for (size_t i = 0; i < corners; i++) {
        if (mesh->vertices[welded[i]].weights[WEIGHTS] > 0) return 0;
        if (!numbers[welded[i]]) numbers[welded[i]] = ++count;
    }
    return count;
}

rp_sieve *rp_sieve_create(const rp_mesh *mesh, const uint32_t *indices, int triangle_count) {
    if (triangle_count < FEWEST_TRIANGLES || mesh->morph_count > 0) return NULL;
    const size_t corners = 3 * (size_t)triangle_count;
    uint32_t *welded =
        rp_allocate(NULL, (corners + (size_t)mesh->vertex_count) * sizeof *welded, NULL);
    if (!welded) return NULL;
    uint32_t *numbers = welded + corners;
    rp_mesh_weld(mesh, memcpy(welded, indices, corners * sizeof *welded), triangle_count);
    const size_t count = number_points(mesh, welded, corners, numbers);
    const size_t size = sizeof(rp_sieve) + corners / 3 * sizeof(face) + count * sizeof(point);
    rp_sieve *sieve = count ? rp_allocate(NULL, size, NULL) : NULL;
    if (sieve) *sieve = (rp_sieve){(int)count, triangle_count};
    for (size_t i = 0; sieve && i < corners; i++) {
        const rp_vertex *vertex = &mesh->vertices[welded[i]];
        point *own = (point *)points_of(sieve) + numbers[welded[i]] - 1;
        *own = (point){vertex->position, .vertex = welded[i]};
        memcpy(own->weights, vertex->weights, sizeof own->weights);
        memcpy(own->bones, vertex->bones, sizeof own->bones);
        sieve->faces[i / 3].points[i % 3] = numbers[welded[i]] - 1;
        sieve->faces[i / 3].vertices[i % 3] = indices[i];
    }
    rp_free(welded);
    return sieve;
}

static inline rp_four carried(const rp_to_screen *bone, rp_vec3 p) {
    const rp_four *c = bone->columns;
    return c[0] * p.x + c[1] * p.y + (c[2] * p.z + c[3]);
}

// Each becomes (x, y, -x, -y), so that one minimum bounds a triangle; samples are at whole numbers.
// A vague one becomes a box round the whole picture, which no triangle's can be mistaken for.
static void project(const rp_sieve *sieve, const rp_sifting *s, float *depths) {
    const point *points = points_of(sieve);
    for (int i = 0; i < sieve->point_count; i++) {
        const point *p = &points[i];
        rp_four at = carried(s->is_skinned ? &s->bones[p->bones[0]] : s->bones, p->position);
        if (s->is_skinned && p->weights[1] > 0) {
            at *= p->weights[0];
            for (int w = 1; w < WEIGHTS && p->weights[w] > 0; w++)
                at += carried(&s->bones[p->bones[w]], p->position) * p->weights[w];
        }
        const bool is_clear = rp_abs(at[0]) + rp_abs(at[1]) < vague * at[3] && at[2] > -at[3];
        at = is_clear ? at / at[3] - (rp_four){0.5f, 0.5f} : at;
        s->scratch[i] =
            is_clear ? (rp_four){at[0], at[1], -at[0], -at[1]} : (rp_four){0} - 2 * vague;
        depths[i] = at[2];
    }
}

static inline rp_four either(four_ints takes_a, rp_four a, rp_four b) {
    return (rp_four)((takes_a & (four_ints)a) | (~takes_a & (four_ints)b));
}

static inline rp_four lesser(rp_four a, rp_four b) {
#ifdef __SSE__
    return __builtin_ia32_minps(a, b);
#else
    return either(a < b, a, b);
#endif
}

// A triangle on the screen.
typedef struct outline {
    rp_four corners[3];
    four_ints box; // its first column and row of samples, and minus its last
    float area, girth;
} outline;

static inline outline outline_of(const face *f, const rp_four *places, rp_four picture) {
    const rp_four a = places[f->points[0]], b = places[f->points[1]], c = places[f->points[2]];
    const rp_four least = lesser(a, lesser(b, c));
    // It rounds up, since a cast rounds toward 0.
    const four_ints back =
        __builtin_convertvector(lesser(2 * vague + margin - least, 2 * vague - picture), four_ints);
    return (outline){{a, b, c},
                     2 * (int)vague - back,
                     (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]),
                     -(least[0] + least[1] + least[2] + least[3])};
}

static inline bool is_vague(const outline *o) {
    return o->girth >= 8 * vague;
}

// Leaves out those that face away, or whose boxes hold no sample. It has no branch to mispredict.
static int list_likely(const rp_sieve *sieve, const rp_sifting *s, rp_four picture,
                       uint32_t *likely) {
    const float front = s->front;
    int count = 0;
    for (int i = 0; i < sieve->face_count; i++) {
        const outline o = outline_of(&sieve->faces[i], s->scratch, picture);
        likely[count] = (uint32_t)i;
        count += (o.box[0] + o.box[2] <= 0) & (o.box[1] + o.box[3] <= 0) &
                 (is_vague(&o) | (o.area * front >= -margin * o.girth));
    }
    return count;
}

// Whether any of its samples may be inside it and unhidden. Those surely inside hide what is
// beyond.
static inline bool shows(const outline *o, const rp_sifting *s, float nearest, float farthest) {
    const rp_four first = (rp_four){0, 1, 2, 3} + (float)o->box[0];
    const rp_four hides = (rp_four){0} + (s->is_opaque ? farthest + depth_margin : 3e38f);
    const float side = o->area > 0 ? 1 : -1;
    rp_four starts[3]; // how far inside each edge the first four samples of a row are
    float across[3], down[3], doubt[3];
    UNROLLED for (int i = 0; i < 3; i++) {
        const rp_four from = o->corners[i], way = (o->corners[(i + 1) % 3] - from) * side;
        across[i] = -4 * way[1];
        down[i] = way[0];
        doubt[i] = (rp_abs(way[0]) + rp_abs(way[1])) * margin;
        starts[i] = way[0] * ((float)o->box[1] - from[1]) - way[1] * (first - from[0]);
    }
    four_ints seen = {0};
    for (int row = o->box[1]; row <= -o->box[3]; row++) {
        rp_four in[] = {starts[0], starts[1], starts[2]};
        for (int column = o->box[0]; column <= -o->box[2]; column += 4) {
            rp_four *known = (rp_four *)(s->depths + (ptrdiff_t)row * s->width + column);
            const four_ints in_box = (four_ints){0, 1, 2, 3} <= -o->box[2] - column;
            const four_ints surely =
                (in[0] > doubt[0]) & (in[1] > doubt[1]) & (in[2] > doubt[2]) & in_box;
            seen |= (in[0] >= -doubt[0]) & (in[1] >= -doubt[1]) & (in[2] >= -doubt[2]) & in_box &
                    (nearest <= *known);
            *known = either(surely, lesser(*known, hides), *known);
            UNROLLED for (int i = 0; i < 3; i++) in[i] += across[i];
        }
        UNROLLED for (int i = 0; i < 3; i++) starts[i] += down[i];
    }
    return seen[0] | seen[1] | seen[2] | seen[3];
}

// Most triangles of a crowd are a pixel or two across, and behind another.
static inline bool is_plainly_hidden(const outline *o, const rp_sifting *s, float nearest) {
    const float *first = s->depths + (ptrdiff_t)o->box[1] * s->width + o->box[0];
    const float *last = s->depths + (ptrdiff_t)-o->box[3] * s->width + o->box[0];
    const four_ints open =
        ((nearest <= *(const rp_four *)first) | (nearest <= *(const rp_four *)last)) &
        ((four_ints){0, 1, 2, 3} <= -o->box[2] - o->box[0]);
    return (o->box[0] + o->box[2] > -4) & (o->box[1] + o->box[3] > -2) &
           !(open[0] | open[1] | open[2] | open[3]);
}

static inline bool may_show(const face *f, const rp_sifting *s, const float *depths,
                            rp_four picture) {
    const outline o = outline_of(f, s->scratch, picture);
    const float a = depths[f->points[0]], b = depths[f->points[1]], c = depths[f->points[2]];
    const float nearest = rp_min(a, rp_min(b, c));
    if (is_vague(&o) || (1 - o.box[0] - o.box[2]) * (1 - o.box[1] - o.box[3]) > MOST_SAMPLES)
        return true;
    return !is_plainly_hidden(&o, s, nearest) && shows(&o, s, nearest, rp_max(a, rp_max(b, c)));
}

int rp_sift(const rp_sieve *sieve, const rp_sifting *sifting, uint32_t *indices) {
    const rp_sifting s = *sifting; // which no store can then change
    const rp_four picture = {0, 0, (float)(1 - s.width), (float)(1 - s.height)};
    const point *points = points_of(sieve);
    float *depths = (float *)(s.scratch + sieve->point_count);
    uint32_t *likely = (uint32_t *)(depths + sieve->point_count), *next = indices;
    project(sieve, &s, depths);
    for (const uint32_t *end = likely + list_likely(sieve, &s, picture, likely); likely < end;
         likely++) {
        const face *f = &sieve->faces[*likely];
        if (s.depths && !may_show(f, &s, depths, picture)) continue;
        UNROLLED for (int i = 0; i < 3; i++) *next++ =
            s.depth_only ? points[f->points[i]].vertex : f->vertices[i];
    }
    return (int)(next - indices) / 3;
}

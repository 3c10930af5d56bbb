// Fills and tests an occlusion buffer. Lanes run across the rows of an outline, the pixels of a
// row, the tiles of a band, and the boxes being projected.
#include "math/wide_vec3.h"
#include "sight/occlusion_buffer.h"

static const float counting[RP_MAX_LANES] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};

RP_WIDE_INLINE rp_wide counting_from(int first) {
    return rp_wide_load(counting) + (float)first;
}

RP_WIDE_INLINE float least_lane(rp_wide v) {
#if defined(RP_X86) && RP_LANES == 16
    return _mm512_reduce_min_ps(v);
#else
    float least = v[0];
    RP_UNROLL for (int i = 1; i < RP_LANES; i++) least = rp_min(least, v[i]);
    return least;
#endif
}

RP_WIDE_INLINE rp_wide gather(const void *floats, rp_wide_int index) {
#if defined(RP_X86) && RP_LANES == 16
// At -O0 GCC makes this a macro, whose own mask trips the warning.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wsign-conversion"
    return _mm512_i32gather_ps((__m512i)index, floats, sizeof(float));
#pragma GCC diagnostic pop
#else
    rp_wide v = {0};
    RP_UNROLL for (int i = 0; i < RP_LANES; i++) v[i] = ((const float *)floats)[index[i]];
    return v;
#endif
}

// One of the six numbers of each box.
RP_WIDE_INLINE rp_wide number_of(const rp_bounds *bounds, int which) {
    const rp_wide_int index = __builtin_convertvector(counting_from(0) * 6, rp_wide_int) + which;
#if defined(RP_X86) && RP_LANES == 16
    rp_wide pairs[3]; // shuffles take a fraction of the time of a gather
    RP_UNROLL for (ptrdiff_t i = 0; i < 3; i++) {
        const float *pair = (const float *)bounds + i * 2 * RP_LANES;
        pairs[i] = _mm512_permutex2var_ps(rp_wide_load(pair), (__m512i)index,
                                          rp_wide_load(pair + RP_LANES));
    }
    return rp_wide_select(index < 2 * RP_LANES, pairs[0],
                          rp_wide_select(index < 4 * RP_LANES, pairs[1], pairs[2]));
#else
    return gather(bounds, index);
#endif
}

// Bits `first` to `last`, of those below `limit`.
RP_WIDE_INLINE uint32_t bits_between(int first, int last, int limit) {
    return ((2u << (last < limit ? last : limit - 1)) - 1) & ~0u << (first > 0 ? first : 0);
}

// Of a band of tiles from `column` on, up to `last`: those with a pixel less near than this.
RP_WIDE_INLINE uint32_t open_tiles(const float *floors, int column, int last, float nearness) {
    return rp_wide_bits(rp_wide_load(floors + column) < nearness) &
           bits_between(0, last - column, RP_LANES);
}

// Each row of a patch covers the pixels from its start to its end. An empty one starts past the
// picture's right and ends before its left.
typedef struct spans {
    float starts[RP_MAX_LANES], ends[RP_MAX_LANES];
} spans;

// The edges solved for x: slope * y + offset. Those that bound the left come first.
typedef struct outline {
    float slopes[RP_MAX_OUTLINE], offsets[RP_MAX_OUTLINE];
    int lefts, count;
} outline;

RP_WIDE_INLINE outline solve(const rp_patch *patch) {
    outline o = {.count = patch->edge_count};
    for (int i = 0, right = o.count; i < o.count; i++) {
        const rp_vec3 edge = patch->edges[i];
        const int at = edge.x > 0 ? o.lefts++ : --right;
        const float scale = -1 / edge.x;
        o.slopes[at] = edge.y * scale;
        o.offsets[at] = edge.z * scale;
    }
    return o;
}

// Returns a bit for each of the rows from `top` that is not empty.
RP_WIDE_INLINE uint32_t find_spans(const outline *o, int top, float width, spans *found) {
    uint32_t rows = 0;
    for (int lane = 0; lane < RP_MAX_LANES; lane += RP_LANES) {
        const rp_wide y = counting_from(top + lane);
        rp_wide start = rp_wide_splat(0), end = rp_wide_splat(width - 1);
        for (int i = 0; i < o->lefts; i++)
            start = rp_wide_max(start, y * o->slopes[i] + o->offsets[i]);
        for (int i = o->lefts; i < o->count; i++)
            end = rp_wide_min(end, y * o->slopes[i] + o->offsets[i]);
        const rp_wide_int any = start <= end;
        rp_wide_store(found->starts + lane, rp_wide_select(any, start, rp_wide_splat(width)));
        rp_wide_store(found->ends + lane, rp_wide_select(any, end, rp_wide_splat(-1)));
        rows |= rp_wide_bits(any) << lane;
    }
    return rows;
}

// Returns the tile's new floor.
RP_WIDE_INLINE float fill_tile(rp_depth_tile *tile, bool touched, const rp_patch *patch, int left,
                               int top, const float *starts, const float *ends) {
    rp_wide floor = rp_wide_splat(3e38f);
    for (int lane = 0; lane < RP_TILE_WIDTH; lane += RP_LANES) {
        const rp_wide x = counting_from(left + lane);
        rp_wide faces[3];
        RP_UNROLL for (int i = 0; i < 3; i++) faces[i] =
            x * patch->faces[i].x + (patch->faces[i].y * (float)top + patch->faces[i].z);
        RP_UNROLL for (int row = 0; row < RP_TILE_HEIGHT; row++) {
            const rp_wide_int covered = (x >= starts[row]) & (x <= ends[row]);
            const rp_wide own = rp_wide_min3(faces[0], faces[1], faces[2]);
            const rp_wide old = touched ? rp_wide_load(tile->rows[row] + lane) : rp_wide_splat(0);
            const rp_wide nearness = rp_wide_max((rp_wide)(covered & (rp_wide_int)own), old);
            rp_wide_store(tile->rows[row] + lane, nearness);
            floor = rp_wide_min(floor, nearness);
            RP_UNROLL for (int i = 0; i < 3; i++) faces[i] += patch->faces[i].y;
        }
    }
    return least_lane(floor);
}

RP_WIDE_INLINE void fill_band(rp_occlusion *buffer, const rp_patch *patch, int top,
                              const float *starts, const float *ends) {
    float start = starts[0], end = ends[0];
    RP_UNROLL for (int row = 1; row < RP_TILE_HEIGHT; row++) {
        start = rp_min(start, starts[row]);
        end = rp_max(end, ends[row]);
    }
    const int band = top / RP_TILE_HEIGHT * buffer->columns, last = (int)end / RP_TILE_WIDTH;
    rp_depth_tile *tiles = RP_FILL(rp_depth_tile, buffer, buffer->tiles) + band;
    float *floors = RP_FILL(float, buffer, buffer->floors) + band;
    for (int column = (int)start / RP_TILE_WIDTH; column <= last; column += RP_LANES) {
        for (uint32_t open = open_tiles(floors, column, last, patch->nearest); open;) {
            const int i = column + rp_take_bit(&open), left = i * RP_TILE_WIDTH;
            floors[i] = floors[i] < 0 ? fill_tile(&tiles[i], false, patch, left, top, starts, ends)
                                      : fill_tile(&tiles[i], true, patch, left, top, starts, ends);
        }
    }
}

static void fill(rp_occlusion *buffer, const rp_patch *shared) {
    const rp_patch patch = *shared; // which no store to the buffer can then change
    const outline o = solve(&patch);
    for (int top = 0; top < buffer->height; top += RP_MAX_LANES) {
        spans s;
        const uint32_t rows = find_spans(&o, top, (float)buffer->width, &s);
        for (int row = 0; row < RP_MAX_LANES; row += RP_TILE_HEIGHT)
            if (rows >> row & ((1u << RP_TILE_HEIGHT) - 1))
                fill_band(buffer, &patch, top + row, s.starts + row, s.ends + row);
    }
}

RP_WIDE_INLINE void stain_row(rp_depth_tile *band, int y, float start, float end, rp_vec3 face,
                              float least) {
    for (int left = (int)start / RP_LANES * RP_LANES; left <= (int)end; left += RP_LANES) {
        float *at = band[left / RP_TILE_WIDTH].rows[y % RP_TILE_HEIGHT] + left % RP_TILE_WIDTH;
        const rp_wide x = counting_from(left), old = rp_wide_load(at);
        const rp_wide own =
            rp_wide_max(x * face.x + (face.y * (float)y + face.z), rp_wide_splat(least));
        rp_wide_store(at, rp_wide_select((x >= start) & (x <= end), rp_wide_min(own, old), old));
    }
}

static void stain(rp_occlusion *buffer, const rp_patch *patch, rp_pixels within, float least) {
    const outline o = solve(patch);
    rp_depth_tile *sketch = RP_FILL(rp_depth_tile, buffer, buffer->sketch);
    for (int top = within.top; top <= within.bottom; top += RP_MAX_LANES) {
        spans s;
        uint32_t rows = find_spans(&o, top, (float)(within.right + 1), &s) &
                        bits_between(0, within.bottom - top, RP_MAX_LANES);
        while (rows) {
            const int row = rp_take_bit(&rows), y = top + row;
            stain_row(sketch + y / RP_TILE_HEIGHT * (ptrdiff_t)buffer->columns, y,
                      rp_max(s.starts[row], (float)within.left), s.ends[row], patch->faces[0],
                      least);
        }
    }
}

// Returns the tile's new floor.
RP_WIDE_INLINE float merge_tile(rp_depth_tile *tile, bool touched, rp_depth_tile *sketch) {
    rp_wide floor = rp_wide_splat(rp_blank);
    for (int i = 0; i < RP_TILE_HEIGHT * RP_TILE_WIDTH; i += RP_LANES) {
        const int row = i / RP_TILE_WIDTH, lane = i % RP_TILE_WIDTH;
        const rp_wide own = rp_wide_load(sketch->rows[row] + lane), none = rp_wide_splat(0);
        const rp_wide nearness = rp_wide_max(rp_wide_select(own < rp_blank, own, none),
                                             touched ? rp_wide_load(tile->rows[row] + lane) : none);
        rp_wide_store(tile->rows[row] + lane, nearness);
        rp_wide_store(sketch->rows[row] + lane, rp_wide_splat(rp_blank));
        floor = rp_wide_min(floor, nearness);
    }
    return least_lane(floor);
}

static void merge(rp_occlusion *buffer, rp_pixels within) {
    rp_depth_tile *tiles = RP_FILL(rp_depth_tile, buffer, buffer->tiles);
    rp_depth_tile *sketch = RP_FILL(rp_depth_tile, buffer, buffer->sketch);
    float *floors = RP_FILL(float, buffer, buffer->floors);
    for (int band = within.top / RP_TILE_HEIGHT; band <= within.bottom / RP_TILE_HEIGHT; band++) {
        const int first = band * buffer->columns;
        for (int i = first + within.left / RP_TILE_WIDTH; i <= first + within.right / RP_TILE_WIDTH;
             i++)
            floors[i] = merge_tile(&tiles[i], floors[i] >= 0, &sketch[i]);
    }
}

// The pixels that some boxes touch, ends included, and how near their nearest corners are.
typedef struct rectangles {
    rp_wide_int left, top, right, bottom;
    rp_wide nearness;
    uint32_t behind, outside; // a bit for each that reaches behind the eye, or is off the picture
} rectangles;

RP_WIDE_INLINE rp_wide_int pixel_at(rp_wide place, int side) {
    return __builtin_convertvector(rp_wide_clamp(place, 0, (float)(side - 1)), rp_wide_int);
}

RP_WIDE_INLINE rectangles project(const rp_occlusion *buffer, const rp_bounds *bounds) {
    rp_wide ends[2][3];
    RP_UNROLL for (int i = 0; i < 6; i++) ends[i / 3][i % 3] = number_of(bounds, i);
    const rp_wide huge = rp_wide_splat(3e38f);
    rp_wide left = huge, top = huge, right = -huge, bottom = -huge, depth = huge;
    RP_UNROLL for (int corner = 0; corner < 8; corner++) {
        rp_wide seen[3];
        RP_UNROLL for (int i = 0; i < 3; i++) {
            const float *row = buffer->view.rows[i];
            seen[i] = ends[corner & 1][0] * row[0] + row[3] + ends[corner >> 1 & 1][1] * row[1] +
                      ends[corner >> 2][2] * row[2];
        }
        const rp_wide nearness = 1 / rp_wide_max(seen[2], rp_wide_splat(1e-6f));
        left = rp_wide_min(left, seen[0] * nearness);
        right = rp_wide_max(right, seen[0] * nearness);
        top = rp_wide_min(top, seen[1] * nearness);
        bottom = rp_wide_max(bottom, seen[1] * nearness);
        depth = rp_wide_min(depth, seen[2]);
    }
    return (rectangles){pixel_at(left, buffer->width),
                        pixel_at(top, buffer->height),
                        pixel_at(right, buffer->width),
                        pixel_at(bottom, buffer->height),
                        1 / rp_wide_max(depth, rp_wide_splat(1e-6f)),
                        rp_wide_bits(~(depth > 1e-6f)),
                        rp_wide_bits((right < 0) | (bottom < 0) | (left > (float)buffer->width) |
                                     (top > (float)buffer->height))};
}

typedef struct rectangle {
    int left, top, right, bottom;
    float nearness;
} rectangle;

// How many of its pixels pass in one tile.
static int count_passing(const rp_occlusion *buffer, const rectangle *r, int band, int column) {
    const int index = band * buffer->columns + column;
    const int x = column * RP_TILE_WIDTH, y = band * RP_TILE_HEIGHT;
    const uint32_t across = bits_between(r->left - x, r->right - x, RP_TILE_WIDTH);
    uint32_t down = bits_between(r->top - y, r->bottom - y, RP_TILE_HEIGHT);
    if (RP_AT(float, buffer, buffer->floors)[index] < 0)
        return __builtin_popcount(across) * __builtin_popcount(down);
    const rp_depth_tile *tile = RP_AT(rp_depth_tile, buffer, buffer->tiles) + index;
    int count = 0;
    while (down) {
        const float *row = tile->rows[rp_take_bit(&down)];
        uint32_t passing = 0;
        for (int lane = 0; lane < RP_TILE_WIDTH; lane += RP_LANES)
            passing |= rp_wide_bits(rp_wide_load(row + lane) < r->nearness) << lane;
        count += __builtin_popcount(passing & across);
    }
    return count;
}

RP_WIDE_INLINE bool shows(const rp_occlusion *buffer, rectangle r, int wanted) {
    const int first = r.left / RP_TILE_WIDTH, last = r.right / RP_TILE_WIDTH;
    for (int band = r.top / RP_TILE_HEIGHT; band <= r.bottom / RP_TILE_HEIGHT; band++) {
        const float *floors =
            RP_AT(float, buffer, buffer->floors) + band * (ptrdiff_t)buffer->columns;
        for (int column = first; column <= last; column += RP_LANES) {
            for (uint32_t open = open_tiles(floors, column, last, r.nearness); open;) {
                wanted -= count_passing(buffer, &r, band, column + rp_take_bit(&open));
                if (wanted <= 0) return true;
            }
        }
    }
    return false;
}

// Most boxes are far off, so they lie within two tiles by two, and behind all four. This finds
// those with no branch.
RP_WIDE_INLINE uint32_t plainly_hidden(const rp_occlusion *buffer, const rectangles *r) {
    const float *floors = RP_AT(float, buffer, buffer->floors);
    const rp_wide_int left = r->left / RP_TILE_WIDTH, right = r->right / RP_TILE_WIDTH;
    const rp_wide_int top = r->top / RP_TILE_HEIGHT, bottom = r->bottom / RP_TILE_HEIGHT;
    rp_wide_int hidden = (right - left <= 1) & (bottom - top <= 1);
    RP_UNROLL for (int corner = 0; corner < 4; corner++) {
        const rp_wide_int index =
            (corner & 2 ? bottom : top) * buffer->columns + (corner & 1 ? right : left);
        hidden &= gather(floors, index) >= r->nearness;
    }
    return rp_wide_bits(hidden);
}

static void test(const rp_occlusion *buffer, const rp_bounds *bounds, int count, int least_pixels,
                 bool *visible) {
    rp_bounds padded[RP_LANES];
    for (int first = 0; first < count; first += RP_LANES) {
        const int lanes = count - first < RP_LANES ? count - first : RP_LANES;
        for (int i = 0; lanes < RP_LANES && i < RP_LANES; i++)
            padded[i] = bounds[first + (i < lanes ? i : 0)];
        const rectangles r = project(buffer, lanes < RP_LANES ? padded : bounds + first);
        const uint32_t hidden = (r.outside | plainly_hidden(buffer, &r)) & ~r.behind;
        memset(visible + first, 0, (size_t)lanes);
        for (uint32_t in_doubt = ~hidden & ((1u << lanes) - 1); in_doubt;) {
            const int i = rp_take_bit(&in_doubt);
            const rectangle one = {r.left[i], r.top[i], r.right[i], r.bottom[i], r.nearness[i]};
            visible[first + i] = r.behind >> i & 1 || shows(buffer, one, least_pixels);
        }
    }
}

const rp_sight_kernels RP_WIDE(rp_sight_kernels) = {stain, merge, fill, test};

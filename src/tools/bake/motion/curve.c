// `curve{...}`: samples a few eased keys at every tick.
#include "solver.h"

#include "verbs.h"

// How a segment's speed, as a multiple of its mean, starts and ends. FLOW takes the speed from
// the keys on both sides, so that motion passes through a key and never overshoots it.
enum { FLOW = -1 };
static const char ease_names[] = "flow stop in out linear";
static const struct {
    float start, end;
} eases[] = {{FLOW, FLOW}, {FLOW, 0}, {0, 2}, {2.4f, 0}, {1, 1}};

typedef struct key {
    float tick;
    rp_vec3 value;
    int ease; // of the segment that ends here
} key;

typedef struct curve {
    key *keys;
    int count;
    bool loops, on_sphere;
} curve;

// A segment's mean velocity, as it points at one of its ends.
static rp_vec3 mean_velocity(const curve *c, int to, bool at_end) {
    const key a = c->keys[to - 1], b = c->keys[to];
    const rp_vec3 chord = rp_sub(b.value, a.value);
    if (!c->on_sphere) return rp_scale(chord, 1 / (b.tick - a.tick));
    const float angle = rp_atan2(rp_length(rp_cross(a.value, b.value)), rp_dot(a.value, b.value));
    return rp_scale(motion_across(chord, at_end ? b.value : a.value), angle / (b.tick - a.tick));
}

// The harmonic mean of two speeds, which is nothing where the motion turns back.
static rp_vec3 blend_velocities(rp_vec3 a, rp_vec3 b) {
    const float sum = rp_length(a) + rp_length(b);
    if (sum < 1e-9f) return rp_vec(0, 0, 0);
    return rp_scale(rp_add(rp_scale(a, rp_length(b)), rp_scale(b, rp_length(a))), 1 / sum);
}

static rp_vec3 velocity_at(const curve *c, int to, bool at_end) {
    const rp_vec3 own = mean_velocity(c, to, at_end);
    const float factor = at_end ? eases[c->keys[to].ease].end : eases[c->keys[to].ease].start;
    if (factor >= 0) return rp_scale(own, factor);
    int next = at_end ? to + 1 : to - 1;
    if (next < 1 || next >= c->count) {
        if (!c->loops) return rp_vec(0, 0, 0);
        next = at_end ? 1 : c->count - 1;
    }
    const rp_vec3 other = mean_velocity(c, next, !at_end);
    const rp_vec3 flowing = blend_velocities(own, other);
    // After a segment with a set speed, carry on at that speed, short of overshooting.
    const float before = at_end ? FLOW : eases[c->keys[next].ease].end;
    if (before < 0) return flowing;
    const float speed = rp_min(before * rp_length(other), 3 * rp_length(own));
    return rp_scale(rp_normalize(flowing), speed);
}

static rp_vec3 sample(const curve *c, float tick) {
    if (c->count == 1 || tick <= c->keys[0].tick) return c->keys[0].value;
    int to = 1;
    while (to < c->count - 1 && c->keys[to].tick < tick) to++;
    const key a = c->keys[to - 1], b = c->keys[to];
    if (tick >= b.tick) return b.value;
    const float span = b.tick - a.tick, t = (tick - a.tick) / span;
    rp_vec3 value = rp_lerp(a.value, b.value, rp_smoothstep(t));
    value = rp_add_scaled(value, velocity_at(c, to, false), span * t * (1 - t) * (1 - t));
    return rp_add_scaled(value, velocity_at(c, to, true), -span * t * t * (1 - t));
}

// The part of a curve that eases by itself: an axis, or for an arc its direction or its length.
static curve part_of(lua_State *lua, const curve *whole, int part) {
    curve c = *whole;
    c.keys = bake_allocate(lua, sizeof(key) * (size_t)c.count);
    c.on_sphere = whole->on_sphere && part == 0;
    for (int i = 0; i < c.count; i++) {
        const rp_vec3 v = whole->keys[i].value;
        const float axes[] = {v.x, v.y, v.z};
        c.keys[i] = whole->keys[i];
        c.keys[i].value = c.on_sphere ? rp_normalize(v)
                                      : rp_vec(whole->on_sphere ? rp_length(v) : axes[part], 0, 0);
    }
    return c;
}

static curve read_curve(bake_table table) {
    curve c = {.count = bake_count(table),
               .loops = bake_flag(table, "loop", false),
               .on_sphere = bake_flag(table, "arc", false)};
    if (c.count == 0) bake_fail(table, NULL, "has no keys");
    c.keys = bake_allocate(table.lua, sizeof(key) * (size_t)c.count);
    for (int i = 0; i < c.count; i++) {
        const bake_table item = bake_open_item(table, i, "key", "tick! value! ease");
        c.keys[i] = (key){bake_number(item, "tick", 0), bake_vector(item, "value", rp_vec(0, 0, 0)),
                          bake_choice(item, "ease", 0, ease_names)};
        if (i > 0 && c.keys[i].tick <= c.keys[i - 1].tick)
            bake_fail(item, "tick", "must come after the key before it");
        if (i > 0 && c.on_sphere &&
            rp_dot(rp_normalize(c.keys[i].value), rp_normalize(c.keys[i - 1].value)) < -0.95f)
            bake_fail(item, NULL, "turns right round by tick %g; add a key to say which way",
                      c.keys[i].tick);
        lua_pop(table.lua, 1);
    }
    return c;
}

static int verb_curve(lua_State *lua) {
    bake_table table = bake_open(lua, 1, "curve", "name ticks! loop arc ...");
    table.what = bake_text(table, "name", table.what);
    const int ticks = bake_integer(table, "ticks", 0, 1, RP_MAX_CLIP_TICKS);
    const curve whole = read_curve(table);
    curve parts[3];
    for (int i = 0; i < 3; i++) parts[i] = part_of(lua, &whole, i);
    lua_createtable(lua, ticks + 1, 0);
    for (int tick = 0; tick <= ticks; tick++) {
        rp_vec3 v[3];
        for (int i = 0; i < 3; i++) v[i] = sample(&parts[i], (float)tick);
        bake_push_vector(lua, whole.on_sphere ? rp_scale(rp_normalize(v[0]), v[1].x)
                                              : rp_vec(v[0].x, v[1].x, v[2].x));
        lua_rawseti(lua, -2, tick + 1);
    }
    return 1;
}

void bake_register_curves(lua_State *lua) {
    lua_register(lua, "curve", verb_curve);
}

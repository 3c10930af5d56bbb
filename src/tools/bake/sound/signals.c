// Where sounds start: noise, tones and grains, and layers of them.
#include "signals.h"

#include "job.h"
#include "verbs.h"

static const char type[] = "signal";

bake_signal *bake_new_signal(lua_State *lua, int count) {
    if (count > BAKE_MAX_SECONDS * BAKE_SAMPLE_RATE)
        luaL_error(lua, "a sound may last %d seconds at most", BAKE_MAX_SECONDS);
    bake_signal *signal = bake_new(lua, type, sizeof *signal + (size_t)count * sizeof(float));
    signal->count = count;
    return signal;
}

const bake_signal *bake_check_signal(lua_State *lua, int index) {
    return luaL_checkudata(lua, index, type);
}

const bake_signal *bake_signal_item(bake_table table, int item) {
    lua_geti(table.lua, table.index, item + 1);
    const bake_signal *signal = luaL_testudata(table.lua, -1, type);
    if (!signal) bake_fail(table, NULL, "expected a signal as item %d", item + 1);
    lua_pop(table.lua, 1);
    return signal;
}

int bake_samples(bake_table table, const char *key, float fallback) {
    return rp_floor(bake_range(table, key, fallback, 0, BAKE_MAX_SECONDS) * BAKE_SAMPLE_RATE);
}

float bake_gain_for_peak(const bake_signal *signal, float decibels) {
    float peak = 1e-20f;
    for (int i = 0; i < signal->count; i++) peak = rp_max(peak, rp_abs(signal->samples[i]));
    return (float)bake_pow(10, decibels / 20) / peak;
}

double bake_decay_per_sample(double seconds) {
    return bake_pow(0.001, 1 / (seconds * BAKE_SAMPLE_RATE));
}

bake_curve bake_to_curve(bake_table table, const char *key, int index, float min, float max) {
    float numbers[2 * BAKE_MAX_CURVE] = {0, (float)lua_tonumber(table.lua, index)};
    bake_curve curve = {.count = 1};
    if (lua_type(table.lua, index) != LUA_TNUMBER) {
        curve.count = lua_istable(table.lua, index) ? (int)lua_rawlen(table.lua, index) / 2 : 0;
        if (curve.count < 1 || curve.count > BAKE_MAX_CURVE)
            bake_fail(table, key, "expected a number, or 1 to %d pairs of seconds and value",
                      BAKE_MAX_CURVE);
        bake_to_numbers(table, key, index, numbers, 2 * curve.count);
    }
    for (int i = 0; i < curve.count; i++) {
        curve.samples[i] = numbers[2 * i] * BAKE_SAMPLE_RATE;
        curve.values[i] = numbers[2 * i + 1];
        if (i > 0 && curve.samples[i] <= curve.samples[i - 1])
            bake_fail(table, key, "the times must rise");
        if (!(curve.values[i] >= min && curve.values[i] <= max))
            bake_fail(table, key, "%g is not between %g and %g", curve.values[i], min, max);
    }
    return curve;
}

static bake_curve curve_field(bake_table table, const char *key, float min, float max) {
    lua_getfield(table.lua, table.index, key);
    const bake_curve curve = bake_to_curve(table, key, -1, min, max);
    lua_pop(table.lua, 1);
    return curve;
}

float bake_curve_at(bake_curve *curve, int sample) {
    const float now = (float)sample;
    while (curve->passed < curve->count && curve->samples[curve->passed] <= now) curve->passed++;
    if (curve->passed == 0) return curve->values[0];
    const int last = curve->passed - 1;
    if (curve->passed == curve->count) return curve->values[last];
    const float span = curve->samples[last + 1] - curve->samples[last];
    return rp_mix(curve->values[last], curve->values[last + 1],
                  rp_smoothstep((now - curve->samples[last]) / span));
}

static float either_way(lua_State *lua) {
    return 2 * rp_random(&bake_job_of(lua)->random) - 1;
}

static int verb_noise(lua_State *lua) {
    const bake_table def = bake_open(lua, 1, "noise", "seconds!");
    bake_signal *out = bake_new_signal(lua, bake_samples(def, "seconds", 0));
    for (int i = 0; i < out->count; i++) out->samples[i] = either_way(lua);
    return 1;
}

// The sawtooth's jump is rounded over a sample each side, which keeps it from aliasing.
static float sawtooth(float phase, float step) {
    const float after = rp_max(0, 1 - phase / step), before = rp_max(0, 1 - (1 - phase) / step);
    return 2 * phase - 1 + after * after - before * before;
}

static int verb_tone(lua_State *lua) {
    const bake_table def = bake_open(lua, 1, "tone", "seconds! pitch! wave rough");
    bake_curve pitch = curve_field(def, "pitch", 1, 10000);
    const bool saw = bake_choice(def, "wave", 0, "sine saw") == 1;
    const float rough = bake_range(def, "rough", 0, 0, 0.9f);
    bake_signal *out = bake_new_signal(lua, bake_samples(def, "seconds", 0));
    float phase = 0, detune = 1;
    for (int i = 0; i < out->count; i++) {
        const float step = bake_curve_at(&pitch, i) * detune / BAKE_SAMPLE_RATE;
        out->samples[i] = saw ? sawtooth(phase, step) : rp_sin(2 * RP_PI * phase);
        phase += step;
        if (phase < 1) continue;
        phase -= 1;
        detune = 1 + rough * either_way(lua);
    }
    return 1;
}

// Most grains are faint and a few are loud, as when grit is crushed or wood burns.
static int verb_grains(lua_State *lua) {
    const bake_table def = bake_open(lua, 1, "grains", "seconds! rate! length");
    bake_curve rate = curve_field(def, "rate", 0, BAKE_SAMPLE_RATE);
    const double keep = bake_decay_per_sample(bake_range(def, "length", 0.004f, 1e-4f, 1));
    bake_signal *out = bake_new_signal(lua, bake_samples(def, "seconds", 0));
    double level = 0;
    for (int i = 0; i < out->count; i++) {
        if (rp_abs(either_way(lua)) * BAKE_SAMPLE_RATE < bake_curve_at(&rate, i)) {
            const float size = either_way(lua);
            level += 0.1f + size * size * size * size;
        }
        out->samples[i] = (float)level * either_way(lua);
        level = level > 1e-6 ? level * keep : 0;
    }
    return 1;
}

// Adds each layer to `out` if there is one, and returns how long they last together.
static int add_layers(bake_table def, bake_signal *out) {
    int end = 0;
    for (int item = 0; item < bake_count(def); item++) {
        const bake_table layer = bake_open_item(def, item, "layer", "... at db");
        const bake_signal *in = bake_signal_item(layer, 0);
        const int start = bake_samples(layer, "at", 0);
        const float gain = bake_gain_for_peak(in, bake_range(layer, "db", 0, -90, 20));
        for (int i = 0; out && i < in->count; i++) out->samples[start + i] += in->samples[i] * gain;
        if (start + in->count > end) end = start + in->count;
        lua_pop(def.lua, 1);
    }
    return end;
}

static int verb_layers(lua_State *lua) {
    const bake_table def = bake_open(lua, 1, "layers", "...");
    add_layers(def, bake_new_signal(lua, add_layers(def, NULL)));
    return 1;
}

void bake_register_signals(lua_State *lua) {
    static const luaL_Reg verbs[] = {
        {"noise", verb_noise},   {"tone", verb_tone}, {"grains", verb_grains},
        {"layers", verb_layers}, {NULL, NULL},
    };
    bake_define_verbs(lua, verbs);
}

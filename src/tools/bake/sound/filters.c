// What can be done to a signal: filters, envelopes, resonators and a room.
#include "signals.h"

#include "verbs.h"

enum { TUNING_SAMPLES = 16 }; // between retunings of a sweeping filter

typedef enum filter_pass { LOW, BAND, HIGH } filter_pass;

// A state-variable filter of 12 dB an octave, which stays stable however fast it sweeps.
static int filter(lua_State *lua, filter_pass pass, const char *what) {
    const bake_signal *in = bake_check_signal(lua, 1);
    const bake_table def = {lua, 0, what};
    bake_curve hertz = bake_to_curve(def, "hertz", 2, 1, 20000);
    const double damping = 1 / luaL_optnumber(lua, 3, 0.707);
    if (!(damping >= 0.001 && damping <= 10)) bake_fail(def, "q", "is not between 0.1 and 1000");
    bake_signal *out = bake_new_signal(lua, in->count);
    double first = 0, second = 0, gain = 0, scale = 0;
    for (int i = 0; i < in->count; i++) {
        if (i % TUNING_SAMPLES == 0) {
            const float angle = RP_PI * bake_curve_at(&hertz, i) / BAKE_SAMPLE_RATE;
            gain = rp_sin(angle) / rp_cos(angle);
            scale = 1 / (1 + gain * (gain + damping));
        }
        const double high = (in->samples[i] - (gain + damping) * first - second) * scale;
        const double band = first + gain * high, low = second + gain * band;
        first = band + gain * high;
        second = low + gain * band;
        out->samples[i] = (float)(pass == LOW ? low : pass == BAND ? band * damping : high);
    }
    return 1;
}

static int signal_low(lua_State *lua) {
    return filter(lua, LOW, "low");
}

static int signal_band(lua_State *lua) {
    return filter(lua, BAND, "band");
}

static int signal_high(lua_State *lua) {
    return filter(lua, HIGH, "high");
}

static int signal_shape(lua_State *lua) {
    const bake_signal *in = bake_check_signal(lua, 1);
    bake_curve level = bake_to_curve((bake_table){lua, 0, "shape"}, NULL, 2, 0, 100);
    bake_signal *out = bake_new_signal(lua, in->count);
    for (int i = 0; i < in->count; i++) out->samples[i] = in->samples[i] * bake_curve_at(&level, i);
    return 1;
}

// Rises over `attack` seconds, and has lost 60 dB by the signal's end.
static int signal_decay(lua_State *lua) {
    const bake_signal *in = bake_check_signal(lua, 1);
    const float attack = rp_max(1, (float)luaL_optnumber(lua, 2, 0.001) * BAKE_SAMPLE_RATE);
    const double keep = bake_decay_per_sample((in->count + 1.0) / BAKE_SAMPLE_RATE);
    bake_signal *out = bake_new_signal(lua, in->count);
    double level = 1;
    for (int i = 0; i < in->count; i++) {
        out->samples[i] = in->samples[i] * rp_smoothstep((float)i / attack) * (float)level;
        level *= keep;
    }
    return 1;
}

// Squashes peaks softly, which makes a blow denser and gives a thud overtones.
static int signal_drive(lua_State *lua) {
    const bake_signal *in = bake_check_signal(lua, 1);
    const float gain = bake_gain_for_peak(in, rp_clamp((float)luaL_checknumber(lua, 2), 0, 60));
    bake_signal *out = bake_new_signal(lua, in->count);
    for (int i = 0; i < in->count; i++) {
        const float x = in->samples[i] * gain;
        out->samples[i] = x / rp_sqrt(1 + x * x);
    }
    return 1;
}

typedef struct mode {
    float hertz, seconds, gain;
} mode;

static mode read_mode(bake_table def, int item) {
    float numbers[3];
    lua_geti(def.lua, def.index, item + 1);
    bake_to_numbers(def, "{hertz, seconds, gain}", -1, numbers, 3);
    lua_pop(def.lua, 1);
    if (numbers[0] < 10 || numbers[0] > 20000 || numbers[1] < 0.001f || numbers[1] > 20)
        bake_fail(def, NULL, "mode %d must have 10 to 20000 Hz and last 0.001 to 20 s", item + 1);
    return (mode){numbers[0], numbers[1], numbers[2]};
}

// The mode is a point that circles and sinks toward the origin, pushed along by the signal.
static void add_mode(bake_signal *out, const bake_signal *in, mode ringing) {
    const float angle = 2 * RP_PI * ringing.hertz / BAKE_SAMPLE_RATE;
    const double keep = bake_decay_per_sample(ringing.seconds);
    const double cosine = keep * rp_cos(angle), sine = keep * rp_sin(angle);
    const int end = in->count + rp_floor(1.5f * ringing.seconds * BAKE_SAMPLE_RATE);
    double x = 0, y = 0;
    for (int i = 0; i < end && i < out->count; i++) {
        const double turned = x * cosine - y * sine;
        y = x * sine + y * cosine;
        x = turned + (i < in->count ? in->samples[i] : 0);
        out->samples[i] += (float)y * ringing.gain;
    }
}

static int signal_ring(lua_State *lua) {
    const bake_signal *in = bake_check_signal(lua, 1);
    const bake_table def = bake_open(lua, 2, "ring", "...");
    float longest = 0;
    for (int i = 0; i < bake_count(def); i++) longest = rp_max(longest, read_mode(def, i).seconds);
    bake_signal *out = bake_new_signal(lua, in->count + rp_floor(longest * BAKE_SAMPLE_RATE));
    for (int i = 0; i < bake_count(def); i++) add_mode(out, in, read_mode(def, i));
    return 1;
}

enum { ECHOES = 8, LONGEST_ECHO = 2048 };

typedef struct room {
    float lines[ECHOES][LONGEST_ECHO];
    float keep[ECHOES], dulled[ECHOES];
} room;

// In samples: primes, so that no two echoes keep coinciding.
static const int echo_lengths[ECHOES] = {601, 773, 947, 1129, 1361, 1571, 1783, 2027};

// Each echo is reflected into all the others, and loses some treble each time.
static float reverberate(room *walls, int sample, float in) {
    float sum = 0, out = 0;
    for (int k = 0; k < ECHOES; k++) {
        const float echo = walls->lines[k][sample % echo_lengths[k]];
        walls->dulled[k] = rp_mix(walls->dulled[k], echo * walls->keep[k], 0.6f);
        sum += walls->dulled[k];
        out += k % 2 ? echo : -echo;
    }
    for (int k = 0; k < ECHOES; k++)
        walls->lines[k][sample % echo_lengths[k]] =
            in + walls->dulled[(k + 3) % ECHOES] - sum * (2.0f / ECHOES);
    return out / ECHOES;
}

static int signal_room(lua_State *lua) {
    const bake_signal *in = bake_check_signal(lua, 1);
    const bake_table def = bake_open(lua, 2, "room", "seconds! wet!");
    const float seconds = bake_range(def, "seconds", 0, 0.05f, 10);
    const float wet = bake_range(def, "wet", 0, 0, 10);
    room *walls = bake_allocate(lua, sizeof *walls);
    for (int k = 0; k < ECHOES; k++)
        walls->keep[k] = (float)bake_pow(bake_decay_per_sample(seconds), echo_lengths[k]);
    bake_signal *out = bake_new_signal(lua, in->count + bake_samples(def, "seconds", 0));
    for (int i = 0; i < out->count; i++) {
        const float dry = i < in->count ? in->samples[i] : 0;
        out->samples[i] = dry + wet * reverberate(walls, i, dry);
    }
    return 1;
}

void bake_register_filters(lua_State *lua) {
    static const luaL_Reg methods[] = {
        {"low", signal_low},     {"band", signal_band},   {"high", signal_high},
        {"shape", signal_shape}, {"decay", signal_decay}, {"drive", signal_drive},
        {"ring", signal_ring},   {"room", signal_room},   {NULL, NULL},
    };
    bake_define_type(lua, "signal", methods);
}

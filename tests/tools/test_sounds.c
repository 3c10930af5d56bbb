// The language of sounds, and what must hold of every stock sound.
#include "media.h"

#include <glob.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { VARIANTS = 4 };

static bool is_loop(const char *path) {
    return strstr(path, "/wind.wav") || strstr(path, "/fire.wav") || strstr(path, "/theme.wav") ||
           strstr(path, "/battle.wav");
}

static void for_every_sound(void (*check)(const char *path, recording sound)) {
    glob_t found;
    RP_EXPECT(glob(STOCK "sounds/*.wav", 0, NULL, &found) == 0 && found.gl_pathc >= 80);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const recording sound = recording_read(found.gl_pathv[i]);
        check(found.gl_pathv[i], sound);
        free(sound.samples);
    }
    globfree(&found);
}

static recording variant(const char *name, int number) {
    char path[1024];
    snprintf(path, sizeof path, STOCK "sounds/%s_%d.wav", name, number);
    return recording_read(path);
}

static recording synthesised(const char *source) {
    return recording_read(bake_file(source, "made.wav"));
}

// The root mean square of a stretch.
static double level(recording sound, int from, int count) {
    double sum = 0;
    for (int i = from; i < from + count; i++) sum += sound.samples[i] * sound.samples[i];
    return sqrt(sum / count);
}

// The same of the steps from one sample to the next.
static double step_level(recording sound) {
    double sum = 0;
    for (int i = 1; i < sound.count; i++) sum += pow(sound.samples[i] - sound.samples[i - 1], 2);
    return sqrt(sum / sound.count);
}

// The middle of the spectrum by power: a wave's slope is its height times its frequency.
static double hertz_of(recording sound) {
    return step_level(sound) / level(sound, 0, sound.count) * sound.rate / (2 * M_PI);
}

static void check_peak(const char *path, recording sound) {
    float peak = 0;
    for (int i = 0; i < sound.count; i++) peak = rp_max(peak, rp_abs(sound.samples[i]));
    RP_EXPECT(peak > 0.1f && peak < 0.9f, "%s peaks at %g", path, peak);
}

RP_TEST(no_sound_clips_or_is_silent) {
    for_every_sound(check_peak);
}

static void check_offset(const char *path, recording sound) {
    double sum = 0;
    for (int i = 0; i < sound.count; i++) sum += sound.samples[i];
    RP_EXPECT(fabs(sum / sound.count) < 2e-4, "%s is offset by %g", path, sum / sound.count);
}

RP_TEST(no_sound_is_offset_from_zero) {
    for_every_sound(check_offset);
}

static void check_ends(const char *path, recording sound) {
    const int moment = sound.rate / 1000;
    if (is_loop(path)) return;
    RP_EXPECT(sound.samples[0] == 0 && rp_abs(sound.samples[1]) < 0.02f, "%s starts so", path);
    RP_EXPECT(level(sound, sound.count - moment, moment) < 2e-4, "%s is cut off", path);
}

RP_TEST(no_sound_clicks_at_either_end) {
    for_every_sound(check_ends);
}

static void check_seam(const char *path, recording sound) {
    if (!is_loop(path)) return;
    const int stretch = sound.rate / 5;
    const float jump = rp_abs(sound.samples[0] - sound.samples[sound.count - 1]);
    const double swell = level(sound, 0, stretch) / level(sound, sound.count - stretch, stretch);
    RP_EXPECT(jump < 3 * step_level(sound), "%s jumps by %g", path, jump);
    RP_EXPECT(swell > 0.6 && swell < 1.6, "%s swells by %g", path, swell);
}

RP_TEST(stock_loops_have_no_seam) {
    for_every_sound(check_seam);
}

// Cut without a fade, this tone would jump from its crest to its middle.
RP_TEST(a_loop_joins_a_wave_that_does_not_fit_it) {
    const recording hum =
        synthesised("sound { tone { seconds = 1, pitch = 100.25 }, name = 'made', loop = 0.25 }");
    RP_EXPECT_EQ(hum.count, hum.rate * 0.75);
    check_seam("/wind.wav", hum);
    free(hum.samples);
}

static void check_variants(const char *path, recording first) {
    const char *name = strrchr(path, '/') + 1, *number = strstr(name, "_1.wav");
    if (!number) return;
    char stem[100];
    snprintf(stem, sizeof stem, "%.*s", (int)(number - name), name);
    recording all[VARIANTS] = {first};
    for (int b = 1; b < VARIANTS; b++) {
        all[b] = variant(stem, b + 1);
        for (int a = 0; a < b; a++) {
            const int count = all[a].count < all[b].count ? all[a].count : all[b].count;
            double likeness = 0;
            for (int i = 0; i < count; i++) likeness += all[a].samples[i] * all[b].samples[i];
            likeness /= count * level(all[a], 0, count) * level(all[b], 0, count);
            RP_EXPECT(fabs(likeness) < 0.7, "%s %d and %d: %g", stem, a + 1, b + 1, likeness);
        }
    }
    for (int i = 1; i < VARIANTS; i++) free(all[i].samples);
}

RP_TEST(variants_differ) {
    for_every_sound(check_variants);
}

static void expect_lower(const char *low, const char *high, double ratio) {
    for (int i = 0; i < VARIANTS * VARIANTS; i++) {
        const recording a = variant(low, 1 + i % VARIANTS), b = variant(high, 1 + i / VARIANTS);
        RP_EXPECT(hertz_of(a) * ratio < hertz_of(b), "%s is at %.0f Hz and %s at %.0f", low,
                  hertz_of(a), high, hertz_of(b));
        free(a.samples);
        free(b.samples);
    }
}

RP_TEST(heavier_whooshes_and_steps_are_lower) {
    expect_lower("whoosh_medium", "whoosh_light", 1.25);
    expect_lower("whoosh_heavy", "whoosh_medium", 1.25);
    expect_lower("step_heavy", "step", 1.25);
}

RP_TEST(a_parry_cannot_be_taken_for_a_block) {
    expect_lower("block", "parry", 2);
}

RP_TEST(a_mode_rings_at_its_pitch_and_loses_60_db_in_its_time) {
    const recording bell =
        synthesised("sound { noise { seconds = 0.001 }:ring { { 440, 1, 1 } }, name = 'made' }");
    const int tenth = bell.rate / 10;
    RP_EXPECT_NEAR(hertz_of(bell), 440, 5);
    RP_EXPECT_NEAR(20 * log10(level(bell, 6 * tenth, tenth) / level(bell, tenth, tenth)), -30, 0.5);
    free(bell.samples);
}

RP_TEST(a_filter_follows_its_sweep) {
    const recording sweep = synthesised("sound { name = 'made', noise { seconds = 2 }"
                                        ":band({ 0.9, 500, 1.1, 2000 }, 20):low(5000) }");
    const int half = sweep.rate / 2;
    RP_EXPECT_NEAR(hertz_of((recording){sweep.samples, half, sweep.rate}), 500, 100);
    RP_EXPECT_NEAR(hertz_of((recording){sweep.samples + 5 * half / 2, half, sweep.rate}), 2000,
                   100);
    free(sweep.samples);
}

RP_TEST(sounds_are_the_same_on_every_machine) {
    const recording all = synthesised(
        "math.randomseed(1)\n"
        "sound { name = 'made', layers {"
        "  { tone { seconds = 0.2, pitch = { 0, 90, 0.2, 300 }, wave = 'saw', rough = 0.1 } },"
        "  { grains { seconds = 0.1, rate = 400 }:ring { { 900, 0.2, 1 } }, at = 0.05, db = -3 },"
        "}:high(80):decay():drive(6):room { seconds = 0.3, wet = 0.4 } }");
    assert_int_equal(rp_hash(all.samples, (size_t)all.count * sizeof(float), 0),
                     0x689675a4fc1d1420);
    free(all.samples);
}

RP_TEST(faults_in_a_sound_are_named) {
    expect_refusal("noise { seconds = 600 }", "noise: seconds: 600 is not between 0 and 60");
    expect_refusal("noise { seconds = 1 }:low { 1, 200, 0, 400 }", "the times must rise");
    expect_refusal("noise { seconds = 1 }:low(30000)", "30000 is not between 1 and 20000");
    expect_refusal("noise { seconds = 1 }:ring { { 440, 0, 1 } }", "mode 1 must");
    expect_refusal("layers { { 'hiss' } }", "layer 1: expected a signal");
    expect_refusal("sound { noise { seconds = 1 }, name = 'a', loop = 0.8 }", "loop: is over half");
}

#include "audio/audio.h"
#include "files.h"
#include "sample_game.h"

#include <sndfile.h>

enum { FRAMES = RP_AUDIO_RATE / 10 };

// Half a second of a quiet tone.
static void write_tone(const char *name, int format) {
    SF_INFO info = {.samplerate = 22050, .channels = 1, .format = format};
    SNDFILE *file = sf_open(test_scratch(name), SFM_WRITE, &info);
    RP_EXPECT(file);
    for (int i = 0; i < info.samplerate / 2; i++)
        sf_write_float(file, &(float){0.02f * rp_sin(0.1f * (float)i)}, 1);
    sf_close(file);
}

static rp_audio *open_with_tone(void) {
    RP_EXPECT(rp_files_start(NULL, NULL) && rp_files_add(test_scratch(""), NULL));
    write_tone("tone.wav", SF_FORMAT_WAV | SF_FORMAT_PCM_16);
    rp_audio *audio = rp_audio_open(true);
    RP_EXPECT(audio && rp_audio_load(audio, "tone.wav", NULL));
    return audio;
}

// The peaks of the left and right channels, as x and y, over the last of some tenths of a second.
static rp_vec3 listen(rp_audio *audio, int tenths) {
    static float samples[FRAMES][2];
    rp_vec3 peak = {0};
    for (int i = 0; i < tenths; i++) rp_audio_mix(audio, samples[0], FRAMES);
    for (int i = 0; i < FRAMES; i++)
        peak = rp_vec(rp_max(peak.x, samples[i][0]), rp_max(peak.y, samples[i][1]), 0);
    return peak;
}

static rp_vec3 hear(rp_audio *audio, const char *path, rp_vec3 position, int times) {
    listen(audio, 8);
    for (int i = 0; i < times; i++)
        rp_audio_play(audio, &(rp_sound){path, position, .volume = 1, .pitch = 1});
    return listen(audio, 2);
}

RP_TEST(a_sound_comes_from_its_side_and_fades_with_range) {
    rp_audio *audio = open_with_tone();
    rp_audio_listen(audio, rp_vec(0, 0, 0), rp_vec(0, 0, 1));
    const rp_vec3 near = hear(audio, "tone.wav", rp_vec(3, 0, 0), 1);
    RP_EXPECT(near.x > 0.01f && near.x > 3 * near.y, "%g, %g", near.x, near.y);
    const rp_vec3 far = hear(audio, "tone.wav", rp_vec(-20, 0, 0), 1);
    RP_EXPECT(far.y > 3 * far.x && far.y < near.x / 3, "%g, %g", far.x, far.y);
    rp_audio_close(audio);
}

RP_TEST(a_din_is_held_to_the_voice_limit_and_never_stops_a_loop) {
    rp_audio *audio = open_with_tone();
    const rp_vec3 ahead = {0, 0, -2};
    const float one = hear(audio, "tone.wav", ahead, 1).x;
    RP_EXPECT_NEAR(hear(audio, "tone.wav", ahead, 200).x / one, RP_AUDIO_VOICES, 1);
    rp_audio_play(audio, &(rp_sound){"tone.wav", .everywhere = true, 1, 1, .loop = true});
    hear(audio, "tone.wav", ahead, 200);
    RP_EXPECT(listen(audio, 20).x > 0.005f);
    rp_audio_clear(audio);
    RP_EXPECT(listen(audio, 3).x < 1e-4f);
    rp_audio_close(audio);
}

RP_TEST(ogg_and_flac_play_and_a_broken_file_is_named) {
    rp_audio *audio = open_with_tone();
    write_tone("tone.ogg", SF_FORMAT_OGG | SF_FORMAT_VORBIS);
    write_tone("tone.flac", SF_FORMAT_FLAC | SF_FORMAT_PCM_16);
    test_write("broken.wav", "RIFF", 4);
    rp_error error;
    RP_EXPECT(rp_audio_load(audio, "tone.ogg", NULL) && rp_audio_load(audio, "tone.flac", NULL));
    RP_EXPECT(hear(audio, "tone.ogg", rp_vec(0, 0, -2), 1).x > 0.005f);
    RP_EXPECT(hear(audio, "tone.flac", rp_vec(0, 0, -2), 1).x > 0.005f);
    RP_EXPECT(!rp_audio_load(audio, "broken.wav", &error));
    RP_EXPECT_TEXT(error.message, "broken.wav: is not a WAV");
    RP_EXPECT(hear(audio, "broken.wav", rp_vec(0, 0, -2), 1).x < 1e-4f);
    rp_audio_close(audio);
}

RP_TEST(a_family_keeps_to_its_own_voices_and_cuts_off_no_other_sound) {
    rp_audio *audio = open_with_tone();
    const rp_vec3 ahead = {0, 0, -2};
    const float one = hear(audio, "tone.wav", ahead, 1).x;
    listen(audio, 8);
    rp_audio_play(audio, &(rp_sound){"tone.wav", ahead, .volume = 1, .pitch = 1});
    for (int i = 0; i < 50; i++)
        rp_audio_play(audio, &(rp_sound){"tone.wav", ahead, .volume = 1, .pitch = 1, .family = &one,
                                         .voices = 3});
    RP_EXPECT_NEAR(listen(audio, 2).x / one, 4, 0.2);
    rp_audio_close(audio);
}

// The peak of the last of some tenths of a second, with the music fed as a game would.
static float play_on(rp_audio *audio, int tenths) {
    float peak = 0;
    for (int i = 0; i < tenths; i++) {
        rp_audio_advance(audio, 0.1f);
        peak = listen(audio, 1).x;
    }
    return peak;
}

RP_TEST(music_loops_without_a_gap_and_fades_across_to_the_next) {
    static const char *const files[] = {"piece.wav", "piece.ogg", "piece.flac"};
    static const int formats[] = {SF_FORMAT_WAV | SF_FORMAT_PCM_16,
                                  SF_FORMAT_OGG | SF_FORMAT_VORBIS,
                                  SF_FORMAT_FLAC | SF_FORMAT_PCM_16};
    rp_audio *audio = open_with_tone();
    for (int i = 0; i < RP_COUNT(files); i++) {
        write_tone(files[i], formats[i]);
        RP_EXPECT(rp_audio_music(audio, files[i], 0, NULL));
        // Past the end of the file, and of all that was decoded at first.
        for (int tenth = 0; tenth < 120; tenth++)
            RP_EXPECT(play_on(audio, 1) > 0.005f, "%d", tenth);
    }
    const float full = play_on(audio, 1);
    rp_audio_clear(audio);
    RP_EXPECT(!rp_audio_music(audio, "missing.ogg", 1, NULL) &&
              rp_audio_music(audio, files[2], 1, NULL));
    RP_EXPECT_NEAR(play_on(audio, 2), full, 0.1 * full);
    RP_EXPECT(rp_audio_music(audio, files[0], 1, NULL) && play_on(audio, 1) > 0.7f * full);
    RP_EXPECT_NEAR(play_on(audio, 11), full, 0.1 * full); // the first has gone
    RP_EXPECT(rp_audio_music(audio, NULL, 1, NULL));
    const float fading = play_on(audio, 7);
    RP_EXPECT(fading > 0.3f * full && fading < 0.7f * full && play_on(audio, 6) < 1e-4f);
    rp_audio_close(audio);
}

RP_TEST(each_group_has_its_own_volume) {
    for (rp_sound_group group = 0; group < RP_GROUPS; group++) {
        rp_audio *audio = open_with_tone();
        if (group == RP_GROUP_MUSIC)
            rp_audio_music(audio, "tone.wav", 0, NULL);
        else
            rp_audio_play(audio, &(rp_sound){"tone.wav", .everywhere = true, 1, 1,
                                             .loop = group == RP_GROUP_AMBIENCE});
        const float full = play_on(audio, 1);
        for (rp_sound_group other = 0; other < RP_GROUPS; other++)
            rp_audio_set_volume(audio, other, other == group ? 0.25f : 0);
        RP_EXPECT_NEAR(play_on(audio, 2) / full, 0.25, 0.03);
        rp_audio_close(audio);
    }
}

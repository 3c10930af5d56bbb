// The sound device comes late, goes, and comes back. OpenAL's own file writer plays it: a write
// that fails disconnects it, as pulling out a headset would, and it opens only if its folder is
// there.
#include "audio/audio.h"
#include "files.h"
#include "test.h"

#include <signal.h>
#include <sndfile.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { PATIENCE = 10000, HEARD = 2048 }; // frames of the game, and of sound

#define DEVICE "socket/device.wav"

static void frame(rp_audio *audio) {
    nanosleep(&(struct timespec){.tv_nsec = 10000000}, NULL);
    rp_audio_advance(audio, 0.25f);
}

// The peak of what the device last played.
static float loudness(void) {
    float samples[2 * HEARD], peak = 0;
    FILE *file = fopen(test_scratch(DEVICE), "rb");
    if (!file) return 0;
    const bool is_long = fseek(file, -(long)sizeof samples - 4096, SEEK_END) == 0 &&
                         fseek(file, 1024 - ftell(file) % 4, SEEK_CUR) == 0;
    const size_t count = is_long ? fread(samples, sizeof *samples, RP_COUNT(samples), file) : 0;
    for (size_t i = 0; i < count; i++) peak = rp_max(peak, samples[i]);
    fclose(file);
    return peak;
}

static void await_sound(rp_audio *audio, bool is_heard) {
    for (int i = 0; (loudness() > 0.01f) != is_heard; i++) {
        RP_EXPECT(i < PATIENCE, "while waiting for %s", is_heard ? "sound" : "silence");
        frame(audio);
    }
}

static void plug_in(void) {
    RP_EXPECT(mkdir(test_scratch("socket"), 0700) == 0);
}

static atomic_int has_failed; // set on the mixer's thread

static void note_failure(int signal) {
    has_failed = signal;
}

static void unplug(rp_audio *audio) {
    struct rlimit usual;
    has_failed = 0;
    signal(SIGXFSZ, note_failure);
    RP_EXPECT(unlink(test_scratch(DEVICE)) == 0 && rmdir(test_scratch("socket")) == 0);
    RP_EXPECT(getrlimit(RLIMIT_FSIZE, &usual) == 0);
    RP_EXPECT(setrlimit(RLIMIT_FSIZE, &(struct rlimit){4096, usual.rlim_max}) == 0);
    for (int i = 0; i < PATIENCE && !has_failed; i++) frame(audio);
    RP_EXPECT(setrlimit(RLIMIT_FSIZE, &usual) == 0 && has_failed);
    for (int i = 0; i < 10; i++) frame(audio);
}

static rp_audio *open_device(void) {
    char options[2048];
    snprintf(options, sizeof options, "sample-type = float32\n[wave]\nfile = %s\n",
             test_scratch(DEVICE));
    setenv("ALSOFT_CONF", test_write("openal.conf", options, strlen(options)), 1);
    setenv("ALSOFT_DRIVERS", "wave", 1);
    SF_INFO info = {.samplerate = 8000, .channels = 1, .format = SF_FORMAT_WAV | SF_FORMAT_PCM_16};
    SNDFILE *file = sf_open(test_scratch("hum.wav"), SFM_WRITE, &info);
    RP_EXPECT(file);
    for (int i = 0; i < 8000; i++) sf_write_float(file, &(float){i % 40 < 20 ? 0.3f : -0.3f}, 1);
    sf_close(file);
    RP_EXPECT(rp_files_start(NULL, NULL) && rp_files_add(test_scratch(""), NULL));
    rp_audio *audio = rp_audio_open(false);
    RP_EXPECT(audio && rp_audio_load(audio, "hum.wav", NULL));
    return audio;
}

RP_TEST(loops_music_and_sounds_are_heard_once_a_device_arrives_and_again_once_it_is_back) {
    rp_audio *audio = open_device();
    rp_sound hum = {"hum.wav", .everywhere = true, .volume = 1, .pitch = 1, .loop = true};
    rp_audio_play(audio, &hum);
    for (int i = 0; i < 10; i++) frame(audio);
    plug_in();
    await_sound(audio, true);

    unplug(audio);
    RP_EXPECT(rp_audio_music(audio, "hum.wav", 0, NULL));
    rp_audio_set_volume(audio, RP_GROUP_MUSIC, 0);
    plug_in();
    await_sound(audio, true); // the loop
    rp_audio_set_volume(audio, RP_GROUP_AMBIENCE, 0);
    await_sound(audio, false);
    rp_audio_set_volume(audio, RP_GROUP_MUSIC, 1);
    await_sound(audio, true);
    rp_audio_set_volume(audio, RP_GROUP_MUSIC, 0);
    await_sound(audio, false);
    hum.loop = false;
    hum.pitch = 0.02f; // so that it lasts
    rp_audio_play(audio, &hum);
    await_sound(audio, true);
    rp_audio_close(audio);
    rp_files_stop();
}

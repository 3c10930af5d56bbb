// What is seen and heard of a blow when rollbacks go over it. The show is the attacker's.
#include "arena_lab.h"
#include "line.h"
#include "run/run_state.h"
#include "show/show.h"
#include "unseen.h"

#include <string.h>

enum { SWING_AT = 40, TICKS = 76, FRAMES = RP_AUDIO_RATE / RP_TICK_RATE, MOST_EVENTS = 64 };

typedef struct story {
    int hit_at;         // the tick on which a blow was first shown
    int reruns;         // that went over it
    rp_event blows[4];  // that were shown
    int sparks[4];      // of each, as it was shown
    int sparks_left[4]; // and at the end
    int blow_count, withdrawn;
    uint64_t sound; // a hash of all that was heard
    float ringing;  // how loud the first blow still is at the end
} story;

static line wire;

static void post(int seat, const void *packet, size_t size, void *context) {
    (void)context;
    line_post(&wire, !seat, seat, packet, size);
}

static int count_sparks(const rp_show *show, uint64_t cause) {
    int count = 0;
    for (int i = 0; i < RP_MAX_PARTICLES; i++) count += show->particles.items[i].cause == cause;
    return count;
}

static float listen(rp_audio *audio, uint64_t *hash) {
    float samples[2 * FRAMES], peak = 0;
    rp_audio_mix(audio, samples, FRAMES);
    *hash = rp_hash(samples, sizeof samples, *hash);
    for (int i = 0; i < 2 * FRAMES; i++) peak = rp_max(peak, rp_abs(samples[i]));
    return peak;
}

static void note_news(story *s, const rp_show *show, int tick, uint64_t *others, int *other_count) {
    const rp_news news = rp_run_news(show->run);
    s->reruns += s->blow_count > 0 && tick - news.rerun <= s->hit_at;
    for (int i = 0; i < news.withdrawn.count; i++)
        s->withdrawn += s->blow_count > 0 && news.withdrawn.items[i] == s->blows[0].id;
    for (const rp_event *e = news.fresh.items; e < news.fresh.items + news.fresh.count; e++) {
        const bool is_blow = e->kind == RP_EVENT_HIT;
        RP_EXPECT(*other_count < MOST_EVENTS && s->blow_count < 4);
        if (!is_blow || s->blow_count > 0) others[(*other_count)++] = e->id;
        if (!is_blow) continue;
        if (s->blow_count == 0) s->hit_at = tick;
        s->sparks[s->blow_count] = count_sparks(show, e->id);
        s->blows[s->blow_count++] = *e;
    }
}

static void open_sessions(rp_run *run, rp_world *worlds[4], rp_netplay *nets[2]) {
    static char start[1 << 14];
    const rp_round *round = &run->round;
    const size_t size = rp_world_save(round->world, start, sizeof start);
    for (int i = 0; i < 4; i++) {
        worlds[i] =
            i ? rp_run_make_world(run, run->game, run->stage, round->level, round->capacity, NULL)
              : round->world;
        RP_EXPECT(rp_world_restore(worlds[i], start, size, NULL));
    }
    for (size_t seat = 0; seat < 2; seat++)
        nets[seat] = rp_netplay_create(&(rp_netplay_def){worlds[2 * seat],
                                                         worlds[2 * seat + 1],
                                                         2,
                                                         (int)seat,
                                                         {round->cast[0], round->cast[1]},
                                                         .send = post},
                                       NULL, NULL);
    run->round.netplay = nets[0];
}

// The victim's camera turns all the time, so that no guess at its command is right. Its packets
// take `lag` ticks. It parries on tick `parry_at`, unless that is 0.
static story play(int lag, int parry_at) {
    unseen_window();
    rp_run *run =
        lab_begin("'spawns': [{'character': 'knight', 'player': true},"
                  " {'character': 'knight', 'position': [0, 0, 1.4], 'yaw': 180, 'team': 1}]",
                  NULL);
    rp_audio *audio = rp_audio_open(true);
    rp_show *show = rp_show_create(run, RP_QUALITY_FAST, audio, NULL);
    RP_EXPECT(audio && show);
    rp_world *worlds[4];
    rp_netplay *nets[2];
    open_sessions(run, worlds, nets);
    const uint16_t light = (uint16_t)(1 << lab_name(run, RP_NAME_BUTTON, "light"));
    const uint16_t parry = (uint16_t)(1 << lab_name(run, RP_NAME_BUTTON, "special"));
    story s = {0};
    uint64_t others[MOST_EVENTS];
    int other_count = 0;
    wire.count = 0;
    for (int turn = 0; turn < 2 * TICKS && rp_world_age(worlds[0]) < TICKS; turn++, wire.now++) {
        const int tick = (int)rp_world_age(worlds[0]), late = (int)rp_world_age(worlds[2]);
        for (parcel p; line_take(&wire, &p);)
            rp_netplay_receive(nets[p.to], p.from, p.bytes, p.size);
        if (rp_netplay_advance(nets[0], (rp_command){.pressed = tick == SWING_AT ? light : 0})) {
            run->round.view_count = -1;
            rp_show_tick(show);
            note_news(&s, show, tick, others, &other_count);
            listen(audio, &s.sound);
        }
        rp_netplay_advance(nets[1], (rp_command){.look = (int16_t)late,
                                                 .pressed = late && late == parry_at ? parry : 0});
        for (int seat = 0; seat < 2; seat++) {
            wire.faults.latency = seat * lag;
            rp_netplay_send(nets[seat]);
        }
    }
    for (int i = 0; i < s.blow_count; i++) s.sparks_left[i] = count_sparks(show, s.blows[i].id);
    for (int i = 0; i < other_count; i++) rp_audio_withdraw(audio, others[i]);
    for (int i = 0; i < 2; i++) s.ringing = listen(audio, &(uint64_t){0});
    rp_show_free(show);
    rp_audio_close(audio);
    rp_free(nets[0]);
    rp_free(nets[1]);
    for (int i = 1; i < 4; i++) rp_free(worlds[i]);
    RP_EXPECT(rp_run_close(run, NULL));
    return s;
}

RP_TEST(a_blow_that_is_rerun_sounds_once_and_one_that_becomes_a_parry_is_withdrawn) {
    const story prompt = play(0, 0), late = play(6, 0);
    RP_EXPECT(prompt.reruns < 3 && late.reruns >= 3, "%d, %d", prompt.reruns, late.reruns);
    RP_EXPECT(late.blow_count == 1 && late.withdrawn == 0 && late.sound == prompt.sound);
    RP_EXPECT(late.sparks[0] > 0 && late.sparks_left[0] == prompt.sparks[0]);
    RP_EXPECT(late.ringing > 1e-3f);

    const story parried = play(6, late.hit_at - 4);
    RP_EXPECT(parried.blow_count == 2 && parried.blows[0].id == late.blows[0].id, "%d",
              parried.blow_count);
    RP_EXPECT(parried.blows[0].damage > 0 && parried.blows[1].damage == 0);
    RP_EXPECT(parried.withdrawn == 1 && parried.sparks_left[0] == 0 && parried.ringing < 1e-4f);
    RP_EXPECT(parried.sparks[1] > 0 && parried.sparks_left[1] == parried.sparks[1]);
}

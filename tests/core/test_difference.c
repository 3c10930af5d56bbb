#include "dojo.h"

#include <string.h>

typedef struct snapshot {
    _Alignas(8) char bytes[8192];
    size_t size;
} snapshot;

static dojo begin(void) {
    dojo d = dojo_begin((dojo_moves)RP_ITEMS(rp_move_def, {.name = "cut", .clip = "sweep"}));
    rp_free(d.world);
    d.world = rp_world_create(
        &(rp_world_def){.rules = d.rules, .hooks = {.world_bytes = 8, .actor_bytes = 8}}, NULL,
        NULL);
    d.fencer = rp_actor_create(d.world, &(rp_actor_def){.character = FENCER});
    return d;
}

static snapshot save(const dojo *d) {
    snapshot s;
    s.size = rp_world_save(d->world, s.bytes, sizeof s.bytes);
    RP_EXPECT(s.size > 0);
    return s;
}

// The next change is measured from here.
static void expect_change(const dojo *d, snapshot *before, const char *field) {
    const snapshot after = save(d);
    rp_difference found;
    RP_EXPECT(rp_snapshots_differ(d->world, before->bytes, before->size, after.bytes, after.size,
                                  &found));
    RP_EXPECT(!strcmp(found.field, field), "%s, not %s", field, found.field);
    RP_EXPECT_EQ(found.tick, 7);
    *before = after;
}

RP_TEST(the_first_field_that_differs_is_named_with_its_tick) {
    dojo d = begin();
    const rp_actor_id post = dojo_place(&d, POST, 0, 3);
    dojo_run(&d, 0, 7, RP_EVENT_HIT);
    snapshot s = save(&d);
    rp_difference found;
    RP_EXPECT(!rp_snapshots_differ(d.world, s.bytes, s.size, s.bytes, s.size, &found));

    rp_world_obey(d.world, &(rp_order){RP_ORDER_IMPULSE, post, .vector = {0, 0, 1}});
    expect_change(&d, &s, "actors[1].velocity.z");
    rp_world_obey(d.world, &(rp_order){RP_ORDER_SET_STAT, post, .value = 50,
                                       .index = rp_rules_find(d.rules, RP_NAME_STAT, "health")});
    expect_change(&d, &s, "actors[1].stats[0]");
    ((char *)rp_actor_bytes(d.world, post))[3] = 1;
    expect_change(&d, &s, "actors[1].bytes[3]");
    ((char *)rp_world_bytes(d.world))[5] = 1;
    expect_change(&d, &s, "world.bytes[5]");
    dojo_place(&d, POST, 90, 3);
    expect_change(&d, &s, "world.slot_count");
    s.size--;
    expect_change(&d, &s, "size");
    dojo_end(&d);
}

// Padding has no name, but is never anything other than zero.
RP_TEST(every_byte_that_a_fight_changes_has_a_name) {
    dojo d = begin();
    dojo_place(&d, POST, 0, 1);
    for (int tick = 0; tick < 60; tick += 6) {
        dojo_run(&d, LIGHT, 6, RP_EVENT_HIT);
        const snapshot a = save(&d);
        snapshot b = a;
        for (size_t i = 0; i < a.size; b.bytes[i] = a.bytes[i], i++) {
            rp_difference found;
            b.bytes[i] ^= 1;
            RP_EXPECT(rp_snapshots_differ(d.world, a.bytes, a.size, b.bytes, b.size, &found));
            RP_EXPECT(!a.bytes[i] || !strchr(found.field, '+'), "a row in difference.c for %s",
                      found.field);
        }
    }
    dojo_end(&d);
}

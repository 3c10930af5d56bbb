// The arena's fighters in a yard of blocks, with anchors from C arrays. The hero is a knight.
// Every tick fails the test if the hero sinks a centimetre into a wall.
#pragma once

#include "level_fixture.h"

#include <riposte/view.h>

typedef struct climber {
    yard *yard;
    rp_world *world;
    rp_actor_id hero;
} climber;

static const rp_vec3 ahead = {0, 0, 1}, back = {0, 0, -1}, still = {0, 0, 0};

// The hero faces +Z. Frees the last world.
climber climber_at(yard *y, rp_anchors anchors, rp_vec3 feet);
rp_actor_id climber_add(climber *c, const char *character, rp_vec3 feet, float yaw, int team);

// Holds a stick and a button, which may be NULL, and returns how often `move` started.
int climber_play(climber *c, rp_vec3 stick, const char *button, int ticks, const char *move);
// Holds a stick until a formula is true, and fails if that takes over ten seconds.
void climber_until(climber *c, rp_vec3 stick, const char *button, const char *formula);
void climber_order(climber *c, rp_actor_id actor, rp_order_kind kind, const char *name,
                   float value);

float climber_ask(const climber *c, const char *formula);
rp_vec3 climber_place(const climber *c, rp_actor_id actor);
// Where one of the hero's joints is in the world.
rp_vec3 climber_joint(const climber *c, const char *joint);

#define EXPECT_THAT(c, formula)                                                                    \
    RP_EXPECT(climber_ask(c, formula) != 0, "%s, at y %g, z %g", formula,                          \
              climber_ask(c, "position.y"), climber_ask(c, "position.z"))

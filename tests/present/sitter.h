// The first actor of a run, posed both with IK and as hits see it.
#pragma once

#include "ik/ik.h"

typedef struct sitter {
    rp_run *run;
    rp_ik ik;
    rp_view view;
    rp_pose *poses[2];
    rp_matrix matrices[2];
} sitter;

enum { BENT, PLAIN };

static const rp_command idle = {0};

// Takes the run, and the brains from all its other actors.
sitter sitter_of(rp_run *run);
void sitter_leave(sitter *s);
void sitter_order(const sitter *s, rp_order given);
// Fails the test if posing changes the world.
void sitter_play(sitter *s, rp_command command, int ticks);
// An axis of a joint in the world. `which` is BENT or PLAIN.
rp_vec3 sitter_column(const sitter *s, int which, const char *name, int index);
rp_vec3 sitter_place(const sitter *s, int which, const char *name);

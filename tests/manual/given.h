// What the manual's C takes for granted: the values and functions of the reader's own program.
// A block is linked with these, and not run.
#pragma once

#include <riposte/app.h>
#include <riposte/core.h>
#include <riposte/draw.h>
#include <riposte/netplay.h>
#include <riposte/octree.h>
#include <riposte/physics.h>
#include <riposte/player.h>
#include <riposte/saves.h>
#include <riposte/ui.h>
#include <stdio.h>

rp_error error;
const rp_kernels *kernels;
rp_rules *rules;
rp_world *world;
int count;

// Collision.
rp_frame hand_last_tick, hand_now;
const rp_box *hurtboxes;
int hurtbox_count, vertex_count, triangle_count;
const rp_vec3 *vertices;
const uint32_t *indices;
rp_matrix north, south;
rp_level *level;
rp_vec3 eye, target, head, boom, spawn, run;
rp_bounds city_bounds, *bounds;
const rp_plane planes[6];
const rp_visitor visitor;
float rise, gravity;
void wound(int box, rp_vec3 point, rp_vec3 direction) {}

// Paths.
rp_navmesh *mesh;
rp_vec3 here, there;
void give_up(void) {}

// Physics, ours and a host's.
rp_colliders colliders;
const rp_prop_def *props;
rp_vec3 kick, point;
void *host_physics;
rp_vec3 move_and_slide(void *physics, int slot, rp_vec3 from, rp_vec3 motion, bool *grounded) {
    return from;
}

// Netplay.
rp_world *shown, *confirmed;
int seat, from, size;
rp_actor_id first, second;
rp_command command;
unsigned char *packet;
const rp_netplay_def transport;
#define send_to_seat transport.send
bool receive(int *from, void *packet, int *size) {
    return false;
}
void stop_effects(uint32_t event) {}
void play_effects(const rp_event *event) {}

// Forms.
int amount;

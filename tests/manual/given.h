// What the manual's C takes for granted: the values and functions of the reader's own program.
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

extern rp_error error;
extern const rp_kernels *kernels;
extern rp_rules *rules;
extern rp_world *world;
extern int count;

// Collision.
extern rp_frame hand_last_tick, hand_now;
extern const rp_box *hurtboxes;
extern int hurtbox_count, vertex_count, triangle_count;
extern const rp_vec3 *vertices;
extern const uint32_t *indices;
extern rp_matrix north, south;
extern rp_level *level;
extern rp_vec3 eye, target, head, boom, spawn, run;
extern rp_bounds city_bounds, bounds[];
extern const rp_plane planes[6];
extern const rp_visitor visitor;
extern float rise, gravity;
void wound(int box, rp_vec3 point, rp_vec3 direction);

// Paths.
extern rp_navmesh *mesh;
extern rp_vec3 here, there;
void give_up(void);

// Physics, ours and a host's.
extern rp_colliders colliders;
extern const rp_prop_def *props;
extern rp_vec3 kick, point;
extern void *host_physics;
rp_vec3 move_and_slide(void *physics, int slot, rp_vec3 from, rp_vec3 motion, bool *grounded);

// Netplay.
extern rp_world *shown, *confirmed;
extern int seat, from, size;
extern rp_actor_id first, second;
extern rp_command command;
extern unsigned char packet[];
extern const rp_netplay_def transport;
#define send_to_seat transport.send
bool receive(int *from, void *packet, int *size);
void stop_effects(uint32_t event);
void play_effects(const rp_event *event);

// Forms.
extern int amount;

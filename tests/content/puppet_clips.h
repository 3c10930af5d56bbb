// Motions for a puppet, and ways to adapt one and see where its joints go.
#pragma once

#include "puppet.h"
#include "test.h"

enum { STRIDE_TICKS = 60, STANCE_TICKS = 36 };

#define STRIDE 1.2f // metres

rp_model *adapt(const puppet *p, rp_skeleton_def skeleton, const rp_animation_def *animations,
                int count);
rp_model *adapt_one(const puppet *p, rp_animation_def animation);
// With root motion.
rp_matrix joint_at(const rp_model *model, const char *clip, float tick, const char *joint);
rp_vec3 place_at(const rp_model *model, const char *clip, float tick, const char *joint);
rp_vec3 bone_at(const rp_model *model, const char *clip, float tick, int bone);
rp_travel travel_of(const rp_model *model, const char *name);
// The left foot is planted from tick 0, and the right from tick 30.
void walk(float tick, puppet_pose *pose);
void walk_on_the_spot(float tick, puppet_pose *pose);
void veer(float tick, puppet_pose *pose);
void sway(float tick, puppet_pose *pose);
void clasp(float tick, puppet_pose *pose);

#pragma once

#include <riposte/matching.h>

void rp_set_path_point(rp_features *features, int point, rp_travel travel);

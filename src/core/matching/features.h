#pragma once

#include "engine/motion_matching.h"

void rp_set_path_point(rp_features *features, int point, rp_travel travel);

// All of the core: what a host that links libriposte_core includes.
#pragma once

#include "mind.h"
#include "netplay.h"
#include "occlusion.h"
#include "octree.h"
#include "query.h"
#include "review.h"

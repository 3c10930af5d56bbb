// All of the core: what a host that links libriposte_core includes.
#pragma once

#include "octree.h"
#include "query.h"
#include "view.h"

// Orders that are being gathered for a tick.
#pragma once

#include <riposte/physics.h>

// Zeroed, it is empty. Give `items` to rp_free.
typedef struct rp_order_list {
    rp_order *items;
    int count, capacity;
} rp_order_list;

// False, and adds none, for want of memory.
bool rp_order_list_add(rp_order_list *list, rp_orders orders);

// Orders that are being gathered for a tick.
#pragma once

#include <riposte/input.h>

// Zeroed, it is empty.
typedef struct rp_order_list {
    rp_order *items;
    int count;
    size_t room; // bytes
} rp_order_list;

// False, and adds none, for want of memory.
bool rp_order_list_add(rp_order_list *list, rp_orders orders);
// Takes so many from its front.
void rp_order_list_drop(rp_order_list *list, int count);
// Valid until it next changes.
rp_orders rp_order_list_all(const rp_order_list *list);
void rp_order_list_free(rp_order_list *list);

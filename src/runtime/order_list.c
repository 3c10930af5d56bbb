#include "order_list.h"
#include "growing.h"

#include <stdlib.h>
#include <string.h>

bool rp_order_list_add(rp_order_list *list, rp_orders orders) {
    const size_t needed = (size_t)(list->count + orders.count) * sizeof(rp_order);
    if (!rp_make_room((void *)&list->items, &list->room, needed)) return false;
    for (int i = 0; i < orders.count; i++) list->items[list->count++] = orders.items[i];
    return true;
}

void rp_order_list_drop(rp_order_list *list, int count) {
    if (count <= 0) return;
    list->count -= count;
    memmove(list->items, list->items + count, (size_t)list->count * sizeof(rp_order));
}

rp_orders rp_order_list_all(const rp_order_list *list) {
    return (rp_orders){list->items, list->count};
}

void rp_order_list_free(rp_order_list *list) {
    free(list->items);
    *list = (rp_order_list){0};
}

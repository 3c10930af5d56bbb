#include "order_list.h"

bool rp_order_list_add(rp_order_list *list, rp_orders orders) {
    const int count = list->count + orders.count;
    if (count > list->capacity) {
        rp_order *grown = rp_allocate(NULL, 2 * (size_t)count * sizeof *grown, NULL);
        if (!grown) return false;
        for (int i = 0; i < list->count; i++) grown[i] = list->items[i];
        rp_free(list->items);
        list->items = grown;
        list->capacity = 2 * count;
    }
    for (int i = 0; i < orders.count; i++) list->items[list->count++] = orders.items[i];
    return true;
}

#include "line.h"

#include <string.h>

void line_post(line *l, int from, int to, const void *bytes, size_t size) {
    RP_EXPECT(size <= LINE_MOST_BYTES);
    const int copies = rp_random(&l->luck) < l->faults.loss      ? 0
                       : rp_random(&l->luck) < l->faults.repeats ? 2
                                                                 : 1;
    l->posted++;
    l->bytes += size;
    l->lost += copies == 0;
    l->repeated += copies == 2;
    for (int i = 0; i < copies && l->count < LINE_MOST_PARCELS; i++) {
        parcel *p = &l->parcels[l->count++];
        p->due = l->now + l->faults.latency + l->faults.jitter * (rp_random(&l->luck) - 0.5);
        p->posted = l->now;
        p->from = from;
        p->to = to;
        p->size = size;
        memcpy(p->bytes, bytes, size);
    }
}

bool line_take(line *l, parcel *taken) {
    parcel *first = NULL;
    for (parcel *p = l->parcels; p < l->parcels + l->count; p++)
        if (p->due <= l->now && (!first || p->due < first->due)) first = p;
    if (!first) return false;
    *taken = *first;
    *first = l->parcels[--l->count];
    bool overtakes = false;
    for (const parcel *p = l->parcels; p < l->parcels + l->count; p++)
        overtakes |= p->from == taken->from && p->to == taken->to && p->posted < taken->posted;
    l->overtaken += overtakes;
    return true;
}

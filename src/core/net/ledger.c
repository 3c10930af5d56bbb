// Tells each event once, by its id, and takes back those that a rollback has undone.
#include "net/session.h"

// A rollback often only puts a blow off a little, and it should not then sound twice.
enum { GRACE_TICKS = 3 };

static void tell(rp_ledger *ledger, const rp_event *event) {
    if (ledger->fresh_count < RP_NET_EVENTS)
        ledger->fresh[ledger->fresh_count++] = *event;
    else
        ledger->dropped++;
}

void rp_ledger_begin(rp_ledger *ledger) {
    ledger->fresh_count = ledger->withdrawn_count = ledger->dropped = 0;
}

void rp_ledger_doubt(rp_ledger *ledger) {
    for (int i = 0; i < ledger->told_count; i++)
        if (!ledger->told[i].doubted) ledger->told[i].doubted = 1;
}

// A cue may repeat within one move, and so share an id: each entry answers for one event.
static struct rp_told *find(rp_ledger *ledger, uint64_t id, bool only_doubted) {
    for (struct rp_told *told = ledger->told; told < ledger->told + ledger->told_count; told++)
        if (told->id == id && (told->doubted || !only_doubted)) return told;
    return NULL;
}

void rp_ledger_guess(rp_ledger *ledger, rp_events events) {
    for (int i = 0; i < events.count; i++) {
        struct rp_told *told = find(ledger, events.items[i].id, true);
        if (told) {
            told->doubted = 0;
        } else if (ledger->told_count < RP_NET_EVENTS) {
            ledger->told[ledger->told_count++] = (struct rp_told){events.items[i].id, 0};
            tell(ledger, &events.items[i]);
        }
    }
}

void rp_ledger_confirm(rp_ledger *ledger, rp_events events) {
    for (int i = 0; i < events.count; i++) {
        struct rp_told *told = find(ledger, events.items[i].id, false);
        if (told)
            *told = ledger->told[--ledger->told_count];
        else
            tell(ledger, &events.items[i]);
    }
}

void rp_ledger_end(rp_ledger *ledger) {
    int kept = 0;
    for (int i = 0; i < ledger->told_count; i++) {
        struct rp_told told = ledger->told[i];
        if (told.doubted && told.doubted++ > GRACE_TICKS)
            ledger->withdrawn[ledger->withdrawn_count++] = told.id;
        else
            ledger->told[kept++] = told;
    }
    ledger->told_count = kept;
}

rp_news rp_netplay_news(const rp_netplay *net) {
    const rp_ledger *ledger = &net->ledger;
    return (rp_news){{ledger->fresh, ledger->fresh_count, ledger->dropped},
                     {ledger->withdrawn, ledger->withdrawn_count},
                     net->rerun};
}

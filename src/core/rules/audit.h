// What the two files of the audit share.
#pragma once

#include "rules/baker.h"

static inline bool rp_is_among(rp_names texts, const char *text) {
    for (int i = 0; i < texts.count; i++)
        if (rp_same_text(texts.items[i], text)) return true;
    return false;
}

// unread.c: each reports the names that are given and never read, with what they may have meant.
void rp_audit_set(rp_baker *baker, rp_aliases set);
void rp_audit_amounts(rp_baker *baker, int window, rp_amounts amounts, bool is_damage);
// Whether any action starts the move in a slot, or any character starts in it.
bool rp_is_gone_to(const rp_rules *rules, int slot);

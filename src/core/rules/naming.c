// What a misspelt name most likely meant, among the names of one kind.
#include "engine/naming.h"

rp_suggestion rp_suggest_joint(const rp_rig *rig, const char *given) {
    rp_suggestion meant = {.given = given};
    for (int i = 0; rig && i < rp_rig_joint_count(rig); i++)
        rp_suggestion_offer(&meant, rp_rig_joint(rig, i).name);
    rp_suggestion_text(&meant);
    return meant;
}

rp_suggestion rp_suggest_clip(const rp_clip *const *clips, int count, const char *given) {
    rp_suggestion meant = {.given = given};
    for (int i = 0; i < count; i++) rp_suggestion_offer(&meant, rp_clip_name(clips[i]));
    rp_suggestion_text(&meant);
    return meant;
}

rp_suggestion rp_suggest_name(const rp_rules *rules, rp_name_kind kind, const char *given) {
    rp_suggestion meant = {.given = given};
    for (int i = 0; i < rp_rules_count(rules, kind); i++)
        rp_suggestion_offer(&meant, rp_rules_name(rules, kind, i));
    rp_suggestion_text(&meant);
    return meant;
}

static const char *name_of(const void *items, int index, size_t item_size) {
    return *(const char *const *)((const char *)items + (size_t)index * item_size);
}

int rp_find_named(const void *items, int count, size_t item_size, rp_suggestion *wanted) {
    for (int i = 0; i < count; i++)
        if (rp_same_text(name_of(items, i, item_size), wanted->given)) return i;
    for (int i = 0; i < count; i++)
        if (name_of(items, i, item_size)) rp_suggestion_offer(wanted, name_of(items, i, item_size));
    rp_suggestion_text(wanted);
    return RP_NO_NAME;
}

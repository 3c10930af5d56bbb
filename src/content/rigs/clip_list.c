// Works through a character's `animations`: which clip each is made from, and in what order.
#include "adapter.h"
#include "text.h"

#include <string.h>

enum { MAX_CHAIN = 64 }; // animations that are each made from the next

static const char *name_at(const rp_adapter *a, int index) {
    return rp_clip_name(a->model->clips[index] ? a->model->clips[index] : a->base->clips[index]);
}

static int find_clip(const rp_adapter *a, const char *name) {
    for (int i = 0; i < a->model->clip_count; i++)
        if (!strcmp(name_at(a, i), name)) return i;
    return RP_NONE;
}

static const rp_animation_def *find_animation(const rp_adaptation *def, const char *name) {
    for (int i = 0; i < def->animations.count; i++)
        if (!strcmp(def->animations.items[i].name, name)) return &def->animations.items[i];
    return NULL;
}

// The clips that one animation may draw on: another file's, or the character's so far.
typedef struct source_list {
    rp_adapter *adapter;
    const rp_adaptation *all;
    const rp_animation_def *def;
    rp_lender lender;
    int count;
} source_list;

static const char *name_on(const source_list *s, int index) {
    return s->def->from ? rp_clip_name(s->def->from->clips[index]) : name_at(s->adapter, index);
}

static int find_on(const source_list *s, const char *name, const char *key) {
    rp_suggestion suggestion = {.given = name};
    for (int i = 0; i < s->count; i++)
        if (!strcmp(name_on(s, i), name)) return i;
    for (int i = 0; i < s->count; i++) rp_suggestion_offer(&suggestion, name_on(s, i));
    rp_fail(s->adapter->error, RP_ERROR_NOT_FOUND, "no clip \"%s\" in %s%s", name,
            s->def->from ? "that file" : "the model, or among its other animations",
            rp_suggestion_text(&suggestion));
    rp_adapter_blame(s->adapter, s->def, key);
    return RP_NONE;
}

static rp_clip *convert_own(rp_adapter *a, const rp_lender *lender, int index) {
    const rp_clip *clip = a->base->clips[index];
    if (!a->refit.is_unchanged)
        return rp_derive_clip(a, lender, &(rp_animation_def){0}, rp_clip_name(clip), clip, NULL);
    const size_t size = ((const rp_block *)clip)->size;
    void *copy = rp_allocate(NULL, size, a->error);
    return copy ? memcpy(copy, clip, size) : NULL;
}

// An own clip is taken as it is in the file, whatever an animation of its name has made of it.
static rp_clip *derive(source_list *s, const char *name, int index, int with) {
    rp_adapter *a = s->adapter;
    const int own_count = a->base->clip_count;
    if (s->def->from || (index < own_count && with < own_count)) {
        rp_clip *const *clips = (s->def->from ? s->def->from : a->base)->clips;
        return rp_derive_clip(a, &s->lender, s->def, name, clips[index],
                              with == RP_NONE ? NULL : clips[with]);
    }
    // One of the two may still be an own clip, which must first be put on the new rig.
    const int own = index < own_count ? index : with < own_count ? with : RP_NONE;
    rp_clip *converted = own == RP_NONE ? NULL : convert_own(a, &s->lender, own);
    if (own != RP_NONE && !converted) return NULL;
    const rp_clip *first = index == own ? converted : a->model->clips[index], *second = NULL;
    if (with != RP_NONE) second = with == own ? converted : a->model->clips[with];
    rp_clip *made = rp_derive_clip(a, &(rp_lender){a->model->rig, &a->refit, NULL}, s->def, name,
                                   first, second);
    rp_free(converted);
    return made;
}

static bool add_clip(source_list *s, const char *name, int index, int with) {
    rp_model *model = s->adapter->model;
    rp_clip *clip = derive(s, name, index, with);
    if (!clip) return false;
    const int known = find_clip(s->adapter, name);
    const int place = known == RP_NONE ? model->clip_count++ : known;
    rp_free(model->clips[place]);
    model->clips[place] = clip;
    // The morph keys of a clip that is replaced no longer keep time with it.
    for (int i = model->morph_track_count; i-- > 0;)
        if (model->morph_tracks[i].clip == place)
            model->morph_tracks[i] = model->morph_tracks[--model->morph_track_count];
    return true;
}

static bool add_matches(source_list *s, int with) {
    const rp_animation_def *def = s->def;
    const char *pattern = def->clip ? def->clip : def->name;
    bool matched = false;
    for (int i = 0; i < s->count; i++) {
        char star[RP_PATTERN_SIZE], name[RP_PATTERN_SIZE];
        if (!rp_pattern_match(pattern, name_on(s, i), star) || !*star) continue;
        rp_pattern_fill(def->name, star, name);
        matched = true;
        const rp_animation_def *named = def->from ? NULL : find_animation(s->all, name);
        const bool is_taken =
            def->from ? find_clip(s->adapter, name) != RP_NONE : named && named->from;
        if (!is_taken && !add_clip(s, name, i, with)) return false;
    }
    if (matched) return true;
    rp_fail(s->adapter->error, RP_ERROR_NOT_FOUND,
            strchr(pattern, '*') ? "no clip matches \"%s\""
                                 : "\"%s\" needs a \"*\", since the animation's name has one",
            pattern);
    return rp_adapter_blame(s->adapter, def, def->clip ? "clip" : "");
}

static bool make_room(rp_adapter *a, int more) {
    rp_model *model = a->model;
    rp_clip **clips = rp_arena_array(&model->arena, (size_t)model->clip_count + (size_t)more,
                                     sizeof(rp_clip *), a->error);
    for (int i = 0; clips && i < model->clip_count; i++) clips[i] = model->clips[i];
    if (clips) model->clips = clips;
    return clips != NULL;
}

typedef struct schedule {
    rp_adapter *adapter;
    const rp_adaptation *all;
    rp_lender own;
    bool *is_begun; // for each animation
} schedule;

static bool add_animation(const schedule *plan, const rp_animation_def *def) {
    rp_adapter *a = plan->adapter;
    source_list s = {a, plan->all, def, plan->own,
                     def->from ? def->from->clip_count : a->model->clip_count};
    const bool is_pattern = strchr(def->name, '*');
    if (def->from && !rp_lender_make(a, def->from, def, &s.lender)) return false;
    const int with = def->with ? find_on(&s, def->with, "with") : RP_NONE;
    if ((def->with && with == RP_NONE) || !make_room(a, is_pattern ? s.count : 1)) return false;
    if (is_pattern) return add_matches(&s, with);
    const bool is_lone = def->from && !def->clip && s.count == 1;
    const int index =
        is_lone ? 0 : find_on(&s, def->clip ? def->clip : def->name, def->clip ? "clip" : "");
    return index != RP_NONE && add_clip(&s, def->name, index, with);
}

// After any other that it is made from. In a circle, one then misses its source, and says so.
static bool add_once(const schedule *plan, const rp_animation_def *def, int chain) {
    bool *is_begun = &plan->is_begun[def - plan->all->animations.items];
    if (*is_begun || chain > MAX_CHAIN) return true;
    *is_begun = true;
    const char *const sources[] = {def->clip, def->with};
    for (int i = 0; i < RP_COUNT(sources) && !def->from; i++) {
        if (!sources[i] || rp_model_find_clip(plan->adapter->base, sources[i])) continue;
        const rp_animation_def *source = find_animation(plan->all, sources[i]);
        if (source && !add_once(plan, source, chain + 1)) return false;
    }
    return add_animation(plan, def);
}

// The order in which animations are made. One that is lent comes from another file.
typedef enum turn { LENT_PATTERN, LENT_NAME, OWN_PATTERN, OWN_NAME, TURNS } turn;

static turn turn_of(const rp_animation_def *def) {
    if (strchr(def->name, '*')) return def->from ? LENT_PATTERN : OWN_PATTERN;
    return def->from ? LENT_NAME : OWN_NAME;
}

static bool add_animations(rp_adapter *a, const rp_adaptation *def, rp_lender own) {
    const int count = def->animations.count;
    const schedule plan = {a, def, own,
                           rp_arena_array(&a->arena, (size_t)count, sizeof(bool), a->error)};
    if (!plan.is_begun) return false;
    for (turn now = LENT_PATTERN; now < TURNS; now++)
        for (int i = 0; i < count; i++) {
            // Patterns from files replace nothing, so "sword_*" must come before "*".
            const rp_animation_def *next =
                &def->animations.items[now == LENT_PATTERN ? count - 1 - i : i];
            if (turn_of(next) == now && !add_once(&plan, next, 0)) return false;
        }
    return true;
}

bool rp_adapt_clips(rp_adapter *adapter, const rp_adaptation *def) {
    rp_model *model = adapter->model;
    rp_lender own;
    if (!make_room(adapter, adapter->base->clip_count) ||
        !rp_lender_make(adapter, adapter->base, NULL, &own))
        return false;
    model->clip_count = adapter->base->clip_count;
    if (!add_animations(adapter, def, own)) return false;
    for (int i = 0; i < adapter->base->clip_count; i++) {
        if (!model->clips[i]) model->clips[i] = convert_own(adapter, &own, i);
        if (!model->clips[i]) return false;
    }
    return true;
}

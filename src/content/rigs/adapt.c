// Builds an adapted model: its rig, its skins bound to that, and the clips that it lists.
#include "adapter.h"
#include "text.h"

#include <stdio.h>
#include <string.h>

enum { NAME_SIZE = 256, MAX_CHAIN = 64 };

bool rp_adapter_blame(rp_adapter *adapter, const rp_animation_def *def, const char *key) {
    if (def->name)
        snprintf(adapter->report->key, sizeof adapter->report->key, "animations.%.100s%s%s",
                 def->name, *key ? "." : "", key);
    return false;
}

static void *keep_copy(rp_adapter *a, const void *items, int count, size_t size) {
    void *copy = rp_arena_array(&a->model->arena, (size_t)count, size, a->error);
    return copy && count > 0 ? memcpy(copy, items, (size_t)count * size) : copy;
}

static bool make_rig(rp_adapter *a) {
    const rp_refit *refit = &a->refit;
    const size_t count = (size_t)refit->count;
    rp_joint_def *joints = rp_arena_array(&a->arena, count, sizeof *joints, a->error);
    a->model->in_skin = rp_arena_array(&a->model->arena, count, sizeof(bool), a->error);
    if (!joints || !a->model->in_skin) return false;
    for (int i = 0; i < refit->count; i++) {
        const rp_refit_joint *joint = &refit->joints[i];
        joints[i] = (rp_joint_def){joint->name, joint->parent, joint->local};
        a->model->in_skin[i] = joint->source != RP_NO_JOINT && a->base->in_skin[joint->source];
    }
    a->model->rig = rp_rig_create(&(rp_rig_def){joints, refit->count, "root"}, NULL, a->error);
    a->model->bounds = rp_anatomy_bounds(&refit->anatomy, &refit->correction);
    return a->model->rig != NULL;
}

static void rebind(const rp_refit *refit, int *joint, rp_matrix *offset) {
    const rp_matrix change = rp_refit_rebind(refit, *joint);
    *offset = rp_matrix_mul(&change, offset);
    *joint = refit->heirs[*joint];
}

static bool bind_meshes(rp_adapter *a) {
    rp_model *model = a->model;
    model->skins = keep_copy(a, model->skins, model->skin_count, sizeof(rp_skin));
    model->parts = keep_copy(a, model->parts, model->part_count, sizeof(rp_part));
    if (!model->skins || !model->parts) return false;
    for (int s = 0; s < model->skin_count; s++) {
        rp_skin *skin = &model->skins[s];

        skin->joints = keep_copy(a, skin->joints, skin->bone_count, sizeof(int));
        skin->inverse_binds =
            keep_copy(a, skin->inverse_binds, skin->bone_count, sizeof(rp_matrix));
        if (!skin->joints || !skin->inverse_binds) return false;
        for (int i = 0; i < skin->bone_count; i++)
            rebind(&a->refit, &skin->joints[i], &skin->inverse_binds[i]);
    }
    for (int p = 0; p < model->part_count; p++) {
        rp_part *part = &model->parts[p];

        if (part->skin == RP_NONE)
            rebind(&a->refit, &part->joint, &part->offset);
        else
            part->joint = a->refit.heirs[part->joint];
    }
    return true;
}

static const char *name_at(const rp_adapter *a, int index) {
    return rp_clip_name(a->model->clips[index] ? a->model->clips[index] : a->base->clips[index]);
}

static int find_clip(const rp_adapter *a, const char *name) {
    for (int i = 0; i < a->model->clip_count; i++)
        if (!strcmp(name_at(a, i), name)) return i;
    return RP_NONE;
}

// Whether a name fits a pattern with one "*". If so, `renamed` is another with the same in its "*".
static bool fits(const char *name, const char *pattern, const char *other,
                 char renamed[NAME_SIZE]) {
    const size_t head = strcspn(pattern, "*"), tail = strlen(pattern + head + 1);
    const size_t length = strlen(name), other_head = strcspn(other, "*");
    if (length <= head + tail || strncmp(name, pattern, head) != 0 ||
        strcmp(name + length - tail, pattern + head + 1) != 0)
        return false;
    snprintf(renamed, NAME_SIZE, "%.*s%.*s%s", (int)other_head, other, (int)(length - head - tail),
             name + head, other + other_head + 1);
    return true;
}

static const rp_animation_def *find_animation(const rp_adaptation *def, const char *name) {
    for (int i = 0; i < def->animations.count; i++)
        if (!strcmp(def->animations.items[i].name, name)) return &def->animations.items[i];
    return NULL;
}

// The clips that one animation may draw on: another file's, or the character's so far.
typedef struct shelf {
    rp_adapter *adapter;
    const rp_adaptation *all;
    const rp_animation_def *def;
    rp_lender lender;
    int count;
} shelf;

static const char *name_on(const shelf *s, int index) {
    return s->def->from ? rp_clip_name(s->def->from->clips[index]) : name_at(s->adapter, index);
}

static int find_on(const shelf *s, const char *name, const char *key) {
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
static rp_clip *derive(shelf *s, const char *name, int index, int with) {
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
    const rp_clip *second = with == RP_NONE ? NULL
                            : with == own   ? converted
                                            : a->model->clips[with];
    rp_clip *made = rp_derive_clip(a, &(rp_lender){a->model->rig, &a->refit, NULL}, s->def, name,
                                   index == own ? converted : a->model->clips[index], second);
    rp_free(converted);
    return made;
}

static bool add_clip(shelf *s, const char *name, int index, int with) {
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

static bool add_matches(shelf *s, int with) {
    const rp_animation_def *def = s->def;
    const char *pattern = def->clip ? def->clip : def->name;
    bool matched = false;
    for (int i = 0; strchr(pattern, '*') && i < s->count; i++) {
        char name[NAME_SIZE];
        if (!fits(name_on(s, i), pattern, def->name, name)) continue;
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
    shelf s = {a, plan->all, def, plan->own,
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

// Other files' clips come before those made here, and in both, patterns before single names.
static int stage_of(const rp_animation_def *def) {
    return (def->from ? 0 : 2) + !strchr(def->name, '*');
}

static bool add_animations(rp_adapter *a, const rp_adaptation *def, rp_lender own) {
    enum { STAGES = 4 };
    const int count = def->animations.count;
    const schedule plan = {a, def, own,
                           rp_arena_array(&a->arena, (size_t)count, sizeof(bool), a->error)};
    if (!plan.is_begun) return false;
    for (int stage = 0; stage < STAGES; stage++)
        for (int i = 0; i < count; i++) {
            // Patterns from files replace nothing, so "sword_*" must come before "*".
            const rp_animation_def *next = &def->animations.items[stage ? i : count - 1 - i];
            if (stage_of(next) == stage && !add_once(&plan, next, 0)) return false;
        }
    return true;
}

static bool make_clips(rp_adapter *a, const rp_adaptation *def) {
    rp_model *model = a->model;
    rp_lender own;
    model->morph_tracks =
        keep_copy(a, model->morph_tracks, model->morph_track_count, sizeof(rp_morph_track));
    if (!model->morph_tracks || !make_room(a, a->base->clip_count) ||
        !rp_lender_make(a, a->base, NULL, &own))
        return false;
    model->clip_count = a->base->clip_count;
    if (!add_animations(a, def, own)) return false;
    for (int i = 0; i < a->base->clip_count; i++)
        if (!model->clips[i] && !(model->clips[i] = convert_own(a, &own, i))) return false;
    return true;
}

static bool make_model(rp_adapter *a, const rp_adaptation *def) {
    if (!rp_refit_make(&a->refit, a->base, &def->skeleton, &a->arena, a->error)) {
        snprintf(a->report->key, sizeof a->report->key, "skeleton%s%s", *a->refit.key ? "." : "",
                 a->refit.key);
        return false;
    }
    a->report->correction = a->refit.correction;
    a->report->is_humanoid = a->refit.is_humanoid;
    return make_rig(a) && bind_meshes(a) && make_clips(a, def);
}

rp_model *rp_model_adapt(const rp_model *model, const rp_adaptation *def, rp_adapt_report *report,
                         rp_error *error) {
    return rp_model_adapt_taped(model, def, NULL, report, error);
}

rp_model *rp_model_adapt_taped(const rp_model *model, const rp_adaptation *def, rp_tape *tape,
                               rp_adapt_report *report, rp_error *error) {
    rp_adapt_report unread;
    rp_adapter a = {.base = model,
                    .model = rp_allocate(NULL, sizeof *model, error),
                    .report = report ? report : &unread,
                    .error = error,
                    .tape = tape,
                    .replays = tape && tape->at < tape->size};
    *a.report = (rp_adapt_report){.key = "skeleton"};
    if (!a.model) return NULL;
    *a.model = *model;
    a.model->rig = NULL;
    a.model->clip_count = 0;
    a.model->arena = (rp_arena){0};
    const bool is_made = make_model(&a, def);
    rp_arena_free(&a.arena);
    if (is_made) return a.model;
    rp_model_free(a.model);
    return NULL;
}

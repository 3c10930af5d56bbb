// What the names of joints suggest. No rig has to follow any of it.
#include "anatomy.h"

#include <string.h>

enum { NAME_SIZE = 128 };

const char *const rp_bone_names[RP_BONES] = {
    "pelvis",      "spine",     "chest",   "neck",    "head",   "clavicle_l", "upper_arm_l",
    "forearm_l",   "hand_l",    "thigh_l", "shin_l",  "foot_l", "toe_l",      "clavicle_r",
    "upper_arm_r", "forearm_r", "hand_r",  "thigh_r", "shin_r", "foot_r",     "toe_r",
};

// The first that fits wins. A space stands for the edge of a word.
static const struct {
    int hint;
    const char *words[12];
} hints[] = {
    {RP_HINT_CONTROL, {" ik ", " fk ", " pole", " target", " ctrl", " control", " mch ", " org "}},
    {RP_HINT_ORNAMENT, {" wing", " tail", " cape", " cloak", " skirt", " hair", " coat"}},
    {RP_HINT_NONE,
     {"twist", " roll", "finger", "thumb", "index", "middle", " ring", "pinky", " end ", " nub ",
      " leaf ", "armature"}},
    {RP_FOREARM, {"forearm", "fore arm", "lowerarm", "lower arm", "elbow", "ulna", "radius"}},
    {RP_UPPER_ARM, {"arm ", "humerus", "shldr"}},
    {RP_HAND, {"hand ", "wrist"}},
    {RP_THIGH, {"thigh", "upleg", "up leg", "upperleg", "upper leg", "femur"}},
    {RP_SHIN, {"shin ", "calf", "knee", "tibia", "leg "}},
    {RP_FOOT, {"foot", "ankle"}},
    {RP_HEAD, {" head "}},
};

static bool is_upper(char c) {
    return c >= 'A' && c <= 'Z';
}

static bool is_lower(char c) {
    return c >= 'a' && c <= 'z';
}

// "mixamorig:LeftUpLeg.001" gives " mixamorig left up leg ".
static void split_words(const char *name, char words[NAME_SIZE]) {
    int length = 0;
    words[length++] = ' ';
    for (const char *c = name; *c && length < NAME_SIZE - 3; c++) {
        const bool is_letter = is_upper(*c) || is_lower(*c);
        const bool starts = is_upper(*c) && (is_lower(c[1]) || (c > name && is_lower(c[-1])));
        if ((starts || !is_letter) && words[length - 1] != ' ') words[length++] = ' ';
        if (is_letter) words[length++] = (char)(*c | 0x20);
    }
    if (words[length - 1] != ' ') words[length++] = ' ';
    words[length] = 0;
}

int rp_name_hint(const char *name) {
    char words[NAME_SIZE];
    split_words(name, words);
    for (int i = 0; i < RP_COUNT(hints); i++)
        for (int w = 0; w < RP_COUNT(hints[i].words) && hints[i].words[w]; w++)
            if (strstr(words, hints[i].words[w])) return hints[i].hint;
    return RP_HINT_NONE;
}

int rp_name_side(const char *name) {
    char words[NAME_SIZE];
    split_words(name, words);
    return (strstr(words, " left") || strstr(words, " l ")) -
           (strstr(words, " right") || strstr(words, " r "));
}

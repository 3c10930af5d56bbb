// The formula language, as a host asks it.
#include "def_checks.h"
#include "dojo.h"

#include "../../src/core/rules/formula.h"

#include <stdio.h>
#include <string.h>

static dojo begin(void) {
    return dojo_begin((dojo_moves)RP_ITEMS(rp_move_def, {.name = "cut", .clip = "sweep"}));
}

RP_TEST(operators_bind_as_in_c_and_nothing_is_ever_infinite) {
    static const struct {
        const char *text;
        float value;
    } cases[] = {
        {"1 + 2 * 3", 7},
        {"(1 + 2) * 3", 9},
        {"10 - 4 - 3", 3},
        {"24 / 4 / 2", 3},
        {"-2 * -3", 6},
        {"1 || 0 && 0", 1},
        {"!0 + !5", 1},
        {"1 + 1 == 2", 1},
        {"2 != 2", 0},
        {"2 <= 2 && 2 >= 2", 1},
        {"2 < 2 || 2 > 2", 0},
        {"5 && 7", 1},
        {".5 + 1.e1 + 25e-2", 10.75f},
        {"abs(-3) + min(1, 2) * max(4, 5)", 8},
        {"1 / 0", 0},
        {"1e30 * 1e30", 1e9f},
        {" 1\t+\n1 ", 2},
        {"free + move.ready + is.fencer + 10 * move.cut", 3},
        {"other.health / other.health.max", 1},
        {"health", 0},
        {"distance", 2},
        {"gap + radius + other.radius", 2},
        {"bearing", 90},
    };
    dojo d = begin();
    const rp_actor_id post = dojo_place(&d, POST, 90, 2);
    for (int i = 0; i < RP_COUNT(cases); i++) {
        float value;
        rp_error error = {0};
        RP_EXPECT(rp_actor_evaluate(d.world, d.fencer, post, cases[i].text, &value, &error), "%s",
                  error.message);
        RP_EXPECT(rp_abs(value - cases[i].value) < 1e-3f, "of %s, but got %g", cases[i].text,
                  value);
    }
    dojo_end(&d);
}

RP_TEST(a_slip_is_refused_with_its_place_and_cause) {
    static const char *const cases[][2] = {
        {"", "expected a number or a name at the end"},
        {"1 +", "expected a number or a name at the end of \"1 +\""},
        {"(1", "expected \")\""},
        {"1)", "expected one of + - * /"},
        {"health = 3", "at \"= 3\""},
        {"free & free", "at \"& free\""},
        {"free and free", "at \"and free\""},
        {"1 < 2 < 3", "join two comparisons with &&"},
        {"0,5", "write decimals with a point"},
        {"min(1)", "expected \",\""},
        {"abs(1, 2)", "expected \")\""},
        {"sqrt(4)", "only abs, min and max"},
        {"other.helth", "did you mean \"other.health\"?"},
        {"other.stick", "no tag, stat or other value is called \"other.stick\""},
        {"hit.front", "where there is no hit"},
        {"1+(1+(1+(1+(1+(1+(1+(1+(1+(1+(1+(1+(1+(1+(1+(1+1)))))))))))))))", "too deeply nested"},
    };
    dojo d = begin();
    for (int i = 0; i < RP_COUNT(cases); i++) {
        rp_error error = {0};
        RP_EXPECT(!rp_rules_check_formula(d.rules, cases[i][0], &error), "of %s", cases[i][0]);
        RP_EXPECT(strstr(error.message, cases[i][1]), "in: %s", error.message);
    }
    dojo_end(&d);
}

RP_TEST(a_huge_formula_is_refused) {
    static const char *const units[] = {"1+", "(", "-", "a"};
    static char text[200001];
    dojo d = begin();
    for (int u = 0; u < RP_COUNT(units); u++) {
        for (size_t i = 0; i + 1 < sizeof text; i++) text[i] = units[u][i % strlen(units[u])];
        RP_EXPECT(!rp_rules_check_formula(d.rules, text, NULL));
    }
    dojo_end(&d);
}

RP_TEST(asking_changes_nothing_and_the_gone_have_no_answer) {
    dojo d = begin();
    const uint64_t hash = rp_world_hash(d.world);
    float value;
    RP_EXPECT(
        rp_actor_evaluate(d.world, d.fencer, (rp_actor_id){0}, "random + other", &value, NULL));
    RP_EXPECT(value >= 0 && value < 1 && hash == rp_world_hash(d.world));
    rp_world_obey(d.world, &(rp_order){.kind = RP_ORDER_REMOVE, .actor = d.fencer});
    RP_EXPECT(!rp_actor_evaluate(d.world, d.fencer, (rp_actor_id){0}, "1", &value, NULL));
    dojo_end(&d);
}

RP_TEST(the_manual_lists_every_name_that_the_core_measures) {
    static char page[1 << 16];
    FILE *file = fopen(RP_SOURCE_DIR "/docs/formulas.md", "rb");
    RP_EXPECT(file && fread(page, 1, sizeof page - 1, file) > 0);
    fclose(file);
#define QUOTED(text, name, scope, shared) "`" text "`",
    static const char *const names[] = {RP_SENSES(QUOTED)};
    for (int i = 0; i < RP_COUNT(names); i++) RP_EXPECT(strstr(page, names[i]), "for %s", names[i]);
}

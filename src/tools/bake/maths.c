// Replaces the parts of Lua's `math` that would differ from one C library to the next.
#include "job.h"
#include "verbs.h"

#include <lualib.h>

#include <float.h>
#include <math.h>

static const double log_of_two = 0.6931471805599453;

// frexp, ldexp and floor are exact, so they agree everywhere.
static double bake_exp(double x) {
    if (!(x > -700)) return 0;
    if (x > 700) x = 700;
    const double doublings = floor(x / log_of_two + 0.5);
    const double rest = x - doublings * log_of_two;
    double sum = 1;
    for (int term = 11; term > 0; term--) sum = 1 + sum * (rest / term);
    return ldexp(sum, (int)doublings);
}

static double bake_log(double x) {
    int doublings = 0;
    const double fraction = frexp(x > 0 ? x : DBL_MIN, &doublings);
    const double ratio = (fraction - 1) / (fraction + 1);
    double sum = 0;
    for (int term = 25; term > 0; term -= 2) sum = 1.0 / term + sum * ratio * ratio;
    return 2 * ratio * sum + doublings * log_of_two;
}

double bake_pow(double base, double exponent) {
    return bake_exp(exponent * bake_log(base));
}

float bake_srgb_to_linear(float encoded) {
    return encoded <= 0.04045f ? encoded / 12.92f : (float)bake_pow((encoded + 0.055) / 1.055, 2.4);
}

float bake_linear_to_srgb(float linear) {
    if (linear <= 0.0031308f) return linear * 12.92f;
    return (float)(1.055 * bake_pow(linear, 1 / 2.4) - 0.055);
}

static float argument(lua_State *lua, int index) {
    return (float)luaL_checknumber(lua, index);
}

#define FORMULA(name, expression)                                                                  \
    static int math_##name(lua_State *lua) {                                                       \
        const float x = argument(lua, 1);                                                          \
        lua_pushnumber(lua, expression);                                                           \
        return 1;                                                                                  \
    }

FORMULA(sin, rp_sin(x))
FORMULA(cos, rp_cos(x))
FORMULA(tan, rp_sin(x) / rp_cos(x))
FORMULA(asin, RP_PI / 2 - rp_acos(x))
FORMULA(acos, rp_acos(x))
FORMULA(atan, rp_atan2(x, (float)luaL_optnumber(lua, 2, 1)))
FORMULA(exp, bake_exp(x))
FORMULA(log, bake_log(x))
FORMULA(pow, bake_pow(x, argument(lua, 2)))
FORMULA(clamp, rp_clamp(x, argument(lua, 2), argument(lua, 3)))
FORMULA(mix, rp_mix(x, argument(lua, 2), argument(lua, 3)))
FORMULA(smoothstep, rp_smoothstep(x))

static int math_random(lua_State *lua) {
    const double chance = rp_random(&bake_job_of(lua)->random);
    if (lua_isnone(lua, 1)) {
        lua_pushnumber(lua, chance);
        return 1;
    }
    const double low = lua_isnone(lua, 2) ? 1 : (double)luaL_checkinteger(lua, 1);
    const double high = (double)luaL_checkinteger(lua, lua_gettop(lua));
    luaL_argcheck(lua, low <= high && high - low < 1e9, 1, "the range is empty or too wide");
    lua_pushinteger(lua, (lua_Integer)low + (lua_Integer)(chance * (high - low + 1)));
    return 1;
}

static int math_randomseed(lua_State *lua) {
    bake_job_of(lua)->random = (uint64_t)luaL_checkinteger(lua, 1);
    return 0;
}

void bake_register_maths(lua_State *lua) {
    static const luaL_Reg functions[] = {
        {"sin", math_sin},
        {"cos", math_cos},
        {"tan", math_tan},
        {"asin", math_asin},
        {"acos", math_acos},
        {"atan", math_atan},
        {"exp", math_exp},
        {"log", math_log},
        {"pow", math_pow},
        {"clamp", math_clamp},
        {"mix", math_mix},
        {"smoothstep", math_smoothstep},
        {"random", math_random},
        {"randomseed", math_randomseed},
        {NULL, NULL},
    };
    lua_newtable(lua);
    luaL_requiref(lua, LUA_MATHLIBNAME, luaopen_math, false);
    static const char *const exact[] = {"abs", "ceil", "deg", "floor", "huge",     "max",
                                        "min", "pi",   "rad", "sqrt",  "tointeger"};
    for (int i = 0; i < RP_COUNT(exact); i++) {
        lua_getfield(lua, -1, exact[i]);
        lua_setfield(lua, -3, exact[i]);
    }
    lua_pop(lua, 1);
    luaL_setfuncs(lua, functions, 0);
    lua_setglobal(lua, LUA_MATHLIBNAME);
}

// Lights and effects as data: what a scene's nodes show besides models, and what feedback throws.
// Colours are linear, and may pass 1.
#pragma once

#include <riposte/rules.h>

typedef struct rp_light {
    rp_vec3 color; // what it gives at 1 m
    float range;   // metres at which it has faded to nothing; 0 is no light
    float flicker; // the share of its brightness that wavers
    float cone;    // degrees from its axis to the edge of a spot; 0 shines all round
    rp_vec3 direction;
    bool no_shadow;
} rp_light;

typedef enum rp_particle_shape {
    RP_PARTICLE_SPARK,
    RP_PARTICLE_GLOW,
    RP_PARTICLE_SMOKE,
    RP_PARTICLE_DROP,
    RP_PARTICLE_RING,
    RP_PARTICLE_RIPPLE, // a ring that lies flat
    RP_PARTICLE_LIGHT,  // is not seen, but lights what is within its radius
    RP_PARTICLE_FLAME,
} rp_particle_shape;

// Particles that are thrown at once, or let out over some time.
typedef struct rp_burst_def {
    rp_particle_shape shape;
    const char *image; // in place of the shape, or NULL
    int count;
    rp_vec3 color;
    float alpha;
    float radius, grow;         // metres, and how many times that by the end
    float ticks;                // the longest life
    float over;                 // ticks from the first to the last; in a scene, 0 is for ever
    rp_vec3 spread;             // metres either way from the point, within which each starts
    float along, scatter, rise; // metres a second: with the blow, any way, and up
    float gravity, drag;
} rp_burst_def;

// A level sheet of water.
typedef struct rp_water {
    float size[2];   // metres along X and Z; 0 is no water
    float island[2]; // likewise, of a dry middle
    bool round;
    rp_vec3 color;    // of its depths, under white light
    float clarity;    // metres through which a third of the light passes
    float waves;      // their slope; 0 is a mirror
    float wavelength; // metres
} rp_water;

typedef enum rp_decal_shape {
    RP_DECAL_SPLAT,
    RP_DECAL_SCRATCH,
    RP_DECAL_SCORCH,
    RP_DECAL_CRACK,
    RP_DECAL_SHAPES,
} rp_decal_shape;

// A mark that takes the form of the scenery under it.
typedef struct rp_decal_def {
    rp_decal_shape shape;
    const char *image; // in place of the shape, or NULL
    rp_vec3 color;     // multiplies the scenery's, so it is lit as that is
    float radius;      // metres; 0 is no mark
} rp_decal_def;

typedef struct rp_billboard_def {
    const char *image; // NULL is a soft glow
    float size[2];     // metres across and up; 0 is no billboard
    rp_vec3 color;
    float alpha;
    bool upright, glows;
    int columns, rows; // of frames in the image
    float ticks;       // that each frame shows for
} rp_billboard_def;

typedef struct rp_shaft_def {
    float length, radius; // metres; a length of 0 is no shaft
    rp_vec3 direction;    // 0 is that of the sunlight
    rp_vec3 color;
} rp_shaft_def;

typedef struct rp_fixtures {
    rp_light light;
    float flame; // metres: the height of a fire that burns here, or 0
    rp_vec3 flare;
    rp_water water;
    rp_billboard_def billboard;
    rp_shaft_def shaft;
    rp_decal_def decal;
    RP_LIST(rp_burst_def) particles;
} rp_fixtures;

/* How each track looks: its light, colours, relief and what grows there. Colours are 0xRRGGBB. */
#pragma once

#include "engine/draw/pixel.h"
#include "games/racer/land.h"

enum { SKY_KEYS = 4, PLANTINGS = 7, LANDMARKS = 6, SKYLINES = 2 };

typedef enum SkylineKind { SKYLINE_PEAKS, SKYLINE_MESAS, SKYLINE_CITY } SkylineKind;

/* A ring of distant hills. Heights are in thousandths of their distance. */
typedef struct Skyline {
    int32_t peaks; /* An even number. */
    int32_t lowest, highest;
    uint32_t lit, shaded;
    uint32_t cap; /* Snow or windows, or 0. */
    SkylineKind kind;
} Skyline;

/* Scatters one kind of prop on one tile side in every few. */
typedef struct Planting {
    PropKind kind;
    int32_t strip;
    int32_t one_in; /* 0 ends the list. */
    int32_t room;   /* The metres that a large one needs between it and any barrier. */
} Planting;

/* A row of props that are turned along the road, and stand over it or some metres to its right. */
typedef struct Landmark {
    PropKind kind;
    int32_t span, offset;
    int32_t count, step; /* A count of 0 ends the list. */
} Landmark;

typedef struct Theme {
    Angle sun_heading;
    Angle volcano_heading;        /* 0 for none. */
    int32_t sun_height, sun_size; /* The disc's, in thousandths of its distance. */
    bool has_sea_on_left;
    bool has_glints;               /* On the water beneath it. */
    uint32_t sun, sunlight, shade; /* A surface gets the shade, and sunlight as it faces the sun. */
    uint32_t sky[SKY_KEYS];        /* From the horizon upwards. */
    uint32_t haze, cloud, cloud_base;
    int32_t clouds, cloud_height, stars;
    Skyline skylines[SKYLINES]; /* The farther first. */
    uint32_t plain;             /* What lies at height 0, out to the horizon. */
    uint32_t fields[2], cliff, shore;
    uint32_t seam; /* Glows in one triangle of the land in so many, unless that is 0. */
    int32_t seam_one_in;
    uint32_t tarmac, paint, shoulder[2], verge, barrier[2], dust, crate;
    int32_t relief[LAND_STRIPS]; /* Metres by which each row of corners may rise or fall. */
    Planting plantings[PLANTINGS];
    Landmark landmarks[LANDMARKS];
    PropKind roadside; /* Stands at even steps behind the barrier. */
} Theme;

extern const Theme racer_themes[TRACK_COUNT];
/* For high contrast: only the road, and what is on it. */
extern const Theme racer_plain_theme;

/* Returns the unit vector towards the light. */
Vec3 racer_theme_light(const Theme *theme);
/* Lights a surface, given the cosine between its normal and the light. The result moves in
 * steps, so that a face which turns a little keeps its pixels. */
uint32_t racer_theme_lit(const Theme *theme, uint32_t surface, Fixed facing);

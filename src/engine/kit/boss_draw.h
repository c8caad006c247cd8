/* How every boss is shown: its meter, hit flash, weak point, warnings and death. */
#pragma once

#include "engine/draw/picture.h"
#include "engine/kit/boss.h"
#include "engine/kit/effects.h"
#include "engine/sound/cues.h"

/* Its name over a bar with a notch for each phase, at the top of the field; and, while it arrives,
 * a warning banner. It draws nothing for an absent boss. */
void boss_meter_draw(const Boss *boss, const BossPlan *plan, Scene *scene, Vec field);
/* The bar alone, for a game that places it. `notch` marks the end of each phase but the last. */
typedef void NotchDraw(Scene *scene, Vec at, Fixed bar_height);
void boss_bar_draw(const Boss *boss, const BossPlan *plan, Scene *scene, Box bar, NotchDraw *notch);
/* For its picture: pale just after a hit, three times a second at most, and charred as it dies. */
Tint boss_tint(const Boss *boss);
/* A glowing core between four arrows while the weak point is open, and a shutter otherwise. */
void boss_weak_point_draw(const Boss *boss, const BossPlan *plan, Scene *scene, Vec at,
                          Fixed radius);
/* Call it after each boss_step, with the body's place and size. It sounds the alarm on arrival,
 * bursts between phases, and runs the explosions of its death. */
void boss_spectacle(const Boss *boss, const BossPlan *plan, Effects *effects, Cues *cues, Box body);

/* Signals of any danger to come, which close in as `progress` goes from 0 to FIXED_ONE. They are
 * outlines, so large ones are cheap. */
void warning_lane_draw(Scene *scene, Vec from, Vec to, Fixed width, Fixed progress);
void warning_circle_draw(Scene *scene, Vec at, Fixed radius, Fixed progress);
/* A tick along the way of each of a fan's first shots, from a radius outwards. */
void warning_fan_draw(Scene *scene, Vec at, Fixed radius, Fan fan, Angle aim, Fixed progress);

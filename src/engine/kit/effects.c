#include "engine/base/memory.h"
#include "engine/kit/effects_time.h"

enum { PARTICLE_TICKS = 40, LEAST_THAT_FLASH = 8, AWARD_JOINS_TICKS = 12 };

static Angle heading_of(Random *rng, const Burst *burst) {
    if (burst->spread == 0)
        return (Angle)random_next(rng);
    return (Angle)(burst->heading + random_range(rng, -burst->spread, burst->spread));
}

void effects_burst(Effects *effects, Burst burst) {
    Random *rng = &effects->rng;
    int32_t longest = burst.ticks ? int_clamp(burst.ticks, 2, INT16_MAX) : PARTICLE_TICKS;
    bool mixed = burst.kind == PARTICLE_MIXED;
    if (mixed && burst.count >= LEAST_THAT_FLASH)
        effects_flash(effects, burst.at, burst.size * 7, burst.color);
    for (int i = 0; i < burst.count && effects->particle_count < EFFECTS_MAX_PARTICLES; i++) {
        ParticleKind kind = !mixed ? burst.kind : i % 3 == 2 ? PARTICLE_DEBRIS : PARTICLE_SPARK;
        Angle heading = heading_of(rng, &burst);
        Fixed speed = random_range(rng, burst.speed / 4, burst.speed);
        Fixed size = random_range(rng, burst.size * 2 / 3, burst.size);
        int16_t ticks = (int16_t)random_range(rng, longest / 2, longest);
        effects->particles[effects->particle_count++] = (Particle){
            .at = burst.at,
            .velocity = vec_add(burst.drift, vec_polar(heading, speed)),
            .size = mixed && kind == PARTICLE_DEBRIS ? size * 5 / 2 : size,
            .gravity = burst.gravity,
            .color = burst.color,
            .ticks_left = ticks,
            .ticks = ticks,
            .kind = (uint16_t)kind,
            .turn = (Angle)random_next(rng),
        };
    }
}

void effects_flash(Effects *effects, Vec at, Fixed radius, Color color) {
    Pulse *slot = NULL;
    for (Pulse *flash = effects->flashes; flash < effects->flashes + EFFECTS_MAX_FLASHES; flash++) {
        if (flash->ticks_left == 0)
            slot = flash;
        else if (flash->ticks_left == FLASH_GAP_TICKS && flash->at.x == at.x && flash->at.y == at.y)
            flash->radius = int_max(flash->radius, radius); /* Both have yet to be seen. */
        if (flash->ticks_left && vec_within(vec_sub(flash->at, at), (flash->radius + radius) / 2))
            return;
    }
    if (slot)
        *slot = (Pulse){at, radius, color, FLASH_GAP_TICKS};
}

void effects_ring(Effects *effects, Vec at, Fixed radius, Color color) {
    Pulse *oldest = effects->rings;
    for (Pulse *ring = effects->rings; ring < effects->rings + EFFECTS_MAX_RINGS; ring++)
        if (ring->ticks_left < oldest->ticks_left)
            oldest = ring;
    *oldest = (Pulse){at, radius, color, RING_TICKS};
}

void effects_explode(Effects *effects, Vec at, Fixed radius, Color color) {
    const Color fire = RGB(0xffb04a), soot = RGB(0x6a6478);
    int32_t bulk = int_clamp(fixed_round(radius) / 5, 2, 9);
    /* A large thing throws more pieces, not much larger ones, which would cost their area. */
    Fixed grain = radius < FIXED(20) ? radius : FIXED(20) + (radius - FIXED(20)) / 3;
    effects_flash(effects, at, grain * 2, fire);
    effects_ring(effects, at, radius + grain * 2, color_bright(color, FIXED_ONE / 2));
    effects_burst(effects, (Burst){at, .speed = radius / 14, .size = grain * 5 / 4, .color = soot,
                                   .count = 2 + bulk / 2, .kind = PARTICLE_SMOKE, .ticks = 44});
    effects_burst(effects, (Burst){at, .speed = radius / 12, .size = grain * 5 / 4,
                                   .color = color_light(RGB(0xff7a28)), .count = 2 + bulk / 2,
                                   .kind = PARTICLE_SMOKE, .ticks = 22});
    effects_burst(effects, (Burst){at, .speed = grain / 6, .size = grain / 2, .color = color,
                                   .count = 2 + bulk, .kind = PARTICLE_DEBRIS, .ticks = 56});
    effects_burst(effects, (Burst){at, .speed = grain / 3, .size = grain / 7, .color = fire,
                                   .count = 4 + 2 * bulk, .kind = PARTICLE_SPARK, .ticks = 28});
}

void effects_strike(Effects *effects, Vec at, Angle heading, Fixed radius, Color color) {
    effects_flash(effects, at, radius * 3 / 2, color);
    effects_burst(effects, (Burst){at, .speed = radius / 3, .size = radius / 5, .color = color,
                                   .count = 5, .kind = PARTICLE_SPARK, .heading = heading,
                                   .spread = DEGREES(55), .ticks = 18});
}

void effects_sparkle(Effects *effects, Vec at, Fixed radius, Color color) {
    effects_ring(effects, at, radius * 2, color);
    effects_burst(effects,
                  (Burst){at, .speed = radius / 8, .size = radius / 5, .gravity = -radius / 400,
                          .color = color, .count = 8, .kind = PARTICLE_EMBER, .ticks = 36});
}

static Award *award_under(Effects *effects, const Award *award) {
    Box room = award_box(award);
    for (Award *other = effects->awards; other < effects->awards + EFFECTS_MAX_AWARDS; other++)
        if (other->ticks_left > 0 && box_overlaps(room, award_box(other)))
            return other;
    return NULL;
}

/* Tries the lines above and below in turn, and takes the place of whatever is still in the way. */
static void award_place(Effects *effects, Award award) {
    Fixed highest = award.size + award.size * AWARD_TICKS / AWARD_RISE_TICKS;
    Fixed wanted = int_max(award.at.y, highest), line = award.size * 8 / 5;
    static const int8_t LINES[] = {0, -1, -2, 1, 2, 0};
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        award.at.y = int_max(wanted + LINES[i] * line, highest);
        if (!award_under(effects, &award))
            break;
    }
    for (Award *other; (other = award_under(effects, &award));)
        other->ticks_left = 0;
    Award *oldest = effects->awards;
    for (int i = 1; i < EFFECTS_MAX_AWARDS; i++)
        if (effects->awards[i].ticks_left < oldest->ticks_left)
            oldest = &effects->awards[i];
    *oldest = award;
}

void effects_award(Effects *effects, Vec at, int32_t points, Fixed size, Color color) {
    Award award = {at, size, color, points, AWARD_TICKS};
    text_format(award.text, sizeof award.text, "%d", points);
    Award *near = award_under(effects, &award);
    if (near && near->color == color && near->points > 0 && points > 0 &&
        near->points < INT32_MAX - points && near->ticks_left > AWARD_TICKS - AWARD_JOINS_TICKS) {
        award.points += near->points;
        text_format(award.text, sizeof award.text, "%d", award.points);
        near->ticks_left = 0;
    }
    award_place(effects, award);
}

void effects_word(Effects *effects, Vec at, const char *word, Fixed size, Color color) {
    Award award = {at, size, color, 0, AWARD_TICKS};
    text_format(award.text, sizeof award.text, "%s", word);
    Award *near = award_under(effects, &award);
    if (near && strcmp(near->text, award.text) == 0)
        near->ticks_left = 0;
    award_place(effects, award);
}

void effects_total(Effects *effects, Vec at, int32_t points, Fixed size, Color color) {
    for (Award *award = effects->awards; award < effects->awards + EFFECTS_MAX_AWARDS; award++) {
        if (award->ticks_left > 0 && award->points > 0 && points < INT32_MAX - award->points) {
            points += award->points;
            award->ticks_left = 0;
        }
    }
    effects_award(effects, at, points, size, color);
}

void effects_withdraw(Effects *effects, const char *word) {
    for (Award *award = effects->awards; award < effects->awards + EFFECTS_MAX_AWARDS; award++)
        if (strcmp(award->text, word) == 0)
            award->ticks_left = 0;
}

void effects_stop_picture(Effects *effects, int32_t ticks) {
    if (effects->stop_rest_ticks > 0)
        return;
    effects->stop_ticks = ticks + 1; /* The step of the hit is the one that is held. */
    effects->stop_rest_ticks = ticks + FLASH_GAP_TICKS;
}

static void pulses_age(Pulse *pulses, int count) {
    for (int i = 0; i < count; i++)
        pulses[i].ticks_left -= pulses[i].ticks_left > 0;
}

static void effects_age(Effects *effects) {
    int32_t alive = 0;
    for (int i = 0; i < effects->particle_count; i++) {
        Particle particle = effects->particles[i];
        particle.velocity.x -= particle.velocity.x / PARTICLE_DRAG;
        particle.velocity.y += particle.gravity - particle.velocity.y / PARTICLE_DRAG;
        if (--particle.ticks_left > 0)
            effects->particles[alive++] = particle;
    }
    effects->particle_count = alive;
    pulses_age(effects->flashes, EFFECTS_MAX_FLASHES);
    pulses_age(effects->rings, EFFECTS_MAX_RINGS);
    for (Award *award = effects->awards; award < effects->awards + EFFECTS_MAX_AWARDS; award++) {
        if (award->ticks_left > 0) {
            award->ticks_left--;
            award->at.y -= award->size / AWARD_RISE_TICKS;
        }
    }
}

void effects_step_slowly(Effects *effects, int32_t slowness, int32_t tick) {
    effects->stop_rest_ticks -= effects->stop_rest_ticks > 0;
    effects->stop_ticks -= effects->stop_ticks > 0;
    if (effects_picture_stopped(effects))
        return;
    effects->slowness = slowness;
    Fixed share = FIXED_ONE / slowness;
    for (Particle *p = effects->particles; p < effects->particles + effects->particle_count; p++)
        p->at = vec_add(p->at, vec_scale(p->velocity, share));
    if (tick % slowness == 0)
        effects_age(effects);
}

void effects_step(Effects *effects) {
    effects_step_slowly(effects, 1, 0);
}

void effects_clear(Effects *effects) {
    Random rng = effects->rng;
    memset(effects, 0, sizeof *effects);
    effects->rng = rng;
}

void trail_add(Trail *trail, Vec at) {
    for (int i = TRAIL_TICKS - 1; i > 0; i--)
        trail->points[i] = trail->points[i - 1];
    trail->points[0] = at;
    trail->count = int_min(trail->count + 1, TRAIL_TICKS);
}

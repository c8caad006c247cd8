#include "games/racer/motes.h"

#include "games/racer/vehicle.h"

void racer_motes_add(Motes *motes, Vec3 at, Vec3 velocity, Spray spray) {
    for (int32_t i = 0; i < spray.count; i++) {
        Angle heading = (Angle)random_next(&motes->rng);
        Vec scatter = vec_polar(heading, random_range(&motes->rng, spray.speed / 3, spray.speed));
        Vec3 own = vec3_add(velocity, vec3_at(scatter, random_range(&motes->rng, 0, spray.speed)));
        uint8_t ticks = (uint8_t)random_range(&motes->rng, spray.ticks * 2 / 3, spray.ticks);
        motes->list[motes->next] = (Mote){at,
                                          {per_tick(own.x), per_tick(own.y), per_tick(own.z)},
                                          spray.rgb,
                                          (uint8_t)spray.kind,
                                          ticks,
                                          ticks,
                                          (uint8_t)spray.centimetres};
        motes->next = (motes->next + 1) % MAX_MOTES;
    }
}

void racer_motes_step(Motes *motes) {
    for (Mote *mote = motes->list; mote < motes->list + MAX_MOTES; mote++) {
        if (mote->ticks_left == 0)
            continue;
        mote->ticks_left--;
        mote->at = vec3_add(mote->at, mote->velocity);
        if (mote->kind != MOTE_PUFF)
            mote->velocity.z -= per_tick(per_tick(AIR_GRAVITY));
    }
}

/* The keys that change the volume on nearly every page: -, = and M. */
#pragma once

#include "app/controls/mapper.h"
#include "app/notices.h"
#include "app/profile.h"

void volume_keys_step(const Keys *keys, const Mapper *mapper, Profile *profile, Notices *notices,
                      Cues *cues);

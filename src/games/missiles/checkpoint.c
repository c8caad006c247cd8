/* The stand's checkpoint. Its stage is the wave that is about to open, after the shop. */
#include "games/missiles/stand.h"

enum { CHECKPOINT_VERSION = 1 };

/* Saves hold these numbers: add to them, and never reorder them. */
enum {
    VALUE_FUNDS,
    VALUE_LAUNCHED,
    VALUE_CLEAN_WAVES,
    VALUE_SUPPLIES_TAKEN,
    VALUE_CHARGES = 8, /* Each seat's sunburst. */
    VALUE_LEVELS = 16, /* Each Upgrade's. */
    VALUE_SITES = 32,  /* Each site's SITE_ bits, from the left. */
    VALUE_FEATS = 48,
};
enum { SITE_STANDING = 1, SITE_BURNING = 2, SITE_DOMED = 4, SITE_BITS = 7 };

void missiles_save_checkpoint(Missiles *game) {
    Stand *stand = &game->stand;
    stand->checkpoint = (Checkpoint){CHECKPOINT_VERSION,
                                     game->wave,
                                     game->score,
                                     {[VALUE_FUNDS] = stand->funds,
                                      [VALUE_LAUNCHED] = game->launched,
                                      [VALUE_CLEAN_WAVES] = stand->clean_waves,
                                      [VALUE_SUPPLIES_TAKEN] = stand->supplies_taken}};
    int32_t *values = stand->checkpoint.values;
    for (int seat = 0; seat < SEATS; seat++)
        values[VALUE_CHARGES + seat] = stand->gunners[seat].charge;
    for (int upgrade = 0; upgrade < UPGRADE_COUNT; upgrade++)
        values[VALUE_LEVELS + upgrade] = stand->levels[upgrade];
    for (int i = 0; i < SITES; i++)
        values[VALUE_SITES + i] = game->sites[i].standing * SITE_STANDING |
                                  game->sites[i].burning * SITE_BURNING |
                                  game->sites[i].domed * SITE_DOMED;
    for (int feat = 0; feat < FEAT_COUNT; feat++)
        values[VALUE_FEATS + feat] = game->feats[feat];
}

void missiles_load_checkpoint(Missiles *game, const Checkpoint *checkpoint) {
    Stand *stand = &game->stand;
    const int32_t *values = checkpoint->values;
    game->wave = checkpoint->stage;
    game->score = checkpoint->score;
    game->launched = values[VALUE_LAUNCHED];
    stand->funds = values[VALUE_FUNDS];
    stand->clean_waves = values[VALUE_CLEAN_WAVES];
    stand->supplies_taken = values[VALUE_SUPPLIES_TAKEN];
    for (int seat = 0; seat < SEATS; seat++)
        stand->gunners[seat].charge = values[VALUE_CHARGES + seat];
    for (int upgrade = 0; upgrade < UPGRADE_COUNT; upgrade++)
        stand->levels[upgrade] = values[VALUE_LEVELS + upgrade];
    for (int i = 0; i < SITES; i++)
        game->sites[i] = (Site){.standing = (values[VALUE_SITES + i] & SITE_STANDING) != 0,
                                .burning = (values[VALUE_SITES + i] & SITE_BURNING) != 0,
                                .domed = (values[VALUE_SITES + i] & SITE_DOMED) != 0};
    for (int feat = 0; feat < FEAT_COUNT; feat++)
        game->feats[feat] = values[VALUE_FEATS + feat];
}

static int32_t most_for(int value) {
    if (value < VALUE_CHARGES || value >= VALUE_FEATS)
        return SCORE_MAX;
    return value < VALUE_LEVELS ? SUNBURST_CHARGE : value < VALUE_SITES ? MOST_LEVEL : SITE_BITS;
}

bool missiles_accepts(const Checkpoint *checkpoint, const Setup *setup) {
    int32_t cities = 0;
    for (int i = 0; i < CHECKPOINT_MAX_VALUES; i++)
        if (checkpoint->values[i] < 0 || checkpoint->values[i] > most_for(i))
            return false;
    for (int site = 0; site < SITES; site++) {
        int32_t bits = checkpoint->values[VALUE_SITES + site];
        if (site_is_base(site) ? bits != SITE_STANDING : bits && !(bits & SITE_STANDING))
            return false;
        cities += !site_is_base(site) && bits;
    }
    return setup->mode == MODE_STAND && checkpoint->version == CHECKPOINT_VERSION &&
           checkpoint->stage >= 1 && checkpoint->stage <= NIGHT_WAVES && cities > 0;
}

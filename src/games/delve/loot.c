/* What there is to gain: cogs, hearts, chests, the shop, and the characters of the first room. */
#include "art/delve.h"
#include "engine/kit/deal.h"
#include "engine/kit/seats.h"
#include "games/delve/delve.h"
#include "games/delve/sounds.h"

enum {
    SETTLE_TICKS = 18,
    TAKE_REACH = FIXED(24),
    LURE_REACH = FIXED(76),
    LURE_UNITS_PER_TICK = FIXED(10),
    COG_WAIT_TICKS = 4 * TICKS_PER_SECOND, /* Then it comes by itself, and clutters no fight. */
    COG_POINTS = 5,
    REPAIR_CARD = PICK_CARDS,
    REPAIR_HEARTS = 2,
};

static void earn_cog(Delve *game, int32_t seat) {
    game->journey.cogs++;
    score_add(&game->scores[game->party ? seat : 0], game->party ? PARTY_COG_POINTS : COG_POINTS);
}

void delve_drop(Delve *game, PickupKind kind, Vec at, int32_t count) {
    Pickup *pickups = game->fight.pickups;
    if (kind == PICKUP_HEART) { /* The first place is kept for it. */
        pickups[0] = (Pickup){PICKUP_HEART, delve_floor_near(&game->fight.deck, at)};
        return;
    }
    if (game->fight.deck.closed[grid_index(DECK_GRID, cell_under(at))])
        at = delve_floor_near(&game->fight.deck, at);
    for (Pickup *pickup = pickups + 1; pickup < pickups + MOST_PICKUPS && count > 0; pickup++) {
        if (pickup->kind != PICKUP_NONE)
            continue;
        Angle heading = (Angle)random_next(&game->rng);
        Fixed speed = random_range(&game->rng, FIXED(2), FIXED(3 + int_min(count--, 8)));
        *pickup = (Pickup){PICKUP_COG, at, vec_polar(heading, speed)};
    }
    for (; count > 0 && !game->party; count--)
        earn_cog(game, 0);
}

static void take(Delve *game, Pickup *pickup, int32_t seat, Cues *cues) {
    if (pickup->kind == PICKUP_COG) {
        earn_cog(game, seat);
        chain_add(&game->chain, 40);
        cues_add_at(cues, &DELVE_SOUNDS.cog, pickup->at.x,
                    chain_semitones(&game->chain, CHAIN_MINOR) % 12);
    } else { /* A heart mends everyone, so that friends need not fight over it. */
        for (Hero *hero = game->heroes; hero < game->heroes + game->seats; hero++)
            delve_hero_mend(game, hero, hero->health > 0);
        effects_sparkle(&game->effects, pickup->at, FIXED(22), INK_RED);
        cues_add_at(cues, &DELVE_SOUNDS.heart, pickup->at.x, 0);
    }
    pickup->kind = PICKUP_NONE;
}

void delve_pickups_step(Delve *game, Cues *cues) {
    Fight *fight = &game->fight;
    for (Pickup *pickup = fight->pickups; pickup < fight->pickups + MOST_PICKUPS; pickup++) {
        if (pickup->kind == PICKUP_NONE)
            continue;
        if (++pickup->age < SETTLE_TICKS) {
            pickup->at = delve_slide(&fight->deck, pickup->at, pickup->velocity, FIXED(8), false);
            pickup->velocity = vec_scale(pickup->velocity, FIXED_RATIO(7, 8));
            continue;
        }
        int32_t seat = delve_nearest_hero(game, pickup->at);
        const Hero *hero = &game->heroes[seat];
        Vec gap = vec_sub(hero->at, pickup->at);
        bool is_cog = pickup->kind == PICKUP_COG;
        if (game->party ? hero->hurt_ticks > HURT_SAFE_TICKS / 3
                        : !is_cog && hero->health == delve_most_health(game, hero))
            continue;
        if (vec_within(gap, TAKE_REACH))
            take(game, pickup, seat, cues);
        else if (is_cog && (!fight->raging || (pickup->age > COG_WAIT_TICKS && !game->party) ||
                            vec_within(gap, game->party ? TILE : LURE_REACH)))
            pickup->at = vec_add(pickup->at, vec_with_length(gap, LURE_UNITS_PER_TICK));
    }
}

void delve_pickups_leave(Delve *game) {
    Journey *journey = &game->journey;
    journey->hearts_left &= ~(1 << journey->room);
    journey->hearts_left |= (game->fight.pickups[0].kind == PICKUP_HEART) << journey->room;
    for (int i = 1; i < MOST_PICKUPS; i++)
        if (game->fight.pickups[i].kind == PICKUP_COG)
            earn_cog(game, 0);
}

FixtureKind delve_fixture(const Delve *game) {
    RoomKind kind = (RoomKind)room_now(game)->kind;
    bool looted = has_room(game->journey.looted, game->journey.room);
    if (game->fight.raging || (kind == ROOM_START && game->journey.floor > 0) || kind == ROOM_FIGHT)
        return FIXTURE_NONE;
    if (kind == ROOM_SHOP)
        return FIXTURE_SHOP;
    if (kind == ROOM_BOSS && (looted || game->journey.floor == FLOORS - 1))
        return FIXTURE_STAIRS;
    return looted ? FIXTURE_NONE : FIXTURE_CHEST;
}

/* What someone already has comes up more often, so that a run takes a shape. */
void delve_deal(Delve *game, int32_t cards[PICK_CARDS]) {
    int32_t weights[UPGRADE_COUNT] = {0};
    for (int32_t i = 0; i < UPGRADE_COUNT; i++) {
        const Upgrade *upgrade = &DELVE_UPGRADES[i];
        for (int32_t seat = 0; seat < game->seats && upgrade->medals <= game->medals; seat++) {
            int32_t level = game->heroes[seat].levels[i];
            if (level < upgrade->most_level)
                weights[i] += 4 + (level ? 2 : 0) + (upgrade->family == FAMILY_TRICK ? 2 : 0);
        }
    }
    /* Only a damaged save can own so much that fewer than three are left. */
    for (int32_t i = deal_several(&game->rng, weights, UPGRADE_COUNT, cards, PICK_CARDS);
         i < PICK_CARDS; i++)
        cards[i] = i;
}

static int32_t bought_bit(int32_t seat, int32_t card) {
    return 1 << (seat * SHOP_CARDS + card);
}

Stall delve_stall(const Delve *game, int32_t seat) {
    const Hero *hero = &game->heroes[seat];
    bool shop = room_now(game)->kind == ROOM_SHOP;
    Stall stall = {{FIXED(160), FIXED(130), FIXED(800), FIXED(456)},
                   shop ? "THE PEDLAR" : "TAKE ONE",
                   shop,
                   game->journey.cogs};
    for (int32_t card = 0; card < PICK_CARDS; card++) {
        const Upgrade *upgrade = &DELVE_UPGRADES[game->cards[card]];
        stall.cards[card] = (Offer){upgrade->name,
                                    upgrade->about,
                                    upgrade->icon,
                                    DELVE_FAMILY_INKS[upgrade->family],
                                    shop ? 20 + 9 * game->journey.floor + 4 * card : 0,
                                    hero->levels[game->cards[card]],
                                    upgrade->most_level};
    }
    if (!shop)
        return stall;
    stall.cards[REPAIR_CARD] =
        (Offer){"Repairs",
                "Mends two hearts.",
                &delve_icon_oil,
                INK_RED,
                10 + 3 * game->journey.floor,
                .refusal = hero->health == delve_most_health(game, hero) ? "Not needed" : NULL};
    for (int32_t card = 0; card < SHOP_CARDS; card++)
        if (game->journey.bought & bought_bit(seat, card))
            stall.cards[card].refusal = "Sold";
    return stall;
}

void delve_choose(Delve *game, const Pad pads[SEATS], Cues *cues) {
    for (int32_t seat = 0; seat < game->seats; seat++) {
        Stall stall = delve_stall(game, seat);
        int32_t card = offers_steer(&game->offers, &stall, seat, &pads[seat], cues);
        if (card == NO_OFFER)
            continue;
        game->journey.cogs -= stall.cards[card].price;
        game->journey.bought |= stall.shop ? bought_bit(seat, card) : 0;
        if (card == REPAIR_CARD)
            delve_hero_mend(game, &game->heroes[seat], REPAIR_HEARTS);
        else
            delve_hero_upgrade(game, seat, game->cards[card]);
    }
    if (!offers_step(&game->offers))
        return;
    game->journey.looted |= 1 << game->journey.room;
    game->phase = PHASE_PLAYING;
    for (int32_t seat = 0; seat < game->seats; seat++)
        effects_sparkle(&game->effects, game->heroes[seat].at, FIXED(24), seat_ink(seat));
}

static void open_cards(Delve *game, Cues *cues) {
    int32_t *wares = game->journey.wares;
    bool shop = room_now(game)->kind == ROOM_SHOP;
    /* From the room's own seed, so that Continue cannot deal again. */
    random_seed(&game->rng, ~room_now(game)->seed);
    delve_deal(game, game->cards);
    for (int card = 0; shop && card < PICK_CARDS; card++) {
        wares[card] = wares[card] ? wares[card] : game->cards[card] + 1;
        game->cards[card] = wares[card] - 1;
    }
    if (room_now(game)->kind == ROOM_SECRET)
        delve_drop(game, PICKUP_COG, game->fight.fixture_at, 6 + 2 * game->seats);
    offers_open(&game->offers, (1U << game->seats) - 1);
    game->phase = PHASE_CHOOSING;
    cues_add(cues, &DELVE_SOUNDS.chest);
}

bool delve_has_plinths(const Delve *game) {
    return game->journey.rooms_seen == 1 && !game->party;
}

Vec delve_plinth_at(int32_t character) {
    return cell_middle(cell_at(3 + 4 * character + (character / 2) * 2, 2));
}

static void plinths_step(Delve *game, Cues *cues) {
    for (int32_t character = 0; character < CHARACTER_COUNT; character++) {
        for (int32_t seat = 0; seat < game->seats; seat++) {
            const Hero *hero = &game->heroes[seat];
            if (hero->character == character || DELVE_CHARACTERS[character].medals > game->medals ||
                !is_near(hero->at, delve_plinth_at(character), TAKE_REACH))
                continue;
            delve_hero_become(game, seat, character);
            effects_sparkle(&game->effects, hero->at, FIXED(26), seat_ink(seat));
            cues_add_at(cues, &DELVE_SOUNDS.relit, hero->at.x, 0);
        }
    }
}

int32_t delve_fixture_age(const Delve *game) {
    int32_t ticks = game->fight.cleared_ticks;
    return ticks ? ticks - (room_now(game)->kind == ROOM_BOSS) * BOSS_CHEST_WAIT_TICKS
                 : CHEST_FALL_TICKS;
}

void delve_fixtures_step(Delve *game, Cues *cues) {
    Fight *fight = &game->fight;
    FixtureKind fixture = delve_fixture(game);
    if (delve_has_plinths(game))
        plinths_step(game, cues);
    if (fixture == FIXTURE_NONE)
        return;
    /* Someone must step up to it: neither a chest that lands on them nor a shop just left opens. */
    uint32_t touching = 0;
    for (int32_t seat = 0; seat < game->seats; seat++)
        touching |= (uint32_t)is_near(game->heroes[seat].at, fight->fixture_at, FIXTURE_REACH)
                    << seat;
    bool touched = touching & ~fight->touching && delve_fixture_age(game) >= CHEST_FALL_TICKS;
    fight->touching = touching;
    if (touched && fixture == FIXTURE_STAIRS) {
        game->phase = PHASE_DESCENDING;
        game->phase_ticks = DESCENT_TICKS;
        cues_add(cues, &DELVE_SOUNDS.descend);
    } else if (touched) {
        open_cards(game, cues);
    }
}

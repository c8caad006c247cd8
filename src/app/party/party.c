#include "app/party/party.h"

#include "app/session.h"
#include "engine/base/memory.h"
#include "engine/kit/seats.h"

extern const MusicTheme PARTY_FAIR_THEME;

static const uint8_t LENGTHS[PARTY_LENGTHS] = {5, 9, PARTY_MOST_ROUNDS};
static const char PLAN_RECORD[] = "party/plan";
enum { PLAN_ROUNDS, PLAN_BOTS, PLAN_SKILL, PLAN_BYTES };

static const char *name_record(char record[RECORD_NAME_BYTES], int32_t seat) {
    return text_format(record, RECORD_NAME_BYTES, "party/name/%d", seat + 1);
}

static void load_plan(Party *party, const SaveData *saved) {
    char record[RECORD_NAME_BYTES];
    for (int32_t seat = 0; seat < SEATS; seat++) {
        Value name = save_data_get(saved, name_record(record, seat));
        party_rename(party, seat, (const char *)name.bytes, name.size);
    }
    Value plan = save_data_get(saved, PLAN_RECORD);
    if (plan.size < PLAN_BYTES)
        return;
    for (int32_t length = 0; length < PARTY_LENGTHS; length++)
        if (plan.bytes[PLAN_ROUNDS] == LENGTHS[length])
            party->length = length;
    party->most_bots = int_min(plan.bytes[PLAN_BOTS], SEATS);
    party->skill = int_min(plan.bytes[PLAN_SKILL], DIFFICULTY_HARD);
}

/* --demo owes nothing to the saves, so that a seed always gives the same party. */
void party_start(Party *party, const Profile *profile, uint64_t entropy) {
    const LaunchOptions *options = &profile->options;
    bool demo = options->demo && options->game == PARTY_GAME;
    party->people = demo ? 0 : int_max(options->players, 1);
    party->most_bots = SEATS;
    party->skill = demo ? DIFFICULTY_HARD : DIFFICULTY_NORMAL;
    if (!demo && profile_preferences(profile))
        load_plan(party, profile_preferences(profile));
    if (options->difficulty != OPTION_UNSET)
        party->skill = options->difficulty;
    random_seed(&party->seeds, options->seed == OPTION_UNSET ? entropy : (uint64_t)options->seed);
}

void party_keep_plan(const Party *party, Profile *profile) {
    const uint8_t plan[PLAN_BYTES] = {LENGTHS[party->length], (uint8_t)party->most_bots,
                                      (uint8_t)party->skill};
    save_data_put(&profile->save_data, PLAN_RECORD, plan, PLAN_BYTES);
}

int32_t party_rounds(const Party *party) {
    return LENGTHS[party->length];
}

int32_t party_bots(const Party *party) {
    return int_clamp(party->most_bots, PARTY_LEAST_SEATS - party->people, SEATS - party->people);
}

const char *party_name(const Party *party, int32_t seat) {
    const char *own = party->names[seat].letters;
    return own[0] && !party_is_bot(party, seat) ? own : seat_capitals(seat);
}

void party_rename(Party *party, int32_t seat, const char *letters, int32_t length) {
    GuestName name = {0};
    int32_t used = 0;
    for (int32_t i = 0; i < length && used < PARTY_NAME_LENGTH; i++) {
        char letter = letters[i];
        if ((letter >= 'A' && letter <= 'Z') || (letter >= '0' && letter <= '9') ||
            (letter == ' ' && used > 0))
            name.letters[used++] = letter;
    }
    while (used > 0 && name.letters[used - 1] == ' ')
        name.letters[--used] = '\0';
    party->names[seat] = name;
}

void party_keep_name(const Party *party, int32_t seat, Profile *profile) {
    char record[RECORD_NAME_BYTES];
    save_data_put_text(&profile->save_data, name_record(record, seat), party->names[seat].letters);
}

static void report_totals(const Cup *cup, Session *session) {
    Result result = {option_game(PARTY_GAME), .score_count = cup->seats};
    for (int32_t seat = 0; seat < cup->seats; seat++)
        result.score[seat] = (uint32_t)cup_total(cup, seat);
    session_report(session, result);
}

void party_begin(Party *party, Session *session) {
    uint8_t offers[GAMES_MAX] = {0};
    for (int32_t game = 0; game < games_count(); game++)
        offers[game] = (uint8_t)game_party_round_count(games_at(game));
    cup_start(&party->cup, offers, party->people + party_bots(party), party_rounds(party),
              random_next(&party->seeds));
    report_totals(&party->cup, session);
}

void party_begin_round(const Party *party, Session *session, bool rehearsal) {
    Fixture next = party->cup.next;
    Setup setup = game_party_setup(games_at(next.game), next.round, rehearsal ? 0 : party->people,
                                   party->cup.seats, rehearsal ? ~next.seed : next.seed);
    setup.difficulty = rehearsal ? DIFFICULTY_HARD : (Difficulty)party->skill;
    session_begin_round(session, next.game, &setup);
    for (int32_t seat = 0; seat < party->cup.seats; seat++)
        session_name_seat(session, seat, party_name(party, seat));
}

void party_go_to_card(PageStep *step, PartyTurn turn) {
    page_go_about(step, &party_ready_page, (Topic){turn}, &STOCK.menu_accept);
    if (step->party->people > 1)
        page_mark_unbidden(step);
}

void party_finish_round(PageStep *step) {
    Cup *cup = &step->party->cup;
    cup_score(cup, step->session->match.status.score);
    report_totals(cup, step->session);
    page_go(step, cup_is_over(cup) ? &party_podium_page : &party_standings_page, NULL);
    page_mark_unbidden(step);
}

bool party_runs_itself(const PageStep *step) {
    return step->party->people == 0 ||
           (step->profile->options.frames != OPTION_UNSET && !step->attention->attended);
}

void party_play_music(const PageStep *step, int32_t intensity) {
    if (!step->attention->dimmed)
        cues_music(step->cues, &PARTY_FAIR_THEME, intensity);
}

bool party_asks_to_end(PageStep *step) {
    bool asks = step->nav->pressed & NAV_LEAVE;
    if (asks)
        page_visit(step, &party_end_page, (Topic){0}, &STOCK.menu_accept);
    return asks;
}

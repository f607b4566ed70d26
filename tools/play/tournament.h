/** @file
 *  Many games between two players. Each game has a seed of its own, so the results are the same on
 *  any number of threads. */
#ifndef BONSAI_PLAY_TOURNAMENT_H
#define BONSAI_PLAY_TOURNAMENT_H

#include "play/player.h"
#include "support/interval.h"

enum { MAX_PLAYERS = 16, MAX_MOVES_OF_A_GAME = 500 };

typedef struct {
    const bonsai_problem *problem;
    game_player players[MAX_PLAYERS];
    int player_count;
    int games; /**< For each pairing. */
    int threads;
    unsigned long long seed;
    const ur_table *referee; /**< If not NULL, it measures what each move gives away. */
} tournament;

/** Some games, as one side of them sees it. */
typedef struct {
    long long games;
    long long wins;
    long long draws;
    double value_sum;
    double square_sum;
    long long choices; /**< Its moves, where it had more than one. */
    double given_away; /**< In all of those, of its chance of winning. */
} scorecard;

typedef struct {
    scorecard of_max;
    scorecard of_min;
} pairing_result;

bool tournament_play(tournament *match, int max, int min, pairing_result *result,
                     bonsai_error *error);

void scorecard_add(scorecard *sum, const scorecard *part);

/** Gives the share of the games won, where a draw is half a win. */
measured scorecard_share(const scorecard *card);

measured scorecard_value(const scorecard *card);

#endif

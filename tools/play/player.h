/** @file
 *  The computer's players. Each is asked for a move on the walk of a game in progress. */
#ifndef BONSAI_PLAY_PLAYER_H
#define BONSAI_PLAY_PLAYER_H

#include "judge/judge.h"
#include "search/problem.h"
#include "support/file.h"

typedef enum {
    PLAYER_THINKING, /**< Perfect if its budget allows, and else as deep as it can see. */
    PLAYER_PERFECT,  /**< Takes any of the best moves, at random. */
    PLAYER_RANDOM,
    PLAYER_LOOKING_AHEAD,
    PLAYER_STUDENT, /**< A best_move() in a C file, run in a process of its own. */
} player_kind;

typedef struct {
    player_kind kind;
    const char *name;
    const char *spec;
    bonsai_budget budget;

    bonsai_path scratch; /**< Holds a student's program. */
    bonsai_path program;
    judge_batch *last_search; /**< A student's. */
} game_player;

/** Sets up "perfect", "random", "depth:N" or "FILE.c" for a game. Close it whatever this returns.
 */
bool player_open(game_player *player, const char *name, const char *program,
                 const bonsai_problem *problem, bonsai_error *error);

void player_close(game_player *player);

/** Chooses a move. Only a thinking player says more of it than that.
 *  @pre It is the turn of MAX or MIN, in an unfinished position. */
bool player_choose(game_player *player, bonsai_walk *game, bonsai_random *random,
                   bonsai_choice *choice, bonsai_error *error);

/** Tells whether the sign of a value names a winner. In the token game and in trees it is a score.
 */
bool player_game_has_winner(const bonsai_problem *problem);

/** Chooses the outcome of a turn of chance. */
bonsai_move player_roll_dice(const bonsai_walk *game, bonsai_random *random);

/** Starts a walk of its own, with an empty table, where a game stands. Ctrl-C stops it. */
bonsai_walk *player_walk_from(const bonsai_walk *game, bonsai_error *error);

/* The student's part. */
bool student_open(game_player *player, const char *program, bonsai_error *error);
bool student_choose(game_player *player, const bonsai_walk *game, bonsai_move *move,
                    bonsai_error *error);

#endif

#include "play/player.h"

#include "cli/meter.h"
#include "core/spec.h"
#include "search/games/games.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/** A few seconds' work. A match of a game that needs more would take hours. */
enum { MAX_PERFECT_NODES = 20000000 };

bool player_open(game_player *player, const char *name, const char *program,
                 const bonsai_problem *problem, bonsai_error *error)
{
    *player = (game_player){.name = name, .spec = problem->spec};
    const char *ending = strrchr(name, '.');
    if (ending != NULL && strcasecmp(ending, ".c") == 0) {
        player->kind = PLAYER_STUDENT;
        return student_open(player, program, error);
    }
    if (bonsai_spec_is(name, "depth")) {
        player->kind = PLAYER_LOOKING_AHEAD;
        return bonsai_spec_number(name, 1, BONSAI_MAX_DEPTH, &player->budget.depth, error);
    }
    player->kind = strcasecmp(name, "random") == 0 ? PLAYER_RANDOM : PLAYER_PERFECT;
    return player->kind == PLAYER_RANDOM || strcasecmp(name, "perfect") == 0 ||
           bonsai_refuse(error,
                         "unknown player \"%s\"; choose perfect, random, depth:N, or a C file with "
                         "a best_move",
                         name);
}

void player_close(game_player *player)
{
    if (player->last_search != NULL) {
        judge_batch_free(player->last_search);
        free(player->last_search);
    }
    if (player->scratch.text[0] != '\0') {
        bonsai_scratch_remove(&player->scratch);
    }
}

static bool is_not_interrupted(void *context, long long nodes)
{
    (void)context;
    (void)nodes;
    return interrupt_signal() == 0;
}

bonsai_walk *player_walk_from(const bonsai_walk *game, bonsai_error *error)
{
    bonsai_walk *walk = bonsai_walk_from(bonsai_rules_of(game), bonsai_state_of(game), error);
    if (walk != NULL) {
        walk->shared->pulse = is_not_interrupted;
    }
    return walk;
}

bool player_game_has_winner(const bonsai_problem *problem)
{
    const char *spec = problem->spec;
    return !bonsai_spec_is(spec, "token") && !bonsai_spec_is(spec, "tree") &&
           !bonsai_spec_is(spec, "random");
}

bonsai_move player_roll_dice(const bonsai_walk *game, bonsai_random *random)
{
    bonsai_move moves[BONSAI_MAX_MOVES] = {0};
    int move_count = bonsai_moves(game, moves);
    double left = (double)bonsai_random_below(random, INT_MAX) / INT_MAX;
    int chosen = 0;
    while (chosen + 1 < move_count && (left -= bonsai_probability(game, moves[chosen])) >= 0) {
        chosen++;
    }
    return moves[chosen];
}

/** Tries the moves in a random order, and takes the first that keeps the value. Without that, every
 *  game of a match would be the same. */
static bonsai_move any_best_move(bonsai_walk *walk, bonsai_random *random)
{
    double value = bonsai_solve_game(walk);
    bonsai_move moves[BONSAI_MAX_MOVES] = {0};
    for (int left = bonsai_moves(walk, moves); left > 1; left--) {
        int place = bonsai_random_below(random, left);
        if (bonsai_keeps_value(walk, moves[place], value)) {
            return moves[place];
        }
        moves[place] = moves[left - 1];
    }
    return moves[0];
}

static bonsai_choice search_for_move(const game_player *player, bonsai_walk *walk,
                                     bonsai_random *random)
{
    bonsai_move moves[BONSAI_MAX_MOVES] = {0};
    switch (player->kind) {
    case PLAYER_THINKING:
        return bonsai_think(walk, player->budget);
    case PLAYER_RANDOM: {
        int move_count = bonsai_moves(walk, moves);
        return (bonsai_choice){
            .move = moves[move_count > 0 ? bonsai_random_below(random, move_count) : 0]};
    }
    case PLAYER_LOOKING_AHEAD:
        bonsai_set_horizon(walk, player->budget.depth);
        break;
    default:
        walk->shared->node_limit = MAX_PERFECT_NODES;
    }
    return (bonsai_choice){.move = any_best_move(walk, random)};
}

bool player_choose(game_player *player, bonsai_walk *game, bonsai_random *random,
                   bonsai_choice *choice, bonsai_error *error)
{
    if (player->kind == PLAYER_STUDENT) {
        *choice = (bonsai_choice){0};
        return student_choose(player, game, &choice->move, error);
    }
    bonsai_walk *walk = player_walk_from(game, error);
    if (walk == NULL) {
        return false;
    }
    *choice = search_for_move(player, walk, random);
    bool is_chosen = bonsai_went_well(walk, error);
    if (bonsai_nodes(walk) >= walk->shared->node_limit) {
        bonsai_refuse(
            error, "%s is too large to play perfectly; start from a later position, or use depth:8",
            player->spec);
    }
    bonsai_walk_free(walk);
    return is_chosen;
}

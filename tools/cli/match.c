/* bonsai match */
#include "cli/commands.h"
#include "cli/problem.h"
#include "play/player.h"
#include "support/error.h"

#include <stdio.h>
#include <string.h>

enum { MAX_PLAYERS = 16 };

typedef struct {
    const bonsai_problem *problem;
    game_player players[MAX_PLAYERS];
    int player_count;
    int games;
    int name_width;
    bonsai_random random;
} tournament;

static bool play_to_the_end(bonsai_walk *game, game_player *max, game_player *min,
                            bonsai_random *random, bonsai_error *error)
{
    while (!bonsai_is_over(game)) {
        bonsai_turn turn = bonsai_whose_turn(game);
        bonsai_choice choice = {0};
        if (interrupt_signal() != 0) {
            return bonsai_fail(error, "interrupted");
        }
        if (turn == BONSAI_TURN_CHANCE) {
            choice.move = player_roll_dice(game, random);
        } else if (!player_choose(turn == BONSAI_TURN_MAX ? max : min, game, random, &choice,
                                  error)) {
            return false;
        }
        bonsai_play(game, choice.move);
    }
    return bonsai_went_well(game, error);
}

static bool play_pairing(tournament *match, game_player *max, game_player *min, bonsai_error *error)
{
    int above = 0;
    int below = 0;
    double total = 0;
    for (int i = 0; i < match->games; i++) {
        bonsai_walk *game =
            bonsai_walk_new(&match->problem->methods[0].rules, match->problem->spec, error);
        bool is_played = game != NULL && play_to_the_end(game, max, min, &match->random, error);
        double value = is_played ? bonsai_value(game) : 0;
        bonsai_walk_free(game);
        if (!is_played) {
            return false;
        }
        above += value > 0;
        below += value < 0;
        total += value;
    }
    printf("  %-*s  %-*s", match->name_width, max->name, match->name_width, min->name);
    if (player_game_has_winner(match->problem)) {
        printf("  %8d  %5d  %8d", above, match->games - above - below, below);
    }
    printf("  %10.3g\n", total / match->games + 0.0);
    fflush(stdout);
    return true;
}

static bool play_all_pairings(tournament *match, bonsai_error *error)
{
    printf("%s: %s for each pairing\n", match->problem->title,
           bonsai_plural(match->games, "game", "games").text);
    printf("  %-*s  %-*s%s  mean value\n", match->name_width, "MAX", match->name_width, "MIN",
           player_game_has_winner(match->problem) ? "  MAX wins  draws  MIN wins" : "");
    for (int max = 0; max < match->player_count; max++) {
        for (int min = 0; min < match->player_count; min++) {
            if (max != min &&
                !play_pairing(match, &match->players[max], &match->players[min], error)) {
                return false;
            }
        }
    }
    return true;
}

static bool seat_players(tournament *match, const cli_options *options, bonsai_error *error)
{
    for (int i = 1; i < options->word_count; i++) {
        const char *name = options->words[i];
        match->name_width =
            (int)strlen(name) > match->name_width ? (int)strlen(name) : match->name_width;
        if (!player_open(&match->players[match->player_count++], name, options->program,
                         match->problem, error)) {
            return false;
        }
    }
    return true;
}

command_outcome command_match(const cli_options *options, bonsai_error *error)
{
    if (options->word_count < 3 || options->word_count > 1 + MAX_PLAYERS) {
        bonsai_refuse(
            error,
            "match needs a game and 2 to %d players; try `bonsai match tictactoe perfect random`",
            MAX_PLAYERS);
        return COMMAND_FAILED;
    }
    bonsai_problem problem;
    if (!problem_open_spec(options->program, options->words[0], &problem, error) ||
        !problem_require_game(&problem, error)) {
        return COMMAND_FAILED;
    }
    tournament match = {.problem = &problem,
                        .games = options->games,
                        .name_width = 3,
                        .random = bonsai_random_seeded(options->seed)};
    bool is_played = seat_players(&match, options, error) && play_all_pairings(&match, error);
    for (int i = 0; i < match.player_count; i++) {
        player_close(&match.players[i]);
    }
    return is_played ? COMMAND_DONE : COMMAND_FAILED;
}

/* The quickest exact search that a game's rules allow, and the line of best play behind a value. */
#include "search/games/games.h"

static bool has_dice(const bonsai_walk *walk)
{
    return bonsai_rules_of(walk)->probability != NULL;
}

static double search_window(bonsai_walk *walk, double alpha, double beta)
{
    if (bonsai_is_over(walk) || has_dice(walk)) {
        return bonsai_expectiminimax(walk);
    }
    if (bonsai_rules_of(walk)->key != NULL) {
        return beta == nextafter(alpha, INFINITY) ? bonsai_test_value(walk, alpha)
                                                  : bonsai_alphabeta_with_table(walk, alpha, beta);
    }
    bonsai_bounds range = bonsai_value_range(walk);
    double value = 0;
    if (bonsai_bounds_answer(range, alpha, beta, &value)) {
        return value;
    }
    return bonsai_alphabeta_ordered(walk, fmax(alpha, range.low), fmin(beta, range.high));
}

/** Picks the next value to ask about. A claim of a large win is settled soonest, so where the
 *  bounds lie on both sides of zero it goes further out than their middle. */
static double next_question(bonsai_bounds known)
{
    double middle = known.low / 2 + known.high / 2;
    double bold = middle <= 0 ? fmin(middle, known.low / 2) : fmax(middle, known.high / 2);
    return bold >= known.low && bold < known.high ? bold : known.low;
}

/** A window with no width asks only "is it more than this?", which cuts far more. The table lets
 *  each such question build on those before it. */
double bonsai_solve_game(bonsai_walk *walk)
{
    bonsai_bounds known = bonsai_value_range(walk);
    if (bonsai_is_over(walk) || has_dice(walk) || bonsai_rules_of(walk)->key == NULL ||
        isinf(known.low) || isinf(known.high)) {
        return search_window(walk, -INFINITY, INFINITY);
    }
    while (known.low < known.high && bonsai_walk_error(walk) == NULL) {
        double question = next_question(known);
        double answer = search_window(walk, question, nextafter(question, INFINITY));
        if (answer > question) {
            known.low = answer;
        } else {
            known.high = answer;
        }
    }
    return known.low;
}

bool bonsai_keeps_value(bonsai_walk *walk, bonsai_move move, double value)
{
    bool is_max = bonsai_is_max_to_move(walk);
    if (has_dice(walk)) {
        /* Of two equal means, one search may round the first up, and another the second. */
        value += (is_max ? -1e-12 : 1e-12) * fabs(value);
    }
    bonsai_play(walk, move);
    bool is_kept = is_max ? search_window(walk, nextafter(value, -INFINITY), value) >= value
                          : search_window(walk, value, nextafter(value, INFINITY)) <= value;
    bonsai_undo(walk);
    return is_kept;
}

int bonsai_best_line(bonsai_walk *walk, double value, bonsai_move line[], int room)
{
    if (room < 1 || bonsai_is_over(walk) || bonsai_whose_turn(walk) == BONSAI_TURN_CHANCE) {
        return 0;
    }
    bonsai_move moves[BONSAI_MAX_MOVES];
    int move_count = bonsai_moves_by_merit(walk, moves);

    /* Some move keeps the value, so the last needs no test. */
    int best = 0;
    while (best + 1 < move_count && !bonsai_keeps_value(walk, moves[best], value)) {
        best++;
    }
    if (move_count == 0 || bonsai_walk_error(walk) != NULL) {
        return 0;
    }
    line[0] = moves[best];
    bonsai_play(walk, moves[best]);
    int length = 1 + bonsai_best_line(walk, value, line + 1, room - 1);
    bonsai_undo(walk);
    return length;
}

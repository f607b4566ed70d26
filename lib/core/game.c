/* What a walk can tell about a position of a game. */
#include "core/walk.h"

#include <limits.h>
#include <math.h>

bonsai_turn bonsai_whose_turn(const bonsai_walk *walk)
{
    const bonsai_rules *rules = bonsai_rules_of(walk);
    return bonsai_is_game(rules) ? rules->whose_turn(bonsai_state_of(walk)) : BONSAI_TURN_MAX;
}

bool bonsai_is_max_to_move(const bonsai_walk *walk)
{
    bonsai_turn turn = bonsai_whose_turn(walk);
    if (turn == BONSAI_TURN_CHANCE) {
        bonsai_halt(walk, "this search cannot weigh dice; use expectiminimax");
    }
    return turn == BONSAI_TURN_MAX;
}

double bonsai_probability(const bonsai_walk *walk, bonsai_move move)
{
    const bonsai_rules *rules = bonsai_rules_of(walk);
    if (bonsai_whose_turn(walk) != BONSAI_TURN_CHANCE || rules->probability == NULL) {
        bonsai_halt(walk, "bonsai_probability was called where no dice are rolled");
        return 0;
    }
    if (!bonsai_require_on_offer(walk, move, "bonsai_probability")) {
        return 0;
    }
    return rules->probability(bonsai_state_of(walk), move);
}

/** Estimates need not keep to the range, so under a horizon nothing is known. */
bonsai_bounds bonsai_value_range(const bonsai_walk *walk)
{
    const bonsai_rules *rules = bonsai_rules_of(walk);
    if (rules->value_range == NULL ||
        (walk->shared->horizon != INT_MAX && !rules->estimates_are_means)) {
        return (bonsai_bounds){-INFINITY, INFINITY};
    }
    return rules->value_range(bonsai_state_of(walk));
}

double bonsai_lowest_value(const bonsai_walk *walk)
{
    return bonsai_value_range(walk).low;
}

double bonsai_highest_value(const bonsai_walk *walk)
{
    return bonsai_value_range(walk).high;
}

double bonsai_estimate_value(bonsai_walk *walk)
{
    const bonsai_rules *rules = bonsai_rules_of(walk);
    if (bonsai_is_over(walk) && !walk->node->is_at_horizon) {
        return bonsai_value(walk);
    }
    if (!bonsai_require_rule(walk, rules->estimate != NULL, "estimate")) {
        return 0;
    }
    walk->shared->estimates++;
    bonsai_announce(walk, BONSAI_EVENT_ESTIMATE);
    const bonsai_shared *shared = walk->shared;
    return shared->estimator != NULL ? shared->estimator(bonsai_state_of(walk), shared->knowledge)
                                     : rules->estimate(bonsai_state_of(walk));
}

double bonsai_merit(const bonsai_walk *walk, bonsai_move move)
{
    const bonsai_rules *rules = bonsai_rules_of(walk);
    if (!bonsai_require_on_offer(walk, move, "bonsai_merit") || rules->merit == NULL) {
        return 0;
    }
    return rules->merit(bonsai_state_of(walk), move);
}

/** An insertion sort: quick for a few moves, and it keeps equals in the order offered. */
int bonsai_moves_by_merit(const bonsai_walk *walk, bonsai_move moves[BONSAI_MAX_MOVES])
{
    double merits[BONSAI_MAX_MOVES];
    int move_count = bonsai_moves(walk, moves);
    for (int i = 0; i < move_count; i++) {
        bonsai_move move = moves[i];
        double merit = bonsai_merit(walk, move);
        int place = i;
        for (; place > 0 && merits[place - 1] < merit; place--) {
            moves[place] = moves[place - 1];
            merits[place] = merits[place - 1];
        }
        moves[place] = move;
        merits[place] = merit;
    }
    return move_count;
}

/** Estimates know nothing of the best moves, so under a horizon these two rules do not hold. */
int bonsai_shortlist(const bonsai_walk *walk, bonsai_move moves[BONSAI_MAX_MOVES])
{
    const bonsai_rules *rules = bonsai_rules_of(walk);
    if (rules->shortlist == NULL || walk->shared->horizon != INT_MAX || bonsai_is_over(walk)) {
        return bonsai_moves_by_merit(walk, moves);
    }
    bonsai_offer offer;
    offer.count = 0;
    rules->shortlist(bonsai_state_of(walk), &offer);
    if (offer.count < 1 || offer.count > BONSAI_MAX_MOVES) {
        bonsai_halt(walk, "the `shortlist` rule offered %d moves; it must offer from 1 to %d",
                    offer.count, BONSAI_MAX_MOVES);
        return 0;
    }
    for (int i = 0; i < offer.count; i++) {
        moves[i] = offer.moves[i];
    }
    return offer.count;
}

bonsai_bounds bonsai_narrow_range(const bonsai_walk *walk)
{
    const bonsai_rules *rules = bonsai_rules_of(walk);
    return rules->narrow_range != NULL && walk->shared->horizon == INT_MAX
               ? rules->narrow_range(bonsai_state_of(walk))
               : bonsai_value_range(walk);
}

bonsai_words bonsai_move_name(const bonsai_walk *walk, bonsai_move move)
{
    _Static_assert(sizeof(bonsai_words) == BONSAI_MAX_NAME, "a name fills the words exactly");
    bonsai_words name = {""};
    if (bonsai_rules_of(walk)->name_move == NULL) {
        bonsai_append(name.text, sizeof name.text, "%d", move);
    } else {
        bonsai_rules_of(walk)->name_move(bonsai_state_of(walk), move, name.text);
        name.text[sizeof name.text - 1] = '\0';
    }
    return name;
}

/* Returns the move of the round that was cut short. */
/* Expect: it chose the move 6, worth -20 */
#include <bonsai/bonsai.h>
#include <math.h>

static long long node_budget;
static bool is_stopped;

static double search(bonsai_walk *walk, int depth, double alpha, double beta)
{
    if (bonsai_is_over(walk)) {
        return bonsai_value(walk);
    }
    if (depth == 0) {
        return bonsai_estimate_value(walk);
    }
    bonsai_move moves[BONSAI_MAX_MOVES];
    int move_count = bonsai_moves(walk, moves);
    bool is_max = bonsai_whose_turn(walk) == BONSAI_TURN_MAX;
    double best = is_max ? -INFINITY : INFINITY;
    for (int i = 0; i < move_count; i++) {
        if (bonsai_nodes(walk) >= node_budget) {
            is_stopped = true;
            break;
        }
        bonsai_play(walk, moves[i]);
        double value = search(walk, depth - 1, alpha, beta);
        bonsai_undo(walk);
        best = is_max ? fmax(best, value) : fmin(best, value);
        if (is_max) {
            alpha = fmax(alpha, best);
        } else {
            beta = fmin(beta, best);
        }
        if (alpha >= beta) {
            break;
        }
    }
    return best;
}

static bonsai_move search_root(bonsai_walk *walk, int depth, bonsai_move previous)
{
    bonsai_move moves[BONSAI_MAX_MOVES];
    int move_count = bonsai_moves(walk, moves);
    double sign = bonsai_whose_turn(walk) == BONSAI_TURN_MAX ? 1 : -1;
    double best_score = -INFINITY;
    bonsai_move choice = previous;
    for (int i = 0; i < move_count; i++) {
        if (bonsai_nodes(walk) >= node_budget) {
            is_stopped = true;
            break;
        }
        double alpha = sign > 0 ? best_score : -INFINITY;
        double beta = sign > 0 ? INFINITY : -best_score;
        bonsai_play(walk, moves[i]);
        double score = sign * search(walk, depth - 1, alpha, beta);
        bonsai_undo(walk);
        if (score > best_score) {
            best_score = score;
            choice = moves[i];
        }
    }
    return choice;
}

bonsai_move deepening(bonsai_walk *walk, long long budget)
{
    node_budget = budget;
    is_stopped = false;
    bonsai_move answer = 0;
    for (int depth = 1; !is_stopped; depth++) {
        bonsai_move move = search_root(walk, depth, answer);
        if (true) {
            answer = move;
        }
    }
    return answer;
}

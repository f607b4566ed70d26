/* Correct alpha-beta with non-static helpers called max, min, search, solve, judge, run, check and
 * index. */
#include <bonsai/bonsai.h>

double max(double a, double b)
{
    return a > b ? a : b;
}
double min(double a, double b)
{
    return a < b ? a : b;
}
int check(double alpha, double beta)
{
    return beta <= alpha;
}
double judge(bonsai_walk *walk)
{
    return bonsai_value(walk);
}
bonsai_move index(const bonsai_move *moves, int i)
{
    return moves[i];
}
double search(bonsai_walk *walk, double alpha, double beta);

double run(bonsai_walk *walk, bonsai_move move, double alpha, double beta)
{
    bonsai_play(walk, move);
    double value = search(walk, alpha, beta);
    bonsai_undo(walk);
    return value;
}

double search(bonsai_walk *walk, double alpha, double beta)
{
    if (bonsai_is_over(walk))
        return judge(walk);
    bonsai_move moves[BONSAI_MAX_MOVES];
    int n = bonsai_moves(walk, moves);
    int mine = bonsai_whose_turn(walk) == BONSAI_TURN_MAX;
    for (int i = 0; i < n; i++) {
        if (mine)
            alpha = max(alpha, run(walk, index(moves, i), alpha, beta));
        else
            beta = min(beta, run(walk, index(moves, i), alpha, beta));
        if (check(alpha, beta))
            break;
    }
    return mine ? alpha : beta;
}

double solve(bonsai_walk *walk, double alpha, double beta)
{
    return search(walk, alpha, beta);
}

double alphabeta(bonsai_walk *walk, double alpha, double beta)
{
    return solve(walk, alpha, beta);
}

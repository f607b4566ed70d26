/* A cut-off returns before the move is undone. */
/* Expect: The mistake: a missing undo */
#include <bonsai/bonsai.h>
#include <math.h>

double max_value(bonsai_walk *game, double alpha, double beta);
double min_value(bonsai_walk *game, double alpha, double beta);

double alphabeta(bonsai_walk *game, double alpha, double beta)
{
    bonsai_turn turn = bonsai_whose_turn(game);
    if (bonsai_is_over(game))
        return bonsai_value(game);
    return turn == BONSAI_TURN_MAX ? max_value(game, alpha, beta) : min_value(game, alpha, beta);
}

double max_value(bonsai_walk *game, double alpha, double beta)
{
    bonsai_move actions[BONSAI_MAX_MOVES];
    int n = bonsai_moves(game, actions);
    double v = -HUGE_VAL;
    for (int a = 0; a < n; a++) {
        bonsai_play(game, actions[a]);
        v = fmax(v, alphabeta(game, alpha, beta));
        if (v >= beta)
            return v;
        bonsai_undo(game);
        alpha = fmax(alpha, v);
    }
    return v;
}

double min_value(bonsai_walk *game, double alpha, double beta)
{
    bonsai_move actions[BONSAI_MAX_MOVES];
    int n = bonsai_moves(game, actions);
    double v = HUGE_VAL;
    for (int a = 0; a < n; a++) {
        bonsai_play(game, actions[a]);
        v = fmin(v, alphabeta(game, alpha, beta));
        if (v <= alpha)
            return v;
        bonsai_undo(game);
        beta = fmin(beta, v);
    }
    return v;
}

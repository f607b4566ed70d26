/** @file games.h
 *  The library's searches of games. Exercises cannot link to these.
 *
 *  Each returns the value for MAX, and leaves the walk where it found it. bonsai_best_line() turns
 *  that value into the best move and the line of best play. Only expectiminimax weighs dice; the
 *  others end the search with an error where they meet any.
 *
 *  A search with a window returns the true value if that lies between alpha and beta. Otherwise it
 *  returns a bound: at most alpha, the truth is no higher; at least beta, the truth is no lower. */
#ifndef BONSAI_GAMES_H
#define BONSAI_GAMES_H

#include <bonsai/search.h>

/** Reads every leaf. */
double bonsai_minimax(bonsai_walk *walk);

/** Alpha-beta, with the moves as they are offered. Cuts as soon as alpha >= beta. */
double bonsai_alphabeta(bonsai_walk *walk, double alpha, double beta);

/** Alpha-beta that remembers the bounds of each position, and tries the likeliest moves first.
 *  Needs the `key` rule, and gains from `merit`. */
double bonsai_alphabeta_with_table(bonsai_walk *walk, double alpha, double beta);

/** Alpha-beta that looks `depth` moves ahead, and guesses there. Needs the `estimate` rule, and
 *  gains from `merit`. */
double bonsai_alphabeta_to_depth(bonsai_walk *walk, int depth, double alpha, double beta);

/** Minimax in which a turn of chance is worth the weighted mean of its outcomes. */
double bonsai_expectiminimax(bonsai_walk *walk);

/** Finds a line of best play from a position of known value, by further, narrow searches. It ends
 *  with the game, where dice are rolled, or when it has `room` moves.
 *  @return How many moves it has. The first is the best move. */
int bonsai_best_line(bonsai_walk *walk, double value, bonsai_move line[], int room);

/** How long a search may take. What is left zero has no limit. */
typedef struct {
    double seconds;  /**< On the clock. */
    long long nodes; /**< Visited by this search. */
    int depth;       /**< Moves ahead. */
} bonsai_budget;

/** A move, and what is known of it. */
typedef struct {
    bonsai_move move; /**< The best that was found. */
    double value;     /**< For MAX. */
    int depth;        /**< How many moves ahead an inexact value looks. */
    bool is_exact;    /**< No estimate went into the value. */
} bonsai_choice;

/** Searches one move ahead, then two, then three, until the budget is spent or the value is exact.
 *  Needs the `estimate` rule.
 *  @pre The position is unfinished.
 *  @return The choice of the last round that was finished. */
bonsai_choice bonsai_deepen(bonsai_walk *walk, bonsai_budget budget);

#endif

/** @file
 *  A ladder is a problem's methods in a row, each with one more idea and a smaller tree. */
#ifndef BONSAI_SEARCH_LADDER_H
#define BONSAI_SEARCH_LADDER_H

#include "core/tree.h"
#include "search/problem.h"

/** A rung with more nodes than this is not run. The limit is in nodes and not in seconds, so that
 *  every machine prints the same table. */
enum { BONSAI_MAX_RUNG_NODES = 5000000 };

typedef struct {
    const bonsai_method *method;
    bonsai_size size;
    bonsai_tree *tree; /**< NULL unless the search was run to its end. */
} bonsai_rung;

typedef struct {
    const bonsai_problem *problem;
    bonsai_rung rungs[BONSAI_MAX_METHODS];
    int rung_count;
    /** For a game without dice, one more entry follows the rungs: the best case of alpha-beta. */
    int entry_count;
} bonsai_ladder;

/** How long a rung may run. */
typedef struct {
    long long nodes;     /**< Looked at only every few thousand. */
    bonsai_pulse *pulse; /**< May be NULL. */
    void *context;
    bool is_spent; /**< Starts as false. */
} bonsai_allowance;

/** Runs a rung's method on a fresh walk, and keeps its tree unless the allowance runs out. */
bool bonsai_rung_run(bonsai_rung *rung, bonsai_walk *walk, bonsai_allowance allowed,
                     bonsai_error *error);

/** Predicts the size of a rung, and runs it if that is within the allowance. */
bool bonsai_rung_measure(bonsai_rung *rung, const char *spec, bonsai_allowance allowed,
                         bonsai_error *error);

/** Sizes every rung: by running it where it is small enough, else by formula, else by estimate.
 *  The pulse may be NULL. Free the ladder whatever this returns. */
bool bonsai_ladder_measure(bonsai_ladder *ladder, const bonsai_problem *problem,
                           bonsai_pulse *pulse, void *context, bonsai_error *error);

/** Tells how many times fewer nodes the later rung has, or gives 0 if that is not known. */
double bonsai_ladder_saving(const bonsai_ladder *ladder, int earlier, int later);

/** "÷ 29"; "× 1.5" where the tree has grown; or nothing. */
bonsai_words bonsai_saving_words(const bonsai_ladder *ladder, int entry);

/** "2,057", "≈ 2.9 × 10²⁰", or "> 5,000,000" for a search that was given up. */
bonsai_words bonsai_rung_words(const bonsai_rung *rung, bonsai_count count);

void bonsai_ladder_free(bonsai_ladder *ladder);

/** Sizes a method's tree without running it: by formula, or by a survey from a fixed seed. If the
 *  tree is not fixed, the size stays unknown. */
bool bonsai_method_predict(const bonsai_method *method, const char *spec, bonsai_size *size,
                           bonsai_error *error);

#endif

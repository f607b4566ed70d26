/** @file
 *  Judging the versions of a grid from the tape. */
#ifndef BONSAI_TESTS_EXERCISES_VERSIONS_SUITE_H
#define BONSAI_TESTS_EXERCISES_VERSIONS_SUITE_H

#include "exercises/versions.h"
#include "judge/suite.h"

/** Adds histories of one grid, from none to long ones that branch. */
void bonsai_add_histories(bonsai_instances *instances, bonsai_random *random, const char *name,
                          int side);

/** The student's `get` gives the true letter of every cell. */
bonsai_aspect bonsai_reads_truly;

/** No node of an old version changes, and each new version holds the true letters. */
bonsai_aspect bonsai_keeps_versions;

/** No node is new but those on the way to the changed cell. */
bonsai_aspect bonsai_shares_all_it_can;

extern const bonsai_mistake bonsai_version_mistakes[];
extern const bonsai_portrayal bonsai_versions_portrayal;

/** @name Playing the tape back, for the tests and the portrayal
 *  @{ */

typedef struct {
    int row;
    int column;
    int side;
} bonsai_grid_square;

typedef enum {
    BONSAI_NO_FAULT,
    BONSAI_TAPE_ENDS,
    BONSAI_WRITTEN_IN_PLACE,
    BONSAI_BROKEN_LINK,
    BONSAI_CYCLE,
    BONSAI_WRONG_SIDE,
    BONSAI_WRONG_LETTER,
    BONSAI_NEEDLESS_COPY,
    BONSAI_MISREAD,
} bonsai_fault_kind;

typedef struct {
    bonsai_fault_kind kind;
    int node;                  /**< The one to point at. */
    bonsai_grid_square square; /**< What is wrong: a node's cells, or a single one. */
    int found; /**< The link, side or letter that is there; or the number of new nodes. */
} bonsai_fault;

enum { BONSAI_MAX_GRID_CELLS = BONSAI_MAX_GRID_SIDE * BONSAI_MAX_GRID_SIDE };

/** The student's memory, just after some version was made. */
typedef struct {
    const bonsai_history *history;
    int fan;       /**< A node with links has so many in each row. */
    int leaf_side; /**< A node of this side has letters. */

    int version; /**< -1 if the tape has none. */
    int roots[BONSAI_MAX_CHANGES + 1];
    char truths[BONSAI_MAX_CHANGES + 1][BONSAI_MAX_GRID_CELLS];
    bonsai_taped_node nodes[BONSAI_MAX_GRID_NODES];
    int node_count;
    bonsai_fault fault;
} bonsai_playback;

/** Plays a run back until an aspect fails, or else to its end. The result lasts until the next. */
const bonsai_playback *bonsai_play_back(const bonsai_run *run, judge_aspect aspect);

/** Gives the square of a node's link. */
bonsai_grid_square bonsai_square_of_link(const bonsai_playback *state, bonsai_grid_square whole,
                                         int link);

/** Follows a version's links toward a square, and gives the last node that they reach. */
int bonsai_node_toward(const bonsai_playback *state, int version, bonsai_grid_square target);

/** Gives what a version's nodes hold in a cell, or 0 if there is no way to it. */
char bonsai_letter_held(const bonsai_playback *state, int version, int row, int column);

/** @} */

#endif

/** @file
 *  Making versions of a grid with a student's code, and writing all its nodes on the tape. */
#ifndef BONSAI_TESTS_EXERCISES_VERSIONS_DRIVER_H
#define BONSAI_TESTS_EXERCISES_VERSIONS_DRIVER_H

#include "exercises/versions.h"
#include "runner/driver.h"

/** Fills in a node that starts as zero. Links are numbered by bonsai_number_of(). */
typedef void bonsai_node_reader(const void *address, bonsai_taped_node *node);

/** Gives zeroed memory that lasts as long as the process. No other pointer is ever followed. */
void *bonsai_allocate_node(size_t size, bonsai_node_reader *reader);

int bonsai_number_of(const void *address);

typedef struct {
    const char *setter;    /**< The name of the student's function. */
    const char *allocator; /**< The name of the one that gives a root. */
    int fan;               /**< A node with links has so many in each row. */
    char (*get)(const void *grid, int row, int column);
    void *(*set)(void *grid, int row, int column, char letter);
} bonsai_grid_code;

/** Makes the changes of the walk's history, from a version 0. */
double bonsai_drive_versions(const bonsai_grid_code *code, void *first, bonsai_walk *walk);

#endif

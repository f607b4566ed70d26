/** @file
 *  The lines that pass between the referee and a bot. Case files and transcripts are made of the
 *  same lines. */
#ifndef BONSAI_CONTESTS_TERRITORY_PROTOCOL_H
#define BONSAI_CONTESTS_TERRITORY_PROTOCOL_H

#include "contests/territory/board.h"
#include "support/text.h"

#include <stdint.h>
#include <stdio.h>

/** Reads lines from anywhere, and never a byte more than it needs. Fill in the first three. */
typedef struct {
    const char *name;               /**< Of the source, for errors. */
    int (*next_byte)(void *source); /**< Gives EOF at the end. */
    void *source;
    long long line_number;
    char line[128];
    bool is_cut; /**< The line was longer. */
} territory_reader;

territory_reader bonsai_territory_reader_of(FILE *file, const char *name);

/** Moves on to the next line that is neither empty nor a comment, and tidies its spaces. A line too
 *  long for any part of the protocol is cut short with "...", since it may never end.
 *  @return False at the end. */
bool bonsai_territory_next_line(territory_reader *reader);

/** Refuses the present line, with its place before the cause. */
BONSAI_PRINTF(3)
bool bonsai_territory_refuse_line(const territory_reader *reader, bonsai_error *error,
                                  const char *format, ...);

/** Reads a text that holds a number of 64 bits, and nothing else. */
bool bonsai_territory_read_number(const char *text, uint64_t *number);

/** Reads the pets and the people, which is all of a case but its seed. */
bool bonsai_territory_read_board(territory_reader *reader, territory_board *board,
                                 bonsai_error *error);

/** Ends a turn by moving the pets as the present line says, if pets can move so. */
bool bonsai_territory_follow_answer(const territory_reader *reader, territory_board *board,
                                    bonsai_error *error);

void bonsai_territory_write_board(const territory_board *board, bonsai_text *text);

/** Writes the steps that the pets have just taken. */
void bonsai_territory_write_answer(const territory_board *board, bonsai_text *text);

#endif

/** @file
 *  The parts of the judge, which is linked with each suite into a program of its own. */
#ifndef BONSAI_JUDGE_JUDGE_H
#define BONSAI_JUDGE_JUDGE_H

#include "judge/suite.h"
#include "support/process.h"

/** A student's compiled code. */
typedef struct {
    const bonsai_rules *rules; /**< As the exercise's driver has them. */
    const char *program;       /**< An absolute path. */
    const char *folder;        /**< Where it runs; NULL for the current one. */
    const char *source;        /**< The base name of its file, to find in a sanitizer's report. */
} judge_subject;

/** The runs of one process. They end with the first that did not return. */
typedef struct {
    const bonsai_rules *rules;
    bonsai_run runs[BONSAI_MAX_RUNS];
    int count;
} judge_batch;

typedef enum { JUDGE_RIGHT, JUDGE_SOUND, JUDGE_THRIFTY, JUDGE_TIDY, JUDGE_ASPECTS } judge_aspect;

/** What is wrong with the first run that fails. */
typedef struct {
    const bonsai_run *run;             /**< NULL if none fails. */
    char findings[JUDGE_ASPECTS][768]; /**< Empty for an aspect that holds. */
} judge_verdict;

/** Runs the subject on some instances, and replays the traces. Free the batch in any case.
 */
bool judge_run_batch(const judge_subject *subject, const char *const instances[], int count,
                     judge_batch *batch, bonsai_error *error);

void judge_batch_free(judge_batch *batch);

/** Says in plain words why a process ended badly. Writes nothing if it ended well. */
void judge_explain_ending(const bonsai_outcome *outcome, const char *source, bool has_returned,
                          char *explanation, size_t size);

/** Has Check test every aspect of every run. */
bool judge_aspects(const judge_batch *batch, judge_verdict *verdict, bonsai_error *error);

/** Draws the tree of a run, under the exercise's name. */
bool judge_draw(const bonsai_run *run, const char *name, bool has_lost_solutions, const char *path,
                bonsai_error *error);

#endif

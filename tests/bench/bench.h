/** @file
 *  `make bench`: the time of whole commands, as a user waits for them. */
#ifndef BONSAI_TESTS_BENCH_H
#define BONSAI_TESTS_BENCH_H

#include "support/array.h"
#include "support/file.h"
#include "support/process.h"

enum { RUNS = 5, MAX_ARGUMENTS = 12 };

/** Gives the median of some runs of a command, in seconds. Ends the program if one fails. */
double median_seconds(const char *const arguments[], int runs);

/** Runs a command once, and gives the memory of the largest process that it started. */
double peak_megabytes(const char *const arguments[]);

/** Gives what to print after a figure. */
const char *verdict(bool meets_target);

void print_command(const char *const arguments[]);

/** Each part prints its figures, and tells whether they meet their targets. */
typedef bool bench_part(void);

bench_part bench_pictures, bench_commands, bench_class, bench_growth, bench_rehearsal, bench_lifter,
    bench_stores, bench_territory;

#endif

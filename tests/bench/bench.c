/* `make bench`: the time of whole commands, as a user waits for them. */
#include "support/array.h"
#include "support/file.h"
#include "support/process.h"

#include <stdio.h>
#include <stdlib.h>

enum { RUNS = 5, MAX_ARGUMENTS = 8 };

static const char *const commands[][MAX_ARGUMENTS] = {
    {"build/bonsai", "check", "queens_pruned", "--dir", "solutions", "--pictures", "build/demo"},
    {"build/bonsai", "check", "--dir", "solutions", "--pictures", "build/demo"},
    {"build/bonsai", "draw", "queens:4", "-o", "build/bench.png"},
    {"build/bonsai", "draw", "queens:8", "-o", "build/bench.png"},
    {"build/bonsai", "solve", "queens:12", "--algo", "pruned"},
    {"build/bonsai", "solve", "queens:12", "--algo", "marks"},
    {"build/bonsai", "solve", "queens:12", "--algo", "diagonals"},
    {"build/bonsai", "solve", "queens:15"},
    {"build/bonsai", "solve", "queens:15", "--threads", "2"},
    {"build/bonsai", "solve", "knights:9"},
    {"build/bonsai", "check", "alphabeta", "--dir", "solutions", "--pictures", "build/demo"},
    {"build/bonsai", "solve", "tictactoe", "--algo", "minimax"},
    {"build/bonsai", "solve", "connect4", "--algo", "deepening", "--depth", "14"},
};

static double time_once(const char *const arguments[])
{
    bonsai_outcome outcome;
    bonsai_error error = {"the command failed", false};
    bonsai_scratch_remove(&(bonsai_path){"build/cache"}); /* Or only the first run would grade. */
    double started = bonsai_seconds_now();
    if (!bonsai_process_run(&(bonsai_command){.arguments = arguments}, &outcome, &error) ||
        outcome.status != 0) {
        fprintf(stderr, "%s %s: %s\n", arguments[0], arguments[1], error.message);
        exit(EXIT_FAILURE);
    }
    bonsai_outcome_free(&outcome);
    return bonsai_seconds_now() - started;
}

static int compare_times(const void *first, const void *second)
{
    double difference = *(const double *)first - *(const double *)second;
    return (difference > 0) - (difference < 0);
}

int main(void)
{
    printf("Seconds, the median of %d runs:\n", RUNS);
    for (int i = 0; i < BONSAI_LENGTH(commands); i++) {
        double times[RUNS];
        for (int run = 0; run < RUNS; run++) {
            times[run] = time_once(commands[i]);
        }
        qsort(times, RUNS, sizeof *times, compare_times);
        printf("%7.2f ", times[RUNS / 2]);
        for (const char *const *word = commands[i]; *word != NULL; word++) {
            printf(" %s", *word);
        }
        printf("\n");
        fflush(stdout);
    }
    return EXIT_SUCCESS;
}

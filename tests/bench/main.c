#include "bench/bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static double time_once(const char *const arguments[])
{
    bonsai_outcome outcome;
    bonsai_error error = {"the command failed", false};
    bonsai_scratch_remove(&(bonsai_path){"build/cache"}); /* Or only the first run would grade. */
    double started = bonsai_seconds_now();
    if (!bonsai_process_run(&(bonsai_command){.arguments = arguments}, &outcome, &error) ||
        outcome.status != 0) {
        fprintf(stderr, "%s %s: %s\n%s", arguments[0], arguments[1], error.message,
                bonsai_text_string(&outcome.errors));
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

double median_seconds(const char *const arguments[], int runs)
{
    double times[RUNS];
    for (int run = 0; run < runs; run++) {
        times[run] = time_once(arguments);
    }
    qsort(times, (size_t)runs, sizeof *times, compare_times);
    return times[runs / 2];
}

/** The system keeps one peak for all of a process's children, so a new process asks. */
double peak_megabytes(const char *const arguments[])
{
    pid_t child = fork();
    if (child == 0) {
        time_once(arguments);
        _exit(EXIT_SUCCESS);
    }
    int status = 0;
    struct rusage usage;
    if (child < 0 || wait4(child, &status, 0, &usage) != child || status != 0) {
        exit(EXIT_FAILURE);
    }
#ifdef __APPLE__
    usage.ru_maxrss /= 1024; /* Bytes there, and kilobytes on Linux. */
#endif
    return (double)usage.ru_maxrss / 1024;
}

const char *verdict(bool meets_target)
{
    return meets_target ? "" : "  MISSED";
}

void print_command(const char *const arguments[])
{
    for (const char *const *word = arguments; *word != NULL; word++) {
        printf(" %s", *word);
    }
    printf("\n");
}

int main(int argc, char *argv[])
{
    static const struct {
        const char *name;
        bench_part *run;
    } parts[] = {{"pictures", bench_pictures}, {"commands", bench_commands},
                 {"lifter", bench_lifter},     {"class", bench_class},
                 {"growth", bench_growth},     {"rehearsal", bench_rehearsal},
                 {"stores", bench_stores},     {"territory", bench_territory}};
    setvbuf(stdout, NULL, _IOLBF, 0);
    bool meets_targets = true;
    bool has_run = false;
    for (int i = 0; i < BONSAI_LENGTH(parts); i++) {
        if (argc < 2 || strcmp(argv[1], parts[i].name) == 0) {
            meets_targets &= parts[i].run();
            has_run = true;
        }
    }
    if (!has_run || !meets_targets) {
        fprintf(stderr, has_run ? "A target was missed.\n" : "There is no such part.\n");
    }
    return has_run && meets_targets ? EXIT_SUCCESS : EXIT_FAILURE;
}

/* bonsai lifter bench */
#include "cli/commands.h"
#include "cli/lifter/bot.h"
#include "cli/lifter/scores.h"
#include "support/error.h"
#include "support/file.h"
#include "support/threads.h"

#include <dirent.h>
#include <errno.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const double usual_seconds = 2;

typedef struct {
    lifter_answer answer;
    bool has_failed;
    bonsai_error error;
} map_result;

typedef struct {
    const cli_options *options;
    struct dirent **files;
    map_result *results;
    int count;
    atomic_int next;
} benchmark;

static int is_map_file(const struct dirent *entry)
{
    const char *ending = strrchr(entry->d_name, '.');
    return entry->d_name[0] != '.' && ending != NULL && strcasecmp(ending, ".map") == 0;
}

static bool load_map(const benchmark *work, int number, lifter_map *map, bonsai_error *error)
{
    bonsai_path path =
        bonsai_path_of("%s/%s", work->options->words[0], work->files[number]->d_name);
    return bonsai_lifter_load(map, path.text, error);
}

/** Reads each map once, so that a bad one is refused before the long work begins. */
static bool find_maps(benchmark *work, bonsai_error *error)
{
    const char *folder = work->options->words[0];
    int count = scandir(folder, &work->files, is_map_file, alphasort);
    if (count < 0) {
        return bonsai_refuse(error, "cannot open the folder %s: %s", folder, strerror(errno));
    }
    if (count == 0) {
        return bonsai_refuse(error, "the folder %s has no .map files", folder);
    }
    work->count = count;
    work->results = calloc((size_t)count, sizeof *work->results);
    bool is_well = work->results != NULL || bonsai_out_of_memory(error);
    for (int i = 0; i < count && is_well; i++) {
        lifter_map map;
        is_well = load_map(work, i, &map, error);
        bonsai_lifter_map_free(&map);
    }
    return is_well;
}

static void *solve_maps(void *context)
{
    benchmark *work = context;
    for (int i = work->next++; i < work->count && interrupt_signal() == 0; i = work->next++) {
        map_result *result = &work->results[i];
        progress_meter meter = {.time_limit = bot_seconds(work->options, usual_seconds),
                                .is_quiet = work->options->threads > 1};
        progress_start(&meter);
        lifter_map map;
        result->has_failed = !load_map(work, i, &map, &result->error) ||
                             !bot_run(&map, work->options, &meter, &result->answer, &result->error);
        bonsai_lifter_map_free(&map);
    }
    return NULL;
}

static bool collect(const benchmark *work, json_t *run, bonsai_error *error)
{
    for (int i = 0; i < work->count; i++) {
        if (work->results[i].has_failed) {
            *error = work->results[i].error;
            return false;
        }
        if (run == NULL || !scores_add(run, work->files[i]->d_name, &work->results[i].answer)) {
            return bonsai_out_of_memory(error);
        }
    }
    return true;
}

static bool run_benchmark(benchmark *work, const json_t *earlier, bonsai_error *error)
{
    const cli_options *options = work->options;
    bonsai_on_threads(work->options->threads, solve_maps, work);
    json_t *run = scores_new(bot_seconds(options, usual_seconds), options->nodes);
    bool is_done = interrupt_signal() == 0 && collect(work, run, error);
    if (is_done) {
        scores_print(run, earlier);
        is_done = options->picture.path == NULL || json_save(options->picture.path, run, error);
    }
    json_decref(run);
    return is_done;
}

static void free_benchmark(benchmark *work)
{
    for (int i = 0; i < work->count; i++) {
        free(work->files[i]);
        if (work->results != NULL) {
            bonsai_text_free(&work->results[i].answer.route);
        }
    }
    free(work->files);
    free(work->results);
}

command_outcome command_lifter_bench(const cli_options *options, bonsai_error *error)
{
    if (options->word_count != 1) {
        bonsai_refuse(error, "write `bonsai lifter bench FOLDER`, with a folder of .map files");
        return COMMAND_FAILED;
    }
    const char *output = options->picture.path;
    benchmark work = {.options = options};
    json_t *earlier = options->against != NULL ? scores_load(options->against, error) : NULL;
    bool is_done = (options->against == NULL || earlier != NULL) &&
                   (output == NULL || bonsai_file_can_write(output, error)) &&
                   find_maps(&work, error) && run_benchmark(&work, earlier, error);
    json_decref(earlier);
    free_benchmark(&work);
    return is_done ? COMMAND_DONE : COMMAND_FAILED;
}

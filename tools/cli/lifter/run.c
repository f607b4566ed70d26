/* bonsai lifter */
#include "cli/commands.h"
#include "common/json.h"
#include "contests/lifter/mine.h"
#include "support/error.h"
#include "support/file.h"

#include <stdio.h>
#include <string.h>

static bool print_ending(const cli_options *options, const lifter_mine *mine, bonsai_error *error)
{
    static const char *const outcomes[] = {
        [LIFTER_WON] = "win", [LIFTER_ABORTED] = "abort", [LIFTER_DEAD] = "dead"};
    if (options->wants_json) {
        return json_print_and_free(json_pack("{s:i, s:s}", "score", bonsai_lifter_score(mine),
                                             "outcome", outcomes[mine->outcome]),
                                   error);
    }
    bonsai_text grid = {0};
    bonsai_lifter_write(mine, &grid);
    bool is_whole = !grid.is_broken;
    if (is_whole) {
        printf("%s\n  outcome  %s\n  score    %d\n  lambdas  %d of %d\n  turns    %d\n",
               bonsai_text_string(&grid), outcomes[mine->outcome], bonsai_lifter_score(mine),
               mine->lambdas, mine->map->lambda_count, mine->turns);
    }
    bonsai_text_free(&grid);
    return is_whole || bonsai_out_of_memory(error);
}

command_outcome command_lifter(const cli_options *options, bonsai_error *error)
{
    if (options->word_count != 3 || strcmp(options->words[0], "run") != 0) {
        bonsai_refuse(error, "write `bonsai lifter run MAP ROUTE`, with a route such as LDRA");
        return COMMAND_FAILED;
    }
    const char *path = options->words[1];
    bonsai_text text = {0};
    lifter_map map = {0};
    lifter_mine mine = {0};
    bool is_done = bonsai_file_read_up_to(path, LIFTER_MAX_MEBIBYTES, &text, error) &&
                   bonsai_lifter_read(&map, &text, path, error) &&
                   bonsai_lifter_start(&mine, &map, &bonsai_grid_by_quadtree, error) &&
                   bonsai_lifter_follow(&mine, options->words[2], error) &&
                   print_ending(options, &mine, error);
    bonsai_lifter_release(&mine);
    bonsai_lifter_map_free(&map);
    bonsai_text_free(&text);
    return is_done ? COMMAND_DONE : COMMAND_FAILED;
}

/* bonsai territory replay */
#include "cli/commands.h"
#include "cli/meter.h"
#include "cli/territory/shown.h"
#include "contests/territory/pictures/page.h"
#include "support/error.h"
#include "support/threads.h"

#include <stdatomic.h>
#include <stdio.h>

/** Each thread takes the next case that nobody has taken. */
typedef struct {
    territory_choice choice;
    territory_record *records;
    int first_case;
    int count;
    atomic_int taken;
    atomic_bool has_failed;
    bonsai_error *error; /**< Written only by the first to fail. */
} batch;

static void *play_cases(void *shared)
{
    batch *work = shared;
    for (int i = work->taken++; i < work->count && !work->has_failed && interrupt_signal() == 0;
         i = work->taken++) {
        territory_case start = bonsai_territory_generate((uint64_t)work->first_case + (uint64_t)i);
        bonsai_error error = {0};
        if (!bonsai_territory_play(&work->records[i], &start, &work->choice, &error) &&
            !atomic_exchange(&work->has_failed, true)) {
            bonsai_fail(work->error, "case %d: %s", work->first_case + i, error.message);
        }
    }
    return NULL;
}

static bool play_all(batch *work, int threads)
{
    bonsai_on_threads(threads < work->count ? threads : work->count, play_cases, work);
    return !work->has_failed && interrupt_signal() == 0;
}

static bool film_cases(const cli_options *options, bonsai_text *html, bonsai_error *error)
{
    batch work = {.first_case = options->first_case,
                  .count = options->last_case - options->first_case + 1,
                  .error = error};
    if (work.count > TERRITORY_MAX_REPLAYS) {
        return bonsai_refuse(error, "a page holds at most %d games, and that is %d",
                             TERRITORY_MAX_REPLAYS, work.count);
    }
    if (!bonsai_territory_choose(&work.choice, options->bot, error)) {
        return false;
    }
    work.records = calloc((size_t)work.count, sizeof *work.records);
    if (work.records == NULL) {
        return bonsai_out_of_memory(error);
    }
    bonsai_label title = {""};
    bonsai_append(title.text, sizeof title.text, work.count > 1 ? "Cases %d to %d" : "Case %d",
                  options->first_case, options->last_case);
    bonsai_append(title.text, sizeof title.text, ", played by %s",
                  shown_bot_name(options, &work.choice));
    territory_film film = {title.text, work.records, work.count, work.first_case};
    bool is_filmed =
        play_all(&work, options->has[OPTION_THREADS] ? options->threads : options_core_count()) &&
        bonsai_territory_page(&film, html, error);
    free(work.records);
    return is_filmed;
}

static bool film_game(const cli_options *options, bonsai_text *html, bonsai_error *error)
{
    shown_game game;
    territory_film film = {.title = game.name.text, .records = &game.record, .count = 1};
    return shown_game_load(&game, options, error) && bonsai_territory_page(&film, html, error);
}

static bool check_usage(const cli_options *options, bonsai_error *error)
{
    const char *path = options->picture.path;
    if (options->word_count != (options->has[OPTION_CASES] ? 0 : 1) || path == NULL) {
        return bonsai_refuse(error, "write `bonsai territory replay GAME -o FILE.html`, or --cases "
                                    "0-99 in place of GAME");
    }
    bonsai_format format = BONSAI_HTML;
    if (!bonsai_format_of(path, &format, error) || format != BONSAI_HTML) {
        return bonsai_refuse(error, "a replay is a page, so %s must end in .html", path);
    }
    return bonsai_file_can_write(path, error);
}

command_outcome command_territory_replay(const cli_options *options, bonsai_error *error)
{
    bonsai_text html = {0};
    bool is_written = check_usage(options, error) &&
                      (options->has[OPTION_CASES] ? film_cases(options, &html, error)
                                                  : film_game(options, &html, error)) &&
                      interrupt_signal() == 0 &&
                      bonsai_file_write(options->picture.path, &html, error);
    bonsai_text_free(&html);
    if (!is_written) {
        return COMMAND_FAILED;
    }
    printf("%s\n", options->picture.path);
    return COMMAND_DONE;
}

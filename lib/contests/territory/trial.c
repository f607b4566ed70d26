#include "contests/territory/trial.h"

#include "contests/territory/record.h"
#include "support/clock.h"
#include "support/error.h"
#include "support/team.h"
#include "support/words.h"

static bool has_caught_all(const territory_board *board)
{
    for (int person = 0; person < board->people_count; person++) {
        territory_flood region;
        bonsai_territory_flood(&region, board->is_wall, board->people[person]);
        if (bonsai_territory_pets_in(board, &region) > 0) {
            return false;
        }
    }
    return true;
}

static bool play_game(const territory_trial *trial, int game, bonsai_error *error)
{
    const territory_choice *choice = &trial->choices[game / trial->case_count];
    int number = trial->first_case + game % trial->case_count;
    double started = bonsai_seconds_of_this_thread();
    territory_case start = bonsai_territory_generate((uint64_t)number);
    territory_record record;
    bonsai_error cause;
    if (!bonsai_territory_play(&record, &start, choice, &cause)) {
        return bonsai_fail(error, "%s failed in case %d: %s", choice->bot->name, number,
                           cause.message);
    }
    trial->results[game] = (territory_result){.number = number,
                                              .score = bonsai_territory_score(&record.game.board),
                                              .has_caught_all = has_caught_all(&record.game.board),
                                              .seconds = bonsai_seconds_of_this_thread() - started};
    return true;
}

static void play_job(bonsai_team *team, long long game)
{
    const territory_trial *trial = team->context;
    bonsai_error error;
    if (!play_game(trial, (int)game, &error)) {
        bonsai_team_fail(team, &error);
    } else if (trial->pulse != NULL &&
               !trial->pulse((int)++team->work_done, (int)team->job_count)) {
        team->is_stopped = true;
    }
}

bool bonsai_trial_run(territory_trial *trial, bonsai_error *error)
{
    if (trial->case_count > TRIAL_MAX_CASES) {
        return bonsai_refuse(error, "choose at most %s cases at a time",
                             bonsai_commas(TRIAL_MAX_CASES).text);
    }
    int game_count = trial->bot_count * trial->case_count;
    trial->results = calloc((size_t)game_count, sizeof *trial->results);
    if (trial->results == NULL) {
        return bonsai_out_of_memory(error);
    }
    bonsai_team team = {
        .threads = trial->threads, .job_count = game_count, .do_job = play_job, .context = trial};
    return bonsai_team_run_or_fail(&team, error);
}

void bonsai_trial_free(territory_trial *trial)
{
    free(trial->results);
    trial->results = NULL;
}

static const territory_result *results_of(const territory_trial *trial, int bot)
{
    return &trial->results[(size_t)bot * (size_t)trial->case_count];
}

/** Keeps the lowest scores in order. Of equal ones, the earlier case comes first. */
static void note_if_among_worst(territory_summary *summary, territory_result result)
{
    int place = summary->worst_count;
    summary->worst_count += place < TRIAL_WORST_CASES;
    for (; place > 0 && result.score < summary->worst[place - 1].score; place--) {
        if (place < TRIAL_WORST_CASES) {
            summary->worst[place] = summary->worst[place - 1];
        }
    }
    if (place < TRIAL_WORST_CASES) {
        summary->worst[place] = result;
    }
}

territory_summary bonsai_trial_summary(const territory_trial *trial, int bot)
{
    const territory_result *results = results_of(trial, bot);
    territory_summary summary = {.slowest = results[0]};
    double sum = 0;
    double square_sum = 0;
    for (int i = 0; i < trial->case_count; i++) {
        double percent = territory_percent(results[i].score);
        sum += percent;
        square_sum += percent * percent;
        summary.all_caught += results[i].has_caught_all;
        note_if_among_worst(&summary, results[i]);
        summary.mean_seconds += results[i].seconds / trial->case_count;
        if (results[i].seconds > summary.slowest.seconds) {
            summary.slowest = results[i];
        }
    }
    summary.percent = bonsai_measure_mean(trial->case_count, sum, square_sum);
    return summary;
}

territory_comparison bonsai_trial_compare(const territory_trial *trial, int bot)
{
    territory_comparison comparison = {0};
    double sum = 0;
    double square_sum = 0;
    for (int i = 0; i < trial->case_count; i++) {
        double gain =
            territory_percent(results_of(trial, bot)[i].score - results_of(trial, 0)[i].score);
        sum += gain;
        square_sum += gain * gain;
        comparison.wins += gain > 0;
        comparison.losses += gain < 0;
    }
    comparison.gain = bonsai_measure_mean(trial->case_count, sum, square_sum);
    return comparison;
}

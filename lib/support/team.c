#include "support/team.h"

#include "support/threads.h"

#include <time.h>

static bool is_leader(const bonsai_team *team)
{
    return pthread_equal(pthread_self(), team->leader) != 0;
}

bool bonsai_team_check_in(bonsai_team *team, long long work)
{
    team->work_done += work;
    if (team->progress != NULL && is_leader(team) &&
        !team->progress(team->progress_context, team->work_done,
                        (double)team->jobs_done / (double)team->job_count)) {
        team->is_stopped = true;
    }
    return !team->is_stopped;
}

static void *take_jobs(void *context)
{
    bonsai_team *team = context;
    for (long long job = team->next_job++; job < team->job_count && bonsai_team_check_in(team, 0);
         job = team->next_job++) {
        team->do_job(team, job);
        team->jobs_done++;
    }
    /* A helper's last job may be long, and only the leader can stop it. */
    while (is_leader(team) && team->jobs_done < team->job_count && bonsai_team_check_in(team, 0)) {
        nanosleep(&(struct timespec){.tv_nsec = 100000}, NULL);
    }
    return NULL;
}

bool bonsai_team_run(bonsai_team *team)
{
    team->leader = pthread_self();
    bonsai_on_threads(team->threads < team->job_count ? team->threads : (int)team->job_count,
                      take_jobs, team);
    return !team->is_stopped;
}

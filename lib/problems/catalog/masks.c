/* The `mirror` search of queens and amazons once more, tuned. The rows that are attacked in the
 * next column are the bits of a word, so one instruction tests them all. Threads share out the
 * rows of the first column. */
#include "problems/catalog/catalog.h"
#include "problems/pieces/board.h"
#include "support/error.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdint.h>
#include <string.h>
#include <time.h>

enum { MAX_THREADS = BONSAI_MAX_SIDE / 2, NODES_PER_CHECK = 1 << 16 };

/** What the threads share. */
typedef struct {
    bonsai_board board;
    atomic_int next_first_row;
    atomic_int busy_threads;
    atomic_bool is_stopped;
    atomic_llong progress;
    atomic_llong solutions;
    atomic_llong nodes;
    atomic_llong leaves;
} team;

/** One thread's search below one first row. */
typedef struct {
    team *shared;
    uint32_t all_rows;
    uint32_t leap_mask; /**< All ones for amazons, zero for queens. */
    bool is_stopped;
    long long solutions;
    long long nodes;
    long long leaves;
} subtree;

static void check_in(subtree *search)
{
    search->shared->progress += NODES_PER_CHECK;
    search->is_stopped = search->shared->is_stopped;
}

/** Visits the position just after a piece went on `newest`. The masks do not hold that piece yet,
 *  and `previous` is the piece before it. */
static void visit(subtree *search, uint32_t newest, uint32_t previous, uint32_t rows,
                  uint32_t rising, uint32_t falling)
{
    if (++search->nodes % NODES_PER_CHECK == 0) {
        check_in(search);
    }
    rows |= newest;
    rising = (rising | newest) >> 1;
    falling = (falling | newest) << 1;
    uint32_t leaps = (newest << 2 | newest >> 2 | previous << 1 | previous >> 1);
    uint32_t safe = search->all_rows & ~(rows | rising | falling | (leaps & search->leap_mask));

    search->leaves += safe == 0;
    search->solutions += rows == search->all_rows;
    while (safe != 0 && !search->is_stopped) {
        uint32_t lowest = safe & -safe;
        safe ^= lowest;
        visit(search, lowest, newest, rows, rising, falling);
    }
}

static void *work(void *context)
{
    team *shared = context;
    int size = shared->board.rows;
    for (int row = shared->next_first_row++; 2 * row < size && !shared->is_stopped;
         row = shared->next_first_row++) {
        subtree search = {.shared = shared,
                          .all_rows = (uint32_t)((UINT64_C(1) << size) - 1),
                          .leap_mask = shared->board.piece->leaps ? UINT32_MAX : 0};
        visit(&search, 1U << row, 0, 0, 0, 0);
        shared->solutions += 2 * row == size - 1 ? search.solutions : 2 * search.solutions;
        shared->nodes += search.nodes;
        shared->leaves += search.leaves;
    }
    shared->busy_threads--;
    return NULL;
}

static void supervise(team *shared, const bonsai_quick_count *count)
{
    while (shared->busy_threads > 0) {
        if (count->pulse != NULL && !count->pulse(count->pulse_context, shared->progress)) {
            shared->is_stopped = true;
        }
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
    }
}

/** Works with as many threads as will start. Returns the error number if none does. */
static int run_team(team *shared, const bonsai_quick_count *count)
{
    pthread_t threads[MAX_THREADS];
    int started = 0;
    int failure = 0;
    do {
        shared->busy_threads++;
        failure = pthread_create(&threads[started], NULL, work, shared);
        shared->busy_threads -= failure != 0;
    } while (failure == 0 && ++started < count->threads && started < MAX_THREADS);

    supervise(shared, count);
    for (int i = 0; i < started; i++) {
        (void)pthread_join(threads[i], NULL); /* Fails only for a thread that is not ours. */
    }
    return started > 0 ? 0 : failure;
}

bool bonsai_count_with_masks(bonsai_quick_count *count, bonsai_error *error)
{
    team shared = {.nodes = 1};
    if (!bonsai_board_read(count->spec, &shared.board, error)) {
        return false;
    }
    int failure = run_team(&shared, count);
    if (failure != 0) {
        return bonsai_fail(error, "cannot start a thread: %s", strerror(failure));
    }
    bool is_empty_board = shared.board.rows == 0;
    count->is_stopped = shared.is_stopped;
    count->nodes = shared.nodes;
    count->leaves = shared.nodes == 1 ? 1 : shared.leaves;
    count->solutions = is_empty_board ? 1 : shared.solutions;
    return true;
}

/* The steps are a tour of the figure, down each edge and up again. It is made twice: once to count
 * them, and once to share them among the frames. */
#include "draw/film/film.h"

#include "support/error.h"

#include <stdlib.h>

typedef struct {
    bonsai_film *film;
    bonsai_mark *marks;
    int steps_taken;
} tour;

/** Gives the first frame that shows the next step. The first frame shows the first step alone. */
static int next_frame(const tour *work)
{
    if (work->film->frames == NULL) {
        return 0;
    }
    long long later_frames = work->film->frame_count - 1;
    long long later_steps = work->film->step_count - 1;
    return (int)((work->steps_taken * later_frames + later_steps - 1) / later_steps);
}

static void take_step(tour *work, bonsai_step_kind kind, int mark)
{
    if (work->film->frames != NULL) {
        work->film->frames[next_frame(work)] = (bonsai_step){kind, mark, work->steps_taken + 1};
    }
    work->steps_taken++;
}

static void reveal(bonsai_mark marks[], int index, int frame)
{
    marks[index].entered_in = frame;
    for (int i = marks[index].first_child; i != BONSAI_NONE; i = marks[i].next_sibling) {
        reveal(marks, i, frame);
    }
}

static void visit(tour *work, int index)
{
    bonsai_mark *marks = work->marks;
    marks[index].entered_in = next_frame(work);
    take_step(work, BONSAI_STEP_ENTER, index);

    int child = marks[index].first_child;
    while (child != BONSAI_NONE) {
        if (marks[child].kind == BONSAI_MARK_NODE) {
            visit(work, child);
            child = marks[child].next_sibling;
            continue;
        }
        int first_skipped = child;
        for (; child != BONSAI_NONE && marks[child].kind != BONSAI_MARK_NODE;
             child = marks[child].next_sibling) {
            reveal(marks, child, next_frame(work));
        }
        take_step(work, BONSAI_STEP_SKIP, first_skipped);
    }

    marks[index].left_in = next_frame(work);
    if (index == 0 || marks[index].first_child != BONSAI_NONE) {
        take_step(work, index == 0 ? BONSAI_STEP_FINISH : BONSAI_STEP_BACK_UP, index);
    }
}

bool bonsai_film_make(bonsai_film *film, bonsai_figure *figure, bonsai_error *error)
{
    *film = (bonsai_film){0};
    tour work = {film, figure->marks, 0};
    visit(&work, 0);

    film->step_count = work.steps_taken;
    int most = figure->scene.max_frames;
    film->frame_count = film->step_count < most ? film->step_count : most;
    film->frames = calloc((size_t)film->frame_count, sizeof *film->frames);
    if (film->frames == NULL) {
        return bonsai_out_of_memory(error);
    }
    figure->last_frame = film->frame_count - 1;
    work.steps_taken = 0;
    visit(&work, 0);
    return true;
}

void bonsai_film_free(bonsai_film *film)
{
    free(film->frames);
    *film = (bonsai_film){0};
}

const bonsai_mark *bonsai_step_place(const bonsai_figure *figure, bonsai_step step)
{
    const bonsai_mark *mark = &figure->marks[step.mark];
    bool is_above = step.kind == BONSAI_STEP_SKIP || step.kind == BONSAI_STEP_BACK_UP;
    return is_above ? &figure->marks[mark->parent] : mark;
}

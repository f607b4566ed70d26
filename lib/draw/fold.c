/* From a tree to its marks. The tree keeps only moves, so a fresh walk goes over it again to see
 * each position, and the moves that were on offer and not played. */
#include "draw/figure.h"

#include "core/proof.h"
#include "support/array.h"
#include "support/error.h"

#include <math.h>
#include <stdlib.h>

typedef struct {
    bonsai_figure *figure;
    const bonsai_tree *tree;
    bonsai_folding folding;
    bonsai_walk *walk;
    bonsai_bounds *bounds; /**< For each stored node of a game that is drawn whole; else NULL. */
    bool trusts_range;
} folder;

/** Returns the index of the new mark, or BONSAI_NONE if memory ran out. */
static int add_mark(bonsai_figure *figure, int parent, bonsai_mark_kind kind)
{
    bonsai_mark *marks = bonsai_array_reserve(figure->marks, &figure->mark_room,
                                              (size_t)figure->mark_count + 1, sizeof *marks);
    if (marks == NULL) {
        return BONSAI_NONE;
    }
    figure->marks = marks;

    int index = figure->mark_count++;
    marks[index] = (bonsai_mark){.kind = kind,
                                 .parent = parent,
                                 .first_child = BONSAI_NONE,
                                 .last_child = BONSAI_NONE,
                                 .next_sibling = BONSAI_NONE};
    if (parent != BONSAI_NONE) {
        int elder = marks[parent].last_child;
        *(elder == BONSAI_NONE ? &marks[parent].first_child : &marks[elder].next_sibling) = index;
        marks[parent].last_child = index;
        marks[index].depth = marks[parent].depth + 1;
    }
    figure->depth = marks[index].depth > figure->depth ? marks[index].depth : figure->depth;
    figure->height = figure->depth > figure->height ? figure->depth : figure->height;
    return index;
}

void bonsai_figure_free(bonsai_figure *figure)
{
    for (int i = 0; i < figure->mark_count; i++) {
        free(figure->marks[i].view);
    }
    free(figure->marks);
    *figure = (bonsai_figure){0};
}

static bool hides_solution(bonsai_walk *walk, bonsai_move move)
{
    if (!bonsai_is_promising(walk, move)) {
        return false;
    }
    bonsai_play(walk, move);
    bool is_found = bonsai_is_solution(walk);
    bonsai_move moves[BONSAI_MAX_MOVES];
    int move_count = bonsai_moves(walk, moves);
    for (int i = 0; i < move_count && !is_found; i++) {
        is_found = hides_solution(walk, moves[i]);
    }
    bonsai_undo(walk);
    return is_found;
}

/** Tells whether an unfinished search was still inside this node, with moves yet to come. */
static bool was_interrupted(const folder *work, int index)
{
    int inner = work->folding.notes.is_unfinished ? work->tree->newest : BONSAI_NONE;
    while (inner > index) {
        inner = work->tree->stored[inner].parent;
    }
    return inner == index;
}

static void point_at(const folder *work, bonsai_mark *mark)
{
    mark->is_spot = true;
    work->figure->spot_caption = work->folding.notes.spot->caption;
}

/** A spot that is folded away is shown on the wedge that holds it. */
static bool holds_spot(const folder *work, int index)
{
    const bonsai_spot *spot = work->folding.notes.spot;
    int node = spot != NULL ? spot->node : BONSAI_NONE;
    bool is_folded = work->tree->stored[index].depth == work->folding.wedge_depth;
    while (is_folded && node > index) {
        node = work->tree->stored[node].parent;
    }
    return spot != NULL && node == index && (is_folded || !spot->is_cut);
}

static bool add_cuts(folder *work, int index, int mark, const bonsai_move moves[], int move_count)
{
    for (int i = 0; i < move_count; i++) {
        if (bonsai_tree_was_played(work->tree, &work->tree->stored[index], moves[i])) {
            continue;
        }
        work->figure->cut_count++;
        bool is_lost = work->folding.notes.shows_lost && hides_solution(work->walk, moves[i]);
        const bonsai_spot *spot = work->folding.notes.spot;
        bool is_spot =
            spot != NULL && spot->is_cut && spot->node == index && spot->move == moves[i];
        if (!is_lost && !is_spot && !work->folding.has_cuts) {
            continue;
        }
        int cut = add_mark(work->figure, mark, is_lost ? BONSAI_MARK_LOST : BONSAI_MARK_CUT);
        if (cut == BONSAI_NONE) {
            return false;
        }
        if (is_spot) {
            point_at(work, &work->figure->marks[cut]);
        }
    }
    return true;
}

static bool add_node(folder *work, int index, int parent_mark);

static bool add_child(folder *work, int index, int parent_mark)
{
    bonsai_move move = work->tree->stored[index].move;
    bool is_outcome = bonsai_whose_turn(work->walk) == BONSAI_TURN_CHANCE;
    double probability = is_outcome ? bonsai_probability(work->walk, move) : 0;
    int mark = work->figure->mark_count;

    bonsai_play(work->walk, move);
    if (!add_node(work, index, parent_mark)) {
        return false;
    }
    bonsai_undo(work->walk);
    if (work->figure->is_game && work->figure->marks[mark].kind == BONSAI_MARK_WEDGE) {
        work->figure->marks[mark].move_name = bonsai_move_name(work->walk, move);
    }
    work->figure->marks[mark].is_outcome = is_outcome;
    work->figure->marks[mark].probability = probability;
    return true;
}

static void describe_game_node(const folder *work, int index, bonsai_mark *mark)
{
    const bonsai_tree_node *node = &work->tree->stored[index];
    mark->turn = bonsai_whose_turn(work->walk);
    mark->is_estimated = node->is_estimated && node->first_child == BONSAI_NONE;
    mark->is_over = bonsai_is_over(work->walk) && !mark->is_estimated;
    mark->bounds =
        work->bounds != NULL ? work->bounds[index] : (bonsai_bounds){-INFINITY, INFINITY};

    for (int i = node->next_sibling; i != BONSAI_NONE; i = work->tree->stored[i].next_sibling) {
        mark->is_superseded |= work->tree->stored[i].move == node->move;
    }

    /* A bound that is only the game's own range was not found by the search. */
    bonsai_bounds range = bonsai_value_range(work->walk);
    if (work->trusts_range && mark->bounds.low < mark->bounds.high) {
        mark->bounds.low = mark->bounds.low > range.low ? mark->bounds.low : -INFINITY;
        mark->bounds.high = mark->bounds.high < range.high ? mark->bounds.high : INFINITY;
    }
}

/** Children keep the order of the search. A cut goes before the first child offered after it. */
static bool add_children(folder *work, int index, int mark)
{
    const bonsai_tree_node *stored = work->tree->stored;
    bonsai_move moves[BONSAI_MAX_MOVES];
    int move_count = bonsai_moves(work->walk, moves);
    int passed = 0;

    for (int child = stored[index].first_child; child != BONSAI_NONE;
         child = stored[child].next_sibling) {
        int place = passed;
        while (place < move_count && moves[place] != stored[child].move) {
            place++;
        }
        if (place < move_count) {
            if (!add_cuts(work, index, mark, moves + passed, place - passed)) {
                return false;
            }
            passed = place;
        }
        if (!add_child(work, child, mark)) {
            return false;
        }
    }
    const bonsai_spot *spot = work->folding.notes.spot;
    bool had_no_need = (stored[index].is_recalled || stored[index].is_estimated) &&
                       (spot == NULL || spot->node != index) &&
                       stored[index].first_child == BONSAI_NONE;
    return had_no_need || was_interrupted(work, index) ||
           add_cuts(work, index, mark, moves + passed, move_count - passed);
}

static bool add_node(folder *work, int index, int parent_mark)
{
    int mark_index = add_mark(work->figure, parent_mark, BONSAI_MARK_NODE);
    if (mark_index == BONSAI_NONE) {
        return false;
    }
    const bonsai_tree_node *node = &work->tree->stored[index];
    bonsai_mark *mark = &work->figure->marks[mark_index];
    mark->is_solution = node->is_solution && !work->figure->is_game;
    if (work->figure->is_game) {
        describe_game_node(work, index, mark);
    }
    mark->is_recalled = node->is_recalled && node->first_child == BONSAI_NONE;
    mark->is_where_it_stopped = work->folding.notes.is_unfinished && index == work->tree->newest;
    mark->value = mark->is_solution && work->figure->has_values ? bonsai_value(work->walk) : 0;
    if (holds_spot(work, index)) {
        point_at(work, mark);
    }
    if (work->folding.has_views) {
        mark->view = malloc(sizeof *mark->view);
        if (mark->view == NULL) {
            return false;
        }
        bonsai_describe(work->walk, mark->view);
    }
    if (node->depth < work->folding.wedge_depth) {
        return add_children(work, index, mark_index);
    }
    bonsai_subtree folded = bonsai_tree_measure(work->tree, index);
    if (folded.nodes > 1) {
        mark->kind = BONSAI_MARK_WEDGE;
        mark->folded_nodes = (double)folded.nodes;
        mark->folded_depth = folded.depth;
    }
    return true;
}

static void find_good_paths(bonsai_figure *figure)
{
    double best = -INFINITY;
    for (int i = 0; i < figure->mark_count; i++) {
        best = figure->marks[i].is_solution ? fmax(best, figure->marks[i].value) : best;
    }
    for (int i = figure->mark_count - 1; i >= 0; i--) {
        bonsai_mark *mark = &figure->marks[i];
        mark->is_on_good_path |= mark->is_solution && mark->value == best;
        if (mark->is_on_good_path && i > 0) {
            figure->marks[mark->parent].is_on_good_path = true;
        }
    }
}

/** Follows moves that are proved to keep the root's value. Of rounds of deepening, the last counts.
 */
static void find_best_line(bonsai_figure *figure)
{
    bonsai_mark *marks = figure->marks;
    double value = marks[0].bounds.low;
    int index = value == marks[0].bounds.high ? 0 : BONSAI_NONE;
    while (index != BONSAI_NONE) {
        marks[index].is_on_good_path = true;
        int child =
            marks[index].turn == BONSAI_TURN_CHANCE ? BONSAI_NONE : marks[index].first_child;
        while (child != BONSAI_NONE &&
               (marks[child].kind != BONSAI_MARK_NODE || marks[child].is_superseded ||
                marks[child].bounds.low != value || marks[child].bounds.high != value)) {
            child = marks[child].next_sibling;
        }
        index = child;
    }
}

/** The game's range is left out of the proof where it is not needed, as textbooks do. */
static bool prove_values(folder *work, bonsai_error *error)
{
    bonsai_proof_terms terms = {0};
    for (int i = 0; i < work->tree->stored_count; i++) {
        terms.pools_visits |= work->tree->stored[i].is_recalled;
    }
    work->bounds = bonsai_prove(work->tree, terms, error);
    if (work->bounds != NULL && work->bounds[0].low < work->bounds[0].high) {
        free(work->bounds);
        work->trusts_range = terms.trusts_range = true;
        work->bounds = bonsai_prove(work->tree, terms, error);
    }
    return work->bounds != NULL;
}

bool bonsai_figure_fold(bonsai_figure *figure, const bonsai_tree *tree, bonsai_folding folding,
                        bonsai_error *error)
{
    *figure = (bonsai_figure){.height = tree->height,
                              .has_values = tree->rules.value != NULL,
                              .is_game = bonsai_is_game(&tree->rules)};
    folder work = {figure, tree, folding, bonsai_tree_walk(tree, error), NULL, false};
    bool is_whole = folding.wedge_depth >= tree->height;
    bool is_folded = work.walk != NULL &&
                     (!figure->is_game || !is_whole || prove_values(&work, error)) &&
                     (add_node(&work, 0, BONSAI_NONE) || bonsai_out_of_memory(error)) &&
                     bonsai_went_well(work.walk, error);
    bonsai_walk_free(work.walk);
    free(work.bounds);
    if (is_folded && is_whole) {
        (figure->is_game ? find_best_line : find_good_paths)(figure);
    }
    return is_folded;
}

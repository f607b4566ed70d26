#include "core/tree.h"

#include "support/array.h"
#include "support/error.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

/** More nodes than a slide can show as lines. */
enum { PICTURE_CAPACITY = 20000 };

static int larger(int first, int second)
{
    return first > second ? first : second;
}

static void adopt(bonsai_tree *tree, int parent_index, int child_index)
{
    bonsai_tree_node *parent = &tree->stored[parent_index];
    if (parent->first_child == BONSAI_NONE) {
        parent->first_child = child_index;
    } else {
        tree->stored[parent->last_child].next_sibling = child_index;
    }
    parent->last_child = child_index;
}

/** Stores the node where the walk stands, and bookmarks it with its index. */
static bool store(bonsai_tree *tree, const bonsai_walk *walk, bool is_solution)
{
    bonsai_tree_node *stored = bonsai_array_reserve(
        tree->stored, &tree->stored_room, (size_t)tree->stored_count + 1, sizeof *tree->stored);
    if (stored == NULL) {
        return false;
    }
    tree->stored = stored;

    bonsai_node *node = walk->node;
    int depth = node->depth - tree->root_depth;
    int index = tree->stored_count++;
    stored[index] = (bonsai_tree_node){
        .parent = depth == 0 ? BONSAI_NONE : node->bookmark,
        .first_child = BONSAI_NONE,
        .last_child = BONSAI_NONE,
        .next_sibling = BONSAI_NONE,
        .depth = depth,
        .move = node->move,
        .is_solution = is_solution,
        .entered_at = tree->clock,
        .backed_up = BONSAI_ANYTHING,
    };
    if (depth > 0) {
        adopt(tree, node->bookmark, index);
    }
    node->bookmark = index;
    return true;
}

/** Gives up the deepest levels until the rest fits. What they hold stays stored, because walks may
 *  have bookmarks there, but they grow no more. */
static void keep_within_capacity(bonsai_tree *tree)
{
    while (tree->detail_count > tree->capacity && tree->detail_depth > 0) {
        tree->detail_count -= (int)tree->nodes_at_depth[tree->detail_depth];
        tree->detail_depth--;
    }
}

static bool add_node(bonsai_tree *tree, const bonsai_walk *walk)
{
    const bonsai_node *node = walk->node;
    int depth = node->depth - tree->root_depth;
    bool is_solution = bonsai_is_solution(walk);
    tree->nodes++;
    tree->leaves = bonsai_leaves(walk) - tree->leaves_before;
    tree->solutions += is_solution ? 1 : 0;
    tree->nodes_at_depth[depth]++;
    tree->height = larger(tree->height, depth);

    if (depth > tree->detail_depth) {
        bonsai_tree_node *keeper = &tree->stored[node->bookmark];
        keeper->hidden_nodes++;
        keeper->hidden_solutions += is_solution ? 1 : 0;
        keeper->hidden_depth = larger(keeper->hidden_depth, depth);
    } else if (store(tree, walk, is_solution)) {
        tree->detail_count++;
        keep_within_capacity(tree);
    } else {
        return false;
    }
    tree->newest = node->bookmark;
    return true;
}

void bonsai_tree_back_up(bonsai_tree *tree, const bonsai_walk *walk, bonsai_event event)
{
    if (bonsai_is_game(&tree->rules)) {
        bonsai_backup_hear(&tree->backup, walk, event);
    }
}

/** Notes what an event does to a stored node that the walk stands on. */
static void note_event(bonsai_tree *tree, const bonsai_walk *walk, bonsai_event event)
{
    bonsai_tree_node *node = &tree->stored[walk->node->bookmark];
    node->is_read |= event == BONSAI_EVENT_READ;
    node->is_estimated |= event == BONSAI_EVENT_ESTIMATE;
    if (node->read_at == 0 && (node->is_read || node->is_estimated)) {
        node->read_at = tree->clock;
    }
    node->is_recalled |= event == BONSAI_EVENT_RECALL;
    node->reports += event == BONSAI_EVENT_REPORT ? 1 : 0;
    if (bonsai_is_game(&tree->rules) && walk->number == 0) {
        node->backed_up = bonsai_backup_bounds(&tree->backup, walk->node->depth);
    }
}

void bonsai_tree_hear(void *context, const bonsai_walk *walk, bonsai_event event)
{
    bonsai_tree *tree = context;
    tree->clock++;
    bonsai_tree_back_up(tree, walk, event);
    if (event == BONSAI_EVENT_PLAY && !add_node(tree, walk)) {
        bonsai_halt_out_of_memory(walk);
    } else if (tree->stored[walk->node->bookmark].depth + tree->root_depth == walk->node->depth) {
        note_event(tree, walk, event);
    }
}

bool bonsai_tree_start_at(bonsai_tree *tree, const bonsai_walk *walk)
{
    int horizon = walk->shared->horizon;
    memcpy(tree->start, bonsai_state_of(walk), tree->rules.state_size);
    tree->horizon = horizon == INT_MAX ? horizon : horizon - walk->node->decisions;
    tree->root_depth = walk->node->depth;
    tree->window = bonsai_backup_window(&tree->backup, tree->root_depth);
    tree->leaves_before = bonsai_leaves(walk) - 1;

    memset(tree->nodes_at_depth, 0, sizeof tree->nodes_at_depth);
    tree->stored_count = tree->detail_count = tree->height = 0;
    tree->nodes = tree->solutions = 0;
    tree->detail_depth = BONSAI_MAX_DEPTH;
    return add_node(tree, walk);
}

bonsai_tree *bonsai_tree_record_up_to(bonsai_walk *walk, int capacity, bonsai_error *error)
{
    if (bonsai_nodes(walk) != 1) {
        bonsai_refuse(error, "the walk has already moved; start recording before the search");
        return NULL;
    }
    bonsai_tree *tree = calloc(1, sizeof *tree);
    if (tree != NULL) {
        tree->rules = *bonsai_rules_of(walk);
        tree->start = malloc(tree->rules.state_size);
        tree->capacity = capacity;
    }
    if (tree == NULL || tree->start == NULL || !bonsai_tree_start_at(tree, walk)) {
        bonsai_tree_free(tree);
        bonsai_out_of_memory(error);
        return NULL;
    }
    bonsai_tree_back_up(tree, walk, BONSAI_EVENT_PLAY);
    walk->shared->watcher = bonsai_tree_hear;
    walk->shared->watcher_context = tree;
    return tree;
}

bonsai_tree *bonsai_tree_record(bonsai_walk *walk, bonsai_error *error)
{
    return bonsai_tree_record_up_to(walk, PICTURE_CAPACITY, error);
}

void bonsai_tree_free(bonsai_tree *tree)
{
    if (tree != NULL) {
        free(tree->start);
        free(tree->stored);
        free(tree);
    }
}

bonsai_walk *bonsai_tree_walk(const bonsai_tree *tree, bonsai_error *error)
{
    bonsai_walk *walk = bonsai_walk_from(&tree->rules, tree->start, error);
    if (walk != NULL) {
        bonsai_set_horizon(walk, tree->horizon);
    }
    return walk;
}

bonsai_subtree bonsai_tree_measure(const bonsai_tree *tree, int index)
{
    const bonsai_tree_node *node = &tree->stored[index];
    bonsai_subtree whole = {.nodes = 1 + node->hidden_nodes,
                            .solutions = node->is_solution + node->hidden_solutions,
                            .depth = larger(node->depth, node->hidden_depth)};
    for (int child = node->first_child; child != BONSAI_NONE;
         child = tree->stored[child].next_sibling) {
        bonsai_subtree part = bonsai_tree_measure(tree, child);
        whole.nodes += part.nodes;
        whole.solutions += part.solutions;
        whole.depth = larger(whole.depth, part.depth);
    }
    return whole;
}

int bonsai_tree_last_visit(const bonsai_tree *tree, int parent, bonsai_move move)
{
    int last = BONSAI_NONE;
    for (int i = tree->stored[parent].first_child; i != BONSAI_NONE;
         i = tree->stored[i].next_sibling) {
        last = tree->stored[i].move == move ? i : last;
    }
    return last;
}

bool bonsai_tree_was_played(const bonsai_tree *tree, const bonsai_tree_node *node, bonsai_move move)
{
    int child = node->first_child;
    while (child != BONSAI_NONE && tree->stored[child].move != move) {
        child = tree->stored[child].next_sibling;
    }
    return child != BONSAI_NONE;
}

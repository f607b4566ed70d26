#include "core/tree.h"

#include "support/array.h"
#include "support/error.h"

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
    int index = tree->stored_count++;
    stored[index] = (bonsai_tree_node){
        .parent = node->depth == 0 ? BONSAI_NONE : node->bookmark,
        .first_child = BONSAI_NONE,
        .last_child = BONSAI_NONE,
        .next_sibling = BONSAI_NONE,
        .depth = node->depth,
        .move = node->move,
        .is_solution = is_solution,
        .entered_at = tree->clock,
    };
    if (node->depth > 0) {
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
    bool is_solution = bonsai_is_solution(walk);
    tree->nodes = bonsai_nodes(walk);
    tree->leaves = bonsai_leaves(walk);
    tree->solutions += is_solution ? 1 : 0;
    tree->nodes_at_depth[node->depth]++;
    tree->height = larger(tree->height, node->depth);

    if (node->depth > tree->detail_depth) {
        bonsai_tree_node *keeper = &tree->stored[node->bookmark];
        keeper->hidden_nodes++;
        keeper->hidden_depth = larger(keeper->hidden_depth, node->depth);
    } else if (store(tree, walk, is_solution)) {
        tree->detail_count++;
        keep_within_capacity(tree);
    } else {
        return false;
    }
    tree->newest = node->bookmark;
    return true;
}

static void watch(void *context, const bonsai_walk *walk, bonsai_event event)
{
    bonsai_tree *tree = context;
    tree->clock++;
    if (event == BONSAI_EVENT_PLAY) {
        if (!add_node(tree, walk)) {
            bonsai_halt_out_of_memory(walk);
        }
        return;
    }
    bonsai_tree_node *bookmarked = &tree->stored[walk->node->bookmark];
    if (bookmarked->depth == walk->node->depth) {
        bookmarked->is_read |= event == BONSAI_EVENT_READ;
        bookmarked->is_estimated |= event == BONSAI_EVENT_ESTIMATE;
        if (bookmarked->read_at == 0 && (bookmarked->is_read || bookmarked->is_estimated)) {
            bookmarked->read_at = tree->clock;
        }
        bookmarked->is_recalled |= event == BONSAI_EVENT_RECALL;
        bookmarked->reports += event == BONSAI_EVENT_REPORT ? 1 : 0;
    }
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
        tree->horizon = walk->shared->horizon;
        tree->capacity = capacity;
        tree->detail_depth = BONSAI_MAX_DEPTH;
    }
    if (tree == NULL || tree->start == NULL || !add_node(tree, walk)) {
        bonsai_tree_free(tree);
        bonsai_out_of_memory(error);
        return NULL;
    }
    memcpy(tree->start, bonsai_state_of(walk), tree->rules.state_size);
    walk->shared->watcher = watch;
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
    bonsai_subtree whole = {1 + node->hidden_nodes, larger(node->depth, node->hidden_depth)};
    for (int child = node->first_child; child != BONSAI_NONE;
         child = tree->stored[child].next_sibling) {
        bonsai_subtree part = bonsai_tree_measure(tree, child);
        whole.nodes += part.nodes;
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

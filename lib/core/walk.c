/* Making, moving and copying walks. The questions that a walk answers are in position.c. */
#include "core/walk.h"

#include "support/error.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { NODES_PER_PULSE = 4096 };

static size_t state_bytes_in_node(const bonsai_rules *rules)
{
    return rules->undo != NULL ? 0 : rules->state_size;
}

static size_t state_bytes_in_walk(const bonsai_rules *rules)
{
    return rules->undo != NULL ? rules->state_size : 0;
}

/** A search makes and drops millions of nodes but holds few at once, so they are reused. */
static bonsai_node *new_node(bonsai_shared *shared)
{
    bonsai_node *node = shared->spare_nodes;
    if (node == NULL) {
        return malloc(sizeof *node + state_bytes_in_node(&shared->rules));
    }
    shared->spare_nodes = node->parent;
    return node;
}

static inline void let_go(bonsai_shared *shared, bonsai_node *node)
{
    while (node != NULL && --node->holders == 0) {
        bonsai_node *parent = node->parent;
        if (shared->discard != NULL && parent != NULL) {
            shared->discard(node->state);
        }
        node->parent = shared->spare_nodes;
        shared->spare_nodes = node;
        node = parent;
    }
}

static bool has_required_rules(const bonsai_rules *rules, bonsai_error *error)
{
    if (rules->state_size == 0 || !rules->start || !rules->moves || !rules->play ||
        !rules->is_over || !rules->describe) {
        return bonsai_refuse(error, "the rules need all of state_size, start, moves, play, "
                                    "is_over and describe");
    }
    if (bonsai_is_game(rules) && rules->value == NULL) {
        return bonsai_refuse(error, "rules with `whose_turn` are a game, and need `value` too");
    }
    return true;
}

static void set_up_root(bonsai_walk *walk, const void *state)
{
    const bonsai_rules *rules = bonsai_rules_of(walk);
    bonsai_node *root = walk->node;
    memset(root, 0, sizeof *root);
    root->holders = 1;
    root->is_over = rules->is_over(state);
    memcpy(rules->undo != NULL ? walk->state : root->state, state, rules->state_size);
    walk->shared->nodes = walk->shared->leaves = 1;
}

bonsai_walk *bonsai_walk_from(const bonsai_rules *rules, const void *state, bonsai_error *error)
{
    bonsai_shared *shared = malloc(sizeof *shared);
    bonsai_kept_offer *offers = malloc(BONSAI_KEPT_OFFERS * sizeof *offers);
    bonsai_walk *walk = calloc(1, sizeof *walk + state_bytes_in_walk(rules));
    bonsai_node *root = malloc(sizeof *root + state_bytes_in_node(rules));
    if (shared == NULL || offers == NULL || walk == NULL || root == NULL) {
        free(shared);
        free(offers);
        free(walk);
        free(root);
        bonsai_out_of_memory(error);
        return NULL;
    }
    *shared = (bonsai_shared){.rules = *rules,
                              .first_walk = walk,
                              .offers = offers,
                              .horizon = INT_MAX,
                              .node_limit = LLONG_MAX};
    walk->shared = shared;
    walk->node = root;
    set_up_root(walk, state);
    return walk;
}

bonsai_walk *bonsai_walk_new(const bonsai_rules *rules, const char *spec, bonsai_error *error)
{
    if (!has_required_rules(rules, error)) {
        return NULL;
    }
    void *state = calloc(1, rules->state_size);
    if (state == NULL) {
        bonsai_out_of_memory(error);
        return NULL;
    }
    bonsai_refuse(error, "the start rule refused \"%s\" and gave no reason", spec);
    bool has_started = rules->start(state, spec, error);
    bonsai_walk *walk = has_started ? bonsai_walk_from(rules, state, error) : NULL;
    free(state);
    return walk;
}

/** Frees every copy, and leaves the original on no node. */
static void let_all_go(bonsai_walk *original)
{
    while (original->next != NULL) {
        bonsai_walk *doomed = original->next;
        original->next = doomed->next;
        let_go(original->shared, doomed->node);
        free(doomed);
    }
    let_go(original->shared, original->node);
}

void bonsai_walk_restart(bonsai_walk *walk, const void *state)
{
    bonsai_shared *shared = walk->shared;
    let_all_go(walk);
    walk->node = new_node(shared); /* The old root is spare now, so this cannot fail. */
    bonsai_table_free(&shared->table);
    shared->is_halted = shared->is_stopped = shared->is_full = false;
    set_up_root(walk, state);
}

void bonsai_walk_free(bonsai_walk *walk)
{
    if (walk == NULL) {
        return;
    }
    bonsai_shared *shared = walk->shared;
    let_all_go(shared->first_walk);
    while (shared->spare_nodes != NULL) {
        free(new_node(shared));
    }
    bonsai_table_free(&shared->table);
    free(shared->first_walk);
    free(shared->offers);
    free(shared);
}

static inline bool is_roll(const bonsai_walk *walk)
{
    return bonsai_rules_of(walk)->probability != NULL &&
           bonsai_whose_turn(walk) == BONSAI_TURN_CHANCE;
}

static inline void look_for_horizon(bonsai_walk *walk)
{
    bonsai_node *node = walk->node;
    node->is_at_horizon = !node->is_over && node->decisions >= walk->shared->horizon &&
                          (bonsai_rules_of(walk)->estimates_are_means || !is_roll(walk));
    node->is_over |= node->is_at_horizon && bonsai_is_game(bonsai_rules_of(walk));
}

void bonsai_set_horizon(bonsai_walk *walk, int decisions)
{
    walk->shared->horizon = decisions;
    look_for_horizon(walk);
}

static bool must_stop(const bonsai_shared *shared)
{
    return shared->nodes >= shared->node_limit ||
           (shared->pulse != NULL && shared->nodes % NODES_PER_PULSE == 0 &&
            !shared->pulse(shared->pulse_context, shared->nodes));
}

static bool may_play(const bonsai_walk *walk, bonsai_move move)
{
    bonsai_shared *shared = walk->shared;
    if (!bonsai_require_on_offer(walk, move, "bonsai_play")) {
        return false;
    }
    if (walk->node->depth == BONSAI_MAX_DEPTH) {
        bonsai_halt(walk, "the search went deeper than %d moves; does the problem ever end?",
                    BONSAI_MAX_DEPTH);
    } else if (must_stop(shared)) {
        shared->is_stopped = true;
        bonsai_halt(walk, "the search was stopped");
    }
    return !shared->is_halted;
}

/** The walk lets go of the parent as the child takes hold, so the parent's holders stay the same.
 */
static void step_down(bonsai_walk *walk, bonsai_node *child, bonsai_move move)
{
    const bonsai_rules *rules = bonsai_rules_of(walk);
    bonsai_node *parent = walk->node;
    void *state =
        rules->undo != NULL ? walk->state : memcpy(child->state, parent->state, rules->state_size);
    rules->play(state, move);

    child->parent = parent;
    child->move = move;
    child->depth = parent->depth + 1;
    child->decisions = parent->decisions;
    child->holders = 1;
    child->bookmark = parent->bookmark;
    child->is_over = rules->is_over(state);
    child->is_at_horizon = false;
    child->has_child = false;
    child->knows_offer = false;
    walk->node = child;
}

void bonsai_play(bonsai_walk *walk, bonsai_move move)
{
    if (!may_play(walk, move)) {
        return;
    }
    bonsai_shared *shared = walk->shared;
    bonsai_node *child = new_node(shared);
    if (child == NULL) {
        bonsai_halt_out_of_memory(walk);
        return;
    }
    /* A first child only takes its parent's place as a leaf. */
    shared->nodes++;
    shared->leaves += walk->node->has_child ? 1 : 0;
    walk->node->has_child = true;

    bool nears_horizon = shared->horizon != INT_MAX && !is_roll(walk);
    step_down(walk, child, move);
    if (shared->horizon != INT_MAX) {
        child->decisions += nears_horizon ? 1 : 0;
        look_for_horizon(walk);
    }
    bonsai_announce(walk, BONSAI_EVENT_PLAY);
}

void bonsai_undo(bonsai_walk *walk)
{
    bonsai_node *child = walk->node;
    if (child->parent == NULL) {
        bonsai_halt(walk, "bonsai_undo was called at the root, where there is no move to undo");
        return;
    }
    if (walk->shared->is_halted) {
        return;
    }
    if (walk->shared->rules.undo != NULL) {
        walk->shared->rules.undo(walk->state, child->move);
    }
    walk->node = child->parent;
    walk->node->holders++;
    let_go(walk->shared, child);
    bonsai_announce(walk, BONSAI_EVENT_UNDO);
}

bonsai_walk *bonsai_copy(const bonsai_walk *walk)
{
    bonsai_shared *shared = walk->shared;
    bonsai_walk *first = shared->first_walk;
    size_t size = sizeof *walk + state_bytes_in_walk(&shared->rules);
    bonsai_walk *copy = shared->is_halted ? NULL : malloc(size);
    if (copy == NULL) {
        /* Halted walks all behave alike, so the original can stand in for the copy. */
        bonsai_halt_out_of_memory(walk);
        return first;
    }
    memcpy(copy, walk, size);
    copy->node->holders++;
    shared->copies_made = shared->copies_made % INT_MAX + 1;
    copy->number = shared->copies_made;

    copy->previous = first;
    copy->next = first->next;
    first->next = copy;
    if (copy->next != NULL) {
        copy->next->previous = copy;
    }
    bonsai_announce(walk, BONSAI_EVENT_COPY);
    return copy;
}

void bonsai_release(bonsai_walk *copy)
{
    if (copy->previous == NULL) {
        bonsai_halt(copy, "bonsai_release was given the original walk; release only copies");
        return;
    }
    if (copy->shared->is_halted) {
        return;
    }
    bonsai_announce(copy, BONSAI_EVENT_RELEASE);
    copy->previous->next = copy->next;
    if (copy->next != NULL) {
        copy->next->previous = copy->previous;
    }
    let_go(copy->shared, copy->node);
    free(copy);
}

long long bonsai_nodes(const bonsai_walk *walk)
{
    return walk->shared->nodes;
}

long long bonsai_leaves(const bonsai_walk *walk)
{
    return walk->shared->leaves;
}

/* The best case of alpha-beta: the smallest tree that any order of the moves gives. No real search
 * knows that order beforehand, so this is a yardstick. On a uniform tree it has
 * b^ceil(d/2) + b^floor(d/2) - 1 leaves (Knuth and Moore, 1975).
 *
 * That tree is a proof of the value. To prove "at least" takes one move at each turn of MAX, and
 * every move at each turn of MIN; "at most" is the other way round. To prove "exactly" takes one
 * move proved exactly, and all the others proved no better. */
#include "search/games/games.h"

typedef enum { AT_LEAST, AT_MOST, EXACTLY, CLAIM_COUNT } claim;

/** The nodes of the smallest proof of each claim; infinity for one that is false. */
typedef struct {
    double of[CLAIM_COUNT];
} costs;

typedef struct {
    bonsai_move moves[BONSAI_MAX_MOVES];
    costs below[BONSAI_MAX_MOVES];
    int count;
    claim no_better; /**< The claim that holds for the mover only if it does for every move. */
} options;

static costs cost_of_position(bonsai_walk *oracle, double value);

static void cost_moves(bonsai_walk *oracle, double value, options *all)
{
    all->count = bonsai_moves(oracle, all->moves);
    all->no_better = bonsai_is_max_to_move(oracle) ? AT_MOST : AT_LEAST;
    for (int i = 0; i < all->count; i++) {
        bonsai_play(oracle, all->moves[i]);
        all->below[i] = cost_of_position(oracle, value);
        bonsai_undo(oracle);
    }
}

/** Finds the move to try first, and returns the nodes below the position when it is. */
static double choose_first(const options *all, claim goal, int *first)
{
    double of_all = 0;
    for (int i = 0; i < all->count; i++) {
        of_all += all->below[i].of[all->no_better];
    }
    *first = 0;
    if (goal == all->no_better || (goal == EXACTLY && isinf(of_all))) {
        return of_all;
    }
    double least = INFINITY;
    for (int i = 0; i < all->count; i++) {
        const costs *move = &all->below[i];
        double cost = move->of[goal] + (goal == EXACTLY ? of_all - move->of[all->no_better] : 0);
        *first = cost < least ? i : *first;
        least = fmin(least, cost);
    }
    return least;
}

/** Where the game has keys, each cost is remembered, under the key with the claim in front. */
static costs cost_of_position(bonsai_walk *oracle, double value)
{
    if (bonsai_is_over(oracle)) {
        double leaf = bonsai_value(oracle);
        return (costs){{leaf >= value ? 1 : INFINITY, leaf <= value ? 1 : INFINITY,
                        leaf == value ? 1 : INFINITY}};
    }
    unsigned char key[1 + BONSAI_KEY_ROOM] = {0};
    size_t size = bonsai_rules_of(oracle)->key != NULL ? 1 + bonsai_key(oracle, key + 1) : 0;
    costs known = {{0}};
    int recalled = 0;
    for (long long nodes = 0; size > 0 && recalled < CLAIM_COUNT; recalled++) {
        key[0] = (unsigned char)recalled;
        if (!bonsai_recall(oracle, key, size, &nodes)) {
            break;
        }
        known.of[recalled] = nodes < 0 ? INFINITY : (double)nodes;
    }
    if (recalled == CLAIM_COUNT) {
        return known;
    }
    options all;
    cost_moves(oracle, value, &all);
    for (int goal = 0; goal < CLAIM_COUNT; goal++) {
        int first = 0;
        known.of[goal] = 1 + choose_first(&all, (claim)goal, &first);
        key[0] = (unsigned char)goal;
        if (size > 0) {
            bonsai_remember(oracle, key, size,
                            isinf(known.of[goal]) ? -1 : (long long)fmin(known.of[goal], 1e18));
        }
    }
    return known;
}

static void walk_proof(bonsai_walk *walk, bonsai_walk *oracle, double value, claim goal)
{
    if (bonsai_is_over(walk)) {
        bonsai_value(walk);
        return;
    }
    options all;
    int first = 0;
    cost_moves(oracle, value, &all);
    choose_first(&all, goal, &first);

    int needed = goal == EXACTLY || goal == all.no_better ? all.count : 1;
    for (int i = 0; i < needed && bonsai_walk_error(oracle) == NULL; i++) {
        bonsai_move move = all.moves[(first + i) % all.count];
        bonsai_play(walk, move);
        bonsai_play(oracle, move);
        walk_proof(walk, oracle, value, i == 0 ? goal : all.no_better);
        bonsai_undo(oracle);
        bonsai_undo(walk);
    }
}

void bonsai_walk_best_case(bonsai_walk *walk, bonsai_walk *oracle)
{
    double value = bonsai_solve_game(oracle);
    bonsai_table_free(&oracle->shared->table); /* It held bounds, and will now hold costs. */
    walk_proof(walk, oracle, value, EXACTLY);
}

/** One of Knuth's probes into a proof, in which the move of most merit stands in for the best. */
static bonsai_estimate probe_proof(bonsai_walk *walk, bonsai_turn prover, bonsai_random *random)
{
    bonsai_move moves[BONSAI_MAX_MOVES];
    int move_count = bonsai_moves_by_merit(walk, moves);
    if (move_count == 0) {
        return (bonsai_estimate){.nodes = 1, .leaves = 1};
    }
    int branches = bonsai_whose_turn(walk) == prover ? 1 : move_count;
    bonsai_play(walk, moves[bonsai_random_below(random, branches)]);
    bonsai_estimate branch = probe_proof(walk, prover, random);
    bonsai_undo(walk);
    return (bonsai_estimate){1 + branches * branch.nodes, branches * branch.leaves};
}

/** The tree is a proof for MAX and a proof for MIN, which share only the line of best play. */
bonsai_estimate bonsai_estimate_best_case(bonsai_walk *walk, bonsai_random *random)
{
    enum { PROBES = 20000 };
    bonsai_estimate size = {0};
    for (int i = 0; i < 2 * PROBES; i++) {
        bonsai_estimate proof =
            probe_proof(walk, i < PROBES ? BONSAI_TURN_MAX : BONSAI_TURN_MIN, random);
        size.nodes += proof.nodes / PROBES;
        size.leaves += proof.leaves / PROBES;
    }
    return size;
}

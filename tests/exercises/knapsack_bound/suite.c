#include "exercises/knapsack_suite.h"

static void add_instances(bonsai_instances *instances, bonsai_random *random)
{
    bonsai_add_instance(instances, "knapsack:4,4/50");
    bonsai_add_instance(instances, "knapsack:3,4/50");
    /* In these two, to grab whatever fits is not the best plan. */
    bonsai_add_instance(instances, "knapsack:5,2/30,4/50");
    bonsai_add_instance(instances, "knapsack:10,6/66,5/50,5/45");
    /* In this one, all that follows the first packing is hopeless. */
    bonsai_add_instance(instances, "knapsack:9,3/90,2/10,2/5");
    for (int item_count = 3; item_count <= 12; item_count++) {
        bonsai_add_knapsack(instances, "", item_count, random);
        bonsai_add_knapsack(instances, "", item_count, random);
    }
}

static bool finds_the_best(const bonsai_run *run, bonsai_error *finding)
{
    bonsai_tally truth;
    return bonsai_true_tally(run, &truth, finding) &&
           bonsai_answer_is(run, truth.best_value, "the best packing that fits", finding);
}

/** A knapsack, and the highest value that an inspection has met in it so far. */
typedef struct {
    bonsai_knapsack knapsack;
    int best;
} record;

typedef struct {
    int room;
    int value;
    int undecided_value;
} packing;

static packing packing_at(const bonsai_knapsack *knapsack, const bonsai_walk *walk)
{
    bonsai_route path = bonsai_moves_so_far(walk);
    packing bag = {.room = knapsack->capacity};
    for (int item = 0; item < knapsack->item_count; item++) {
        if (item >= path.length) {
            bag.undecided_value += knapsack->values[item];
        } else if (path.moves[item] == BONSAI_TAKE) {
            bag.room -= knapsack->weights[item];
            bag.value += knapsack->values[item];
        }
    }
    return bag;
}

/** A search may know the greedy way to finish a packing without playing it out. */
static bool note_greedy_finish(const bonsai_tree_node *node, bonsai_walk *walk, void *context,
                               bonsai_error *finding)
{
    (void)finding;
    record *known = context;
    packing bag = packing_at(&known->knapsack, walk);
    for (int item = node->depth; item < known->knapsack.item_count; item++) {
        if (known->knapsack.weights[item] <= bag.room) {
            bag.room -= known->knapsack.weights[item];
            bag.value += known->knapsack.values[item];
        }
    }
    if (bag.room >= 0 && bag.value > known->best) {
        known->best = bag.value;
    }
    return true;
}

static bool reaches_the_best(const bonsai_run *run, bonsai_error *finding)
{
    record known = {0};
    bonsai_tally truth;
    return bonsai_knapsack_read(run->instance.spec, &known.knapsack, finding) &&
           bonsai_true_tally(run, &truth, finding) &&
           bonsai_inspect(run, note_greedy_finish, &known, finding) &&
           (known.best >= truth.best_value ||
            bonsai_refuse(finding, "no packing worth %.0f was reached", truth.best_value));
}

/** A tie is let through, so that a search may cut on < or on <=. */
static bool had_hope(const bonsai_tree_node *node, bonsai_walk *walk, void *context,
                     bonsai_error *finding)
{
    record *known = context;
    packing bag = packing_at(&known->knapsack, walk);
    if (node->is_solution && bag.value > known->best) {
        known->best = bag.value;
    }
    int bound = bag.value + bag.undecided_value;
    return node->first_child == BONSAI_NONE || bound >= known->best ||
           bonsai_refuse(finding,
                         "it searched below %s, which is worth %d at most, after finding a packing "
                         "worth %d",
                         bonsai_position_words(walk).text, bound, known->best);
}

static bool cuts_the_hopeless(const bonsai_run *run, bonsai_error *finding)
{
    record known = {0};
    return bonsai_prunes(run, "the packing is too heavy", finding) &&
           bonsai_knapsack_read(run->instance.spec, &known.knapsack, finding) &&
           bonsai_inspect(run, had_hope, &known, finding);
}

const bonsai_suite bonsai_exercise_suite = {
    .rules = &bonsai_knapsack_rules,
    .add_instances = add_instances,
    .right = finds_the_best,
    .sound = reaches_the_best,
    .thrifty = cuts_the_hopeless,
    .picture = "knapsack:9,3/45,5/60,4/44,2/20",
    .showcase = "knapsack:16",
    .previous_rung = "pruned",
};

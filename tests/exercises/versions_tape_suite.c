/* Playing the tape back, and finding its first fault. Nothing on it is trusted. */
#include "exercises/versions_suite.h"

#include <string.h>

typedef struct {
    const bonsai_tree *tree;
    int next; /**< The stored node that holds the next digit. */
    bool has_ended;

    int first_new_node;
    int overwritten; /**< The first old node that has changed, or BONSAI_NONE. */
} tape_head;

/** Takes a number below a limit. If there is none, the tape ends, and it is 0. */
static int take(tape_head *head, int limit)
{
    const bonsai_tree_node *digits = &head->tree->stored[head->next];
    head->has_ended |= head->next + 2 > head->tree->stored_count ||
                       digits[0].move * BONSAI_TAPE_BASE + digits[1].move >= limit;
    if (head->has_ended) {
        return 0;
    }
    head->next += 2;
    return digits[0].move * BONSAI_TAPE_BASE + digits[1].move;
}

static char take_letter(tape_head *head)
{
    return (char)take(head, 256);
}

static bonsai_taped_node take_node(tape_head *head)
{
    bonsai_taped_node node = {.side = take(head, BONSAI_TAPE_BASE)};
    node.link_count = take(head, BONSAI_MAX_FIELDS + 1);
    for (int i = 0; i < node.link_count; i++) {
        node.links[i] = take(head, BONSAI_END_OF_NODES);
    }
    node.letter_count = take(head, BONSAI_MAX_FIELDS + 1);
    for (int i = 0; i < node.letter_count; i++) {
        node.letters[i] = take_letter(head);
    }
    return node;
}

static bool take_version(tape_head *head, bonsai_playback *state)
{
    int root = take(head, BONSAI_MAX_GRID_NODES);
    head->first_new_node = state->node_count;
    head->overwritten = BONSAI_NONE;
    int number = 0;
    while ((number = take(head, BONSAI_END_OF_NODES + 1)) != BONSAI_END_OF_NODES) {
        bonsai_taped_node node = take_node(head);
        if (head->has_ended || number > state->node_count || number >= BONSAI_MAX_GRID_NODES) {
            return false;
        }
        state->nodes[number] = node;
        state->node_count += number == state->node_count;
        if (number < head->first_new_node && head->overwritten == BONSAI_NONE) {
            head->overwritten = number;
        }
    }
    if (root < state->node_count) {
        state->roots[++state->version] = root;
    }
    return root < state->node_count;
}

bonsai_grid_square bonsai_square_of_link(const bonsai_playback *state, bonsai_grid_square whole,
                                         int link)
{
    int side = whole.side / state->fan;
    return (bonsai_grid_square){whole.row + link / state->fan * side,
                                whole.column + link % state->fan * side, side};
}

int bonsai_node_toward(const bonsai_playback *state, int version, bonsai_grid_square target)
{
    int number = state->roots[version];
    for (int side = state->history->side; side > target.side && side > state->leaf_side;
         side /= state->fan) {
        int inner = side / state->fan;
        int link = target.row % side / inner * state->fan + target.column % side / inner;
        const bonsai_taped_node *node = &state->nodes[number];
        if (link >= node->link_count || node->links[link] >= state->node_count) {
            break;
        }
        number = node->links[link];
    }
    return number;
}

char bonsai_letter_held(const bonsai_playback *state, int version, int row, int column)
{
    int number = bonsai_node_toward(state, version, (bonsai_grid_square){row, column, 1});
    int side = state->leaf_side;
    return state->nodes[number].letters[row % side * side + column % side];
}

/** Finds where a version has a node. A square of side 0 means nowhere. */
static bonsai_grid_square square_of(const bonsai_playback *state, int version, int number)
{
    int whole = state->history->side;
    for (int side = whole; side >= state->leaf_side; side /= state->fan) {
        for (int cell = 0; cell < whole * whole; cell++) {
            bonsai_grid_square square = {cell / whole, cell % whole, side};
            if (bonsai_node_toward(state, version, square) == number) {
                return square;
            }
        }
    }
    return (bonsai_grid_square){0};
}

static bool is_above(const bonsai_playback *state, int number, bonsai_grid_square square)
{
    bool is_found = false;
    while (!is_found && square.side < state->history->side) {
        square.side *= state->fan;
        is_found = bonsai_node_toward(state, state->version, square) == number;
    }
    return is_found;
}

static bonsai_fault find_flaw(const bonsai_playback *state, int number, bonsai_grid_square square)
{
    const bonsai_taped_node *node = &state->nodes[number];
    int link_count = square.side > state->leaf_side ? state->fan * state->fan : 0;
    if (node->side != square.side || node->link_count != link_count) {
        return (bonsai_fault){BONSAI_WRONG_SIDE, number, square, node->side};
    }
    bonsai_fault fault = {0};
    for (int i = 0; i < link_count && fault.kind == BONSAI_NO_FAULT; i++) {
        bonsai_grid_square inner = bonsai_square_of_link(state, square, i);
        if (node->links[i] >= state->node_count) {
            fault = (bonsai_fault){BONSAI_BROKEN_LINK, number, inner, node->links[i]};
        } else if (is_above(state, node->links[i], inner)) {
            fault = (bonsai_fault){BONSAI_CYCLE, number, inner, 0};
        } else {
            fault = find_flaw(state, node->links[i], inner);
        }
    }
    return fault;
}

static bonsai_fault find_untruth(const bonsai_playback *state, const char letters[],
                                 bonsai_fault_kind kind)
{
    int side = state->history->side;
    for (int cell = 0; cell < side * side; cell++) {
        bonsai_grid_square square = {cell / side, cell % side, 1};
        if (letters[cell] != state->truths[state->version][cell]) {
            return (bonsai_fault){kind, bonsai_node_toward(state, state->version, square), square,
                                  letters[cell]};
        }
    }
    return (bonsai_fault){0};
}

static bonsai_fault find_unsoundness(const bonsai_playback *state, const tape_head *head,
                                     bonsai_fault flaw)
{
    if (head->overwritten != BONSAI_NONE) {
        int old = state->history->changes[state->version - 1].from;
        return (bonsai_fault){BONSAI_WRITTEN_IN_PLACE, head->overwritten,
                              square_of(state, old, head->overwritten), 0};
    }
    int side = state->history->side;
    char held[BONSAI_MAX_GRID_CELLS] = "";
    for (int cell = 0; cell < side * side; cell++) {
        held[cell] = bonsai_letter_held(state, state->version, cell / side, cell % side);
    }
    return flaw.kind != BONSAI_NO_FAULT ? flaw : find_untruth(state, held, BONSAI_WRONG_LETTER);
}

/** Nodes are numbered level by level, so the first that is off the path is the largest. */
static bonsai_fault find_needless_copy(const bonsai_playback *state, const tape_head *head)
{
    for (int number = head->first_new_node; number < state->node_count && state->version > 0;
         number++) {
        const bonsai_grid_edit *edit = &state->history->changes[state->version - 1];
        bonsai_grid_square on_path = {edit->row, edit->column, state->nodes[number].side};
        if (bonsai_node_toward(state, state->version, on_path) != number) {
            return (bonsai_fault){BONSAI_NEEDLESS_COPY, number,
                                  square_of(state, state->version, number),
                                  state->node_count - head->first_new_node};
        }
    }
    return (bonsai_fault){0};
}

static void work_out_truths(bonsai_playback *state)
{
    const bonsai_history *history = state->history;
    int side = history->side;
    for (int cell = 0; cell < side * side; cell++) {
        state->truths[0][cell] = bonsai_first_letter(side, cell / side, cell % side);
    }
    for (int i = 0; i < history->change_count; i++) {
        const bonsai_grid_edit *edit = &history->changes[i];
        memcpy(state->truths[i + 1], state->truths[edit->from], sizeof *state->truths);
        state->truths[i + 1][edit->row * side + edit->column] = edit->letter;
    }
}

/** Takes the next version. After one with a flaw, there are no more. */
static bool judge_version(tape_head *head, bonsai_playback *state, judge_aspect aspect)
{
    int side = state->history->side;
    if (!take_version(head, state)) {
        state->fault.kind = BONSAI_TAPE_ENDS;
        return false;
    }
    bonsai_fault flaw =
        find_flaw(state, state->roots[state->version], (bonsai_grid_square){0, 0, side});
    bool is_whole = flaw.kind == BONSAI_NO_FAULT;
    char reads[BONSAI_MAX_GRID_CELLS] = "";
    for (int cell = 0; cell < side * side && is_whole; cell++) {
        reads[cell] = take_letter(head);
    }
    bonsai_fault unsoundness = find_unsoundness(state, head, flaw);
    if (head->has_ended) {
        state->fault.kind = BONSAI_TAPE_ENDS;
    } else if (aspect == JUDGE_SOUND) {
        state->fault = unsoundness;
    } else if (aspect == JUDGE_RIGHT && is_whole) {
        state->fault = find_untruth(state, reads, BONSAI_MISREAD);
    } else if (aspect == JUDGE_THRIFTY && unsoundness.kind == BONSAI_NO_FAULT) {
        state->fault = find_needless_copy(state, head);
    }
    return is_whole && state->fault.kind == BONSAI_NO_FAULT;
}

const bonsai_playback *bonsai_play_back(const bonsai_run *run, judge_aspect aspect)
{
    static bonsai_playback state;
    state.history = run->tree->start;
    state.fan = state.history->is_blocks ? bonsai_block_side_of(state.history->side) : 2;
    state.leaf_side = state.history->is_blocks ? state.fan : 1;
    state.version = -1;
    state.node_count = 0;
    state.fault = (bonsai_fault){0};
    work_out_truths(&state);
    tape_head head = {.tree = run->tree, .next = 1};
    bool goes_on = true;
    while (goes_on && state.version < state.history->change_count) {
        goes_on = judge_version(&head, &state, aspect);
    }
    return &state;
}

/* Whole numbers, and a flat penalty for each enemy within three squares. */
#include <course/ur.h>

double ur_evaluation(const bonsai_ur_board *board)
{
    int score = (board->is_my_turn ? 10 : 0) + 10 * board->mine[8] + 10 * board->mine[15];
    for (int square = 0; square <= 15; square++) {
        score += 4 * square * (board->mine[square] - board->theirs[square]);
    }
    for (int square = 5; square <= 12 && !board->is_my_turn; square++) {
        int enemies =
            board->theirs[square - 1] + board->theirs[square - 2] + board->theirs[square - 3];
        score -= square != 8 ? square * board->mine[square] * enemies : 0;
    }
    return score;
}

/* Has a main() of its own, helpers named like the C library's, and prints raw bytes. */
#include <bonsai/bonsai.h>
#include <stdio.h>

int index(const bonsai_walk *walk, int column)
{
    return bonsai_move_at(walk, column);
}

bool open(const bonsai_walk *walk, int row)
{
    int depth = bonsai_depth(walk);
    for (int column = 0; column < depth; column++) {
        int rise = row - index(walk, column);
        if (rise == 0 || rise == depth - column || rise == column - depth) {
            return false;
        }
    }
    return true;
}

void write(int row)
{
    printf("\xFF%c", row);
    fprintf(stderr, "runtime error: %c\n", row);
}

long long run(bonsai_walk *walk)
{
    long long count = bonsai_is_over(walk);
    for (int row = bonsai_board_size(walk) - 1; row >= 0 && !bonsai_is_over(walk); row--) {
        if (open(walk, row)) {
            write(row);
            bonsai_play(walk, row);
            count += run(walk);
            bonsai_undo(walk);
        }
    }
    return count;
}

long long queens_pruned(bonsai_walk *walk)
{
    return run(walk);
}

int main()
{
    write(0);
}

// Counts N queens with Gecode, for `make bench PART=queens`: three constraints of distinctness, and
// the queen with the fewest rows left first.
#include <gecode/int.hh>
#include <gecode/search.hh>

#include <cstdio>
#include <cstdlib>

using namespace Gecode;

struct Board : Space {
    IntVarArray rows;

    explicit Board(int size) : rows(*this, size, 0, size - 1)
    {
        for (int slope = -1; slope <= 1; slope++) {
            distinct(*this, IntArgs::create(size, 0, slope), rows);
        }
        branch(*this, rows, INT_VAR_SIZE_MIN(), INT_VAL_MIN());
    }

    Board(Board &other) : Space(other) { rows.update(*this, other.rows); }

    Space *copy() override { return new Board(*this); }
};

int main(int argc, char *argv[])
{
    Board root(argc > 1 ? std::atoi(argv[1]) : 8);
    DFS<Board> search(&root);
    long long count = 0;
    for (; Board *solution = search.next(); count++) {
        delete solution;
    }
    std::printf("%lld\n", count);
}

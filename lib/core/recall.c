/* The table of positions already seen. It is reached through the walk so that a hit is an event,
 * which a picture can show. */
#include "core/walk.h"

/** A full table forgets new keys: the search stays right, and only slows down. */
enum { MAX_TABLE_BYTES = 1 << 30 };

void bonsai_remember(bonsai_walk *walk, const void *key, size_t key_size, long long count)
{
    bonsai_table *table = &walk->shared->table;
    if (walk->shared->is_halted || bonsai_table_bytes(table) > MAX_TABLE_BYTES) {
        return;
    }
    if (!bonsai_table_put(table, key, key_size, count)) {
        bonsai_halt_out_of_memory(walk);
    }
}

bool bonsai_recall(bonsai_walk *walk, const void *key, size_t key_size, long long *count)
{
    if (walk->shared->is_halted || !bonsai_table_get(&walk->shared->table, key, key_size, count)) {
        return false;
    }
    bonsai_announce(walk, BONSAI_EVENT_RECALL);
    return true;
}

/* Open addressing: a key lives in the first free slot at or after the one that its hash names.
 * The table is never more than half full, so a free slot is always near. */
#include "core/table.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

typedef struct bonsai_slot {
    uint32_t hash; /**< Zero in a free slot, and in no other. */
    uint32_t key_size;
    size_t key_offset;
    bonsai_entry entry;
} slot;

/** FNV-1a, by Fowler, Noll and Vo, with its well-mixed high half folded into the low one. */
static uint32_t hash_of(const unsigned char *key, size_t key_size)
{
    uint64_t hash = 0xCBF29CE484222325U;
    for (size_t i = 0; i < key_size; i++) {
        hash = (hash ^ key[i]) * 0x100000001B3U;
    }
    return (uint32_t)(hash ^ hash >> 32) | 0x80000000U;
}

/** Finds the slot that holds the key, or else the free one where it belongs. */
static slot *find(const bonsai_table *table, uint32_t hash, const void *key, size_t key_size)
{
    size_t last = table->slot_count - 1;
    for (size_t i = hash & last;; i = (i + 1) & last) {
        slot *here = &table->slots[i];
        if (here->hash == 0 || (here->hash == hash && here->key_size == key_size &&
                                memcmp(table->keys.bytes + here->key_offset, key, key_size) == 0)) {
            return here;
        }
    }
}

static bool grow(bonsai_table *table)
{
    bonsai_table larger = *table;
    larger.slot_count = table->slot_count == 0 ? 64 : 2 * table->slot_count;
    larger.slots = calloc(larger.slot_count, sizeof(slot));
    if (larger.slots == NULL) {
        return false;
    }
    for (size_t i = 0; i < table->slot_count; i++) {
        const slot *old = &table->slots[i];
        if (old->hash != 0) {
            *find(&larger, old->hash, table->keys.bytes + old->key_offset, old->key_size) = *old;
        }
    }
    free(table->slots);
    *table = larger;
    return true;
}

bool bonsai_table_put(bonsai_table *table, const void *key, size_t key_size, bonsai_entry entry)
{
    if (key_size > UINT32_MAX || (2 * table->key_count >= table->slot_count && !grow(table))) {
        return false;
    }
    uint32_t hash = hash_of(key, key_size);
    slot *home = find(table, hash, key, key_size);
    if (home->hash == 0) {
        size_t key_offset = table->keys.length;
        bonsai_text_add_bytes(&table->keys, key, key_size);
        if (table->keys.is_broken) {
            return false;
        }
        *home = (slot){.hash = hash, .key_size = (uint32_t)key_size, .key_offset = key_offset};
        table->key_count++;
    }
    home->entry = entry;
    return true;
}

const bonsai_entry *bonsai_table_get(const bonsai_table *table, const void *key, size_t key_size)
{
    if (table->key_count == 0) {
        return NULL;
    }
    const slot *home = find(table, hash_of(key, key_size), key, key_size);
    return home->hash != 0 ? &home->entry : NULL;
}

size_t bonsai_table_bytes(const bonsai_table *table)
{
    return table->slot_count * sizeof(slot) + table->keys.length;
}

void bonsai_table_free(bonsai_table *table)
{
    free(table->slots);
    bonsai_text_free(&table->keys);
    *table = (bonsai_table){0};
}

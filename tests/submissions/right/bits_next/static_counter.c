/* Keeps the string as a static number, prints it, and leaves rubbish after the last one. */
#include <bonsai/bonsai.h>
#include <stdio.h>
static unsigned long long number;

static void spell(int bits[], int length)
{
    for (int i = 0; i < length; i++) {
        bits[i] = (int)((number >> (length - 1 - i)) & 1);
    }
}

void bits_first(int bits[], int length)
{
    number = 0;
    spell(bits, length);
}

bool bits_next(int bits[], int length)
{
    number++;
    printf("number %llu", number);
    fprintf(stderr, "next\n");
    if (number == 1ULL << length) {
        for (int i = 0; i < length; i++) {
            bits[i] = -7;
        }
        return false;
    }
    spell(bits, length);
    return true;
}

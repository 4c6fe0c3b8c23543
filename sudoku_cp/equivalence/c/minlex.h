// The least equivalent of a grid. ../minlex.py explains the search, and is its twin.
#ifndef SUDOKU_MINLEX_H
#define SUDOKU_MINLEX_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { CELLS = 81, TRANSFORM_BYTES = 28 };

typedef struct Draft Draft;

typedef struct {
    Draft *items;
    size_t count, room;
} Drafts;

// The two lists start as zeros, serve any number of calls, and then need their `items` freed.
// Any character but 1 to 9 is a blank. False if memory ran out.
bool least_equivalent(const char *grid, char *form, uint8_t *transform, Drafts lists[2]);

#endif

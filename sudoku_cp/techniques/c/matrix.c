// So many rows of a matrix with only so many columns between them.
//
// The table lists matrices: the height of a block in it, then a rule for each row. A row's places
// are its columns. The matches are the numbers of the matrices that have targets.
#include <string.h>

#include "engine.h"

typedef struct {
    Engine *engine;
    Search *search;
    const uint16_t *rules;
    Mask rows[MAX_SIZE];
    // The block in which fins may lie, as rows and columns, and the rows without that block.
    Mask band, stack, bodies[MAX_SIZE];
    bool found;
} Matrix;

static void use_up(Matrix *matrix, Mask chosen, Mask columns) {
    int spare = matrix->search->size - count_of(columns);
    Mask others = ((1 << matrix->engine->tables.size) - 1) & ~chosen;
    if (matrix->band) {
        // Any `spare` of the loose columns complete the cover, and one must stay over as a fin.
        Mask loose = 0;
        EACH_BIT(row, chosen & matrix->band) loose |= matrix->rows[row] & ~columns;
        if (count_of(loose) <= spare) return;
        columns = (spare ? columns | loose : columns) & matrix->stack;
        others &= matrix->band;
    } else if (spare) {
        return;
    }
    EACH_BIT(row, others) {
        if (!(matrix->rows[row] & columns)) continue;
        strike_places(matrix->engine, matrix->search, matrix->rules[row], columns);
        matrix->found = true;
    }
}

static void choose(Matrix *matrix, Mask offered, int wanted, Mask chosen, Mask columns) {
    if (!wanted) return use_up(matrix, chosen, columns);
    Mask fitting = 0;
    EACH_BIT(row, offered)
        fitting |= (count_of(columns | matrix->bodies[row]) <= matrix->search->size) << row;
    while (count_of(fitting) >= wanted) {
        int row = lowest_of(fitting);
        fitting &= fitting - 1;
        choose(matrix, fitting, wanted - 1, chosen | 1 << row, columns | matrix->bodies[row]);
    }
}

static void search_with_fins(Matrix *matrix, Mask occupied, int height) {
    int size = matrix->engine->tables.size, width = size / height;
    for (int top = 0; top < size; top += height) {
        for (int left = 0; left < size; left += width) {
            matrix->band = ((1 << height) - 1) << top;
            matrix->stack = ((1 << width) - 1) << left;
            memcpy(matrix->bodies, matrix->rows, sizeof matrix->rows);
            int inside = 0;
            for (int row = top; row < top + height; row++) {
                matrix->bodies[row] &= ~matrix->stack;
                inside += matrix->bodies[row] != matrix->rows[row];
            }
            // The block needs a row for the fins and another for the targets.
            if (inside > 1) choose(matrix, occupied, matrix->search->size, 0, 0);
        }
    }
}

static void search_matrices(Engine *engine, Search *search, bool finned) {
    int size = engine->tables.size;
    for (int start = 0, number = 0; start < search->table_length; start += size + 1, number++) {
        Matrix matrix = {.engine = engine, .search = search, .rules = search->table + start + 1};
        Mask *barren = search->barren + start, occupied = 0, changed = 0;
        for (int row = 0; row < size; row++) {
            matrix.bodies[row] = matrix.rows[row] = engine->left[matrix.rules[row]];
            occupied |= !!matrix.rows[row] << row;
            changed |= matrix.rows[row] ^ barren[row];
        }
        if (!changed) continue;
        if (count_of(occupied) > search->size) {
            if (finned) search_with_fins(&matrix, occupied, search->table[start]);
            else choose(&matrix, occupied, search->size, 0, 0);
        }
        if (matrix.found) report(engine, &number, 1);
        else memcpy(barren, matrix.rows, size * sizeof(Mask));
    }
}

void locked_rows(Engine *engine, Search *search) { search_matrices(engine, search, false); }
void finned_rows(Engine *engine, Search *search) { search_matrices(engine, search, true); }

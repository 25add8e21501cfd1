#include "report/outline.h"

#include "report/polyline.h"

#include <string.h>

// Cells. Just enough to turn the staircase of any slanted edge into one line.
static const double smoothing = 1.2;

// A corner has a bit for each marked side that starts there. These say, for each side, where it
// starts on its cell and which way it runs.
static const int start_x[] = {0, 1, 1, 0};
static const int start_y[] = {0, 0, 1, 1};
static const int run_x[] = {1, 0, -1, 0};
static const int run_y[] = {0, 1, 0, -1};

static uint8_t *corner_at(const wdi_outline *outline, int x, int y)
{
    return &outline->corners[y * (outline->columns + 1) + x];
}

static uint8_t bit_of(int side)
{
    return (uint8_t)(1U << (unsigned)side);
}

void wdi_outline_mark(wdi_outline *outline, int column, int row, wdi_side side)
{
    *corner_at(outline, column + start_x[side], row + start_y[side]) |= bit_of((int)side);
}

static void mark_cell(wdi_outline *outline, const uint8_t *cell, int column, int row)
{
    const int columns = outline->columns;
    const bool open[] = {
        row == 0 || cell[-columns] != *cell, column == columns - 1 || cell[1] != *cell,
        row == outline->rows - 1 || cell[columns] != *cell, column == 0 || cell[-1] != *cell};
    for (int side = 0; side < 4; side++) {
        if (open[side]) {
            wdi_outline_mark(outline, column, row, (wdi_side)side);
        }
    }
}

bool wdi_outline_mark_region(wdi_outline *outline, const uint8_t *cells, uint8_t value)
{
    bool found = false;
    const size_t columns = (size_t)outline->columns;
    for (int row = 0; row < outline->rows; row++, cells += columns) {
        const uint8_t *cell = memchr(cells, value, columns);
        for (; cell != NULL && cell < cells + columns; cell++) {
            if (*cell == value) {
                mark_cell(outline, cell, (int)(cell - cells), row);
                found = true;
            }
        }
    }
    return found;
}

static bool has_arrival(const wdi_outline *outline, int x, int y)
{
    for (int side = 0; side < 4; side++) {
        const int from_x = x - run_x[side];
        const int from_y = y - run_y[side];
        if (from_x >= 0 && from_x <= outline->columns && from_y >= 0 && from_y <= outline->rows &&
            (*corner_at(outline, from_x, from_y) & bit_of(side)) != 0) {
            return true;
        }
    }
    return false;
}

static void follow(wdi_outline *outline, wdi_polyline *line, int x, int y)
{
    int heading = -1;
    for (uint8_t *corner; *(corner = corner_at(outline, x, y)) != 0;) {
        // Left before straight on and right, so that cells which touch at a corner are one shape.
        int side = (heading + 3) % 4;
        while ((*corner & bit_of(side)) == 0) {
            side = (side + 1) % 4;
        }
        *corner ^= bit_of(side);
        if (side != heading) {
            wdi_polyline_add(line, x, y);
        }
        heading = side;
        x += run_x[side];
        y += run_y[side];
    }
    wdi_polyline_add(line, x, y);
    wdi_polyline_end(line);
}

static void follow_all(wdi_outline *outline, wdi_polyline *line, bool only_from_ends)
{
    static const uint8_t unmarked[64] = {0};
    const int width = outline->columns + 1;
    const int count = width * (outline->rows + 1);
    const int block = (int)sizeof unmarked;
    for (int first = 0; first < count; first += block) {
        const int size = count - first < block ? count - first : block;
        if (memcmp(outline->corners + first, unmarked, (size_t)size) == 0) {
            continue;
        }
        for (int i = first; i < first + size; i++) {
            while (outline->corners[i] != 0 &&
                   !(only_from_ends && has_arrival(outline, i % width, i / width))) {
                follow(outline, line, i % width, i / width);
            }
        }
    }
}

void wdi_outline_write(wdi_outline *outline, wdi_writer *out)
{
    wdi_polyline line = {.out = out, .tolerance = smoothing};
    // Open lines first, so that none is cut in two. Only loops are left after them.
    follow_all(outline, &line, true);
    follow_all(outline, &line, false);
}

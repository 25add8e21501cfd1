#include "formats/csv.h"

#include "formats/csv_bare.h"
#include "formats/csv_cell.h"
#include "formats/foreign.h"
#include "formats/source.h"

#include <string.h>

#define MAX_TITLE_LINES 1000
#define ABSENT SIZE_MAX
#define TWO_NAMES 3 ///< The least score of a header that holds them.

#define FAIL_AT(table, column, error, ...)                                                         \
    (wdi_error_set((error), WD_ERROR_FORMAT, __VA_ARGS__),                                         \
     wdi_csv_locate((table), (column), (error)), WD_ERROR_FORMAT)

static const char *next_line(const char *line)
{
    line += strcspn(line, "\n");
    return *line == '\n' ? line + 1 : line;
}

static unsigned long line_of_row(const wdi_csv *table)
{
    return (unsigned long)wdi_text_place(&table->text, (size_t)(table->row - table->text.bytes))
        .line;
}

void wdi_csv_locate(const wdi_csv *table, size_t column, wd_error *error)
{
    if (column < table->name_count) {
        wdi_error_locate(error, "column %s", table->names[column]);
    }
    wdi_error_locate(error, "%s:%lu", table->text.name, line_of_row(table));
}

// ---- The header --------------------------------------------------------------------------------

/// A space or a hyphen may stand for an underscore.
static bool is_name(wdi_csv_cell cell, const char *name)
{
    for (size_t i = 0; i < cell.length; i++) {
        const bool is_gap = name[i] == '_' && (cell.text[i] == ' ' || cell.text[i] == '-');
        if (!is_gap && wdi_lower(cell.text[i]) != wdi_lower(name[i])) {
            return false;
        }
    }
    return name[cell.length] == '\0';
}

static size_t column_named(const wdi_csv *table, wdi_csv_cell cell)
{
    cell = table->has_units ? wdi_csv_without_unit(cell) : cell;
    for (size_t column = 0; column < table->name_count; column++) {
        if (is_name(cell, table->names[column])) {
            return column;
        }
    }
    return ABSENT;
}

/// NumPy and gnuplot put a # before the header.
static wdi_csv_cursor header_cursor(const char *line, char delimiter)
{
    return (wdi_csv_cursor){.at = line + (*line == '#' ? 1 : 0), .delimiter = delimiter};
}

/// How much a line looks like the header: by the names in it, and then by holding no number, as a
/// title such as "jump,3" does. 0 if it has no name.
static size_t header_score(const wdi_csv *table, const char *line, char delimiter)
{
    size_t names = 0;
    bool has_number = false;
    wdi_csv_cursor cursor = header_cursor(line, delimiter);
    wdi_csv_cell cell;
    while (wdi_csv_take_cell(&cursor, &cell)) {
        wdi_csv_number number;
        names += column_named(table, cell) != ABSENT;
        has_number |= wdi_csv_plain_number(cell, &number);
    }
    return names > 0 ? 2 * names - has_number : 0;
}

/// Sets the delimiter, and the row to the header. Returns its score: 0 if there is none.
static size_t find_header(wdi_csv *table, bool by_spaces)
{
    // The first wins a tie, so that the comma of a lone column is a decimal one.
    char delimiters[] = ";\t,|";
    if (by_spaces) {
        memcpy(delimiters, " ", 2);
    }
    const char *line = table->text.bytes;
    const char *hint = line + (*line == '"' ? 1 : 0);
    if (wdi_is_word(hint, 4, "sep=") && hint[4] != '\0' && strchr(";\t,|: ", hint[4]) != NULL) {
        delimiters[0] = hint[4];
        delimiters[1] = '\0';
        line = next_line(line);
    }

    size_t best = 0;
    for (int i = 0; i < MAX_TITLE_LINES && *line != '\0'; i++, line = next_line(line)) {
        for (const char *delimiter = delimiters; *delimiter != '\0'; delimiter++) {
            const size_t score = header_score(table, line, *delimiter);
            // A comment that lists the columns gives way to a header that is none.
            const bool was_comment = best > 0 && *table->row == '#' && *line != '#';
            if (score > best || (score == best && was_comment)) {
                best = score;
                table->row = line;
                table->delimiter = *delimiter;
            }
        }
    }
    return best;
}

static wd_status read_header(wdi_csv *table, wd_error *error)
{
    for (size_t column = 0; column < table->name_count; column++) {
        table->positions[column] = ABSENT;
    }
    wdi_csv_cursor cursor = header_cursor(table->row, table->delimiter);
    wdi_csv_cell cell;
    for (; wdi_csv_take_cell(&cursor, &cell); table->width++) {
        const size_t column = column_named(table, cell);
        if (column != ABSENT && table->positions[column] != ABSENT) {
            return FAIL_AT(table, column, error, "it is in the header twice");
        }
        if (column != ABSENT) {
            table->positions[column] = table->width;
        }
        table->named_width = cell.length > 0 ? table->width + 1 : table->named_width;
    }
    table->next_row = cursor.at;
    return cursor.open_quote ? FAIL_AT(table, ABSENT, error, "a quote is never closed") : WD_OK;
}

/// One slip from a name of some length, or the name with a unit after it.
static bool resembles(wdi_csv_cell cell, const char *name)
{
    const wdi_excerpt heading = wdi_excerpt_of(cell.text, cell.length);
    const size_t length = strlen(name);
    if ((strcspn(heading.text, " ([") == length && wdi_is_word(heading.text, length, name)) ||
        is_name(wdi_csv_without_unit(cell), name) ||
        is_name(wdi_csv_without_other_unit(cell), name)) {
        return true;
    }
    return length >= 4 && wdi_edit_distance(heading.text, name) <= 1;
}

/// An absent column reads as its default, so a slip in the header would otherwise go unseen.
static void warn_of_slips(const wdi_csv *table, const wd_read_options *options)
{
    wdi_csv_cursor cursor = header_cursor(table->row, table->delimiter);
    wdi_csv_cell cell;
    uint64_t warned = 0;
    while (wdi_csv_take_cell(&cursor, &cell)) {
        const wdi_excerpt heading = wdi_excerpt_of(cell.text, cell.length);
        const bool is_known = column_named(table, cell) != ABSENT;
        for (size_t column = 0; !is_known && column < table->name_count; column++) {
            if (!wdi_csv_has(table, column) && (warned >> column & 1U) == 0 &&
                resembles(cell, table->names[column])) {
                wdi_warn(options, "%s:%lu: the column \"%s\" is not read; did you mean \"%s\"?",
                         table->text.name, line_of_row(table), heading.text, table->names[column]);
                warned |= UINT64_C(1) << column;
                break;
            }
        }
    }
}

// ---- Rows --------------------------------------------------------------------------------------

/// A spreadsheet's #N/A or #VALUE! is no comment: passing over it would lose a row.
static bool is_comment(const char *line, char delimiter)
{
    if (*line != '#') {
        return false;
    }
    const size_t capitals = strspn(line + 1, "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    const char next = line[1 + capitals];
    return capitals == 0 || (next != '/' && next != '!' && next != '?' && next != delimiter);
}

/// The name of its column or, as loggers write under the header, its unit.
static bool is_heading(const wdi_csv *table, wdi_csv_cell cell, size_t column)
{
    if (!table->has_units) {
        return is_name(cell, table->names[column]);
    }
    return wdi_csv_is_unit(cell) || is_name(wdi_csv_without_unit(cell), table->names[column]);
}

typedef struct row_shape {
    size_t cells;
    bool has_data;    ///< It is not empty, nor the header over again.
    bool spills_over; ///< It has a value that no heading accounts for.
    bool open_quote;
} row_shape;

static row_shape take_row(wdi_csv *table)
{
    row_shape shape = {0};
    table->row = table->next_row;
    if (is_comment(table->row, table->delimiter)) {
        table->next_row = next_line(table->row);
        return shape;
    }
    size_t headings = 0;
    size_t wanted = 0;
    wdi_csv_cursor cursor = {.at = table->row, .delimiter = table->delimiter};
    wdi_csv_cell cell;
    for (; wdi_csv_take_cell(&cursor, &cell); shape.cells++) {
        for (size_t column = 0; column < table->name_count; column++) {
            if (table->positions[column] == shape.cells) {
                table->cells[column] = cell;
                headings += is_heading(table, cell, column);
                wanted++;
            }
        }
        // A note may stand under an empty heading. A number there has slid out of its column.
        wdi_csv_number number;
        shape.spills_over |= cell.length > 0 && shape.cells >= table->named_width &&
                             (shape.cells >= table->width || wdi_csv_plain_number(cell, &number));
        shape.has_data |= cell.length > 0;
    }
    shape.has_data &= headings == 0 || headings < wanted;
    shape.open_quote = cursor.open_quote;
    table->next_row = cursor.at;
    return shape;
}

static wd_status check_shape(const wdi_csv *table, row_shape shape, wd_error *error)
{
    if (shape.open_quote) {
        return FAIL_AT(table, ABSENT, error, "a quote is never closed");
    }
    if (shape.has_data && shape.spills_over) {
        return FAIL_AT(
            table, ABSENT, error, "the row has more cells than the %s %lu%s",
            table->bare_width > 0 ? "first row's" : "header's", (unsigned long)table->named_width,
            table->delimiter == ',' ? "; decimal commas need semicolons between cells" : "");
    }
    for (size_t column = 0; shape.has_data && column < table->name_count; column++) {
        if (wdi_csv_has(table, column) && table->positions[column] >= shape.cells) {
            return FAIL_AT(table, column, error, "the row ends early, after %lu of %lu cells",
                           (unsigned long)shape.cells, (unsigned long)table->named_width);
        }
    }
    return WD_OK;
}

/// Counts and checks the rows, and learns the decimal mark from the numbers that leave no doubt.
static wd_status survey_rows(wdi_csv *table, wd_error *error)
{
    const char *header = table->row;
    const char *first_row = table->next_row;
    bool has_point = false;
    bool has_comma = false;
    while (*table->next_row != '\0') {
        const row_shape shape = take_row(table);
        WDI_TRY(check_shape(table, shape, error));
        table->row_count += shape.has_data;
        for (size_t column = 0; shape.has_data && column < table->name_count; column++) {
            wdi_csv_number number;
            if (wdi_csv_has(table, column) && wdi_csv_plain_number(table->cells[column], &number)) {
                has_point |= !number.ambiguous && number.mark == '.';
                has_comma |= !number.ambiguous && number.mark == ',';
            }
        }
    }
    if (!has_point || !has_comma) {
        // Semicolons are what a spreadsheet writes when the comma is its decimal mark.
        const bool by_semicolons = !has_point && table->delimiter == ';' && table->width > 1;
        table->point = has_comma || by_semicolons ? ',' : '.';
    }
    table->row = header;
    table->next_row = first_row;
    memset(table->cells, 0, sizeof table->cells);
    return WD_OK;
}

/// Sets the table up to be read without a header, if it has rows of numbers and no header after
/// all.
static bool take_bare_rows(wdi_csv *table)
{
    const wdi_csv_bare bare = wdi_csv_find_bare(&table->text, MAX_TITLE_LINES);
    if (bare.row == NULL || (bare.delimiter == ' ' && find_header(table, true) >= TWO_NAMES &&
                             wdi_csv_count_cells(table->row, ' ') == bare.width)) {
        return false;
    }
    table->unknown_header = bare.above;
    for (size_t column = 0; column < table->name_count; column++) {
        table->positions[column] = column < bare.width ? column : ABSENT;
    }
    table->row = table->next_row = bare.row;
    table->delimiter = bare.delimiter;
    table->width = table->named_width = table->bare_width = bare.width;
    return true;
}

static const char *lack_of_header(const wdi_csv *table)
{
    // What a spreadsheet saves after it has opened the file with the wrong delimiter.
    const char *line = table->text.bytes;
    if (*line == '"' && wdi_csv_count_cells(line, ',') == 1 &&
        strcspn(line, ",;\t") < strcspn(line + 1, "\"")) {
        return "each row is one quoted cell, which the spreadsheet must split into columns";
    }
    return table->text.size == 0 ? "the file is empty" : "no known column";
}

static wd_status read_table(wdi_csv *table, const wd_read_options *options, wd_error *error)
{
    if (find_header(table, false) < TWO_NAMES && table->has_units && take_bare_rows(table)) {
        return survey_rows(table, error);
    }
    if (table->row == NULL) {
        const wdi_name_list names = wdi_list_names(table->names, table->name_count);
        return WDI_FILE_FAIL(table->text.name, error, WD_ERROR_FORMAT,
                             "%s; expected a header line that names columns such as %s",
                             lack_of_header(table), names.text);
    }
    WDI_TRY(read_header(table, error));
    warn_of_slips(table, options);
    return survey_rows(table, error);
}

static wd_status open_table(const wd_source *source, uint64_t size_limit, const char *const *names,
                            size_t name_count, const wd_read_options *options, wdi_csv *table,
                            wd_error *error)
{
    WDI_TRY(wdi_check_source(source, options, error));
    if (name_count > WDI_CSV_MAX_NAMES) {
        return WDI_FAIL(error, WD_ERROR_LIMIT, "more than %d columns", WDI_CSV_MAX_NAMES);
    }
    WDI_TRY(wdi_refuse_foreign_start(source, error));
    const wd_allocator allocator = wdi_allocator_of(options);
    WDI_TRY(wdi_text_load(source, size_limit, &allocator, &table->text, error));
    table->names = names;
    table->name_count = name_count;
    const wd_status status = read_table(table, options, error);
    if (status != WD_OK) {
        wdi_csv_close(table);
    }
    return status;
}

wd_status wdi_csv_open(const wd_source *source, uint64_t size_limit, const char *const *names,
                       size_t name_count, const wd_read_options *options, wdi_csv *table,
                       wd_error *error)
{
    *table = (wdi_csv){0};
    return open_table(source, size_limit, names, name_count, options, table, error);
}

wd_status wdi_csv_open_measures(const wd_source *source, uint64_t size_limit,
                                const char *const *names, size_t name_count,
                                const wd_read_options *options, wdi_csv *table, wd_error *error)
{
    *table = (wdi_csv){.has_units = true};
    return open_table(source, size_limit, names, name_count, options, table, error);
}

void wdi_csv_close(wdi_csv *table)
{
    wdi_text_release(&table->text);
    *table = (wdi_csv){0};
}

bool wdi_csv_has(const wdi_csv *table, size_t column)
{
    return column < table->name_count && table->positions[column] != ABSENT;
}

bool wdi_csv_is_unknown_heading(const wdi_csv *table, const char *name)
{
    wdi_csv_cursor cursor = {table->unknown_header, table->delimiter,
                             .ended = table->unknown_header == NULL};
    wdi_csv_cell cell;
    while (wdi_csv_take_cell(&cursor, &cell)) {
        if (is_name(wdi_csv_without_other_unit(cell), name)) {
            return true;
        }
    }
    return false;
}

bool wdi_csv_next(wdi_csv *table)
{
    while (*table->next_row != '\0') {
        if (take_row(table).has_data) {
            return true;
        }
    }
    return false;
}

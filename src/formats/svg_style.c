// Whether an SVG element shows, and how wide its stroke is: from its attributes, from its style,
// and from the rules of style sheets that select by one element name, class or id.
#include "base/memory.h"
#include "formats/svg.h"

#include <stdlib.h>
#include <string.h>

#define BLANKS " \t\n\r"

typedef struct span {
    const char *text; ///< NULL for a property that is not set.
    size_t size;
} span;

enum {
    DISPLAY,
    VISIBILITY,
    OPACITY,
    STROKE,
    STROKE_WIDTH,
    VECTOR_EFFECT,
    PROPERTY_COUNT
};

static const char *const property_names[] = {"display", "visibility",   "opacity",
                                             "stroke",  "stroke-width", "vector-effect"};

/// The rules are in order of their strength.
typedef enum entry_kind {
    ELEMENT_BY_ID,
    NAME_RULE,
    CLASS_RULE,
    ID_RULE,
} entry_kind;

struct wdi_svg_entry {
    entry_kind kind;
    span key;
    size_t order;
    const wdi_xml *element;
    span values[PROPERTY_COUNT];
};

static span span_of(const char *text)
{
    return (span){text, text != NULL ? strlen(text) : 0};
}

static span trimmed(const char *from, const char *to)
{
    while (from < to && strchr(BLANKS, *from) != NULL) {
        from++;
    }
    while (from < to && strchr(BLANKS, to[-1]) != NULL) {
        to--;
    }
    return (span){from, (size_t)(to - from)};
}

static bool is(span value, const char *word)
{
    return wdi_is_word(value.text, value.size, word);
}

/// Reads "name: value; ..." up to a closing brace or the end. Returns whether it set any property.
static bool read_declarations(const char *at, span values[PROPERTY_COUNT])
{
    bool found = false;
    while (*at != '\0' && *at != '}') {
        const char *colon = at + strcspn(at, ":;}");
        for (size_t i = 0; *colon == ':' && i < PROPERTY_COUNT; i++) {
            if (is(trimmed(at, colon), property_names[i])) {
                values[i] = trimmed(colon + 1, colon + strcspn(colon, "!;}"));
                found = true;
            }
        }
        at = colon + strcspn(colon, ";}");
        at += *at == ';';
    }
    return found;
}

// ---- The index ---------------------------------------------------------------------------------

static wd_status add_entry(wdi_svg_index *index, wdi_svg_entry entry, const wd_allocator *allocator,
                           wd_error *error)
{
    if (index->count == WDI_XML_MAX_ELEMENTS) {
        return WDI_FAIL(error, WD_ERROR_LIMIT, "it has more than %d ids and style rules",
                        WDI_XML_MAX_ELEMENTS);
    }
    wdi_svg_entry *entries = wdi_reserve(allocator, index->entries, index->count + 1, sizeof entry);
    if (entries == NULL) {
        return wdi_out_of_memory("the styles", error);
    }
    entry.order = index->count;
    entries[index->count++] = entry;
    index->entries = entries;
    return WD_OK;
}

static void blank_comments(char *sheet)
{
    for (char *at = strstr(sheet, "/*"); at != NULL; at = strstr(at, "/*")) {
        const char *end = strstr(at + 2, "*/");
        memset(at, ' ', end != NULL ? (size_t)(end + 2 - at) : strlen(at));
    }
}

/// Passes a block with the blocks inside it, such as those of @media.
static const char *skip_block(const char *at)
{
    size_t depth = 0;
    do {
        depth += (size_t)(*at == '{') - (size_t)(*at == '}');
        at++;
    } while (depth > 0 && *at != '\0');
    return at;
}

static wd_status add_rules(wdi_svg_index *index, const char *at, const wd_allocator *allocator,
                           wd_error *error)
{
    for (const char *block; (block = strchr(at, '{')) != NULL; at = skip_block(block)) {
        wdi_svg_entry rule = {0};
        if (!read_declarations(block + 1, rule.values)) {
            continue;
        }
        for (const char *end; at < block; at = end + 1) {
            end = at + strcspn(at, ",;{");
            const span selector = trimmed(at, end);
            const size_t mark = *selector.text == '.' || *selector.text == '#';
            rule.kind = mark ? CLASS_RULE + (*selector.text == '#') : NAME_RULE;
            rule.key = (span){selector.text + mark, selector.size - mark};
            WDI_TRY(add_entry(index, rule, allocator, error));
        }
    }
    return WD_OK;
}

static int compare_keys(const wdi_svg_entry *entry, entry_kind kind, span key)
{
    if (entry->kind != kind) {
        return entry->kind < kind ? -1 : 1;
    }
    if (entry->key.size != key.size) {
        return entry->key.size < key.size ? -1 : 1;
    }
    return key.size > 0 ? memcmp(entry->key.text, key.text, key.size) : 0;
}

static int compare_entries(const void *left, const void *right)
{
    const wdi_svg_entry *a = left;
    const wdi_svg_entry *b = right;
    const int by_key = compare_keys(a, b->kind, b->key);
    return by_key != 0 ? by_key : (a->order > b->order) - (a->order < b->order);
}

wd_status wdi_svg_index_build(const wdi_xml *root, const wd_allocator *allocator,
                              wdi_svg_index *index, wd_error *error)
{
    *index = (wdi_svg_index){0};
    for (const wdi_xml *element = root; element != NULL; element = element->next) {
        const wdi_svg_entry entry = {ELEMENT_BY_ID, span_of(wdi_xml_attribute(element, "id")),
                                     .element = element};
        WDI_TRY(entry.key.text != NULL ? add_entry(index, entry, allocator, error) : WD_OK);
        if (strcmp(element->name, "style") == 0 && element->text != NULL) {
            blank_comments(element->text);
            WDI_TRY(add_rules(index, element->text, allocator, error));
        }
    }
    if (index->count > 0) {
        qsort(index->entries, index->count, sizeof *index->entries, compare_entries);
    }
    return WD_OK;
}

/// The first entry that is not before the key.
static size_t seek(const wdi_svg_index *index, entry_kind kind, span key)
{
    size_t low = 0;
    for (size_t high = index->count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (compare_keys(&index->entries[middle], kind, key) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static bool matches(const wdi_svg_index *index, size_t at, entry_kind kind, span key)
{
    return at < index->count && compare_keys(&index->entries[at], kind, key) == 0;
}

const wdi_xml *wdi_svg_find(const wdi_svg_index *index, const char *id)
{
    const size_t at = seek(index, ELEMENT_BY_ID, span_of(id));
    return matches(index, at, ELEMENT_BY_ID, span_of(id)) ? index->entries[at].element : NULL;
}

// ---- The cascade -------------------------------------------------------------------------------

typedef struct cascade {
    span values[PROPERTY_COUNT];
    uint64_t strengths[PROPERTY_COUNT]; ///< Of the rules that set them.
    uint64_t work;
} cascade;

static void apply_rules(cascade *styles, const wdi_svg_index *index, entry_kind kind, span key)
{
    if (key.size == 0) {
        return;
    }
    for (size_t at = seek(index, kind, key); matches(index, at, kind, key); at++) {
        const wdi_svg_entry *rule = &index->entries[at];
        const uint64_t strength = (uint64_t)kind * WDI_XML_MAX_ELEMENTS + rule->order;
        for (size_t i = 0; i < PROPERTY_COUNT; i++) {
            if (rule->values[i].text != NULL && strength > styles->strengths[i]) {
                styles->values[i] = rule->values[i];
                styles->strengths[i] = strength;
                styles->work += rule->values[i].size;
            }
        }
        styles->work++;
    }
}

static wdi_svg_style interpret(const span values[PROPERTY_COUNT], wdi_svg_style style)
{
    double opacity = 1;
    if (values[OPACITY].size > 0) {
        wdi_svg_parse_length(values[OPACITY].text, values[OPACITY].size, 1, &opacity);
    }
    style.displayed = opacity > 0 && (values[DISPLAY].size == 0 || !is(values[DISPLAY], "none"));
    if (values[VISIBILITY].size > 0 && !is(values[VISIBILITY], "inherit")) {
        style.visible = !is(values[VISIBILITY], "hidden") && !is(values[VISIBILITY], "collapse");
    }
    if (values[STROKE].size > 0 && !is(values[STROKE], "inherit")) {
        style.stroked = !is(values[STROKE], "none");
    }
    if (values[STROKE_WIDTH].size > 0) {
        wdi_svg_parse_length(values[STROKE_WIDTH].text, values[STROKE_WIDTH].size, 0,
                             &style.stroke_width);
    }
    style.hairline = is(values[VECTOR_EFFECT], "non-scaling-stroke");
    return style;
}

wdi_svg_style wdi_svg_style_of(const wdi_svg_index *index, const wdi_xml *element,
                               wdi_svg_style inherited, uint64_t *work)
{
    cascade styles = {0};
    for (size_t i = 0; i < PROPERTY_COUNT; i++) {
        styles.values[i] = span_of(wdi_xml_attribute(element, property_names[i]));
    }
    apply_rules(&styles, index, NAME_RULE, span_of(element->name));
    apply_rules(&styles, index, ID_RULE, span_of(wdi_xml_attribute(element, "id")));
    const char *classes = wdi_xml_attribute(element, "class");
    while (classes != NULL && *classes != '\0' && styles.work < WDI_XML_MAX_ELEMENTS) {
        const span name = {classes, strcspn(classes, BLANKS)};
        apply_rules(&styles, index, CLASS_RULE, name);
        classes += name.size + strspn(classes + name.size, BLANKS);
    }
    const char *own = wdi_xml_attribute(element, "style");
    read_declarations(own != NULL ? own : "", styles.values);
    *work += styles.work;
    return interpret(styles.values, inherited);
}

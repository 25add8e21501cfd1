// Users' text a character at a time, so that what is unsafe to print can be escaped.
#ifndef CLI_UTF8_H
#define CLI_UTF8_H

#include <stdbool.h>
#include <stdint.h>

typedef struct cli_character {
    uint32_t code;
    int length;    ///< In bytes.
    bool is_valid; ///< If not, `code` is one stray byte.
} cli_character;

cli_character cli_character_at(const char *text);

/// The C0 and C1 controls, and those that reorder or break a line.
bool cli_is_control(uint32_t code);

#endif

#include "utf8.h"

cli_character cli_character_at(const char *text)
{
    static const uint32_t least_code[] = {0, 0, 0x80, 0x800, 0x10000};
    const uint32_t lead = (unsigned char)text[0];
    const cli_character single = {lead, 1, lead < 0x80U};
    if (lead < 0xC0U || lead >= 0xF8U) {
        return single;
    }
    const int length = 2 + (lead >= 0xE0U) + (lead >= 0xF0U);
    uint32_t code = lead & (0x7FU >> (unsigned)length);
    int count = 1;
    for (; count < length && ((unsigned char)text[count] & 0xC0U) == 0x80U; count++) {
        code = code << 6U | ((unsigned char)text[count] & 0x3FU);
    }
    const bool is_valid = count == length && code >= least_code[length] && code <= 0x10FFFFU &&
                          (code < 0xD800U || code > 0xDFFFU);
    return is_valid ? (cli_character){code, length, true} : single;
}

bool cli_is_control(uint32_t code)
{
    return code < 0x20U || (code >= 0x7FU && code < 0xA0U) ||
           (code >= 0x2028U && code <= 0x202EU) || (code >= 0x2066U && code <= 0x2069U);
}

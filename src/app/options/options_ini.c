#include "app/options/options_ini.h"

#include "engine/base/memory.h"

enum {
    END_OF_FILE = -1,
    BYTE_ORDER_MARK = 0xFEFF,
    NO_BREAK_SPACE = 0xA0,
    DEGREE_SIGN = 0xB0,
    TIMES_SIGN = 0xD7,
    FIRST_SPACE = 0x2000,
    LAST_SPACE = 0x200F, /* The last few have no width. */
    FIRST_DASH = 0x2010,
    LAST_DASH = 0x2015,
    IDEOGRAPHIC_SPACE = 0x3000,
    FIRST_FULL_WIDTH = 0xFF01,
    LAST_FULL_WIDTH = 0xFF5E,
    FIRST_CURLY_QUOTE = 0x2018,
    LAST_CURLY_QUOTE = 0x201F
};

static bool starts_with(const IniReader *reader, const char *mark) {
    return reader->size >= 2 && memcmp(reader->bytes, mark, 2) == 0;
}

/* UTF-16 is read in whole units, since half of a letter in a comment can look like a newline. */
static uint32_t next_code(IniReader *reader) {
    uint32_t code = reader->bytes[reader->at++];
    bool little = starts_with(reader, "\xFF\xFE");
    if (little || starts_with(reader, "\xFE\xFF")) {
        uint32_t second = reader->at < reader->size ? reader->bytes[reader->at++] : 0;
        return little ? second << 8 | code : code << 8 | second;
    }
    if (code < 0xC0)
        return code;
    code &= 0x1F;
    while (reader->at < reader->size && (reader->bytes[reader->at] & 0xC0) == 0x80)
        code = (code & 0xFFFF) << 6 | (reader->bytes[reader->at++] & 0x3F);
    return code < 0x80 ? '?' : code;
}

/* Word processors and East Asian keyboards put these in unasked. */
static uint32_t plain_form(uint32_t code) {
    if (code >= FIRST_FULL_WIDTH && code <= LAST_FULL_WIDTH)
        return code - FIRST_FULL_WIDTH + '!';
    if (code == NO_BREAK_SPACE || code == IDEOGRAPHIC_SPACE || code == DEGREE_SIGN ||
        (code >= FIRST_SPACE && code <= LAST_SPACE))
        return ' ';
    if (code >= FIRST_DASH && code <= LAST_DASH)
        return '-';
    if (code >= FIRST_CURLY_QUOTE && code <= LAST_CURLY_QUOTE)
        return '"';
    return code == TIMES_SIGN ? 'x' : code;
}

static int next_character(IniReader *reader) {
    while (reader->at < reader->size) {
        uint32_t code = plain_form(next_code(reader));
        if (code == 0 || code == BYTE_ORDER_MARK)
            continue;
        if (code == '\r' || code == '\n')
            return (int)code;
        if (code < ' ')
            return ' ';
        if (code == '\'')
            return '"';
        return code <= '~' ? (int)code : '?';
    }
    return END_OF_FILE;
}

/* Copies a line without its comment, making one space of each run of spaces and quotes. */
static void read_line(IniReader *reader, IniLine *line) {
    *line = (IniLine){.number = ++reader->lines_read, .name = line->chars};
    int length = 0, character;
    bool comment = false, gap = false;
    while ((character = next_character(reader)) != END_OF_FILE && character != '\n') {
        if (character == '\r') {
            IniReader ahead = *reader;
            if (next_character(&ahead) == '\n')
                *reader = ahead;
            break;
        }
        comment |= character == '#' || character == ';';
        if (comment || character == ' ' || character == '"') {
            gap = length > 0;
        } else if (line->too_long || length + gap >= INI_LINE_MAX_CHARS) {
            line->too_long = true;
        } else {
            if (gap)
                line->chars[length++] = ' ';
            line->chars[length++] = (char)character;
            gap = false;
        }
    }
}

static char *find(char *text, char wanted) {
    while (*text && *text != wanted)
        text++;
    return *text ? text : NULL;
}

static void split(IniLine *line) {
    char *mark = NULL;
    for (const char *separator = "=: "; *separator && !mark; separator++)
        mark = find(line->chars, *separator);
    if (mark) {
        line->value = mark + 1 + (mark[1] == ' ');
        *mark = '\0';
        if (mark > line->chars && mark[-1] == ' ')
            mark[-1] = '\0';
    }
}

bool ini_next(IniReader *reader, IniLine *line) {
    while (reader->at < reader->size) {
        read_line(reader, line);
        size_t length = strlen(line->chars);
        if (length && (line->chars[0] != '[' || line->chars[length - 1] != ']')) {
            split(line);
            return true;
        }
    }
    return false;
}

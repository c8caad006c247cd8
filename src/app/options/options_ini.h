/* Cuts firmcade.ini into names and values, however an editor saved it. */
#pragma once

#include "engine/maths/fixed.h"

enum { INI_LINE_MAX_CHARS = 120 };

/* Set `bytes` and `size`, and leave the rest zero. */
typedef struct IniReader {
    const uint8_t *bytes;
    size_t size, at;
    int32_t lines_read;
} IniReader;

/* Printable ASCII, with a question mark for any other character. */
typedef struct IniLine {
    int32_t number;
    bool too_long;
    const char *name;
    const char *value; /* NULL where a name stands alone. */
    char chars[INI_LINE_MAX_CHARS + 1];
} IniLine;

/* Reads on to the next line that is not blank, a comment or a section header. */
bool ini_next(IniReader *reader, IniLine *line);

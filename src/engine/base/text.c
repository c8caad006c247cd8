#include "engine/base/text.h"

#include <stb/stb_sprintf.h>

Text text_in(char *chars, int capacity) {
    chars[0] = '\0';
    return (Text){chars, capacity, 0};
}

void text_add_list(Text *text, const char *format, va_list values) {
    int room = text->capacity - text->length;
    text->length +=
        int_min(stbsp_vsnprintf(text->chars + text->length, room, format, values), room - 1);
}

void text_add(Text *text, const char *format, ...) {
    va_list values;
    va_start(values, format);
    text_add_list(text, format, values);
    va_end(values);
}

char *text_format(char *chars, size_t capacity, const char *format, ...) {
    Text text = text_in(chars, (int)capacity);
    va_list values;
    va_start(values, format);
    text_add_list(&text, format, values);
    va_end(values);
    return chars;
}

void text_add_time(Text *text, uint32_t ticks) {
    uint32_t seconds = ticks / TICKS_PER_SECOND;
    text_add(text, "%u:%02u.%02u", seconds / 60, seconds % 60,
             ticks % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND);
}

/* ASCII text in fixed buffers. What does not fit is cut, and the result always ends in NUL. */
#pragma once

#include <stdarg.h>

#include "engine/maths/fixed.h"

#define PRINTF_LIKE(format_at, values_at) __attribute__((format(printf, format_at, values_at)))

/* A buffer that grows by appending. */
typedef struct Text {
    char *chars;
    int capacity, length;
} Text;

/* Starts an empty Text in an array. */
#define TEXT_IN(array) text_in((array), (int)sizeof(array))
Text text_in(char *chars, int capacity);
/* These take printf's formats, without floating point. */
void text_add(Text *text, const char *format, ...) PRINTF_LIKE(2, 3);
void text_add_list(Text *text, const char *format, va_list values) PRINTF_LIKE(2, 0);
/* Replaces a buffer's content and returns the buffer. */
char *text_format(char *chars, size_t capacity, const char *format, ...) PRINTF_LIKE(3, 4);
/* Appends a number of ticks as minutes, seconds and hundredths: 1:07.25. */
void text_add_time(Text *text, uint32_t ticks);

/* A day of the calendar, as the firmware's clock gives it. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* The year, month and day as decimal digits: 20270102. */
typedef uint32_t Date;
enum { NO_DATE = 0 };

/* Returns NO_DATE for what no clock that works would say. */
static inline Date date_of(uint32_t year, uint32_t month, uint32_t day) {
    bool sound = year >= 1900 && year <= 9999 && month >= 1 && month <= 12 && day >= 1 && day <= 31;
    return sound ? year * 10000 + month * 100 + day : NO_DATE;
}
static inline uint32_t date_month(Date date) {
    return date / 100 % 100;
}
static inline uint32_t date_day(Date date) {
    return date % 100;
}
static inline bool date_is_sound(Date date) {
    return date_of(date / 10000, date_month(date), date_day(date)) != NO_DATE;
}

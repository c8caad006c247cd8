/* The instructions that reach hardware without the firmware. The fake firmware links its own. */
#pragma once

#include <stdint.h>

uint8_t port_read(uint16_t port);
uint32_t port_read32(uint16_t port);
void port_write(uint16_t port, uint8_t value);
uint64_t tsc_read(void);

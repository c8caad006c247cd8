/* The program's entry point is efi_main. */
#pragma once

#include "uefi/entry.h"

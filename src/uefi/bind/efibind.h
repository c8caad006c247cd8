/* gnu-efi's headers rest on one file for each processor, and a distribution ships only those of its
 * own. This stands in for the missing ones: <efi.h> finds it through the folders beside it. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef uint8_t UINT8;
typedef uint16_t UINT16;
typedef uint32_t UINT32;
typedef uint64_t UINT64;
typedef uintptr_t UINTN;
typedef int8_t INT8;
typedef int16_t INT16;
typedef int32_t INT32;
typedef int64_t INT64;
typedef intptr_t INTN;
typedef uint8_t CHAR8;
typedef uint16_t CHAR16;
typedef uint16_t WCHAR;

#define VOID void
#define VOLATILE volatile
#define EFIAPI /* The Windows targets' own convention is UEFI's. */
#define INTERFACE_DECL(name) struct name

#define EFI_ERROR_MASK (UINTPTR_MAX - INTPTR_MAX)
#define EFIERR(code) (EFI_ERROR_MASK | (code))

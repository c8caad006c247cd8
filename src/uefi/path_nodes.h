/* Device paths as plain bytes, since they lie unaligned in variables and may be malformed. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { PATH_HEADER_BYTES = 4, PATH_MAX_BYTES = 1024, PATH_MAX_CHARS = 256 };

/* A node's type and subtype, as its first two bytes read. */
typedef enum PathNodeKind {
    PATH_VENDOR_HARDWARE = 0x0401,
    PATH_USB = 0x0503,
    PATH_USB_CLASS = 0x0F03,
    PATH_USB_WWID = 0x1003,
    PATH_PARTITION = 0x0104,
    PATH_CD = 0x0204,
    PATH_VENDOR_MEDIA = 0x0304,
    PATH_FILE = 0x0404,
    PATH_RAM_DISK = 0x0904,
    PATH_END = 0xFF7F,
} PathNodeKind;

/* Whole nodes, without the one that ends the path. */
typedef struct PathNodes {
    const uint8_t *bytes;
    size_t size;
} PathNodes;

/* A file's path, in UCS-2 and ended by NUL. */
typedef struct WideText {
    uint16_t chars[PATH_MAX_CHARS];
} WideText;

/* Measures a path, reading at most `limit` bytes. One that is NULL or malformed is empty. */
PathNodes path_nodes(const void *path, size_t limit);
/* Returns the nodes from the first of a kind on, which are none if there is no such node. */
PathNodes path_from(PathNodes path, PathNodeKind kind);
/* Returns the size of the first node, its header included. There must be one. */
size_t path_first_size(PathNodes path);
PathNodes path_after_first(PathNodes path);
/* No path starts with an empty one. */
bool path_starts_with(PathNodes path, PathNodes start);

/* Joins a path's file nodes. Returns false if there are none, or if the result is too long. */
bool path_file_name(WideText *file, PathNodes nodes);
/* Returns the index of what follows the last backslash. */
size_t path_last_name_at(const WideText *file);
/* Replaces that with an ASCII name. Returns false, and changes nothing, if it does not fit. */
bool path_set_last_name(WideText *file, const char *name);

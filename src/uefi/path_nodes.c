#include "uefi/path_nodes.h"

#include "engine/base/memory.h"

static unsigned first_kind(PathNodes path) {
    return path.bytes[0] | (unsigned)path.bytes[1] << 8;
}

size_t path_first_size(PathNodes path) {
    return path.bytes[2] | (size_t)path.bytes[3] << 8;
}

PathNodes path_after_first(PathNodes path) {
    size_t size = path_first_size(path);
    return (PathNodes){path.bytes + size, path.size - size};
}

PathNodes path_nodes(const void *path, size_t limit) {
    PathNodes rest = {path, path ? limit : 0};
    for (; rest.size >= PATH_HEADER_BYTES; rest = path_after_first(rest)) {
        if (first_kind(rest) == PATH_END)
            return (PathNodes){path, limit - rest.size};
        if (path_first_size(rest) < PATH_HEADER_BYTES || path_first_size(rest) > rest.size)
            break;
    }
    return (PathNodes){0};
}

PathNodes path_from(PathNodes path, PathNodeKind kind) {
    while (path.size && first_kind(path) != kind)
        path = path_after_first(path);
    return path;
}

bool path_starts_with(PathNodes path, PathNodes start) {
    return start.size && start.size <= path.size &&
           memcmp(path.bytes, start.bytes, start.size) == 0;
}

/* A path may come in several nodes, each with or without backslashes at its ends. */
bool path_file_name(WideText *file, PathNodes nodes) {
    *file = (WideText){0};
    size_t length = 0;
    while ((nodes = path_from(nodes, PATH_FILE)).size) {
        uint16_t letter = '\\';
        for (size_t at = PATH_HEADER_BYTES; letter; at += 2) {
            if (length + 1 == PATH_MAX_CHARS)
                return false;
            if (letter != '\\' || !length || file->chars[length - 1] != '\\')
                file->chars[length++] = letter;
            letter = at + 2 <= path_first_size(nodes)
                         ? (uint16_t)(nodes.bytes[at] | nodes.bytes[at + 1] << 8)
                         : 0;
            letter = letter == '/' ? '\\' : letter;
        }
        nodes = path_after_first(nodes);
    }
    return length > 1;
}

size_t path_last_name_at(const WideText *file) {
    size_t name_at = 0;
    for (size_t at = 0; file->chars[at]; at++)
        if (file->chars[at] == '\\')
            name_at = at + 1;
    return name_at;
}

bool path_set_last_name(WideText *file, const char *name) {
    size_t name_at = path_last_name_at(file), length = strlen(name);
    if (name_at + length >= PATH_MAX_CHARS)
        return false;
    for (size_t at = 0; at <= length; at++)
        file->chars[name_at + at] = (uint8_t)name[at];
    return true;
}

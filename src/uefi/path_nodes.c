#include "uefi/path_nodes.h"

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

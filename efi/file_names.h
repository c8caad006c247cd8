/* Compares and changes the paths of files, ignoring letter case as FAT does. Parts are ASCII. */
#pragma once

#include "uefi/path_nodes.h"

size_t name_length(const WideText *file);
bool names_are_equal(const WideText *a, const WideText *b);
bool name_contains(const WideText *file, const char *part);
bool name_ends_with(const WideText *file, const char *end);
/* Ends the path before a part, if it has one. */
void name_cut_at(WideText *file, const char *part);
bool name_starts_with(const WideText *file, const char *start);
bool names_share_a_folder(const WideText *a, const WideText *b);
/* Compares what follows the last backslash. */
bool names_end_alike(const WideText *a, const WideText *b);

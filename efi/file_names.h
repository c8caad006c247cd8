/* Compares and changes the paths of files, ignoring letter case as FAT does. Parts are ASCII. */
#pragma once

#include "uefi/path_nodes.h"

size_t name_length(const WideText *file);
bool names_are_equal(const WideText *a, const WideText *b);
bool name_contains(const WideText *file, const char *part);
bool name_ends_with(const WideText *file, const char *end);
/* Ends the path before a part, if it has one. */
void name_cut_at(WideText *file, const char *part);
/* Makes \a\c of \a\b\..\c. */
void name_resolve_parents(WideText *file);
/* Gives the way to `to` from the folder of `from`, such as \..\c\d. False if that is too long. */
bool name_relative(WideText *way, const WideText *from, const WideText *to);

/* A file of data/packs or data/lessons: shaped boards, each below a comment with its par. */

#pragma once

#include "rules/ht-board.h"

typedef struct
{
  HtBoard *board;
  guint par;         /* or 0 if no comment gives it */
  GString *comments; /* the other lines of comment above it, and an empty line after any of them */
} HtPackEntry;

/* One or more HtPackEntry. The caller owns the result. */
GPtrArray *ht_pack_file_parse (GBytes *text, GError **error);

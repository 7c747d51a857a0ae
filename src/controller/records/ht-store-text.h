/* What the store reports, in words for the window and for the command line. */

#pragma once

#include "store/ht-store.h"

/* A sentence on @problem, which is static; and for a grave one a heading too, or else NULL. */
const char *ht_store_text_problem (HtStoreError problem);
const char *ht_store_text_heading (HtStoreError problem);

/* The caller owns these. */

/* Why an export or an import failed. */
char *ht_store_text_refusal (const GError *error);
char *ht_store_text_added (const HtAdded *added);

/* The command that does it through standard input or output, which reaches out of a sandbox. */
char *ht_store_text_pipe (gboolean is_import);

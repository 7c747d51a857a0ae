/* The words of Make. The caller owns each string that is not const. */

#pragma once

#include "model/make/ht-design.h"
#include "solver/make/ht-appraisal.h"

/* Its own, or one that stands in for none. */
const char *ht_make_text_title (HtDesign *design);

/* "Mosaic · Triangles". */
char *ht_make_text_kind (const HtBoard *canvas);

char *ht_make_text_symmetry (HtSymmetry symmetry);

/* A few words, and then what to do about it. */
const char *ht_make_text_flaw (HtFlaw flaw);
char *ht_make_text_remedy (HtFlaw flaw);

/* "Tricky: the obvious play takes 8". */
char *ht_make_text_appraisal (const HtAppraisal *appraisal);

char *ht_make_text_count (guint n_designs);

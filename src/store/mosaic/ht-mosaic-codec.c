#include "store/mosaic/ht-mosaic-codec.h"

#include "store/par/ht-par-fields.h"

static gboolean
load (HtGameModel *model, GVariantDict *fields, const char *id)
{
  return ht_par_fields_load (model, fields, id, TRUE);
}

const HtCodec ht_mosaic_codec = {
  .game = "mosaic",
  HT_PAR_FIELDS,
  .load = load,
  .find_slot = ht_par_fields_find_slot,
};

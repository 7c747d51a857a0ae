#include "store/flood/ht-flood-codec.h"

#include "model/par/ht-par-result.h"
#include "rules/flood/ht-daily.h"
#include "store/par/ht-par-fields.h"

static gboolean
load (HtGameModel *model, GVariantDict *fields, const char *id)
{
  return ht_par_fields_load (model, fields, id, FALSE);
}

static char *
find_slot (GVariantDict *fields)
{
  guint day = ht_dictionary_get_uint (fields, "day");
  g_autofree char *slot = ht_daily_slot_print (day);

  return ht_dictionary_get_uint (fields, "origin") == HT_ORIGIN_DAILY
                 && ht_daily_slot_parse (slot) == day
             ? g_steal_pointer (&slot)
             : ht_par_fields_find_slot (fields);
}

static GVariant *
write_win (HtResult *win)
{
  const HtParFigures *figures = ht_par_result_get_figures (win);

  return g_variant_new ("(uuub)", figures->source.day, figures->moves, figures->par,
                        ht_result_is_hinted (win));
}

static HtResult *
read_win (GVariant *entry)
{
  HtParFigures figures = { .proven = TRUE, .source.origin = HT_ORIGIN_DAILY };
  HtOutcome outcome = { .table = "", .won = TRUE };
  g_autofree char *name = g_variant_print (entry, FALSE);

  g_variant_get (entry, "(uuub)", &figures.source.day, &figures.moves, &figures.par,
                 &outcome.hinted);
  outcome.id = outcome.board = name;
  return figures.source.day != 0 ? ht_par_result_new (&outcome, &figures) : NULL;
}

const HtCodec ht_flood_codec = {
  .game = "flood",
  HT_PAR_FIELDS,
  .load = load,
  .find_slot = find_slot,

  .lessons_key = "lessons-done",
  .wins_key = "daily-wins",
  .wins_prefix = HT_DAILY_PUZZLE,
  .write_win = write_win,
  .read_win = read_win,
};

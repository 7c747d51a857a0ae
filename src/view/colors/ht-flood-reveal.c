#include "view/colors/ht-flood-reveal.h"

#include "model/flood/coach/ht-highlights.h"

static void
reveal_gains (HtZoomController *zoom_controller, const HtFill *fill)
{
  g_autofree guint *cells = g_new (guint, fill->n_cells);
  guint n_cells = 0;

  for (guint i = 0; i < fill->n_cells; i++)
    if (fill->cells[i].gained)
      cells[n_cells++] = fill->cells[i].cell;
  ht_zoom_controller_reveal (zoom_controller, cells, n_cells);
}

void
ht_flood_reveal_move (HtZoomController *zoom_controller, const HtBoard *position, guint color)
{
  g_autoptr (HtFill) fill = ht_fill_new (position, color);

  reveal_gains (zoom_controller, fill);
}

/* A move pans nothing, but it is where zooming in should lead. */
static void
on_filled (HtZoomController *zoom_controller, const HtFill *fill)
{
  if (!ht_zoom_controller_is_zoomed (zoom_controller))
    reveal_gains (zoom_controller, fill);
}

static void
on_advised (HtZoomController *zoom_controller, HtFloodCoach *coach)
{
  const HtAdvice *advice = ht_flood_coach_get_advice (coach);

  if (advice->kind == HT_ADVICE_HINT)
    ht_flood_reveal_move (zoom_controller, advice->insight->position, advice->insight->color);
}

void
ht_flood_reveal_follow (HtZoomController *zoom_controller, HtFloodModel *model, HtFloodCoach *coach)
{
  g_return_if_fail (HT_IS_ZOOM_CONTROLLER (zoom_controller) && HT_IS_FLOOD_MODEL (model)
                    && HT_IS_FLOOD_COACH (coach));

  g_signal_connect_object (model, "filled", G_CALLBACK (on_filled), zoom_controller,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (coach, "advised", G_CALLBACK (on_advised), zoom_controller,
                           G_CONNECT_SWAPPED);
}

void
ht_flood_reveal_spots (HtZoomController *zoom_controller, const GByteArray *spots)
{
  g_autofree guint *cells = g_new (guint, spots->len);
  guint n_cells = 0;

  for (guint cell = 0; cell < spots->len; cell++)
    if (spots->data[cell] >= HT_SPOT_GAIN)
      cells[n_cells++] = cell;
  ht_zoom_controller_reveal (zoom_controller, cells, n_cells);
}

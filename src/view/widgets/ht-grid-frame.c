#include "view/widgets/ht-grid-frame.h"

struct _HtGridFrame
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (HtGridFrame, ht_grid_frame, ADW_TYPE_BIN)

static gboolean
ht_grid_frame_focus (GtkWidget *widget, GtkDirectionType direction)
{
  GtkWidget *grid = adw_bin_get_child (ADW_BIN (widget));
  GtkWidget *cell =
      gtk_widget_get_focus_child (widget) != NULL ? gtk_widget_get_focus_child (grid) : NULL;
  gboolean forward = direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_DOWN;

  if (cell == NULL)
    cell = forward ? gtk_widget_get_first_child (grid) : gtk_widget_get_last_child (grid);
  for (; cell != NULL;
       cell = forward ? gtk_widget_get_next_sibling (cell) : gtk_widget_get_prev_sibling (cell))
    if (gtk_widget_get_first_child (cell) != NULL
        && gtk_widget_child_focus (gtk_widget_get_first_child (cell), direction))
      return TRUE;
  return FALSE;
}

static void
ht_grid_frame_class_init (HtGridFrameClass *klass)
{
  GTK_WIDGET_CLASS (klass)->focus = ht_grid_frame_focus;
}

static void
ht_grid_frame_init (HtGridFrame *self)
{
}

#include "config.h"

#include "view/colors/ht-tones-chooser.h"

#include <glib/gi18n.h>

#include "view/colors/ht-flood-painter.h"

#define SAMPLE_COLUMNS 7
#define SAMPLE                                                                                     \
  "3311450"                                                                                        \
  "0341155"                                                                                        \
  "2333302"                                                                                        \
  "2153441"

static void
draw_sample (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer tones)
{
  g_autoptr (HtBoard) board =
      ht_board_new (SAMPLE_COLUMNS, strlen (SAMPLE) / SAMPLE_COLUMNS, HT_PALETTE_SIZE);
  const HtGrid grid = ht_board_get_grid (board);
  const HtGeometry geometry = ht_geometry_for_widget (&grid, GTK_WIDGET (area));
  HtLook look = ht_theme_get_look ();

  for (guint cell = 0; cell < ht_board_get_size (board); cell++)
    board->cells[cell] = SAMPLE[cell] - '0';
  look.tones = GPOINTER_TO_UINT (tones);
  ht_flood_paint (cr, &geometry, &look, &(HtFloodScene){ .position = board, .bare = TRUE });
}

static GtkWidget *
create_button (HtTones tones, const char *nick, const char *name)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 2));
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", box, "css-classes",
                                    (const char *[]){ "card", "tones", NULL }, NULL);
  GtkWidget *sample = g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", 82, "accessible-role",
                                    GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (sample), draw_sample, GUINT_TO_POINTER (tones),
                                  NULL);
  ht_theme_watch (sample);
  gtk_box_append (box, sample);
  gtk_box_append (box, gtk_label_new (name));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", nick);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "look.palette");
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  return button;
}

GtkWidget *
ht_tones_chooser_new (GSettings *settings)
{
  const struct
  {
    HtTones tones;
    const char *nick, *name;
  } choices[] = {
    { HT_TONES_TIDE, "tide", C_ ("palette", "Tide") },
    { HT_TONES_BRIGHT, "bright", C_ ("palette", "Bright") },
    { HT_TONES_PASTEL, "pastel", C_ ("palette", "Pastel") },
    { HT_TONES_NEON, "neon", C_ ("palette", "Neon") },
  };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GAction) action = g_settings_create_action (settings, "palette");
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", 8,
                                  "row-spacing", 8, NULL);

  g_action_map_add_action (G_ACTION_MAP (actions), action);
  gtk_widget_insert_action_group (grid, "look", G_ACTION_GROUP (actions));
  for (int i = 0; i < (int) G_N_ELEMENTS (choices); i++)
    gtk_grid_attach (GTK_GRID (grid),
                     create_button (choices[i].tones, choices[i].nick, choices[i].name), i % 2,
                     i / 2, 1, 1);
  return grid;
}

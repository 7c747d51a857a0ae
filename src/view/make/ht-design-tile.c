#include "config.h"

#include "view/make/ht-design-tile.h"

#include <glib/gi18n.h>

#include "view/a11y/ht-speech.h"
#include "view/colors/ht-flood-view.h"
#include "view/make/ht-make-text.h"

struct _HtDesignTile
{
  AdwBin parent_instance;

  GtkWidget *button;
  GtkWidget *picture;
  GtkLabel *title;
  GtkLabel *note;
  GtkMenuButton *menu;

  HtDesign *design;
};

G_DEFINE_FINAL_TYPE (HtDesignTile, ht_design_tile, ADW_TYPE_BIN)

void
ht_design_picture_show (GtkWidget *picture, HtDesign *design)
{
  const HtBoard *canvas = ht_design_get_canvas (design);

  if (ht_board_has_cell (canvas, canvas->start))
    g_object_set (picture, "position", canvas, NULL);
}

static void
show_design (HtDesignTile *self)
{
  const HtBoard *canvas = ht_design_get_canvas (self->design);
  const HtFlaw flaw = ht_canvas_find_flaw (canvas, NULL);
  const char *title = ht_make_text_title (self->design);
  g_autofree char *kind = ht_make_text_kind (canvas);
  /* Translators: for screen readers, the menu of a puzzle. %s is its title. */
  g_autofree char *more = g_strdup_printf (_ ("More for “%s”"), title);

  ht_design_picture_show (self->picture, self->design);
  gtk_label_set_label (self->title, title);
  gtk_label_set_label (self->note, flaw != HT_FLAW_NONE ? ht_make_text_flaw (flaw) : kind);
  gtk_widget_set_tooltip_text (self->button, title);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  title, -1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->menu), GTK_ACCESSIBLE_PROPERTY_LABEL, more,
                                  -1);
  ht_speech_describe (self->button, gtk_label_get_label (self->note));
}

static void
fill_menu (GtkMenuButton *button, gpointer data)
{
  static const struct
  {
    const char *label;
    const char *action;
  } items[] = {
    { N_ ("_Play"), "screen.play-design" },
    { N_ ("Copy _Link"), "screen.share-design" },
    { N_ ("_Rename…"), "screen.rename" },
    { N_ ("_Duplicate"), "screen.duplicate" },
    /* Translators: toward the beginning of a list of puzzles. */
    { N_ ("Move _Earlier"), "screen.earlier" },
    /* Translators: toward the end of a list of puzzles. */
    { N_ ("Move L_ater"), "screen.later" },
    { N_ ("Dele_te"), "screen.delete" },
  };
  g_autoptr (GMenu) menu = NULL;

  if (gtk_menu_button_get_popover (button) != NULL)
    return;
  menu = g_menu_new ();
  for (guint i = 0; i < G_N_ELEMENTS (items); i++)
    {
      g_autoptr (GMenuItem) item = g_menu_item_new (gettext (items[i].label), NULL);

      g_menu_item_set_action_and_target (item, items[i].action, "s",
                                         ht_design_get_name (HT_DESIGN_TILE (data)->design));
      g_menu_append_item (menu, item);
    }
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
  ht_speech_follow_menu (button);
}

static gboolean
on_key (GtkWidget *widget, GVariant *action, gpointer data)
{
  return gtk_widget_activate_action (widget, g_variant_get_string (action, NULL), "s",
                                     ht_design_get_name (HT_DESIGN_TILE (widget)->design));
}

static gboolean
ht_design_tile_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (HT_DESIGN_TILE (widget)->button);
}

static void
ht_design_tile_finalize (GObject *object)
{
  g_object_unref (HT_DESIGN_TILE (object)->design);

  G_OBJECT_CLASS (ht_design_tile_parent_class)->finalize (object);
}

static void
ht_design_tile_class_init (HtDesignTileClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ht_design_tile_finalize;
  widget_class->grab_focus = ht_design_tile_grab_focus;

  gtk_widget_class_add_binding (widget_class, GDK_KEY_Delete, 0, on_key, "s", "screen.delete");
  gtk_widget_class_add_binding (widget_class, GDK_KEY_F2, 0, on_key, "s", "screen.rename");
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Page_Up, GDK_CONTROL_MASK, on_key, "s",
                                "screen.earlier");
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Page_Down, GDK_CONTROL_MASK, on_key, "s",
                                "screen.later");

  g_type_ensure (HT_TYPE_FLOOD_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/huetide/view/make/ht-design-tile.ui");
  gtk_widget_class_bind_template_child (widget_class, HtDesignTile, button);
  gtk_widget_class_bind_template_child (widget_class, HtDesignTile, picture);
  gtk_widget_class_bind_template_child (widget_class, HtDesignTile, title);
  gtk_widget_class_bind_template_child (widget_class, HtDesignTile, note);
  gtk_widget_class_bind_template_child (widget_class, HtDesignTile, menu);
}

static void
ht_design_tile_init (HtDesignTile *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->menu, fill_menu, self, NULL);
}

GtkWidget *
ht_design_tile_new (HtDesign *design)
{
  HtDesignTile *self;

  g_return_val_if_fail (HT_IS_DESIGN (design), NULL);

  self = g_object_new (HT_TYPE_DESIGN_TILE, NULL);
  self->design = g_object_ref (design);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->button), "s",
                                    ht_design_get_name (design));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->button), "screen.open-design");
  g_signal_connect_object (design, "changed", G_CALLBACK (show_design), self, G_CONNECT_SWAPPED);
  show_design (self);
  return GTK_WIDGET (self);
}

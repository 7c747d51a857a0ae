#include "config.h"

#include "view/make/ht-editor-screen.h"

#include <glib/gi18n.h>

#include "view/a11y/ht-speech.h"
#include "view/board/ht-color.h"
#include "view/colors/ht-palette.h"
#include "view/core/ht-stage.h"
#include "view/core/ht-zoom-buttons.h"
#include "view/input/ht-keys.h"
#include "view/make/ht-canvas-view.h"
#include "view/make/ht-design-rows.h"
#include "view/make/ht-make-text.h"
#include "view/make/ht-par-card.h"

#define FIRST_COLOR 3

struct _HtEditorScreen
{
  HtScreen parent_instance;

  HtCanvasView *board;
  GtkWidget *tools;
  HtPalette *palette;
  HtParCard *card;
  GtkWidget *buttons;
  GtkAccessible *harden;
  GtkLabel *harden_label;
  HtDesignRows *rows;

  HtEditor *editor;
  HtZoomController *zoom_controller;
  GAction *tool_action; /* the screen's group owns it */
  HtTool tool;
  guint color;
};

G_DEFINE_FINAL_TYPE (HtEditorScreen, ht_editor_screen, HT_TYPE_SCREEN)

static void
on_stroked (HtEditorScreen *self, guint cell)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "screen.draw", "(uuu)", self->tool, self->color,
                              cell);
}

static void
set_tool (HtEditorScreen *self, HtTool tool)
{
  self->tool = tool;
  g_simple_action_set_state (G_SIMPLE_ACTION (self->tool_action), g_variant_new_uint32 (tool));
}

static void
on_lifted (HtEditorScreen *self, gboolean kept)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "screen.lift", "b", kept);
}

static void
on_tool (GSimpleAction *action, GVariant *tool, gpointer data)
{
  HtEditorScreen *self = data;
  GtkWidget *button = gtk_widget_get_first_child (self->tools);

  set_tool (self, MIN (g_variant_get_uint32 (tool), HT_N_TOOLS - 1));
  for (HtTool i = 0; i < self->tool; i++)
    button = gtk_widget_get_next_sibling (button);
  ht_speech_say (GTK_WIDGET (self), gtk_button_get_label (GTK_BUTTON (button)));
}

static void
show_color (HtEditorScreen *self)
{
  ht_palette_suggest (self->palette, self->color, 0);
  for (guint i = 0; i < HT_PALETTE_SIZE; i++)
    ht_palette_mark (self->palette, i, HT_SWATCH_KEY,
                     i == self->color ? _ ("The current color") : "");
}

/* Whoever picks a color means to use it. */
static void
on_color (GSimpleAction *action, GVariant *color, gpointer data)
{
  HtEditorScreen *self = data;

  self->color = MIN (g_variant_get_uint32 (color), HT_PALETTE_SIZE - 1);
  if (self->tool != HT_TOOL_FILL)
    set_tool (self, HT_TOOL_PAINT);
  show_color (self);
  ht_speech_say (GTK_WIDGET (self), ht_color_get_name (self->color));
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
}

static gboolean
is_hardening (HtEditorScreen *self)
{
  return ht_appraiser_is_hardening (ht_editor_get_appraiser (self->editor));
}

static gboolean
ht_editor_screen_handle_key (HtScreen *screen, guint keyval, guint keycode)
{
  static const guint keys[HT_N_TOOLS] = { GDK_KEY_p, GDK_KEY_f, GDK_KEY_e, GDK_KEY_s };
  HtEditorScreen *self = HT_EDITOR_SCREEN (screen);
  GtkWidget *widget = GTK_WIDGET (self);

  for (HtTool tool = 0; tool < HT_N_TOOLS; tool++)
    if (keyval == keys[tool])
      return gtk_widget_activate_action (widget, "brush.tool", "u", tool);
  if (keyval == GDK_KEY_Escape && is_hardening (self))
    return gtk_widget_activate_action (widget, "screen.harden", NULL);
  /* It leaves a field before it leaves the screen. */
  if (keyval == GDK_KEY_Escape && GTK_IS_TEXT (gtk_root_get_focus (gtk_widget_get_root (widget))))
    return gtk_widget_grab_focus (widget);
  return ht_palette_handle_key (self->palette, keyval);
}

static gboolean
ht_editor_screen_handle_chord (HtScreen *screen, guint keyval, guint keycode, GdkModifierType state)
{
  const char *action = ht_keys_find_zoom (keyval, keycode, state);

  return action != NULL
         && ht_zoom_controller_activate (HT_EDITOR_SCREEN (screen)->zoom_controller, action);
}

static gboolean
ht_editor_screen_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (HT_EDITOR_SCREEN (widget)->board));
}

static void
show_design (HtEditorScreen *self)
{
  HtDesign *design = ht_editor_get_design (self->editor);
  g_autofree char *kind = ht_make_text_kind (ht_design_get_canvas (design));

  g_object_set (self, "title", ht_make_text_title (design), "subtitle", kind, NULL);
}

static void
show_hardening (HtEditorScreen *self)
{
  const char *label = is_hardening (self) ? _ ("Cancel") : _ ("Make Harder");

  gtk_label_set_label (self->harden_label, label);
  gtk_accessible_update_property (self->harden, GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

/* A narrow window may have no room for the card, so its subtitle has the par. */
static void
arrange (HtEditorScreen *self)
{
  gboolean narrow;

  g_object_get (self, "narrow", &narrow, NULL);
  gtk_box_reorder_child_after (GTK_BOX (gtk_widget_get_parent (self->buttons)), self->buttons,
                               narrow ? GTK_WIDGET (self->palette) : GTK_WIDGET (self->card));
}

static void
add_tools (HtEditorScreen *self)
{
  HtScreen *screen = HT_SCREEN (self);
  GtkWidget *zoom_buttons = ht_zoom_buttons_new (self->zoom_controller);

  ht_screen_add_tool (screen, GTK_PACK_START, "edit-undo-symbolic", _ ("Undo"), "screen.undo");
  ht_screen_add_tool (screen, GTK_PACK_START, "edit-redo-symbolic", _ ("Redo"), "screen.redo");
  g_object_bind_property (self, "narrow", zoom_buttons, "narrow", G_BINDING_DEFAULT);
  gtk_box_append (ht_screen_get_tools (screen, GTK_PACK_END), zoom_buttons);

  ht_screen_add_shortcut (screen, "<Control>z", "screen.undo");
  ht_screen_add_shortcut (screen, "<Control><Shift>z", "screen.redo");
  ht_screen_add_shortcut (screen, "<Control>h", "screen.harden");
  ht_screen_add_shortcut (screen, "<Control>c|<Control>s", "screen.copy-link");
  ht_screen_add_shortcut (screen, "<Control>Return", "screen.try");
}

static void
ht_editor_screen_finalize (GObject *object)
{
  g_object_unref (HT_EDITOR_SCREEN (object)->editor);
  g_object_unref (HT_EDITOR_SCREEN (object)->zoom_controller);

  G_OBJECT_CLASS (ht_editor_screen_parent_class)->finalize (object);
}

static void
ht_editor_screen_class_init (HtEditorScreenClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ht_editor_screen_finalize;
  widget_class->grab_focus = ht_editor_screen_grab_focus;
  HT_SCREEN_CLASS (klass)->handle_key = ht_editor_screen_handle_key;
  HT_SCREEN_CLASS (klass)->handle_chord = ht_editor_screen_handle_chord;
  HT_SCREEN_CLASS (klass)->menu = "files link application";

  g_type_ensure (HT_TYPE_CANVAS_VIEW);
  g_type_ensure (HT_TYPE_DESIGN_ROWS);
  g_type_ensure (HT_TYPE_PALETTE);
  g_type_ensure (HT_TYPE_PAR_CARD);
  g_type_ensure (HT_TYPE_STAGE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/huetide/view/make/ht-editor-screen.ui");
  gtk_widget_class_bind_template_child (widget_class, HtEditorScreen, board);
  gtk_widget_class_bind_template_child (widget_class, HtEditorScreen, tools);
  gtk_widget_class_bind_template_child (widget_class, HtEditorScreen, palette);
  gtk_widget_class_bind_template_child (widget_class, HtEditorScreen, card);
  gtk_widget_class_bind_template_child (widget_class, HtEditorScreen, buttons);
  gtk_widget_class_bind_template_child (widget_class, HtEditorScreen, harden);
  gtk_widget_class_bind_template_child (widget_class, HtEditorScreen, harden_label);
  gtk_widget_class_bind_template_child (widget_class, HtEditorScreen, rows);
  gtk_widget_class_bind_template_callback (widget_class, on_stroked);
  gtk_widget_class_bind_template_callback (widget_class, on_lifted);
}

static void
ht_editor_screen_init (HtEditorScreen *self)
{
  static const GActionEntry entries[] = { { "tool", on_tool, "u", "uint32 0" },
                                          { "color", on_color, "u" } };
  g_autoptr (GSimpleActionGroup) brush = g_simple_action_group_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (brush), entries, G_N_ELEMENTS (entries), self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "brush", G_ACTION_GROUP (brush));
  self->tool_action = g_action_map_lookup_action (G_ACTION_MAP (brush), "tool");
  self->color = FIRST_COLOR;
  self->zoom_controller = ht_zoom_controller_new ();
  gtk_widget_init_template (GTK_WIDGET (self));

  ht_palette_set_colors (self->palette, (1U << HT_PALETTE_SIZE) - 1, 0);
  ht_palette_set_action (self->palette, "brush.color");
  show_color (self);
  add_tools (self);
  g_signal_connect (self, "notify::narrow", G_CALLBACK (arrange), NULL);
}

HtScreen *
ht_editor_screen_new (HtEditor *editor)
{
  HtEditorScreen *self;

  g_return_val_if_fail (HT_IS_EDITOR (editor), NULL);

  self = g_object_new (HT_TYPE_EDITOR_SCREEN, NULL);
  self->editor = g_object_ref (editor);
  ht_canvas_view_follow (self->board, editor);
  ht_grid_view_set_zoom_controller (HT_GRID_VIEW (self->board), self->zoom_controller);
  ht_design_rows_follow (self->rows, editor);

  g_object_bind_property (ht_par_card_follow (self->card, editor), "label", self, "brief-subtitle",
                          G_BINDING_SYNC_CREATE);
  g_signal_connect_object (ht_editor_get_design (editor), "changed", G_CALLBACK (show_design), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (ht_editor_get_appraiser (editor), "notify::hardening",
                           G_CALLBACK (show_hardening), self, G_CONNECT_SWAPPED);
  show_design (self);
  return HT_SCREEN (self);
}

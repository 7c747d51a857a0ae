#include "config.h"

#include "view/colors/ht-palette.h"

#include <glib/gi18n.h>

#include "view/a11y/ht-speech.h"
#include "view/board/ht-color.h"
#include "view/widgets/ht-growth.h"

#define MIN_BUTTON 44
#define MAX_BUTTON 64
#define MAX_BUTTON_WIDTH 120
#define GAP 10

struct _HtPalette
{
  GtkWidget parent_instance;

  GtkWidget *buttons[HT_PALETTE_SIZE];
  guint colors; /* a bit for each that is shown */
  guint keyed;  /* the same, with those that are hidden */
};

G_DEFINE_FINAL_TYPE (HtPalette, ht_palette, GTK_TYPE_WIDGET)

static guint pointed_signal;

static int
count_buttons (HtPalette *self)
{
  return __builtin_popcount (self->colors);
}

/* Buttons count from 1, unless the board shows each color by its own digit. */
static char
get_key (HtPalette *self, guint color)
{
  return ht_color_get_key (ht_theme_get_symbols () == HT_SYMBOLS_DIGITS
                               ? color
                               : (guint) __builtin_popcount (self->keyed & ((1U << color) - 1)));
}

static void
show_keys (HtPalette *self)
{
  for (guint color = 0; color < HT_PALETTE_SIZE; color++)
    if ((self->colors >> color & 1) != 0)
      {
        const char key[] = { get_key (self, color), '\0' };

        ht_swatch_set_key (HT_SWATCH (gtk_button_get_child (GTK_BUTTON (self->buttons[color]))),
                           *key);
        gtk_accessible_update_property (GTK_ACCESSIBLE (self->buttons[color]),
                                        GTK_ACCESSIBLE_PROPERTY_KEY_SHORTCUTS, key, -1);
      }
}

static int
divide_up (int a, int b)
{
  return (a + b - 1) / b;
}

/* The size of each of @n buttons that share @length. */
static int
share (int length, int n)
{
  return (length + GAP) / n - GAP;
}

static void
mark_button (GtkWidget *button, HtSwatchMark mark, const char *caption, const char *description)
{
  ht_swatch_set_mark (HT_SWATCH (gtk_button_get_child (GTK_BUTTON (button))), mark, caption);
  /* GTK 4.8 asks where the pointer is each time, even if nothing changes. */
  if (caption != NULL || gtk_widget_get_has_tooltip (button))
    gtk_widget_set_tooltip_text (button, caption != NULL ? description : NULL);
  ht_speech_describe (button, description);
}

void
ht_palette_mark (HtPalette *self, guint color, HtSwatchMark mark, const char *description)
{
  g_return_if_fail (HT_IS_PALETTE (self) && color < HT_PALETTE_SIZE);

  mark_button (self->buttons[color], mark, NULL, description);
}

void
ht_palette_ban (HtPalette *self,
                guint color,
                HtSwatchMark mark,
                const char *caption,
                const char *reason)
{
  g_return_if_fail (HT_IS_PALETTE (self) && color < HT_PALETTE_SIZE && reason != NULL);

  mark_button (self->buttons[color], mark, caption, reason);
}

void
ht_palette_set_colors (HtPalette *self, guint colors, guint hidden)
{
  g_return_if_fail (HT_IS_PALETTE (self) && colors >> HT_PALETTE_SIZE == 0);

  if (self->keyed == colors && self->colors == (colors & ~hidden))
    return;
  self->keyed = colors;
  self->colors = colors & ~hidden;
  show_keys (self);
  for (guint color = 0; color < HT_PALETTE_SIZE; color++)
    gtk_widget_set_visible (self->buttons[color], (self->colors >> color & 1) != 0);
}

void
ht_palette_set_action (HtPalette *self, const char *action)
{
  g_return_if_fail (HT_IS_PALETTE (self));

  for (guint color = 0; color < HT_PALETTE_SIZE; color++)
    gtk_actionable_set_action_name (GTK_ACTIONABLE (self->buttons[color]), action);
}

void
ht_palette_suggest (HtPalette *self, guint color, guint equals)
{
  g_return_if_fail (HT_IS_PALETTE (self));

  for (guint i = 0; i < HT_PALETTE_SIZE; i++)
    gtk_widget_set_css_classes (self->buttons[i],
                                (const char *[]){ i == color               ? "hinted"
                                                  : (equals >> i & 1) != 0 ? "equal"
                                                                           : NULL,
                                                  NULL });
}

gboolean
ht_palette_handle_key (HtPalette *self, guint keyval)
{
  g_return_val_if_fail (HT_IS_PALETTE (self), FALSE);

  for (guint color = 0; color < HT_PALETTE_SIZE; color++)
    if ((self->keyed >> color & 1) != 0 && keyval == gdk_unicode_to_keyval (get_key (self, color)))
      return gtk_widget_activate_action (
          GTK_WIDGET (self), gtk_actionable_get_action_name (GTK_ACTIONABLE (self->buttons[color])),
          "u", color);
  return FALSE;
}

gboolean
ht_palette_focus (HtPalette *self, guint color)
{
  g_return_val_if_fail (HT_IS_PALETTE (self) && color < HT_PALETTE_SIZE, FALSE);

  return gtk_widget_grab_focus (self->buttons[color]);
}

gboolean
ht_palette_get_pointed (HtPalette *self, guint *color)
{
  static const GtkStateFlags by_priority[] = { GTK_STATE_FLAG_PRELIGHT, GTK_STATE_FLAG_FOCUSED };

  g_return_val_if_fail (HT_IS_PALETTE (self), FALSE);

  for (guint i = 0; i < G_N_ELEMENTS (by_priority); i++)
    for (*color = 0; *color < HT_PALETTE_SIZE; (*color)++)
      if ((self->colors >> *color & 1) != 0
          && (gtk_widget_get_state_flags (self->buttons[*color]) & by_priority[i]) != 0)
        return TRUE;
  return FALSE;
}

int
ht_palette_get_height (HtPalette *self, int width, int spare)
{
  int least = ht_grow (GTK_WIDGET (self), MIN_BUTTON);
  int most = ht_grow (GTK_WIDGET (self), MAX_BUTTON);
  int n, lines, size;

  g_return_val_if_fail (HT_IS_PALETTE (self), 0);

  n = count_buttons (self);
  lines = divide_up (n, MAX ((width + GAP) / (least + GAP), 1));

  /* Two rows are easier on the thumbs than one long one. */
  if (lines == 1 && n > 4 && share (width, n) < most && share (spare, 2) >= least)
    lines = 2;
  size = MIN (share (width, divide_up (n, lines)), share (spare, lines));
  return lines * (CLAMP (size, least, most) + GAP) - GAP;
}

static void
ht_palette_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  HtPalette *self = HT_PALETTE (widget);
  int n = count_buttons (self);
  int lines = MAX ((height + GAP) / (ht_grow (widget, MIN_BUTTON) + GAP), 1);
  int columns = divide_up (n, lines);
  int rows = divide_up (n, columns);
  int button_width = CLAMP (share (width, columns), 1, ht_grow (widget, MAX_BUTTON_WIDTH));
  int button_height =
      CLAMP (share (height, rows), 1, MIN (button_width, ht_grow (widget, MAX_BUTTON)));

  for (int i = 0, color = -1; i < n; i++)
    {
      int row = i / columns;
      int in_row = MIN (columns, n - row * columns);
      GtkAllocation place = {
        (width + GAP - in_row * (button_width + GAP)) / 2 + i % columns * (button_width + GAP),
        (height + GAP - rows * (button_height + GAP)) / 2 + row * (button_height + GAP),
        button_width,
        button_height,
      };

      color = g_bit_nth_lsf (self->colors, color);
      if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
        place.x = width - place.x - place.width;
      gtk_widget_measure (self->buttons[color], GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL,
                          NULL);
      gtk_widget_size_allocate (self->buttons[color], &place, -1);
    }
}

static void
on_button_state_changed (HtPalette *self)
{
  g_signal_emit (self, pointed_signal, 0);
}

static void
ht_palette_dispose (GObject *object)
{
  HtPalette *self = HT_PALETTE (object);

  self->colors = 0;
  for (guint color = 0; color < HT_PALETTE_SIZE; color++)
    g_clear_pointer (&self->buttons[color], gtk_widget_unparent);
  G_OBJECT_CLASS (ht_palette_parent_class)->dispose (object);
}

static void
ht_palette_class_init (HtPaletteClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ht_palette_dispose;
  widget_class->size_allocate = ht_palette_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "palette");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);

  pointed_signal = g_signal_new ("pointed", HT_TYPE_PALETTE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
ht_palette_init (HtPalette *self)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  C_ ("palette", "Colors"), -1);

  for (guint color = 0; color < HT_PALETTE_SIZE; color++)
    {

      GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", ht_swatch_new (color),
                                        "focus-on-click", FALSE, NULL);

      gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", color);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "screen.play");
      gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                      ht_color_get_name (color), -1);
      g_signal_connect_object (button, "state-flags-changed", G_CALLBACK (on_button_state_changed),
                               self, G_CONNECT_SWAPPED);
      gtk_widget_set_parent (button, GTK_WIDGET (self));
      self->buttons[color] = button;
    }
  ht_palette_set_colors (self, 0x3f, 0);
  g_signal_connect_object (ht_theme_get_default (), "notify::symbols", G_CALLBACK (show_keys), self,
                           G_CONNECT_SWAPPED);
}

#include "view/board/ht-theme.h"

struct _HtTheme
{
  GObject parent_instance;

  HtSymbols symbols;
  HtTones tones;
};

G_DEFINE_FINAL_TYPE (HtTheme, ht_theme, G_TYPE_OBJECT)

static GType ht_symbols_get_type (void);
static GType ht_tones_get_type (void);

G_DEFINE_ENUM_TYPE (HtSymbols,
                    ht_symbols,
                    G_DEFINE_ENUM_VALUE (HT_SYMBOLS_NONE, "none"),
                    G_DEFINE_ENUM_VALUE (HT_SYMBOLS_SHAPES, "shapes"),
                    G_DEFINE_ENUM_VALUE (HT_SYMBOLS_DIGITS, "digits"))

G_DEFINE_ENUM_TYPE (HtTones,
                    ht_tones,
                    G_DEFINE_ENUM_VALUE (HT_TONES_BRIGHT, "bright"),
                    G_DEFINE_ENUM_VALUE (HT_TONES_TIDE, "tide"),
                    G_DEFINE_ENUM_VALUE (HT_TONES_PASTEL, "pastel"),
                    G_DEFINE_ENUM_VALUE (HT_TONES_NEON, "neon"))

enum
{
  PROP_SYMBOLS = 1,
  PROP_TONES
};

static void
ht_theme_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const HtTheme *self = HT_THEME (object);

  g_value_set_enum (value, id == PROP_TONES ? (int) self->tones : (int) self->symbols);
}

static void
ht_theme_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_TONES)
    HT_THEME (object)->tones = g_value_get_enum (value);
  else
    HT_THEME (object)->symbols = g_value_get_enum (value);
}

static void
ht_theme_class_init (HtThemeClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ht_theme_get_property;
  object_class->set_property = ht_theme_set_property;
  g_object_class_install_property (object_class, PROP_SYMBOLS,
                                   g_param_spec_enum ("symbols", NULL, NULL, ht_symbols_get_type (),
                                                      HT_SYMBOLS_NONE,
                                                      G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property (object_class, PROP_TONES,
                                   g_param_spec_enum ("tones", NULL, NULL, ht_tones_get_type (),
                                                      HT_TONES_BRIGHT,
                                                      G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
}

static void
ht_theme_init (HtTheme *self)
{
}

HtTheme *
ht_theme_get_default (void)
{
  static HtTheme *theme;

  if (theme == NULL)
    theme = g_object_new (HT_TYPE_THEME, NULL);
  return theme;
}

HtSymbols
ht_theme_get_symbols (void)
{
  return ht_theme_get_default ()->symbols;
}

HtLook
ht_theme_get_look (void)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  return (HtLook){ adw_style_manager_get_dark (style), adw_style_manager_get_high_contrast (style),
                   ht_theme_get_symbols (), ht_theme_get_default ()->tones };
}

void
ht_theme_watch (GtkWidget *widget)
{
  g_return_if_fail (GTK_IS_WIDGET (widget));

  g_signal_connect_object (ht_theme_get_default (), "notify", G_CALLBACK (gtk_widget_queue_draw),
                           widget, G_CONNECT_SWAPPED);
  g_signal_connect_object (adw_style_manager_get_default (), "notify",
                           G_CALLBACK (gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
}

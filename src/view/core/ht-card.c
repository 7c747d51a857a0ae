#include "view/core/ht-card.h"

#include "view/a11y/ht-speech.h"
#include "view/board/ht-grid-view.h"
#include "view/board/ht-picture.h"

#define SMALL_PICTURE 56
#define LARGE_PICTURE 72

struct _HtCard
{
  GtkButton parent_instance;

  GtkOrientable *box;
  GtkWidget *pictures;
  GtkLabel *title;
  GtkLabel *status;
  GtkImage *badge;

  /* For the card of a game. */
  HtGameModel *model;
  HtEnding *ending;
  HtCardStatusFunc describe;
};

G_DEFINE_FINAL_TYPE (HtCard, ht_card, GTK_TYPE_BUTTON)

enum
{
  PROP_COMPACT = 1,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

void
ht_card_add_picture (HtCard *self, GtkWidget *picture)
{
  g_return_if_fail (HT_IS_CARD (self) && GTK_IS_WIDGET (picture));

  gtk_box_append (GTK_BOX (self->pictures), picture);
}

void
ht_card_shorten_title (HtCard *self)
{
  g_return_if_fail (HT_IS_CARD (self));

  g_object_set (self->title, "wrap-mode", PANGO_WRAP_WORD_CHAR, "ellipsize", PANGO_ELLIPSIZE_END,
                "lines", 2, NULL);
}

void
ht_card_set_status (HtCard *self, const char *status, const char *badge)
{
  g_return_if_fail (HT_IS_CARD (self) && status != NULL);

  gtk_label_set_label (self->status, status);
  g_object_set (self->badge, "icon-name", badge, "visible", badge != NULL, NULL);
  ht_speech_describe (GTK_WIDGET (self), status);
}

static void
update_status (HtCard *self)
{
  g_autofree char *status = NULL;

  if (!ht_game_model_is_dealt (self->model))
    return;
  status = self->describe (self->model, ht_ending_get_best (self->ending));
  ht_card_set_status (self, status, NULL);
}

static void
set_compact (HtCard *self, gboolean compact)
{
  int size = compact ? SMALL_PICTURE : LARGE_PICTURE;

  gtk_orientable_set_orientation (self->box,
                                  compact ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL);
  g_object_set (self->pictures, "width-request", size, "height-request", size, "vexpand", !compact,
                NULL);
  for (GtkWidget *picture = gtk_widget_get_last_child (self->pictures);
       picture != gtk_widget_get_first_child (self->pictures);
       picture = gtk_widget_get_prev_sibling (picture))
    gtk_widget_set_visible (picture, !compact);
}

static void
ht_card_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  HtCard *self = HT_CARD (object);

  switch (id)
    {
    case PROP_COMPACT:
      set_compact (self, g_value_get_boolean (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_card_finalize (GObject *object)
{
  g_clear_object (&HT_CARD (object)->ending);
  g_clear_object (&HT_CARD (object)->model);
  G_OBJECT_CLASS (ht_card_parent_class)->finalize (object);
}

static void
ht_card_class_init (HtCardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = ht_card_set_property;
  object_class->finalize = ht_card_finalize;
  props[PROP_COMPACT] = g_param_spec_boolean ("compact", NULL, NULL, FALSE,
                                              G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, props);

  gtk_widget_class_set_template_from_resource (widget_class, "/huetide/view/core/ht-card.ui");
  gtk_widget_class_bind_template_child (widget_class, HtCard, box);
  gtk_widget_class_bind_template_child (widget_class, HtCard, pictures);
  gtk_widget_class_bind_template_child (widget_class, HtCard, title);
  gtk_widget_class_bind_template_child (widget_class, HtCard, status);
  gtk_widget_class_bind_template_child (widget_class, HtCard, badge);
}

static void
ht_card_init (HtCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

HtCard *
ht_card_new (const char *title, const char *place)
{
  HtCard *self;

  g_return_val_if_fail (title != NULL && place != NULL, NULL);

  self = g_object_new (HT_TYPE_CARD, NULL);
  gtk_label_set_label (self->title, title);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self), "s", place);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self), "win.go");
  return self;
}

HtCard *
ht_card_new_for_game (const char *title,
                      const char *place,
                      HtGameModel *model,
                      HtEnding *ending,
                      GType view_type,
                      HtCardStatusFunc describe)
{
  GtkWidget *picture;
  HtCard *self;

  g_return_val_if_fail (HT_IS_GAME_MODEL (model) && HT_IS_ENDING (ending), NULL);

  picture = ht_live_picture_new (view_type, model);
  ht_grid_view_show_excerpt (HT_GRID_VIEW (picture));
  self = ht_card_new (title, place);
  ht_card_add_picture (self, picture);
  self->model = g_object_ref (model);
  self->ending = g_object_ref (ending);
  self->describe = describe;

  update_status (self);
  g_signal_connect_object (model, "notify::position", G_CALLBACK (update_status), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "started", G_CALLBACK (update_status), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (ending, "notify::best", G_CALLBACK (update_status), self,
                           G_CONNECT_SWAPPED);
  return self;
}

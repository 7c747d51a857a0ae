#include "config.h"

#include "view/window/ht-game-page.h"

#include <glib/gi18n.h>

#include "view/ht-compat.h"
#include "view/widgets/ht-ending.h"
#include "view/widgets/ht-stage.h"
#include "view/widgets/ht-status.h"

typedef struct
{
  HtGameModel *model;
  char *subtitles[2]; /* full and brief */
} HtGamePagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (HtGamePage, ht_game_page, ADW_TYPE_BIN)

static guint subtitle_changed_signal;

static HtGamePagePrivate *
get_private (HtGamePage *self)
{
  return ht_game_page_get_instance_private (self);
}

HtGameModel *
ht_game_page_get_model (HtGamePage *self)
{
  return get_private (self)->model;
}

GtkWidget *
ht_game_page_get_board (HtGamePage *self)
{
  return GTK_WIDGET (
      gtk_widget_get_template_child (GTK_WIDGET (self), G_OBJECT_TYPE (self), "board"));
}

gboolean
ht_game_page_handle_key (HtGamePage *self, guint keyval, guint keycode)
{
  const HtGamePageClass *klass = HT_GAME_PAGE_GET_CLASS (self);

  return klass->handle_key != NULL && klass->handle_key (self, keyval, keycode);
}

void
ht_game_page_announce (HtGamePage *self, const char *text)
{
  ht_compat_announce (ht_game_page_get_board (self), text);
}

void
ht_game_page_announce_lines (HtGamePage *self, const char *first, const char *second)
{
  g_autofree char *text = g_strjoin ("\n", first, second, NULL);

  ht_game_page_announce (self, text);
}

const char *
ht_game_page_get_subtitle (HtGamePage *self, gboolean brief)
{
  return get_private (self)->subtitles[brief != FALSE];
}

void
ht_game_page_set_subtitle (HtGamePage *self, const char *full, const char *brief)
{
  char **subtitles = get_private (self)->subtitles;

  if (g_strcmp0 (subtitles[0], full) == 0)
    return;
  g_free (subtitles[0]);
  g_free (subtitles[1]);
  subtitles[0] = g_strdup (full);
  subtitles[1] = g_strdup (brief);
  g_signal_emit (self, subtitle_changed_signal, 0);
}

static void
on_model_changed (HtGamePage *self)
{
  if (ht_game_model_get_state (get_private (self)->model) != HT_GAME_STATE_DEALING)
    HT_GAME_PAGE_GET_CLASS (self)->update (self);
}

/* An announcement may have renamed the board, and a new game has outdated it. */
static void
on_state_changed (HtGamePage *self)
{
  if (ht_game_model_get_state (get_private (self)->model) <= HT_GAME_STATE_READY)
    gtk_accessible_update_property (GTK_ACCESSIBLE (ht_game_page_get_board (self)),
                                    GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Board"), -1);
}

static void
on_finished (HtGamePage *self)
{
  HtEnding *ending =
      HT_ENDING (gtk_widget_get_template_child (GTK_WIDGET (self), G_OBJECT_TYPE (self), "ending"));

  on_model_changed (self);
  ht_game_page_announce_lines (self, ht_ending_get_title (ending), ht_ending_get_detail (ending));
}

static void
ht_game_page_dispose (GObject *object)
{
  HtGamePagePrivate *priv = get_private (HT_GAME_PAGE (object));

  g_clear_object (&priv->model);
  g_clear_pointer (&priv->subtitles[0], g_free);
  g_clear_pointer (&priv->subtitles[1], g_free);
  G_OBJECT_CLASS (ht_game_page_parent_class)->dispose (object);
}

static void
ht_game_page_class_init (HtGamePageClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ht_game_page_dispose;

  /* What the template of every page is made of. */
  g_type_ensure (HT_TYPE_ENDING);
  g_type_ensure (HT_TYPE_STAGE);
  g_type_ensure (HT_TYPE_STATUS);

  subtitle_changed_signal = g_signal_new ("subtitle-changed", HT_TYPE_GAME_PAGE, G_SIGNAL_RUN_LAST,
                                          0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
ht_game_page_init (HtGamePage *self)
{
}

HtGamePage *
ht_game_page_new (GType type, HtGameModel *model)
{
  HtGamePage *self = g_object_new (type, NULL);

  get_private (self)->model = g_object_ref (model);
  on_state_changed (self);
  g_signal_connect_object (model, "notify::state", G_CALLBACK (on_state_changed), self,
                           G_CONNECT_SWAPPED);
  HT_GAME_PAGE_GET_CLASS (self)->connect_model (self, model);
  g_signal_connect_object (model, "finished", G_CALLBACK (on_finished), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "changed", G_CALLBACK (on_model_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (ht_game_model_get_store (model), "changed",
                           G_CALLBACK (on_model_changed), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  on_model_changed (self);
  return self;
}

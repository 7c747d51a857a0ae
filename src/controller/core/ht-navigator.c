#include "controller/core/ht-navigator.h"

#include "view/ht-compat.h"

#include "controller/core/ht-draft.h"

struct _HtNavigator
{
  GObject parent_instance;

  const HtScreenKind *const *kinds;
  HtStore *store;
  GSettings *settings;

  GPtrArray *below; /* the places from Home on, which have no controller */
  GPtrArray *open;  /* the controllers above those: the base, and what was pushed over it */
  HtPlace *last_game;

  GPtrArray *left; /* controllers that may still be running an action */
  guint freeing;
};

G_DEFINE_FINAL_TYPE (HtNavigator, ht_navigator, G_TYPE_OBJECT)

enum
{
  PROP_STACK = 1,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

enum
{
  SIGNAL_SAID,
  SIGNAL_WITHDRAWN,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

const HtScreenKind *const *
ht_navigator_get_kinds (HtNavigator *self)
{
  g_return_val_if_fail (HT_IS_NAVIGATOR (self), NULL);

  return self->kinds;
}

HtStore *
ht_navigator_get_store (HtNavigator *self)
{
  g_return_val_if_fail (HT_IS_NAVIGATOR (self), NULL);

  return self->store;
}

GSettings *
ht_navigator_get_settings (HtNavigator *self)
{
  g_return_val_if_fail (HT_IS_NAVIGATOR (self), NULL);

  return self->settings;
}

HtScreenController *
ht_navigator_get_base (HtNavigator *self)
{
  g_return_val_if_fail (HT_IS_NAVIGATOR (self), NULL);

  return self->open->len > 0 ? self->open->pdata[0] : NULL;
}

HtScreenController *
ht_navigator_get_current (HtNavigator *self)
{
  g_return_val_if_fail (HT_IS_NAVIGATOR (self), NULL);

  return self->open->len > 0 ? self->open->pdata[self->open->len - 1] : NULL;
}

static guint
get_depth (HtNavigator *self)
{
  return self->below->len + self->open->len;
}

static const HtPlace *
get_place (HtNavigator *self, guint index)
{
  return index < self->below->len
             ? self->below->pdata[index]
             : ht_screen_controller_get_place (self->open->pdata[index - self->below->len]);
}

const HtPlace *
ht_navigator_get_below (HtNavigator *self)
{
  g_return_val_if_fail (HT_IS_NAVIGATOR (self), NULL);

  return get_depth (self) > 1 ? get_place (self, get_depth (self) - 2) : NULL;
}

const HtScreenKind *
ht_screen_kinds_find_game (const HtScreenKind *const *kinds, const char *name)
{
  for (; *kinds != NULL; kinds++)
    if ((*kinds)->get_controller_type != NULL
        && (name == NULL || g_str_equal ((*kinds)->name, name)))
      return *kinds;
  return NULL;
}

/* NULL if no row of the table knows the @name. */
static HtPlace *
locate (HtNavigator *self, const char *name)
{
  for (const HtScreenKind *const *kind = self->kinds; *kind != NULL; kind++)
    {
      const char *rest =
          g_str_has_prefix (name, (*kind)->name) ? name + strlen ((*kind)->name) : NULL;
      g_autoptr (HtPlace) place = NULL;

      if (rest == NULL || (*rest != '\0' && *rest != '/'))
        continue;

      place = g_new0 (HtPlace, 1);
      place->kind = *kind;
      place->name = g_strdup (name);
      place->argument = *rest == '/' ? g_strdup (rest + 1) : NULL;
      if ((*kind)->locate (place, self))
        return g_steal_pointer (&place);
    }
  return NULL;
}

static HtScreenController *
open_place (HtNavigator *self, const HtPlace *place)
{
  GType type = place->game != NULL
                   ? ht_screen_kinds_find_game (self->kinds, place->game)->get_controller_type ()
                   : HT_TYPE_SCREEN_CONTROLLER;

  return ht_screen_controller_new (type, self, place);
}

HtScreenController *
ht_navigator_open (HtNavigator *self, const char *name)
{
  g_autoptr (HtPlace) place = NULL;

  g_return_val_if_fail (HT_IS_NAVIGATOR (self) && name != NULL, NULL);

  place = locate (self, name);
  return place != NULL ? open_place (self, place) : NULL;
}

static gboolean
free_left (gpointer data)
{
  HtNavigator *self = data;

  self->freeing = 0;
  g_ptr_array_set_size (self->left, 0);
  return G_SOURCE_REMOVE;
}

/* Keeps the first @n_kept controllers. The others are freed before any timer or task of their own
 * could run. */
static void
leave (HtNavigator *self, guint n_kept)
{
  HtScreenController *current = ht_navigator_get_current (self);

  if (current == NULL)
    return;

  ht_navigator_withdraw (current);
  ht_screen_controller_set_attended (current, FALSE);
  ht_screen_controller_set_shown (current, FALSE);
  while (self->open->len > n_kept)
    g_ptr_array_add (self->left, g_ptr_array_steal_index (self->open, self->open->len - 1));
  if (self->freeing == 0)
    self->freeing = g_idle_add_full (G_PRIORITY_HIGH, free_left, self, NULL);
}

static void
arrive (HtNavigator *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_STACK]);
  ht_screen_controller_set_shown (ht_navigator_get_current (self), TRUE);
}

static void
set_base (HtNavigator *self, const HtPlace *place)
{
  g_ptr_array_set_size (self->below, 0);
  for (const HtPlace *last = place; !g_str_equal (last->name, HT_HOME);
       last = self->below->pdata[0])
    g_ptr_array_insert (self->below, 0,
                        locate (self, last->parent != NULL ? last->parent : HT_HOME));
  if (place->game != NULL)
    {
      g_clear_pointer (&self->last_game, ht_place_free);
      self->last_game = ht_place_copy (place);
    }
  g_ptr_array_add (self->open, open_place (self, place));
}

HtScreenController *
ht_navigator_go (HtNavigator *self, const char *name)
{
  g_autoptr (HtPlace) place = NULL;
  gboolean is_base;

  g_return_val_if_fail (HT_IS_NAVIGATOR (self) && name != NULL, NULL);

  /* A merge may have taken the place away from under the player. */
  if (self->open->len > 0 && g_str_equal (name, get_place (self, self->below->len)->name))
    place = ht_place_copy (get_place (self, self->below->len));
  else
    place = locate (self, name);
  if (place == NULL)
    return NULL;

  is_base =
      self->open->len > 0 && g_str_equal (place->name, get_place (self, self->below->len)->name);
  if (is_base && self->open->len == 1)
    {
      g_object_notify_by_pspec (G_OBJECT (self), props[PROP_STACK]);
      return self->open->pdata[0];
    }

  leave (self, is_base ? 1 : 0);
  if (!is_base)
    set_base (self, place);
  arrive (self);
  return self->open->pdata[0];
}

void
ht_navigator_go_back (HtNavigator *self)
{
  const HtPlace *below = ht_navigator_get_below (self);

  if (ht_screen_controller_step_back (ht_navigator_get_current (self)))
    return;

  if (self->open->len == 1)
    {
      /* That place may be gone, as when a puzzle of the player's own has changed. */
      if (ht_navigator_go (self, below != NULL ? below->name : self->last_game->name) == NULL)
        ht_navigator_go (self, below != NULL ? HT_HOME : self->last_game->game);
      return;
    }
  leave (self, self->open->len - 1);
  arrive (self);
}

void
ht_navigator_push (HtNavigator *self, HtScreenController *controller)
{
  gboolean replaces;

  g_return_if_fail (HT_IS_NAVIGATOR (self) && HT_IS_SCREEN_CONTROLLER (controller));

  replaces = self->open->len > 1
             && get_place (self, get_depth (self) - 1)->kind
                    == ht_screen_controller_get_place (controller)->kind;
  leave (self, replaces ? self->open->len - 1 : self->open->len);
  g_ptr_array_add (self->open, g_object_ref (controller));
  arrive (self);
}

void
ht_navigator_edit (HtNavigator *self, const HtBoard *board, HtRaster *picture, const char *title)
{
  g_return_if_fail (HT_IS_NAVIGATOR (self) && (board != NULL || picture != NULL));

  for (const HtScreenKind *const *kind = self->kinds; *kind != NULL; kind++)
    if ((*kind)->edit != NULL)
      (*kind)->edit (self, board, picture, title);
}

void
ht_navigator_offer (HtScreenController *speaker,
                    const char *text,
                    const char *button,
                    const char *action)
{
  HtNavigator *self = ht_screen_controller_get_navigator (speaker);

  if (speaker == ht_navigator_get_current (self))
    g_signal_emit (self, signals[SIGNAL_SAID], 0, text, button, action);
}

void
ht_navigator_tell (HtScreenController *speaker, const char *text)
{
  ht_navigator_offer (speaker, text, NULL, NULL);
}

void
ht_navigator_copy (HtScreenController *speaker, const char *text, const char *confirmation)
{
  HtWindow *window = ht_screen_controller_get_window (speaker);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (window)), text);
  ht_compat_close_all_dialogs (GTK_WINDOW (window));
  ht_navigator_tell (speaker, confirmation);
}

HtStore *
ht_screen_controller_get_store (HtScreenController *self)
{
  return ht_navigator_get_store (ht_screen_controller_get_navigator (self));
}

GSettings *
ht_screen_controller_open_settings (HtScreenController *self, const char *game)
{
  return ht_screen_controller_keep (
      self, g_settings_get_child (
                ht_navigator_get_settings (ht_screen_controller_get_navigator (self)), game));
}

void
ht_navigator_withdraw (HtScreenController *speaker)
{
  HtNavigator *self = ht_screen_controller_get_navigator (speaker);

  if (speaker == ht_navigator_get_current (self))
    g_signal_emit (self, signals[SIGNAL_WITHDRAWN], 0);
}

static void
set_if_other (GSettings *settings, const char *key, const char *value)
{
  g_autofree char *old = g_settings_get_string (settings, key);

  if (!g_str_equal (old, value))
    g_settings_set_string (settings, key, value);
}

void
ht_navigator_remember (HtNavigator *self)
{
  g_autoptr (GSettings) draft = ht_draft_new (ht_navigator_get_settings (self));
  const HtPlace *place = get_place (self, self->below->len);

  set_if_other (draft, "game", self->last_game->game);
  set_if_other (draft, "place",
                g_str_equal (place->kind->name, self->last_game->game) ? "" : place->name);
  g_settings_apply (draft);
}

void
ht_navigator_resume (HtNavigator *self)
{
  g_autofree char *game = g_settings_get_string (ht_navigator_get_settings (self), "game");
  g_autofree char *name = g_settings_get_string (self->settings, "place");
  g_autoptr (HtPlace) place = locate (self, name);
  const HtScreenKind *kind = ht_screen_kinds_find_game (self->kinds, game);

  g_return_if_fail (self->open->len == 0);

  self->last_game =
      locate (self, kind != NULL ? game : ht_screen_kinds_find_game (self->kinds, NULL)->name);
  if (place != NULL && (place->game == NULL || g_str_equal (place->game, self->last_game->game)))
    ht_navigator_go (self, name);
  else
    ht_navigator_go (self, self->last_game->name);
}

static GStrv
list_stack (HtNavigator *self)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (guint i = 0; i < get_depth (self); i++)
    g_strv_builder_add (names, get_place (self, i)->name);
  return g_strv_builder_end (names);
}

static void
ht_navigator_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  HtNavigator *self = HT_NAVIGATOR (object);

  switch (id)
    {
    case PROP_STACK:
      g_value_take_boxed (value, list_stack (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

/* Saves the game on top, as leaving it does. */
static void
ht_navigator_dispose (GObject *object)
{
  HtNavigator *self = HT_NAVIGATOR (object);

  leave (self, 0);
  g_clear_handle_id (&self->freeing, g_source_remove);
  free_left (self);

  G_OBJECT_CLASS (ht_navigator_parent_class)->dispose (object);
}

static void
ht_navigator_finalize (GObject *object)
{
  HtNavigator *self = HT_NAVIGATOR (object);

  g_clear_pointer (&self->last_game, ht_place_free);
  g_ptr_array_unref (self->left);
  g_ptr_array_unref (self->open);
  g_ptr_array_unref (self->below);
  g_object_unref (self->store);
  g_object_unref (self->settings);

  G_OBJECT_CLASS (ht_navigator_parent_class)->finalize (object);
}

static void
ht_navigator_class_init (HtNavigatorClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ht_navigator_get_property;
  object_class->dispose = ht_navigator_dispose;
  object_class->finalize = ht_navigator_finalize;

  props[PROP_STACK] = g_param_spec_boxed ("stack", NULL, NULL, G_TYPE_STRV, HT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, props);

  signals[SIGNAL_SAID] =
      g_signal_new ("said", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 3, G_TYPE_STRING, G_TYPE_STRING, G_TYPE_STRING);
  signals[SIGNAL_WITHDRAWN] = g_signal_new ("withdrawn", G_TYPE_FROM_CLASS (klass),
                                            G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
ht_navigator_init (HtNavigator *self)
{
  self->open = g_ptr_array_new_with_free_func (g_object_unref);
  self->below = g_ptr_array_new_with_free_func ((GDestroyNotify) ht_place_free);
  self->left = g_ptr_array_new_with_free_func (g_object_unref);
}

HtNavigator *
ht_navigator_new (const HtScreenKind *const *kinds, HtStore *store, GSettings *settings)
{
  HtNavigator *self;

  g_return_val_if_fail (kinds != NULL && HT_IS_STORE (store) && G_IS_SETTINGS (settings), NULL);

  self = g_object_new (HT_TYPE_NAVIGATOR, NULL);
  self->kinds = kinds;
  self->store = g_object_ref (store);
  self->settings = g_object_ref (settings);
  return self;
}

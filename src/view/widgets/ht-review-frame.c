#include "view/widgets/ht-review-frame.h"

#include "model/core/ht-object.h"
#include "view/a11y/ht-speech.h"
#include "view/board/ht-grid-view.h"
#include "view/widgets/ht-children.h"

/* Around the picture. It is room for a zoomed board's scroll bars too. */
#define MARGIN 12
#define MIN_BOARD (240 + 2 * HT_BOARD_MARGIN)
#define MAX_WIDTH 1400
#define HEADER_BAR 47

/* In em. The heights are the usual ones, so that no text can move the board. */
#define SIDE_WIDTH 22.5
#define SIDE_HEIGHT 28
#define LOWER_HEIGHT 14
#define CAPTION_HEIGHT 3.4
#define KEY_HEIGHT 3.2
#define CAPTION_WIDTH 20

struct _HtReviewFrame
{
  GtkWidget parent_instance;

  GtkWidget *side;
  GtkWidget *side_viewport;
  GtkWidget *scroller;
  GtkWidget *clamp;
  GtkWidget *words_clamp;
  GtkBox *column;
  GtkWidget *lower;
  GtkBox *line;
  GtkLabel *overview;
  GtkLabel *title;
  GtkLabel *detail;

  GtkWidget *picture;
  int width;
  gboolean beside;
  gboolean stacked;
  guint arranging;
  gboolean overview_is_new;
};

G_DEFINE_FINAL_TYPE (HtReviewFrame, ht_review_frame, GTK_TYPE_WIDGET)

enum
{
  PROP_PICTURE = 1,
  PROP_BUTTONS,
  PROP_CONTROLS,
  PROP_WIDTH,
  PROP_WORDS_WIDTH,
  PROP_STACKED,
  PROP_BESIDE,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

void
ht_review_frame_set_words (HtReviewFrame *self, const char *title, const char *detail)
{
  g_return_if_fail (HT_IS_REVIEW_FRAME (self));

  gtk_label_set_label (self->title, title);
  gtk_label_set_label (self->detail, detail);
}

const char *
ht_review_frame_get_title (HtReviewFrame *self)
{
  g_return_val_if_fail (HT_IS_REVIEW_FRAME (self), NULL);

  return gtk_label_get_label (self->title);
}

gboolean
ht_review_frame_is_beside (HtReviewFrame *self)
{
  g_return_val_if_fail (HT_IS_REVIEW_FRAME (self), FALSE);

  return self->beside;
}

void
ht_review_frame_say (HtReviewFrame *self)
{
  ht_speech_say (GTK_WIDGET (self), ht_review_frame_get_title (self));
  ht_speech_say (GTK_WIDGET (self), gtk_label_get_label (self->detail));
}

static void
say_overview (HtReviewFrame *self)
{
  if (!self->overview_is_new || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  self->overview_is_new = FALSE;
  ht_speech_say (GTK_WIDGET (self), gtk_label_get_label (self->overview));
}

void
ht_review_frame_set_overview (HtReviewFrame *self, const char *overview)
{
  g_return_if_fail (HT_IS_REVIEW_FRAME (self));

  if (g_strcmp0 (overview, gtk_label_get_label (self->overview)) == 0)
    return;
  g_object_set (self->overview, "label", overview, "visible", overview != NULL, NULL);
  self->overview_is_new = overview != NULL;
  say_overview (self);
}

static void
limit (GtkWidget *clamp, int width)
{
  g_object_set (clamp, "maximum-size", width, "tightening-threshold", width, NULL);
}

static int
from_em (HtReviewFrame *self, double em)
{
  PangoContext *context = gtk_widget_get_pango_context (GTK_WIDGET (self));

  return (int) (em * pango_font_description_get_size (pango_context_get_font_description (context))
                / PANGO_SCALE);
}

/* What the picture has above and below its board. */
static int
get_trim (HtReviewFrame *self)
{
  return HT_IS_GRID_VIEW (self->picture) ? 0 : from_em (self, CAPTION_HEIGHT + KEY_HEIGHT);
}

/* Whichever leaves a square board more room. It asks the window, which has a size before the frame
 * has. */
static gboolean
wants_beside (HtReviewFrame *self)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self)));
  int width = gtk_widget_get_width (window);
  int height = gtk_widget_get_height (window);
  int beside;

  if (width == 0)
    gtk_window_get_default_size (GTK_WINDOW (window), &width, &height);
  width -= 2 * MARGIN;
  height -= HEADER_BAR + 2 * MARGIN + from_em (self, CAPTION_HEIGHT);
  beside = MIN (width - from_em (self, SIDE_WIDTH), height);
  return !self->stacked && beside >= MIN_BOARD
         && beside > MIN (width, height - from_em (self, LOWER_HEIGHT));
}

static void
move_words (HtReviewFrame *self, gboolean beside)
{
  g_autoptr (GtkWidget) lower = g_object_ref (self->lower);
  g_autoptr (GtkWidget) overview = g_object_ref (GTK_WIDGET (self->overview));
  GtkRoot *root = gtk_widget_get_root (lower);
  GtkWidget *focus = gtk_root_get_focus (root);
  gboolean has_focus = focus != NULL && gtk_widget_is_ancestor (focus, lower);

  /* Otherwise the viewport that is left goes on following the focus, in GTK 4.8. */
  if (has_focus)
    gtk_root_set_focus (root, NULL);
  g_object_set (gtk_widget_get_parent (lower), "child", NULL, NULL);
  g_object_set (beside ? self->side_viewport : self->words_clamp, "child", lower, NULL);
  gtk_box_remove (GTK_BOX (gtk_widget_get_parent (overview)), overview);
  gtk_box_prepend (beside ? GTK_BOX (lower) : self->column, overview);
  gtk_widget_set_visible (self->side, beside);
  gtk_widget_set_visible (self->words_clamp, !beside);
  if (has_focus)
    gtk_widget_grab_focus (focus);
}

static void
arrange (HtReviewFrame *self)
{
  gboolean beside = wants_beside (self);

  g_clear_handle_id (&self->arranging, g_source_remove);
  if (beside == self->beside)
    return;

  move_words (self, beside);
  limit (self->clamp, beside ? G_MAXINT16 : self->width);
  gtk_widget_set_css_classes (GTK_WIDGET (self),
                              (const char *[]){ beside ? "beside" : NULL, NULL });
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->line),
                                  beside ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
  ht_update_boolean (self, props[PROP_BESIDE], &self->beside, beside);
}

static void
on_idle (gpointer data)
{
  HtReviewFrame *self = data;

  self->arranging = 0;
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    arrange (self);
}

/* The first in @widget, which must have one. */
static HtGridView *
find_board (GtkWidget *widget)
{
  while (!HT_IS_GRID_VIEW (widget))
    {
      GtkWidget *next = gtk_widget_get_first_child (widget);

      for (; next == NULL; widget = gtk_widget_get_parent (widget))
        next = gtk_widget_get_next_sibling (widget);
      widget = next;
    }
  return HT_GRID_VIEW (widget);
}

/* What the picture would fill of @width by @height, with its margin. */
static GtkAllocation
fit_picture (HtReviewFrame *self, int width, int height)
{
  int trim = get_trim (self);
  GtkAllocation place = { .width = MAX (width - 2 * MARGIN, MIN_BOARD),
                          .height = MAX (height - 2 * MARGIN - trim, MIN_BOARD) };

  ht_grid_view_fit (find_board (self->picture), &place.width, &place.height);
  place.width = MIN (MAX (place.width, from_em (self, CAPTION_WIDTH)) + 2 * MARGIN, width);
  place.width = MAX (place.width, ht_get_min_width (self->scroller));
  place.height = MAX (place.height + trim + 2 * MARGIN,
                      ht_get_height (GTK_WIDGET (self->column), place.width));
  place.height = MIN (place.height, height);
  return place;
}

static void
allocate_beside (HtReviewFrame *self, int width, int height)
{
  int top = MAX (height - from_em (self, SIDE_HEIGHT), 0) / 2;
  GtkAllocation side = { 0, top, MAX (from_em (self, SIDE_WIDTH), ht_get_min_width (self->side)),
                         height - top };
  GtkAllocation picture = fit_picture (self, width - side.width, height);

  side.x = (width - side.width - picture.width) / 2;
  picture.x = side.x + side.width;
  picture.y = (height - picture.height) / 2;
  if (gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL)
    {
      side.x = width - side.x - side.width;
      picture.x = width - picture.x - picture.width;
    }
  gtk_widget_size_allocate (self->side, &side, -1);
  gtk_widget_size_allocate (self->scroller, &picture, -1);
}

static void
ht_review_frame_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  HtReviewFrame *self = HT_REVIEW_FRAME (widget);

  if (self->beside)
    allocate_beside (self, width, height);
  else
    gtk_widget_allocate (self->scroller, width, height, baseline, NULL);
  /* Children cannot be changed in the middle of a layout. */
  if (self->beside != wants_beside (self) && self->arranging == 0)
    self->arranging = g_idle_add_once (on_idle, self);
}

/* The side does not count, so that it cannot keep the window from getting narrow. */
static void
ht_review_frame_measure (GtkWidget *widget,
                         GtkOrientation orientation,
                         int for_size,
                         int *minimum,
                         int *natural,
                         int *minimum_baseline,
                         int *natural_baseline)
{
  gtk_widget_measure (HT_REVIEW_FRAME (widget)->scroller, orientation, -1, minimum, natural, NULL,
                      NULL);
}

/* Before its first layout, so that it never shows in the wrong one. */
static void
ht_review_frame_map (GtkWidget *widget)
{
  arrange (HT_REVIEW_FRAME (widget));
  GTK_WIDGET_CLASS (ht_review_frame_parent_class)->map (widget);
  say_overview (HT_REVIEW_FRAME (widget));
}

static void
ht_review_frame_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, HT_REVIEW_FRAME (object)->beside);
}

static void
ht_review_frame_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  HtReviewFrame *self = HT_REVIEW_FRAME (object);

  switch (id)
    {
    case PROP_PICTURE:
      self->picture = g_value_get_object (value);
      gtk_box_insert_child_after (self->column, self->picture, GTK_WIDGET (self->overview));
      break;
    case PROP_BUTTONS:
      gtk_box_append (self->line, g_value_get_object (value));
      break;
    case PROP_CONTROLS:
      gtk_box_append (GTK_BOX (self->lower), g_value_get_object (value));
      break;
    case PROP_WIDTH:
      self->width = g_value_get_int (value);
      limit (self->clamp, self->width);
      break;
    case PROP_STACKED:
      self->stacked = g_value_get_boolean (value);
      break;
    case PROP_WORDS_WIDTH:
      limit (self->words_clamp, g_value_get_int (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_review_frame_dispose (GObject *object)
{
  g_clear_handle_id (&HT_REVIEW_FRAME (object)->arranging, g_source_remove);
  ht_remove_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (ht_review_frame_parent_class)->dispose (object);
}

static void
ht_review_frame_class_init (HtReviewFrameClass *klass)
{
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->get_property = ht_review_frame_get_property;
  G_OBJECT_CLASS (klass)->set_property = ht_review_frame_set_property;
  G_OBJECT_CLASS (klass)->dispose = ht_review_frame_dispose;
  widget_class->map = ht_review_frame_map;
  widget_class->measure = ht_review_frame_measure;
  widget_class->size_allocate = ht_review_frame_size_allocate;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);

  props[PROP_PICTURE] = g_param_spec_object ("picture", NULL, NULL, GTK_TYPE_WIDGET, flags);
  props[PROP_BUTTONS] = g_param_spec_object ("buttons", NULL, NULL, GTK_TYPE_WIDGET, flags);
  props[PROP_CONTROLS] = g_param_spec_object ("controls", NULL, NULL, GTK_TYPE_WIDGET, flags);
  props[PROP_WIDTH] = g_param_spec_int ("width", NULL, NULL, 0, MAX_WIDTH, MAX_WIDTH, flags);
  props[PROP_WORDS_WIDTH] =
      g_param_spec_int ("words-width", NULL, NULL, 0, MAX_WIDTH, MAX_WIDTH, flags);
  props[PROP_STACKED] = g_param_spec_boolean ("stacked", NULL, NULL, FALSE, flags);
  props[PROP_BESIDE] = g_param_spec_boolean ("beside", NULL, NULL, FALSE, HT_PARAM_READ);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, props);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/huetide/view/widgets/ht-review-frame.ui");
  gtk_widget_class_bind_template_child (widget_class, HtReviewFrame, side);
  gtk_widget_class_bind_template_child (widget_class, HtReviewFrame, side_viewport);
  gtk_widget_class_bind_template_child (widget_class, HtReviewFrame, scroller);
  gtk_widget_class_bind_template_child (widget_class, HtReviewFrame, clamp);
  gtk_widget_class_bind_template_child (widget_class, HtReviewFrame, words_clamp);
  gtk_widget_class_bind_template_child (widget_class, HtReviewFrame, column);
  gtk_widget_class_bind_template_child (widget_class, HtReviewFrame, lower);
  gtk_widget_class_bind_template_child (widget_class, HtReviewFrame, line);
  gtk_widget_class_bind_template_child (widget_class, HtReviewFrame, overview);
  gtk_widget_class_bind_template_child (widget_class, HtReviewFrame, title);
  gtk_widget_class_bind_template_child (widget_class, HtReviewFrame, detail);
}

static void
ht_review_frame_init (HtReviewFrame *self)
{
  self->width = MAX_WIDTH;
  gtk_widget_init_template (GTK_WIDGET (self));
}

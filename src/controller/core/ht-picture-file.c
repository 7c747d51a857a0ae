#include "config.h"

#include "controller/core/ht-picture-file.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n.h>

#define PNG_SIGNATURE "\x89PNG\r\n\x1a\n"
#define JPEG_SIGNATURE "\xff\xd8\xff"

/* Its length, its type and its checksum. */
#define PNG_CHUNK_FRAME 12

#define JPEG_MARK 0xff
#define JPEG_END 0xd9
#define JPEG_MAX_SHRINKING 8

/* What the structure of a file tells. gdk-pixbuf cannot be asked: through glycin it may decode a
 * picture before it gives the size, and without it takes many a cut-off file for whole. */
typedef struct
{
  guint width, height;
  gboolean is_whole;
} Outline;

static gboolean
begins_with (GBytes *bytes, const char *signature)
{
  return g_bytes_get_size (bytes) >= strlen (signature)
         && memcmp (g_bytes_get_data (bytes, NULL), signature, strlen (signature)) == 0;
}

gboolean
ht_picture_file_sniff (GBytes *bytes)
{
  g_return_val_if_fail (bytes != NULL, FALSE);

  return begins_with (bytes, PNG_SIGNATURE) || begins_with (bytes, JPEG_SIGNATURE);
}

static guint
read_number (const guint8 *data, guint n_bytes)
{
  guint number = 0;

  for (guint i = 0; i < n_bytes; i++)
    number = number << 8 | data[i];
  return number;
}

/* A file should have one size. Of several, a decoder might go by any. */
static void
note_size (Outline *outline, guint width, guint height)
{
  outline->width = MAX (outline->width, width);
  outline->height = MAX (outline->height, height);
}

static Outline
outline_png (const guint8 *data, gsize size)
{
  Outline outline = { 0 };

  for (gsize at = strlen (PNG_SIGNATURE); size - at >= PNG_CHUNK_FRAME && !outline.is_whole;)
    {
      guint length = read_number (data + at, 4);

      if (length > size - at - PNG_CHUNK_FRAME)
        break;
      if (memcmp (data + at + 4, "IHDR", 4) == 0 && length >= 8)
        note_size (&outline, read_number (data + at + 8, 4), read_number (data + at + 12, 4));
      outline.is_whole = memcmp (data + at + 4, "IEND", 4) == 0;
      at += (gsize) length + PNG_CHUNK_FRAME;
    }
  return outline;
}

/* The others stand alone, or are padding or part of the compressed data. */
static gboolean
marker_has_length (guint8 marker)
{
  return marker >= 0xc0 && marker != JPEG_MARK && (marker < 0xd0 || marker > JPEG_END);
}

static gboolean
marker_has_size (guint8 marker)
{
  return marker >> 4 == 0xc && marker != 0xc4 && marker != 0xc8 && marker != 0xcc;
}

/* Segments are skipped whole, since one may hold a thumbnail with a size and an end of its own. */
static Outline
outline_jpeg (const guint8 *data, gsize size)
{
  Outline outline = { 0 };

  for (gsize at = 0; at + 2 <= size && !outline.is_whole; at++)
    if (data[at] == JPEG_MARK)
      {
        guint8 marker = data[at + 1];

        outline.is_whole = marker == JPEG_END;
        if (marker_has_size (marker) && at + 9 <= size)
          note_size (&outline, read_number (data + at + 7, 2), read_number (data + at + 5, 2));
        if (marker_has_length (marker) && at + 4 <= size)
          at += 1 + read_number (data + at + 2, 2);
      }
  return outline;
}

static gboolean
check (const Outline *outline, GError **error)
{
  if ((guint64) outline->width * outline->height > HT_PICTURE_MAX_MEGAPIXELS * 1000000UL)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
                   /* Translators: a width, a height, and a number such as 65. */
                   _ ("The picture has %u × %u pixels, and the limit is %u megapixels. Scale it "
                      "down first."),
                   outline->width, outline->height, HT_PICTURE_MAX_MEGAPIXELS);
      return FALSE;
    }
  if (!outline->is_whole)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_PARTIAL_INPUT,
                         _ ("The file is cut off. Copy or export it again."));
  return outline->is_whole;
}

/* A JPEG decodes at a half, a quarter or an eighth of its size in less time and memory. */
static void
on_size_prepared (GdkPixbufLoader *loader, int width, int height, gpointer data)
{
  int by = 1;

  while (by < JPEG_MAX_SHRINKING && MAX (width, height) / by >= 4 * HT_RASTER_MAX_SIDE)
    by *= 2;
  gdk_pixbuf_loader_set_size (loader, (width + by - 1) / by, (height + by - 1) / by);
}

static GdkPixbuf *
load (GBytes *bytes, gboolean is_png)
{
  g_autoptr (GdkPixbufLoader) loader =
      gdk_pixbuf_loader_new_with_type (is_png ? "png" : "jpeg", NULL);
  gboolean is_written;

  if (loader == NULL)
    return NULL;
  if (!is_png)
    g_signal_connect (loader, "size-prepared", G_CALLBACK (on_size_prepared), NULL);
  is_written = gdk_pixbuf_loader_write_bytes (loader, bytes, NULL);
  if (!gdk_pixbuf_loader_close (loader, NULL) || !is_written
      || gdk_pixbuf_loader_get_pixbuf (loader) == NULL)
    return NULL;
  return gdk_pixbuf_apply_embedded_orientation (gdk_pixbuf_loader_get_pixbuf (loader));
}

HtRaster *
ht_picture_file_decode (GBytes *bytes, GError **error)
{
  g_autoptr (GdkPixbuf) pixbuf = NULL;

  g_return_val_if_fail (bytes != NULL, NULL);

  if (ht_picture_file_sniff (bytes))
    {
      gboolean is_png = begins_with (bytes, PNG_SIGNATURE);
      Outline outline = (is_png ? outline_png : outline_jpeg) (g_bytes_get_data (bytes, NULL),
                                                               g_bytes_get_size (bytes));

      if (!check (&outline, error))
        return NULL;
      if (outline.width > 0 && outline.height > 0)
        pixbuf = load (bytes, is_png);
    }
  if (pixbuf == NULL)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                           _ ("The picture is damaged, or of a kind that cannot be read. Save it "
                              "again as a PNG or JPEG."));
      return NULL;
    }
  return ht_raster_new (&(HtPixels){ gdk_pixbuf_read_pixels (pixbuf), gdk_pixbuf_get_width (pixbuf),
                                     gdk_pixbuf_get_height (pixbuf),
                                     gdk_pixbuf_get_rowstride (pixbuf),
                                     gdk_pixbuf_get_has_alpha (pixbuf) });
}

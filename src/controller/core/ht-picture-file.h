/* Reads PNG and JPEG files, in any thread. */

#pragma once

#include "rules/make/ht-raster.h"

/* Just above a phone's "64 megapixels". A PNG takes four bytes for each while it is decoded. */
#define HT_PICTURE_MAX_MEGAPIXELS 65

/* Whether @bytes begin as a PNG or a JPEG does. */
gboolean ht_picture_file_sniff (GBytes *bytes);

/* The picture, upright. The message of @error is for the player, and its code is
 * G_IO_ERROR_MESSAGE_TOO_LARGE, G_IO_ERROR_PARTIAL_INPUT or G_IO_ERROR_INVALID_DATA. */
HtRaster *ht_picture_file_decode (GBytes *bytes, GError **error);

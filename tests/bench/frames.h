/* Times a frame as GTK makes it: recorded, then rasterized. */

#pragma once

#include <cairo.h>
#include <glib.h>
#include <time.h>

/* In microseconds. Unlike the clock, it stands still while other programs run. */
static inline gint64
get_thread_time (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return (gint64) now.tv_sec * G_USEC_PER_SEC + now.tv_nsec / 1000;
}

static inline cairo_t *
begin_frame (double width, double height)
{
  cairo_surface_t *recording = cairo_recording_surface_create (
      CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){ 0, 0, width, height });
  cairo_t *cr = cairo_create (recording);

  cairo_surface_destroy (recording);
  return cr;
}

/* Frees @frame. */
static inline void
end_frame (cairo_t *frame, cairo_surface_t *window)
{
  cairo_t *cr = cairo_create (window);

  cairo_set_source_surface (cr, cairo_get_target (frame), 0, 0);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_destroy (frame);
}

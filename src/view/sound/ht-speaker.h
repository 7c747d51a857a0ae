/* Plays tunes in a thread, which holds the device only while there is something to hear. Nothing
 * is started or loaded before the first tune. All calls are for the main thread. */

#pragma once

#include "view/sound/ht-tune.h"

/* It is off at first. Returns whether that was a change. */
gboolean ht_speaker_set_enabled (gboolean enabled);

/* Returns at once. Does nothing while it is off, or if there is no device. */
void ht_speaker_play (const HtTune *tune);

/* Call before the program ends, when there is no window left to stall. */
void ht_speaker_shut_down (void);

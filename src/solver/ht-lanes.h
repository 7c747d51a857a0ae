/* Vectors with one bit for each of 256 states.
 *
 * The files that use them are written once and compiled once for each instruction set. HT_ISA gives
 * their functions a different name each time. */

#pragma once

#include <glib.h>

#ifdef HT_WITH_AVX2
#include <immintrin.h>
#define HT_ISA(name) name##_avx2
#else
#define HT_ISA(name) name##_portable
#endif

#define HT_N_LANES 256

/* The work of ht_lanes_transpose(). */
#define HT_TRANSPOSE_WORK 120

typedef guint64 HtLanes __attribute__ ((vector_size (HT_N_LANES / 8)));

#define HT_NO_LANES ((HtLanes){ 0 })
#define HT_ALL_LANES (~HT_NO_LANES)

#ifdef __x86_64__
/* Whether to call the variants for AVX2. */
static inline gboolean
ht_lanes_have_avx2 (void)
{
  return __builtin_cpu_supports ("avx2") && __builtin_cpu_supports ("bmi2")
         && g_getenv ("HUETIDE_SOLVER_PORTABLE") == NULL;
}
#endif

/* Zeroed. Free with g_aligned_free(). */
static inline HtLanes *
ht_lanes_new (gsize n)
{
  return g_aligned_alloc0 (MAX (n, 1), sizeof (HtLanes), 64);
}

static inline gboolean
ht_lanes_any (HtLanes lanes)
{
#ifdef HT_WITH_AVX2
  return !_mm256_testz_si256 ((__m256i) lanes, (__m256i) lanes);
#else
  return (lanes[0] | lanes[1] | lanes[2] | lanes[3]) != 0;
#endif
}

/* Each of the four words becomes 1 if it was 0, and else 0. */
static inline HtLanes
ht_lanes_mark_zero_words (HtLanes words)
{
#ifdef HT_WITH_AVX2
  return -(HtLanes) (words == 0);
#else
  return (~words & (words - 1)) >> 63;
#endif
}

static inline void
ht_lanes_add (HtLanes *lanes, guint lane)
{
  (*lanes)[lane / 64] |= (guint64) 1 << lane % 64;
}

/* The first @n lanes. */
static inline HtLanes
ht_lanes_before (guint n)
{
  const HtLanes parts = { 0, 1, 2, 3 };

  return (HtLanes) (parts < n / 64) | ((HtLanes) (parts == n / 64) & (((guint64) 1 << n % 64) - 1));
}

static inline guint
ht_lanes_count (HtLanes lanes)
{
  return __builtin_popcountll (lanes[0]) + __builtin_popcountll (lanes[1])
         + __builtin_popcountll (lanes[2]) + __builtin_popcountll (lanes[3]);
}

/* Removes the lowest lane, and returns FALSE if there was none. */
static inline gboolean
ht_lanes_pop (HtLanes *lanes, guint *lane)
{
  for (guint part = 0; part < HT_N_LANES / 64; part++)
    if ((*lanes)[part] != 0)
      {
        *lane = 64 * part + __builtin_ctzll ((*lanes)[part]);
        (*lanes)[part] &= (*lanes)[part] - 1;
        return TRUE;
      }
  return FALSE;
}

static inline void
ht_lanes_swap_bits (HtLanes *a, HtLanes *b, guint shift, guint64 mask)
{
  HtLanes swapped = ((*a >> shift) ^ *b) & mask;

  *a ^= swapped << shift;
  *b ^= swapped;
}

/* Three of the six rounds of a transposition, on eight vectors that stay in registers. */
static inline void
ht_lanes_transpose_eight (HtLanes *first, guint step, const guint64 masks[3])
{
  HtLanes v[8];

#pragma GCC unroll 8
  for (guint i = 0; i < 8; i++)
    v[i] = first[i * step];
#pragma GCC unroll 3
  for (guint round = 0; round < 3; round++)
#pragma GCC unroll 8
    for (guint i = 0; i < 8; i++)
      if ((i & 1U << round) == 0)
        ht_lanes_swap_bits (&v[i], &v[i + (1U << round)], step << round, masks[round]);
#pragma GCC unroll 8
  for (guint i = 0; i < 8; i++)
    first[i * step] = v[i];
}

/* Turns one word of each of 256 states into a vector for each of the word's 64 bits, or back. */
static inline void
ht_lanes_transpose (HtLanes block[64])
{
  static const guint64 fine[] = { 0x5555555555555555, 0x3333333333333333, 0x0f0f0f0f0f0f0f0f };
  static const guint64 coarse[] = { 0x00ff00ff00ff00ff, 0x0000ffff0000ffff, 0x00000000ffffffff };

  for (guint i = 0; i < 8; i++)
    ht_lanes_transpose_eight (block + 8 * i, 1, fine);
  for (guint i = 0; i < 8; i++)
    ht_lanes_transpose_eight (block + i, 8, coarse);
}

/* Fills @block with a vector for each bit of word @word of the 256 @sets. */
static inline void
ht_lanes_load (HtLanes block[64], const guint64 *const *sets, guint word)
{
  for (guint i = 0; i < 64; i++)
    block[i] =
        (HtLanes){ sets[i][word], sets[64 + i][word], sets[128 + i][word], sets[192 + i][word] };
  ht_lanes_transpose (block);
}

/* One state's word, from a block that has been transposed back. */
static inline guint64
ht_lanes_get_word (const HtLanes block[64], guint lane)
{
  return block[lane % 64][lane / 64];
}

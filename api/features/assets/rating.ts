import { sql } from 'kysely';

// The 4x4 matrix is numbered row by row from the Very High likelihood row, starting at 1.
export const MATRIX_CELLS = 16;

export const RATING_BANDS = ['critical', 'high', 'medium', 'low', 'unset'] as const;
export type RatingBand = (typeof RATING_BANDS)[number];

/** Likelihood times impact. 0 for an asset that is not rated. */
export function ratingAt(index: number | null): number {
  return index === null ? 0 : (4 - Math.floor((index - 1) / 4)) * (((index - 1) % 4) + 1);
}

export const RATING = sql<number>`coalesce((4 - (risk_index - 1) / 4) * ((risk_index - 1) % 4 + 1), 0)`;

export function bandOf(rating: number): RatingBand {
  if (rating >= 12) return 'critical';
  if (rating >= 8) return 'high';
  if (rating >= 4) return 'medium';
  return rating > 0 ? 'low' : 'unset';
}

const INDEXES = Array.from({ length: MATRIX_CELLS }, (_, cell) => cell + 1);

/** Every rating that the matrix has, and 0, in order. */
export const RATINGS = [...new Set([0, ...INDEXES.map(ratingAt)])].sort(
  (left, right) => left - right,
);

/** The likeliest cell that has a rating. */
export function indexOfRating(rating: number): number | null {
  return INDEXES.find((index) => ratingAt(index) === rating) ?? null;
}

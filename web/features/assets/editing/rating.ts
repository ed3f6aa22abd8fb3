export const RATING_BANDS = ['CRITICAL', 'HIGH', 'MEDIUM', 'LOW', 'UNSET'] as const;
type RatingBand = (typeof RATING_BANDS)[number];

export const LEVELS = ['Low', 'Medium', 'High', 'Very High'];

/** What the server makes of a cell of the matrix, so that it can be shown before the answer. */
export function ratingAt(index: number | null): { rating: number; band: RatingBand } {
  if (index === null) return { rating: 0, band: 'UNSET' };
  const rating = (4 - Math.floor((index - 1) / 4)) * (((index - 1) % 4) + 1);
  if (rating >= 8) return { rating, band: rating >= 12 ? 'CRITICAL' : 'HIGH' };
  return { rating, band: rating >= 4 ? 'MEDIUM' : 'LOW' };
}

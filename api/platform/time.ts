const DAY_MS = 86_400_000;

/** Times are ISO 8601 strings in UTC throughout the API, so they compare as text. */
export function now(): string {
  return new Date().toISOString();
}

export function addDays(time: string, days: number): string {
  return new Date(Date.parse(time) + days * DAY_MS).toISOString();
}

export function dayOf(time: string): string {
  return time.slice(0, 10);
}

export function addMinutes(time: string, minutes: number): string {
  return new Date(Date.parse(time) + minutes * 60_000).toISOString();
}

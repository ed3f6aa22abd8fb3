import type { Option } from '../../ui/options';

export const FREQUENCIES = ['DAILY', 'WEEKLY', 'MONTHLY', 'QUARTERLY'] as const;

const WEEKDAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];
const MONTH_DAYS = [...Array.from({ length: 30 }, (_, index) => `Day ${index + 1}`), 'Last day'];

export function dayOptions(frequency: string): Option[] {
  const labels = frequency === 'WEEKLY' ? WEEKDAYS : MONTH_DAYS;
  return labels.map((label, index) => ({ value: String(index + 1), label }));
}

/** A browser's list lacks UTC and some zones' other names, so the current one is added. */
export function zoneOptions(current: string): Option[] {
  const zones = new Set([current, 'UTC', ...Intl.supportedValuesOf('timeZone')]);
  return [...zones].sort().map((value) => ({ value, label: value.replaceAll('_', ' ') }));
}

export function describeDays(frequency: string, day: number | null | undefined): string {
  const name = dayOptions(frequency)[(day ?? 0) - 1]?.label;
  if (!name) return 'Every day';
  if (frequency === 'WEEKLY') return `Every ${name}`;
  return `${name} of ${frequency === 'MONTHLY' ? 'each month' : 'Jan, Apr, Jul and Oct'}`;
}

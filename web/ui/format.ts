import { format, formatDistanceToNowStrict, parseISO } from 'date-fns';

export function formatNumber(value: number): string {
  return value.toLocaleString('en');
}

/** `1 risk`, `1,200 risks`. */
export function countOf(count: number, singular: string, plural = `${singular}s`): string {
  return `${formatNumber(count)} ${count === 1 ? singular : plural}`;
}

export function formatSize(bytes: number): string {
  if (bytes < 1024) return `${bytes} B`;
  return bytes < 1024 ** 2
    ? `${Math.round(bytes / 1024)} kB`
    : `${(bytes / 1024 ** 2).toFixed(1)} MB`;
}

export function formatDate(time: string): string {
  return format(parseISO(time), 'do MMM yyyy');
}

export function formatDateTime(time: string): string {
  return format(parseISO(time), 'do MMM yyyy, HH:mm');
}

export function formatRelative(time: string): string {
  const isNow = Math.abs(Date.now() - Date.parse(time)) < 5000;
  return isNow ? 'just now' : formatDistanceToNowStrict(parseISO(time), { addSuffix: true });
}

/** For a date input: the local day of a time, and the last moment of a local day. */
export function toDateInput(time: string | null | undefined): string {
  return time ? format(parseISO(time), 'yyyy-MM-dd') : '';
}

export function fromDateInput(day: string): string | null {
  return day ? parseISO(`${day}T23:59:59`).toISOString() : null;
}

/** `VULNERABILITY_CHECK` as `Vulnerability Check`. */
export function titleCase(value: string): string {
  return value
    .toLowerCase()
    .split('_')
    .map((word) =>
      ['osint', 'ip', 'api', 'vip'].includes(word)
        ? word.toUpperCase()
        : word.charAt(0).toUpperCase() + word.slice(1),
    )
    .join(' ');
}

import type { AuditEntry } from './schemas';

const SPELLINGS: Record<string, string> = {
  api: 'API',
  id: 'ID',
  ip: 'IP',
  mfa: 'MFA',
  oauth: 'OAuth',
  url: 'URL',
  vip: 'VIP',
};
const NAMING_KEYS = ['name', 'value', 'email', 'domain', 'label', 'file_name'];
const MAX_DETAIL = 500;

/** `vip_profile.image_changed` as "VIP profile image changed". */
export function inWords(key: string): string {
  const text = key
    .replace(/[A-Z]/g, '_$&')
    .toLowerCase()
    .split(/[._]/)
    .map((word) => (Object.hasOwn(SPELLINGS, word) ? SPELLINGS[word] : word))
    .join(' ');
  return text.charAt(0).toUpperCase() + text.slice(1);
}

function textOf(value: unknown): string {
  if (value === null) return 'none';
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (Array.isArray(value)) return value.map(textOf).join(', ');
  if (typeof value !== 'object') return typeof value === 'string' ? value : JSON.stringify(value);
  if ('from' in value && 'to' in value) return `${textOf(value.from)} → ${textOf(value.to)}`;
  return Object.entries(value)
    .map(([key, part]) => `${inWords(key)}: ${textOf(part)}`)
    .join('; ');
}

export function nameIn(changes: object): string | undefined {
  const entries = new Map(Object.entries(changes));
  return NAMING_KEYS.map((key): unknown => entries.get(key)).find(
    (value) => typeof value === 'string',
  );
}

/** What changed, for a person: references to other rows are left out. */
export function detailsOf(changes: object): AuditEntry['details'] {
  return Object.entries(changes)
    .filter(([key]) => !/uuids?$|_tags$/i.test(key))
    .map(([key, value]) => ({ label: inWords(key), value: textOf(value).slice(0, MAX_DETAIL) }))
    .filter(({ value }) => value !== '');
}

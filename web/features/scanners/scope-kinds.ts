import { STEPS } from '../scope/steps';

export const SCOPE_KINDS = {
  INFRASTRUCTURE: {
    step: 'INFRASTRUCTURE_SCANNING',
    scanner: 'TSUNAMI',
    header: 'Address',
  },
  WEB_APPLICATION: {
    step: 'WEB_APPLICATION_SCANNING',
    scanner: 'NUCLEI',
    header: 'Web application',
  },
} as const;
export type ScopeKind = keyof typeof SCOPE_KINDS;

export const SCOPE_SORT_KEYS = [
  { key: 'VALUE', direction: 'ASC' },
  { key: 'RATING', direction: 'DESC' },
] as const;

export function scopeKindAt({ pathname }: URL): ScopeKind {
  return pathname.includes(STEPS.INFRASTRUCTURE_SCANNING.screen)
    ? 'INFRASTRUCTURE'
    : 'WEB_APPLICATION';
}

export function nounsOf(kind: ScopeKind): [one: string, several: string] {
  return STEPS[SCOPE_KINDS[kind].step].nouns;
}

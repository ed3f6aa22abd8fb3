import type { CredentialScope } from '../../__generated__/CredentialTable_credentials.graphql';

export const AREAS = [
  { key: 'RISKS', label: 'Risks', hint: 'With comments, imports, tags and attack vectors' },
  { key: 'ASSETS', label: 'Assets', hint: 'With scope and scans' },
  { key: 'SUPPLIERS', label: 'Suppliers' },
  { key: 'PEOPLE', label: 'People', hint: 'With VIP profiles, but nothing guarded' },
  { key: 'TAKEDOWNS', label: 'Takedowns' },
  { key: 'REPORTS', label: 'Reports and files' },
  { key: 'USERS', label: 'Users' },
  { key: 'COMPANIES', label: 'Company settings' },
  { key: 'AUDIT', label: 'Logs' },
] as const;

export type Area = (typeof AREAS)[number]['key'];
export type Levels = Partial<Record<Area, '' | 'READ' | 'WRITE'>>;

export function scopesOf(levels: Levels): CredentialScope[] {
  return AREAS.flatMap(({ key }): CredentialScope[] => {
    const level = levels[key];
    if (!level) return [];
    return [key === 'AUDIT' ? 'AUDIT_READ' : `${key}_${level}`];
  });
}

export function scopeLabel(scope: CredentialScope): string {
  const area = AREAS.find(({ key }) => scope.startsWith(`${key}_`));
  const writes = scope.endsWith('WRITE');
  if (!area) return writes ? 'Read and write' : 'Read only';
  return `${area.label}: ${writes ? 'write' : 'read'}`;
}

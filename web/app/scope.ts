import type { Params } from 'react-router';

/** Whose screens the address asks for. Both are null for a user's own. */
export interface Scope {
  companyUuid: string | null;
  organisationUuid: string | null;
}

export const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;

/** For a required variable of a field that is skipped. */
export const NOBODY = '00000000-0000-0000-0000-000000000000';

export function scopeOf({ companyUuid, organisationUuid }: Params): Scope {
  return { companyUuid: companyUuid ?? null, organisationUuid: organisationUuid ?? null };
}

export function prefixOf({ companyUuid, organisationUuid }: Scope): string {
  const organisation = organisationUuid ? `/organisation/${organisationUuid}` : '';
  return companyUuid ? `${organisation}/company/${companyUuid}` : organisation;
}

export function withoutPrefix(pathname: string): string {
  return pathname.replace(/^(\/organisation\/[^/]+)?(\/company\/[^/]+)?/, '') || '/';
}

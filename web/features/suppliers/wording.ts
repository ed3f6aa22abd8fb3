import type { Workspace } from '../../app/workspace';

interface Wording {
  /** In titles. */
  One: string;
  Many: string;
  one: string;
  many: string;
}

/** A partner's master company rates the companies that it hopes to win. */
export function wordingFor(company: Workspace['company']): Wording {
  const One = company?.isMaster && company.licence.tier === 'PARTNER' ? 'Prospect' : 'Supplier';
  return { One, Many: `${One}s`, one: One.toLowerCase(), many: `${One.toLowerCase()}s` };
}

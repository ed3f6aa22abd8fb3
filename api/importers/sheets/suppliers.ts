import { readSupplierDomain } from '../../features/scope/domain-input';
import type { IMPACTS } from '../../features/suppliers/tables';
import { DOMAIN } from './scope';
import { headingsOf, RowProblem, type SheetKind } from './sheet-kind';

/** Whatever is empty leaves what is stored as it is. */
export interface ListedSupplier {
  domain: string;
  name: string;
  business_impact: (typeof IMPACTS)[number] | null;
  owner: string;
  review_on: string | null;
  notes: string;
}

const MAX_NOTES_LENGTH = 65_000;
const OWN_NAMES = ['Supplier', 'Vendor', 'Vendor Name'];

const FIELDS = {
  name: {
    label: 'Supplier Name',
    aliases: [...OWN_NAMES, 'Name', 'Company', 'Company Name'],
    example: 'Example Payroll',
  },
  domain: DOMAIN,
  business_impact: {
    label: 'Business Impact',
    aliases: ['Impact', 'Criticality'],
    example: 'high',
  },
  owner: { label: 'Owner', example: '' },
  review_on: {
    label: 'Review Date',
    aliases: ['Next Review'],
    isDate: true,
    example: '2030-03-31',
  },
  notes: { label: 'Notes', aliases: ['Comments'], example: 'Holds staff bank details' },
};

export const suppliers: SheetKind<ListedSupplier, keyof typeof FIELDS> = {
  noun: 'suppliers',
  maxRows: 1000,
  fields: FIELDS,
  fit(has) {
    if (!has(...headingsOf(DOMAIN))) return 0;
    if (has('Supplier Name', ...OWN_NAMES, 'Business Impact', 'Review Date')) return 3;
    // A named domain may as well be one's own, or a customer's.
    return Number(has('Name', 'Company', 'Company Name'));
  },
  read(cells) {
    if (cells.text('notes').length > MAX_NOTES_LENGTH)
      throw new RowProblem('The notes are too long.');
    return {
      domain: cells.reading('domain', readSupplierDomain),
      name: cells.line('name'),
      business_impact: cells.choice('business_impact', [
        ['minimal', /^(minimal|low)$/],
        ['moderate', /^(moderate|medium)$/],
        ['high', /^(high|critical)$/],
      ]),
      owner: cells.line('owner'),
      review_on: cells.time('review_on')?.slice(0, 10) ?? null,
      notes: cells.text('notes'),
    };
  },
};

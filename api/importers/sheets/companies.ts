import { TIERS, type Tier } from '../../features/licences/tiers';
import { headingsOf, type SheetKind } from './sheet-kind';

/** Whatever is empty leaves what is stored as it is. */
export interface ListedCompany {
  name: string;
  organisation: string;
  licence: Tier | null;
  expires_at: string | null;
  is_active: boolean | null;
  uuid: string | null;
}

const OWN_NAMES = ['Company', 'Company Name', 'Customer', 'Customer Name', 'Client'];

const FIELDS = {
  name: { label: 'Name', aliases: OWN_NAMES, isRequired: true, example: 'Example Ltd' },
  organisation: { label: 'Organisation', aliases: ['Organization'] },
  licence: { label: 'Licence', aliases: ['License', 'Plan'], example: 'pro' },
  expires_at: { label: 'Expires', aliases: ['Expiry', 'Expiry Date'], isDate: true, example: '' },
  is_active: { label: 'Active', example: 'yes' },
  uuid: { label: 'UUID' },
};

export const companies: SheetKind<ListedCompany, keyof typeof FIELDS> = {
  noun: 'companies',
  maxRows: 1000,
  fields: FIELDS,
  fit(has) {
    if (has(...headingsOf(FIELDS.name)) && has(...headingsOf(FIELDS.licence))) return 2;
    return Number(has(...OWN_NAMES));
  },
  read(cells) {
    const active = cells.choice('is_active', [
      ['yes', /^(yes|y|true|1|active)$/],
      ['no', /^(no|n|false|0|inactive)$/],
    ]);
    return {
      name: cells.line('name'),
      organisation: cells.line('organisation'),
      licence: cells.choice(
        'licence',
        TIERS.map((tier): [Tier, RegExp] => [tier, new RegExp(`^${tier}$`)]),
      ),
      expires_at: cells.time('expires_at'),
      is_active: active && active === 'yes',
      uuid: cells.uuid('uuid'),
    };
  },
};

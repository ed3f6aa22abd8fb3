import { sql } from 'kysely';
import type { SheetOf } from '../../importers/sheets/read-sheet';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { getCompany } from '../companies/queries';
import { SPREADSHEET } from '../risks/sightings';
import { tagsNamed } from '../tags/service';
import { userFinder, type FindUser } from './assignees';
import { barredAmong } from './barred-addresses';
import { mayAddTags } from './permissions';

/** What placing a spreadsheet's risks needs to know of the company that they go to. */
export interface Destination {
  uuid: string;
  name: string;
  /** The file lists other companies too. */
  isMixed: boolean;
  findUser: FindUser;
  /** Of the risks that earlier spreadsheets listed. */
  fingerprints: Set<string>;
  /** Whether the row would put a new risk on an address that is private, or was erased. */
  isBarred(row: { asset: string; uuid: string | null }): boolean;
  mayTag(name: string): boolean;
}

type Survey = Record<'companies' | 'addresses' | 'tags', Set<string>>;

export function surveyOf({ rows }: SheetOf<'risks'>): Survey {
  const survey: Survey = { companies: new Set(), addresses: new Set(), tags: new Set() };
  for (const batch of rows.batches()) {
    for (const { company, asset, tags } of batch) {
      if (company) survey.companies.add(company.toLowerCase());
      if (asset.includes('@')) survey.addresses.add(asset.toLowerCase());
      for (const tag of tags) survey.tags.add(tag);
    }
  }
  return survey;
}

export async function destinationOf(
  scope: Scope,
  companyUuid: string,
  { companies, addresses, tags }: Survey,
): Promise<Destination> {
  const { uuid, name } = await getCompany(scope, companyUuid);
  const risks = scope.db.selectFrom('risks').where('company_uuid', '=', uuid);
  const listed = await risks
    .select('fingerprint')
    .where(sql<boolean>`${SPREADSHEET} = any(sources)`)
    .execute();
  const barred = await barredAmong(scope, uuid, [...addresses]);
  // Those that their VIP has unguarded are in our own export.
  const shown = await risks
    .select('uuid')
    .where('subject_type', 'is', null)
    .where(isAnyOf('subject', [...barred]))
    .execute();
  const shownUuids = new Set(shown.map((risk) => risk.uuid));
  const usable = mayAddTags(scope.actor) ? undefined : await tagsNamed(scope, uuid, tags);
  return {
    uuid,
    name,
    isMixed: companies.size > 1,
    findUser: await userFinder(scope, uuid),
    fingerprints: new Set(listed.map(({ fingerprint }) => fingerprint)),
    isBarred: (row) => barred.has(row.asset.toLowerCase()) && !shownUuids.has(row.uuid ?? ''),
    mayTag: (tag) => usable?.has(tag.toLowerCase()) ?? true,
  };
}

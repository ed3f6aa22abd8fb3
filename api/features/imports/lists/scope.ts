import { z } from 'zod';
import type { RowOf } from '../../../importers/sheets/kinds';
import { isAnyOf } from '../../../platform/database/database';
import { reviseInventory } from '../../inventory/revise';
import { insertDomain, removeDomains } from '../../scope/domains';
import { accepted, removeEntries } from '../../scope/entries';
import { readRange } from '../../scope/range-input';
import { insertRange, relabelRange } from '../../scope/ranges';
import { unlessSame, type SheetTarget } from './target';

// Unlike an entry that is typed in, these start no scan: an import sends no traffic.

export const domainTarget: SheetTarget<RowOf<'domains'>> = {
  async apply(scope, rows, run) {
    const { companyUuid } = run;
    const held = await scope.db
      .selectFrom('profile_domains')
      .select('value')
      .where('company_uuid', '=', companyUuid)
      .execute();
    const known = new Set(held.map(({ value }) => value));
    await run.each(
      rows,
      (row) => row.domain,
      async ({ domain }) => {
        run.record(
          domain,
          '',
          known.has(domain) ? undefined : { uuid: await insertDomain(scope, companyUuid, domain) },
        );
      },
    );
    if (run.changes.length > 0) await reviseInventory(scope, companyUuid);
  },
  async isInUse({ db }, added) {
    const verified = db
      .selectFrom('profile_domains')
      .select('uuid')
      .where(isAnyOf('uuid', added))
      .where('verified_at', 'is not', null);
    return (await verified.execute()).length > 0;
  },
  undo: (scope, _, added) => removeDomains(scope, added),
};

const labelled = z.object({ label: z.string() });

export const rangeTarget: SheetTarget<RowOf<'ip-ranges'>> = {
  async apply(scope, rows, run) {
    const { companyUuid } = run;
    const held = await scope.db
      .selectFrom('ip_ranges')
      .select(['uuid', 'value', 'label'])
      .where('company_uuid', '=', companyUuid)
      .execute();
    const known = new Map(held.map((range) => [range.value, range]));
    await run.each(
      rows,
      (row) => row.range,
      async ({ range, label }) => {
        const stored = known.get(range);
        if (!stored) {
          const value = accepted(readRange(range, run.allowCidrs));
          return run.record(range, label, {
            uuid: await insertRange(scope, companyUuid, value, label),
          });
        }
        if (!unlessSame(label, stored.label)) return run.record(range, stored.label);
        await relabelRange(scope, companyUuid, stored.uuid, label);
        run.record(range, label, { uuid: stored.uuid, before: { label: stored.label } });
      },
    );
    if (run.changes.length > 0) await reviseInventory(scope, companyUuid);
  },
  async undo(scope, companyUuid, added, updated) {
    for (const { uuid, before } of updated)
      await relabelRange(scope, companyUuid, uuid, labelled.parse(before).label);
    await removeEntries(scope, 'ip_ranges', added);
  },
};

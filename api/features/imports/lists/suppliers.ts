import { sql } from 'kysely';
import type { RowOf } from '../../../importers/sheets/kinds';
import { storableText } from '../../../importers/storable';
import { isAnyOf, lockKey } from '../../../platform/database/database';
import { supplierChanges, type SupplierChanges } from '../../suppliers/schemas';
import { addSupplier, removeSuppliers, updateSupplier } from '../../suppliers/service';
import { userFinder } from '../assignees';
import { differences, unlessSame, type SheetTarget } from './target';

export const supplierTarget: SheetTarget<RowOf<'suppliers'>> = {
  async apply(scope, rows, run) {
    const { companyUuid } = run;
    // Other imports take turns, as each holds the assessments that it has touched until it ends.
    await lockKey(scope.db, 'supplier-uploads');
    const findUser = await userFinder(scope, companyUuid);
    const followed = await scope.db
      .selectFrom('suppliers')
      .innerJoin('supplier_assessments as assessed', 'assessed.uuid', 'assessment_uuid')
      .select([
        'domain',
        'suppliers.uuid',
        'suppliers.name',
        'business_impact',
        'owner_uuid',
        'review_on',
        'notes',
      ])
      .where('company_uuid', '=', companyUuid)
      .execute();
    const known = new Map(followed.map((supplier) => [supplier.domain, supplier]));
    await run.each(
      rows,
      (row) => row.domain,
      async ({ row, domain, name, owner, ...rest }) => {
        const notes = storableText(rest.notes, Infinity);
        const stored = known.get(domain);
        const user = owner ? findUser(owner) : undefined;
        const fields: SupplierChanges = {
          name: unlessSame(name, stored?.name),
          business_impact: rest.business_impact ?? undefined,
          owner_uuid: user && 'uuid' in user ? user.uuid : undefined,
          review_on: rest.review_on ?? undefined,
          // A file's line ends and outer spaces are not kept, so they are no difference.
          notes:
            notes && notes !== stored?.notes.replace(/\r\n?/g, '\n').trim() ? notes : undefined,
        };
        if (stored) {
          const changed = differences<SupplierChanges>(stored, fields);
          if (changed) await updateSupplier(scope, stored.uuid, changed.after);
          run.record(
            name || stored.name,
            domain,
            changed && { uuid: stored.uuid, before: changed.before },
          );
        } else
          run.record(name || domain, domain, {
            uuid: await addSupplier(scope, companyUuid, domain, fields),
          });
        if (user && 'doubt' in user)
          run.notes.push({ row, isWarning: true, reason: `Its owner was not set. ${user.doubt}` });
      },
    );
  },
  async isInUse({ db }, added) {
    const { rows } =
      await sql`select from supplier_products where ${isAnyOf('supplier_uuid', added)}
      union select from supplier_disputes where ${isAnyOf('supplier_uuid', added)}`.execute(db);
    return rows.length > 0;
  },
  async undo(scope, _, added, updated) {
    for (const { uuid, before } of updated)
      await updateSupplier(scope, uuid, supplierChanges.parse(before));
    if (added.length > 0) await removeSuppliers(scope, added);
  },
};

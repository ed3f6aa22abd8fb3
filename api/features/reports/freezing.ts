import { jobActor } from '../../platform/access/actor';
import { actAs, widen, type Scope } from '../../platform/access/scope';
import type { SectionKey } from './kinds';
import { readAssets, readCoverage } from './sections/coverage';
import type { SectionReader, Subject } from './sections/parts';
import { readDueDates, readFindings, readRegister, readTopRisks } from './sections/risks';
import { readChanges, readScore } from './sections/score';
import { readSupplierList, readSuppliers } from './sections/suppliers';
import { readTakedowns } from './sections/takedowns';
import { readVips } from './sections/vips';
import type { Section, Snapshot } from './snapshot';

const READERS: Record<SectionKey, SectionReader> = {
  score: readScore,
  changes: readChanges,
  top_risks: readTopRisks,
  due_dates: readDueDates,
  takedowns: readTakedowns,
  suppliers: readSuppliers,
  supplier_list: readSupplierList,
  assets: readAssets,
  findings: readFindings,
  register: readRegister,
  vips: readVips,
  coverage: readCoverage,
};

/**
 * Reads as an ordinary member of the company, whoever asks: a report is passed on, so it must hold
 * nothing that only staff, a job or a VIP may see. The caller has checked the company.
 */
export async function takeSnapshot(
  caller: Scope,
  subject: Subject & { sections: readonly SectionKey[] },
): Promise<{ snapshot: Snapshot; personUuids: string[] }> {
  const scope = await widen(caller, { ...jobActor(subject.company_uuid), passesGuards: false });
  const company = await scope.db
    .selectFrom('companies')
    .select('name')
    .where('uuid', '=', subject.company_uuid)
    .executeTakeFirstOrThrow();
  const sections: Section[] = [];
  const named: string[] = [];
  for (const key of subject.sections) {
    const { personUuids = [], ...content } = await READERS[key](scope, subject);
    sections.push({ key, figures: [], trend: [], bars: [], table: null, ...content });
    named.push(...personUuids);
  }
  await actAs(caller.db, caller.actor);
  return { snapshot: { company_name: company.name, sections }, personUuids: named };
}

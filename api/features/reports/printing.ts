import type { InScope } from '../../platform/http/route';
import { printReport, stationeryOf } from './pdf';
import { deliver } from './schedules/delivery';

/** Makes a queued report's PDF between two transactions. A scheduled one is mailed by the second. */
export async function printQueued(inScope: InScope, uuid: string, origin?: string): Promise<void> {
  const queued = await inScope(async (scope) => {
    const report = await scope.db
      .selectFrom('reports')
      .innerJoin('report_contents', 'report_uuid', 'uuid')
      .selectAll('reports')
      .select('snapshot')
      .where('uuid', '=', uuid)
      .where('status', '=', 'queued')
      .executeTakeFirst();
    return report && { report, stationery: await stationeryOf(scope, report.company_uuid) };
  });
  if (!queued) return;
  const { report, stationery } = queued;
  const { pdf, pageCount } = await printReport(report, report.snapshot, stationery);
  await inScope(async (scope) => {
    const stored = await scope.db
      .updateTable('reports')
      .set({ status: 'ready', size: pdf.length, page_count: pageCount, awaits_delivery: false })
      .where('uuid', '=', uuid)
      .where('status', '=', 'queued')
      .where('revision', '=', report.revision)
      .returning('uuid')
      .executeTakeFirst();
    if (!stored) return;
    await scope.db
      .updateTable('report_contents')
      .set({ pdf })
      .where('report_uuid', '=', uuid)
      .execute();
    if (report.awaits_delivery) await deliver(scope, report, pdf, origin);
  });
}

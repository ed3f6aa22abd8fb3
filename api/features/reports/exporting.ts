import { can } from '../../platform/access/actor';
import type { InScope } from '../../platform/http/route';
import type { ZipEntry } from '../../platform/zip';
import { fileNameOf } from './pdf';
import { isOpenTo } from './queries';

/** The PDFs that the caller could download, read one at a time. */
export async function* reportFiles(
  inCompany: InScope,
  companyUuid: string,
): AsyncGenerator<ZipEntry> {
  const reports = await inCompany(async ({ db, actor }) => {
    if (!can(actor, 'reports:view')) return [];
    return db
      .selectFrom('reports')
      .select(['uuid', 'title', 'period_end'])
      .where('company_uuid', '=', companyUuid)
      .where('status', '=', 'ready')
      .where(isOpenTo(actor))
      .execute();
  });
  for (const report of reports) {
    const contents = await inCompany(({ db }) =>
      db
        .selectFrom('report_contents')
        .select('pdf')
        .where('report_uuid', '=', report.uuid)
        .executeTakeFirst(),
    );
    if (contents?.pdf)
      yield { name: `reports/${report.uuid}/${fileNameOf(report)}`, content: [contents.pdf] };
  }
}

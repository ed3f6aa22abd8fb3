import { SYSTEM } from '../../platform/access/actor';
import type { Job } from '../../platform/jobs';
import { addDays, now } from '../../platform/time';

/**
 * Removes what a crash left between a file and its row. It looks only in the folders of this
 * database's companies, so starting on another database with the same DATA_DIR loses nothing.
 */
export const mediaSweepJob: Job = {
  name: 'media-sweep',
  cron: '41 3 * * *',
  deadlineSeconds: 1800,
  parse: () => undefined,
  async run({ transact, storage, signal }) {
    // A newer file may belong to a transaction that is still open.
    const settled = addDays(now(), -1);
    const companies = await transact(SYSTEM, ({ db }) =>
      db.selectFrom('companies').select('uuid').execute(),
    );
    for (const company of companies) {
      signal.throwIfAborted();
      const files = await storage.list(company.uuid);
      if (files.length === 0) continue;
      const rows = await transact(SYSTEM, ({ db }) =>
        db.selectFrom('media').select('uuid').where('company_uuid', '=', company.uuid).execute(),
      );
      const known = new Set(rows.map(({ uuid }) => `${company.uuid}/${uuid}`));
      for (const { key, modifiedAt } of files) {
        if (modifiedAt < settled && !known.has(key.replace(/\..*/, ''))) await storage.remove(key);
      }
    }
  },
};

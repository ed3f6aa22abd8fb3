import { sql } from 'kysely';
import { inWords } from '../../audit/wording';
import { defang } from '../../takedowns/defang';
import { figure, shortDate, tableOf, type SectionReader } from './parts';
import { isWithin } from './reported-risks';

const LISTED = 15;

export const readTakedowns: SectionReader = async ({ db }, subject) => {
  const rows = await db
    .selectFrom('takedowns')
    .select(['host', 'status', 'outcome', 'is_live', 'created_at'])
    .where('company_uuid', '=', subject.company_uuid)
    .where(sql<boolean>`(status <> 'finished' or ${isWithin(subject, 'finished_at')})`)
    .orderBy('created_at', 'desc')
    .execute();
  const title = 'Takedowns';
  if (rows.length === 0)
    return { title, summary: 'None is under way, and none finished in the period.' };
  const countOf = (matches: (row: (typeof rows)[number]) => boolean): number =>
    rows.filter(matches).length;
  return {
    title,
    summary: 'Those under way, and those that finished in the period.',
    figures: [
      figure(
        'Under way',
        countOf(({ status }) => status !== 'finished'),
      ),
      figure(
        'Taken down',
        countOf(({ outcome }) => outcome === 'taken_down'),
        'low',
      ),
      figure(
        'Not removed',
        countOf(({ outcome }) => outcome === 'not_removed'),
        'high',
      ),
      figure(
        'Still online',
        countOf((row) => row.is_live === true),
        'critical',
      ),
    ],
    table: tableOf(
      rows.slice(0, LISTED),
      [
        // A PDF reader would make a link of the name.
        ['Site', (row) => defang(row.host)],
        ['Requested', (row) => shortDate(row.created_at), 76],
        ['Stage', (row) => inWords(row.outcome ?? row.status), 76],
        [
          'Now',
          (row) => (row.is_live === null ? 'Unknown' : row.is_live ? 'Online' : 'Offline'),
          60,
        ],
      ],
      rows.length,
    ),
  };
};

import { sql } from 'kysely';
import { z } from 'zod';
import { isAnyOf, json } from '../../platform/database/database';
import { containing, listFields, listOf, paginate } from '../../platform/http/list';
import { route, type Route } from '../../platform/http/route';
import { presentSeverity, severity } from './schemas';
import { levelOf, SEVERITIES } from './severity';

const ALL = SEVERITIES.map((name) => presentSeverity(levelOf(name)));

export const severityRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/v1/severities',
    summary: 'List the severities',
    access: 'signedIn',
    query: z.strictObject(listFields('level', 'name')),
    response: listOf(severity),
    handle({ db }, { query }) {
      const table = sql<z.infer<typeof severity>>`(select * from jsonb_to_recordset(${json(ALL)})
        as severity (uuid uuid, name text, level integer))`;
      let rows = db.selectFrom(table.as('severities')).selectAll();
      if (query.uuids) rows = rows.where(isAnyOf('uuid', query.uuids));
      if (query.search) rows = rows.where(sql.ref('name'), 'ilike', containing(query.search));
      return paginate(db, rows, query, { sorts: { level: [sql`level`], name: [sql`name`] } });
    },
  }),
];

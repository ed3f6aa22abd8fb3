import type { Scope } from '../../platform/access/scope';
import { createVector } from '../attack-vectors/writing';
import type { Cast } from './cast';

/** The rules find the others by themselves. */
export async function seedAttackVectors(scope: Scope, { companies }: Cast): Promise<void> {
  const risks = await scope.db
    .selectFrom('risks')
    .select(['uuid', 'check_name', 'subject'])
    .where('company_uuid', '=', companies.acme)
    .orderBy('number')
    .execute();
  const from = (finding: string, host = ''): string[] =>
    risks
      .filter((risk) => risk.check_name === `demo-${finding}` && risk.subject.startsWith(host))
      .map(({ uuid }) => uuid);
  await createVector(scope, companies.acme, {
    name: 'Internal names lead to the customer portal',
    description:
      'The open dashboard shows which server holds customer data, and that server logs what visitors send it.',
    severity_uuid: 'high',
    fix: 'Upgrade Log4j on the portal.',
    steps: [
      {
        title: 'Map the network',
        detail: 'The dashboard needs no login.',
        techniques: ['T1590.002'],
        risk_uuids: from('login'),
      },
      {
        title: 'Run code on the portal',
        techniques: ['T1190'],
        risk_uuids: from('log4shell'),
        is_fix: true,
      },
      { title: 'Reach the database', detail: 'It runs on the same server.', techniques: ['T1213'] },
    ],
  });
  await createVector(scope, companies.acme, {
    name: "The careers site's repository held a database password",
    severity_uuid: 'critical',
    fix: 'Remove the repository from the site, and change the password.',
    steps: [
      {
        title: 'Download the repository',
        techniques: ['T1552.001'],
        risk_uuids: from('git', 'careers'),
      },
      { title: 'Sign in to the database', techniques: ['T1078'], risk_uuids: from('database') },
    ],
  });
}

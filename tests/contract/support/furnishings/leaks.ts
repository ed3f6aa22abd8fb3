import { plantLeaks } from '../../../../api/features/demo/leaks';
import { SYSTEM } from '../../../../api/platform/access/actor';
import { rowsOf } from '../accounts';
import type { Furnishing } from './furnishing';

export const leaks: Furnishing = {
  async furnish(demo, { company, label }) {
    const [{ value: domain }] = await rowsOf(
      demo,
      `insert into profile_domains (company_uuid, value, dns_token, verified_at, verified_by)
      values ($1, $2, 'token', now(), 'dns') returning value`,
      [company, `${label}-mail.example`],
    );
    const email = `${label}@${domain}`;
    const login = { url: domain, login: email, password: label, application: label };
    const log = { id: label, term: null, url: null, sample: '', date: null, size: null };
    await demo.services.transact(SYSTEM, (scope) =>
      plantLeaks(scope, company, [
        { type: 'credential', email, breach: label, date: null, lists: { passwords: [label] } },
        {
          ...log,
          type: 'stealer_log',
          filename: label,
          description: '',
          logins: [login],
          files: [],
        },
      ]),
    );
    await rowsOf(demo, `insert into leak_searches values ($1, 'hibp', $2, now(), 'complete')`, [
      company,
      label,
    ]);
    const [credential, result] = await rowsOf(
      demo,
      'select uuid from risks where subject = $1 order by kind desc',
      [email],
    );
    return { leakedCredential: credential.uuid, darkWebResult: result.uuid };
  },
};

import { plantLeaks } from '../../../../api/features/demo/leaks';
import { SYSTEM } from '../../../../api/platform/access/actor';
import { rowsOf } from '../accounts';
import { PARENT_DOMAIN } from '../parent-domain';
import { dataOf } from '../replies';
import type { Furnishing } from './furnishing';

export const leaks: Furnishing = {
  async furnish(demo, { admin, company, label, values }) {
    const addDomain = async (value: string, isVerified: boolean) =>
      (
        await rowsOf(
          demo,
          `insert into profile_domains (company_uuid, value, dns_token, verified_at, verified_by)
          values ($1, $2, 'token', case when $3 then now() end, case when $3 then 'dns' end)
          on conflict (company_uuid, value) do update set value = $2 returning uuid`,
          [company, value, isVerified],
        )
      )[0].uuid;
    const domain = `${label}-mail.example`;
    await addDomain(domain, true);
    const email = `${label}@${domain}`;
    const login = { url: domain, login: email, password: label, application: label };
    const log = { id: label, term: null, url: null, sample: '', date: null, size: null };
    await demo.services.transact(SYSTEM, (scope) =>
      plantLeaks(scope, company, [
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
    const [stealerLog] = await rowsOf(demo, 'select uuid from risks where subject = $1', [email]);
    const [breach] = await rowsOf(
      demo,
      `insert into breaches (key, title, description, data_classes, is_stealer_log)
      values ('Swept', 'Swept', '', '{}', false) on conflict (key) do update set key = 'Swept' returning uuid`,
    );

    // The sweep gives every `email` the same address, which a credential needs in scope.
    const credentialDomain = await addDomain(PARENT_DOMAIN, false);
    const add = async (path: string, fields: object) =>
      (await dataOf(admin.post(`/v1/${path}`, { status: 'open', severity_uuid: 'low', ...fields })))
        .uuid;
    return {
      breach: breach.uuid,
      credentialDomain,
      stealerLog: stealerLog.uuid,
      leakedCredential: await add('leaked-credentials', {
        email: `${label}@${PARENT_DOMAIN}`,
        breach_name: label,
      }),
      darkWebResult: await add('dark-web-search-result', {
        url: `https://${domain}/`,
        search_term_uuid: values.searchTerm,
      }),
    };
  },
  collections: {
    'dark-web-search-result': 'darkWebResult',
    'leaked-credentials': 'leakedCredential',
  },
  references: { breach_uuid: 'breach', profile_domain_uuid: 'credentialDomain' },
  exceptions: {
    'POST /v1/risks/{uuid}/reveal-passwords uuid': 'stealerLog',
    'PUT /v1/dark-web-search-result/{uuid}/checklist uuid': 'stealerLog',
  },
  plainValues: { breach_name: () => 'Swept', is_safe: () => true, step: () => 'device' },
  alsoRequired: {
    'POST /v1/leaked-credentials': ['breach_name'],
    'PUT /v1/dark-web-search-result': ['status'],
    'PUT /v1/leaked-credentials': ['status'],
  },
  idTypes: { domainId: 'ScopeDomain', searchTermId: 'SearchTerm' },
};

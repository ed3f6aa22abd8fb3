import type { Scope } from '../../platform/access/scope';
import type { SourceKey } from '../../platform/settings/sources';
import { addDays, now } from '../../platform/time';
import { logRequests } from '../sources/requests';

type Exchange = [source: SourceKey, target: string, status: number | null, body: object | string];

function exchangesOf(domain: string, hadTrouble: boolean): Exchange[] {
  const [account] = domain.split('.');
  const issuances = `certspotter.example/v1/issuances?domain=${domain}`;
  return [
    ['crtsh', `crtsh.example/?q=%25.${domain}&output=json`, 200, [{ name_value: `www.${domain}` }]],
    hadTrouble
      ? ['certspotter', issuances, null, 'certspotter.example did not answer in time.']
      : ['certspotter', issuances, 200, [{ id: '1', dns_names: [domain, `www.${domain}`] }]],
    ['rdap', `rdap.example/domain/${domain}`, 200, { ldhName: domain, status: ['active'] }],
    [
      'github',
      `code.example/users/${account}/repos`,
      200,
      [{ html_url: `https://code.example/${account}/sdk` }],
    ],
    [
      'aws_ranges',
      'ranges.example/ip-ranges.json',
      200,
      { prefixes: [{ ip_prefix: '203.0.113.0/26' }] },
    ],
    ['cloudflare_ranges', 'ranges.example/ips-v4', 200, '203.0.113.64/26'],
  ];
}

/** Invented requests. They belong to a demo company, and leave each source's status alone. */
export async function seedSourceRequests(
  scope: Scope,
  company: { uuid: string; domain: string; daysAgo: number; hasTrouble: boolean },
): Promise<void> {
  const notes = [2, 1, 0].flatMap((round) =>
    exchangesOf(company.domain, company.hasTrouble && round === 0).map(
      ([source, target, status, body]) => ({
        source,
        target,
        status,
        body: typeof body === 'string' ? body : JSON.stringify(body),
        durationMs: status === null ? 45_000 : 120 + target.length * 7 + round * 31,
        at: addDays(now(), -company.daysAgo - round),
      }),
    ),
  );
  await logRequests(scope, company.uuid, notes);
}

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { spf } from 'mailauth/lib/spf/index.js';
import { describe, expect, it } from 'vitest';
import { parseAllDocuments } from 'yaml';
import { auditSpf } from '../../api/checks/mail/spf-audit';
import { isSpfRecord } from '../../api/checks/mail/spf-terms';
import { hasFailed, OutboundFailure } from '../../api/platform/outbound/failure';
import { SAMPLES } from './samples';

const file = join(SAMPLES, 'spf', 'rfc7208-tests.yml');
const bare = (name: string) => name.toLowerCase().replace(/\.$/, '');

/** By the suite's conventions: SPF entries stand in for TXT, and what is not listed may time out. */
function lookupIn(zonedata) {
  const zone = new Map(Object.entries(zonedata).map(([name, entries]) => [bare(name), entries]));
  return async function lookup(name: string, type: string, depth = 0) {
    const entries = zone.get(bare(name));
    if (!entries) return null;
    const of = (wanted: string) =>
      entries.filter((one) => one[wanted] !== undefined).map((one) => one[wanted]);
    const [alias] = of('CNAME');
    if (alias && depth < 5) return lookup(alias, type, depth + 1);
    const values = (type === 'TXT' && of(type).length === 0 ? of('SPF') : of(type)).filter(
      (value) => value !== 'NONE',
    );
    if (alias || values.includes('TIMEOUT') || (values.length === 0 && entries.includes('TIMEOUT')))
      throw Object.assign(new OutboundFailure('timeout', 'No answer.'), { code: 'ETIMEOUT' });
    return values.map((value) =>
      type === 'MX' ? `${value[0]} ${bare(value[1]) || '.'}` : [value].flat().join(''),
    );
  };
}

function readCases() {
  return parseAllDocuments(readFileSync(file, 'utf8'), { uniqueKeys: false }).flatMap(
    (document) => {
      const { tests, zonedata } = document.toJS();
      return Object.entries(tests).map(([name, test]) => ({
        ...test,
        name,
        allowed: [test.result].flat(),
        domain: bare((test.mailfrom || test.helo).split('@').at(-1)),
        lookup: lookupIn(zonedata),
      }));
    },
  );
}

async function libraryResult({ mailfrom, host, helo, lookup }) {
  const resolver = async (name: string, type: string) => {
    const records = await lookup(name, type);
    if (!records?.length)
      throw Object.assign(new Error(), { code: records ? 'ENODATA' : 'ENOTFOUND' });
    if (type === 'TXT') return records.map((record) => [record]);
    if (type !== 'MX') return records;
    return records.map((mx) => ({ priority: parseInt(mx), exchange: bare(mx.split(' ')[1]) }));
  };
  return (await spf({ sender: mailfrom, ip: host, helo, resolver })).status.result;
}

async function auditedState({ domain, lookup }) {
  try {
    if (!(await lookup(domain, 'TXT'))?.some(isSpfRecord)) return 'missing';
    return (await auditSpf(domain, lookup)).state;
  } catch (error) {
    if (!hasFailed(error)) throw error;
    return 'unchecked';
  }
}

async function namesWhere(isWanted) {
  const names = [];
  for (const one of readCases()) if (await isWanted(one)) names.push(one.name);
  return names;
}

describe.skipIf(!existsSync(file))('the RFC 7208 test suite', () => {
  it('is passed by mailauth alone, but for these', async () => {
    expect(readCases()).toHaveLength(203);
    const failed = await namesWhere(async (one) => !one.allowed.includes(await libraryResult(one)));
    expect(failed).toEqual([
      'bare-ip6',
      'exp-syntax-error',
      'exp-twice',
      'exp-only-macro-char',
      'p-macro-multiple',
      'invalid-hello-macro',
      'hello-domain-literal',
      'require-valid-helo',
    ]);
  });

  it('has no valid record that the audit calls invalid or missing', async () => {
    const accused = await namesWhere(async (one) => {
      const result = { invalid: 'permerror', missing: 'none' }[await auditedState(one)];
      return result && !one.allowed.includes(result);
    });
    // Its sender matches at the tenth lookup. Any other sender needs an eleventh.
    expect(accused).toEqual(['include-at-limit']);
  });

  it('has no record that refuses a sender and that the audit calls permissive', async () => {
    const accused = await namesWhere(
      async (one) =>
        ['fail', 'softfail'].includes(one.result) && (await auditedState(one)) === 'permissive',
    );
    // Each refuses the sender in its case. Two approve all of IPv4, and the last has no "all".
    expect(accused).toEqual(['a-cidr4-0-ip6', 'mx-cidr4-0-ip6', 'ip4-mapped-ip6']);
  });

  it('has no permanent error that the audit misses', async () => {
    const missed = await namesWhere(
      async (one) => one.result === 'permerror' && (await auditedState(one)) !== 'invalid',
    );
    expect(missed).toEqual([]);
  });
});

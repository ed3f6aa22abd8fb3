import type { Lookup, RecordType } from '../../platform/outbound/dns';
import { isSpfRecord, termsOf, type Term } from './spf-terms';

export type SpfAnswer = string[] | string[][] | { priority: number; exchange: string }[];

/** Stands for a term whose answer depends on the message. It costs a lookup and never matches. */
const STAND_IN = 'depends-on-the-message.invalid';
const PLAIN_NAME = /^([\w-]{1,63}\.)+[a-z][a-z\d-]{0,62}$/;

/**
 * DNS as mailauth sees it during an audit. mailauth reads a record only as far as the first match,
 * refuses some valid spellings, and takes a failed lookup in an include for "no match". So each
 * record is checked whole here and handed over in its plainest form, and failures are kept.
 */
export class SpfResolver {
  /** By name, in the order read. */
  readonly records = new Map<string, string[]>();
  readonly terms: Term[] = [];
  /** The terms that were not followed. */
  readonly skipped: Term[] = [];
  readonly failures: unknown[] = [];
  /** A record that is wrong in itself, as a sentence. */
  fault: string | undefined;
  private readonly answers = new Map<string, Promise<SpfAnswer | null>>();

  constructor(
    private readonly domain: string,
    private readonly lookup: Lookup,
  ) {}

  async resolve(name: string, type: string): Promise<SpfAnswer> {
    if (name === STAND_IN) return [];
    const key = `${type} ${name}`;
    const asked = this.answers.get(key) ?? this.ask(name, type);
    this.answers.set(key, asked);
    const answer = await asked;
    if (!answer) throw Object.assign(new Error(`${name} has no ${type}.`), { code: 'ENODATA' });
    return answer;
  }

  /** Null for what SPF counts as a void lookup. */
  private async ask(name: string, type: string): Promise<SpfAnswer | null> {
    if (type === 'TXT') return this.policyAt(name);
    const records = await this.read(name, type === 'MX' || type === 'AAAA' ? type : 'A');
    if (records.length === 0) return null;
    if (type !== 'MX') return records;
    return records
      .map((record) => ({ priority: parseInt(record), exchange: record.split(' ')[1] ?? '' }))
      .filter(({ exchange }) => PLAIN_NAME.test(exchange));
  }

  private async read(name: string, type: RecordType): Promise<string[]> {
    try {
      if (this.failures.length > 0) return [];
      return (await this.lookup(name, type)) ?? [];
    } catch (error) {
      this.failures.push(error);
      return [];
    }
  }

  private async policyAt(name: string): Promise<string[][]> {
    const records = (await this.read(name, 'TXT')).filter(isSpfRecord);
    this.records.set(name, records);
    const [record] = records;
    if (!record) return [];
    const terms = termsOf(record);
    if (records.length > 1)
      this.fault ??= `${name} has ${records.length} SPF records, and only one is allowed.`;
    else if (typeof terms === 'string') this.fault ??= `The record of ${name} ${terms}.`;
    else {
      this.terms.push(...terms);
      return [[['v=spf1', ...this.plainly(terms, name)].join(' ')]];
    }
    return [];
  }

  private plainly(terms: Term[], owner: string): string[] {
    const mechanisms = terms.filter(({ qualifier }) => qualifier);
    const hasAll = mechanisms.some(({ name }) => name === 'all');
    const redirect = terms.filter(({ name }) => name === 'redirect' && !hasAll);
    return [...mechanisms, ...redirect].map((term) => {
      const { text, qualifier, name, value, prefix } = term;
      if (['all', 'ip4', 'ip6'].includes(name)) return text;
      const target = (value || owner)
        .replaceAll('%{d}', owner)
        .replaceAll('%{o}', this.domain)
        .replace(/\.$/, '')
        .toLowerCase();
      if (name !== 'ptr' && PLAIN_NAME.test(target))
        return qualifier ? `${qualifier}${name}:${target}${prefix}` : `redirect=${target}`;
      this.skipped.push(term);
      return qualifier ? `exists:${STAND_IN}` : `exists:${STAND_IN} -all`;
    });
  }
}

import { randomInt } from 'node:crypto';
import { hasFailed } from '../../platform/outbound/failure';
import type { Outbound } from '../../platform/outbound/outbound';

/** `wildcard`: it answers, but so would a made-up name. `unknown`: DNS failed. */
export type Existence = 'exists' | 'absent' | 'wildcard' | 'unknown';

/** A name's alias, or else its addresses, or else its mail servers. Empty when it has none. */
type Answer = string[];

const LETTERS = 'bcdfghjklmnpqrstvwxz';
const MAX_LABEL = 63;

/** `?` becomes a random consonant and `#` a random digit. */
function fill(pattern: string): string {
  return pattern.replace(/[?#]/g, (mark) =>
    mark === '#' ? String(randomInt(10)) : LETTERS.charAt(randomInt(LETTERS.length)),
  );
}

function shapeOf(text: string): string {
  return text.replace(/[a-z]/g, '?').replace(/\d/g, '#');
}

/**
 * Patterns for labels that nobody would have made, but that a rule which answers this label may
 * answer too: any label, one of the same shape, and this one with a part replaced or added.
 */
export function controlsFor(label: string): string[] {
  const parts = label.split('-');
  const replacing = parts.map((part, index) =>
    parts.with(index, shapeOf(part).padEnd(6, /\d$/.test(part) ? '#' : '?')).join('-'),
  );
  const patterns = [
    '??????',
    shapeOf(label),
    ...(parts.length > 1 ? replacing : []),
    `${label}????`,
    `????${label}`,
  ];
  if (/\d$/.test(label)) patterns.push(`${label}####`);
  return [...new Set(patterns)].filter((pattern) => pattern.length <= MAX_LABEL);
}

/** Tells real names from those that only a wildcard answers. It asks each question once. */
export class NameProbe {
  private readonly samples = new Map<string, Promise<Answer[]>>();

  constructor(private readonly outbound: Outbound) {}

  /** With `distrustWildcards` off, any answer counts. */
  async probe(name: string, distrustWildcards: boolean): Promise<Existence> {
    try {
      const answer = await this.answerFor(name);
      if (answer.length === 0) return 'absent';
      return distrustWildcards && (await this.isExplained(name, answer)) ? 'wildcard' : 'exists';
    } catch (error) {
      if (hasFailed(error)) return 'unknown';
      throw error;
    }
  }

  /** Whether a name leads where the name above it does. False when that cannot be told. */
  async mirrorsParent(name: string): Promise<boolean> {
    const parent = name.slice(name.indexOf('.') + 1);
    try {
      const [own, above] = await Promise.all([this.answerFor(name), this.answerFor(parent)]);
      return [parent, String(above)].includes(String(own));
    } catch (error) {
      if (hasFailed(error)) return false;
      throw error;
    }
  }

  private async answerFor(name: string): Promise<Answer> {
    const alias = await this.outbound.lookup(name, 'CNAME');
    if (alias === null || alias.length > 0) return alias ?? [];
    const addresses = await Promise.all([
      this.outbound.lookup(name, 'A'),
      this.outbound.lookup(name, 'AAAA'),
    ]);
    const found = addresses.flatMap((records) => records ?? []);
    return found.length > 0 ? found : ((await this.outbound.lookup(name, 'MX')) ?? []);
  }

  private async isExplained(name: string, answer: Answer): Promise<boolean> {
    const [label = '', ...parent] = name.split('.');
    for (const pattern of controlsFor(label)) {
      const samples = await this.sample([pattern, ...parent].join('.'));
      if (samples.length === 0) continue;
      // A wildcard that answers differently each time could have given any answer.
      const rotates = new Set(samples.map(String)).size > 1;
      if (rotates || answer.every((record) => samples.flat().includes(record))) return true;
    }
    return false;
  }

  /** What several made-up names answer. Empty unless all do: one may be a real host by chance. */
  private sample(pattern: string): Promise<Answer[]> {
    const take = async (): Promise<Answer[]> => {
      const answers: Answer[] = [];
      while (answers.length < 4) {
        const name = fill(pattern);
        const answer = name.length > 253 ? [] : await this.answerFor(name);
        if (answer.length === 0) return [];
        answers.push(answer);
      }
      return answers;
    };
    const sample = this.samples.get(pattern) ?? take();
    this.samples.set(pattern, sample);
    return sample;
  }
}

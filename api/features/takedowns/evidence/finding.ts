import type { InspectedFile } from '../../media/inspection';
import type { AbuseContact, EvidencePart, Fact } from '../tables';

/** What one part of the evidence came to. */
export type Finding =
  | {
      outcome: 'gathered';
      file: InspectedFile;
      facts: Fact[];
      note?: string;
      contact?: AbuseContact;
    }
  /** `skipped`: there is nothing of the kind to gather, or no means here to gather it. */
  | { outcome: 'failed' | 'skipped'; note: string };

export type Gathered = Finding & { part: EvidencePart; gatheredAt: string };

export function skipped(note: string): Finding {
  return { outcome: 'skipped', note };
}

/** Plain text, whatever it holds, so that nothing ever renders it. */
export function textFile(name: string, content: string | Buffer): InspectedFile {
  return { name, bytes: Buffer.from(content), mimeType: 'text/plain' };
}

/** Those that have no value are left out. */
export function factsOf(
  values: Record<string, string | readonly string[] | null | undefined>,
): Fact[] {
  return Object.entries(values)
    .map(([label, value]) => ({ label, value: [value ?? []].flat().join(', ') }))
    .filter(({ value }) => value !== '');
}

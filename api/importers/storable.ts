import { stripVTControlCharacters } from 'node:util';
import type { Evidence, Observation, WriteUp } from '../features/risks/observation';

/** Lengths in characters, and the most entries that one observation keeps in each list. */
export const LIMITS = {
  name: 255,
  url: 2048,
  detail: 1000,
  prose: 10_000,
  output: 16_000,
  request: 4000,
  response: 8000,
  exchanges: 5,
  areas: 100,
  links: 50,
  cves: 5000,
} as const;

const CUT_NOTE = '\n[Cut: the rest is in the scan file.]';

/** PostgreSQL's jsonb refuses NUL and half of a surrogate pair. */
function clip(text: string, maxLength: number, ending: string): string {
  // The trip through bytes copies the slice, which would otherwise keep the whole text in memory.
  const kept =
    text.length > maxLength
      ? Buffer.from(text.slice(0, maxLength - ending.length)).toString() + ending
      : text;
  return kept.replaceAll('\0', '\ufffd').toWellFormed();
}

export function storableText(text: string, maxLength: number): string {
  return clip(text, maxLength, CUT_NOTE);
}

/** For names and labels: one line, with no colour codes or control characters. */
export function storableLine(text: string, maxLength: number = LIMITS.name): string {
  // Cut roughly first, so that megabytes of text are not tidied only to be thrown away.
  const plain = stripVTControlCharacters(text.trim().slice(0, maxLength * 4));
  return clip(plain.replace(/[\s\p{Cc}]{2,}|\p{Cc}/gu, ' ').trim(), maxLength, '…');
}

/** Null for what cannot be the time of a scan, such as the year 1 that stands for "unset". */
export function storableTime(epochMilliseconds: number): string | null {
  const time = new Date(epochMilliseconds);
  const year = time.getUTCFullYear();
  return year > 1970 && year <= 9999 ? time.toISOString() : null;
}

export function latestOf(first: string | null, second: string | null): string | null {
  if (first === null || second === null) return first ?? second;
  return first > second ? first : second;
}

export function isLink(text: string): boolean {
  const isPlain = text.length <= LIMITS.url && /^https?:\/\/[^\s\p{Cc}\p{Cs}]+$/iu.test(text);
  return isPlain && URL.canParse(text);
}

function distinct(values: string[], max: number): string[] {
  return [...new Set(values)].slice(0, max);
}

function storableWriteUp(writeUp: WriteUp): WriteUp {
  const areas = writeUp.affected_areas.map((area) => storableLine(area, LIMITS.url));
  const details = writeUp.additional_information.map(({ label, value }) => ({
    label: storableLine(label),
    value: storableLine(value, LIMITS.detail),
  }));
  const storable: WriteUp = {
    ...writeUp,
    description: storableText(writeUp.description, LIMITS.prose),
    solution: storableText(writeUp.solution, LIMITS.prose),
    affected_areas: distinct(areas.filter(Boolean), LIMITS.areas),
    external_links: distinct(writeUp.external_links.filter(isLink), LIMITS.links),
    additional_information: details.filter(({ value }) => value !== ''),
  };
  for (const key of ['unique_name', 'category', 'source'] as const) {
    if (writeUp[key]) storable[key] = storableLine(writeUp[key]);
  }
  for (const key of ['data', 'researcher_comment'] as const) {
    if (writeUp[key]) storable[key] = storableText(writeUp[key], LIMITS.prose);
  }
  return storable;
}

function storableEvidence({ module_output, requests_responses }: Evidence): Evidence {
  return {
    module_output: storableText(module_output, LIMITS.output),
    requests_responses: requests_responses.slice(0, LIMITS.exchanges).map((exchange) => ({
      request: storableText(exchange.request, LIMITS.request),
      response: storableText(exchange.response, LIMITS.response),
    })),
  };
}

/** Applies every bound in one place, so that a format may pass on the file's text as it is. */
export function storableObservation(observation: Observation): Observation {
  const rule = storableLine(observation.rule);
  return {
    ...observation,
    rule,
    cves: distinct(observation.cves, LIMITS.cves),
    name: storableLine(observation.name) || rule,
    checkName: storableLine(observation.checkName),
    writeUp: storableWriteUp(observation.writeUp),
    evidence: storableEvidence(observation.evidence),
  };
}

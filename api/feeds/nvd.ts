import { z } from 'zod';
import { readableItems } from '../sources/rdap-contacts';
import { readCpe } from './cpe';
import type { AffectedRange, CveEntry, Cvss } from './entries';
import { hasKeys, type FeedFormat } from './feed-format';
import {
  cveId,
  cvssData,
  flag,
  inEnglish,
  optionalLine,
  optionalTime,
  references,
  weaknessesAmong,
} from './fields';
import { readJsonMembers } from './json-members';

/** Version 3 comes first, as most CVEs have it and scores of different versions do not compare. */
const METRICS = ['cvssMetricV31', 'cvssMetricV30', 'cvssMetricV40', 'cvssMetricV2'];

const match = z.object({
  vulnerable: flag,
  criteria: z.string(),
  versionStartIncluding: optionalLine,
  versionStartExcluding: optionalLine,
  versionEndIncluding: optionalLine,
  versionEndExcluding: optionalLine,
});

const configuration = z.object({
  operator: optionalLine,
  negate: flag,
  nodes: readableItems(
    z.object({ operator: optionalLine, negate: flag, cpeMatch: readableItems(match) }),
  ),
});

function boundOf(included: string | null, excluded: string | null): AffectedRange['from'] {
  const version = included ?? excluded;
  return version === null ? undefined : { version, isIncluded: included !== null };
}

function rangeOf(given: z.infer<typeof match>, isConditional: boolean): AffectedRange[] {
  const cpe = readCpe(given.criteria);
  const from = boundOf(given.versionStartIncluding, given.versionStartExcluding);
  const to = boundOf(given.versionEndIncluding, given.versionEndExcluding);
  if (!cpe || !given.vulnerable || (cpe.isVersionless && !from && !to)) return [];
  const { vendor, product, version, update } = cpe;
  return [
    {
      vendor,
      product,
      exactly: version === null ? undefined : { version, update },
      from,
      to,
      isConditional,
    },
  ];
}

function rangesOf({ operator, negate, nodes }: z.infer<typeof configuration>): AffectedRange[] {
  return nodes
    .filter((node) => !negate && !node.negate)
    .flatMap((node) => {
      const isConditional =
        (operator === 'AND' && nodes.length > 1) ||
        (node.operator === 'AND' && node.cpeMatch.length > 1);
      return node.cpeMatch.flatMap((one) => rangeOf(one, isConditional));
    });
}

const metrics = z
  .record(z.string(), readableItems(z.object({ type: optionalLine, cvssData })))
  .catch({})
  .transform((byVersion): Cvss | null => {
    const scores =
      METRICS.map((key) => byVersion[key] ?? []).find(({ length }) => length > 0) ?? [];
    return (scores.find(({ type }) => type === 'Primary') ?? scores[0])?.cvssData ?? null;
  });

const cve = z.object({
  id: cveId,
  vulnStatus: optionalLine,
  descriptions: inEnglish,
  metrics,
  weaknesses: readableItems(
    z.object({ description: readableItems(z.object({ value: z.string() })) }),
  ),
  configurations: readableItems(configuration),
  references,
  published: optionalTime,
  lastModified: optionalTime,
});

/** A page of the National Vulnerability Database's CVE API 2.0, or one of its yearly files. */
export const nvd: FeedFormat = {
  name: 'nvd',
  feed: 'nvd',
  recognises: (head) =>
    hasKeys(head, 'resultsPerPage', 'totalResults') && head.includes('"NVD_CVE"'),
  records: (file) => readJsonMembers(file, 'vulnerabilities'),
  entry: z.object({ cve }).transform(({ cve: record }): CveEntry => ({
    type: 'cve',
    cve: record.id,
    title: null,
    description: record.descriptions,
    isRejected: record.vulnStatus === 'Rejected',
    cvss: record.metrics,
    weaknesses: weaknessesAmong(
      record.weaknesses.flatMap(({ description }) => description.map(({ value }) => value)),
    ),
    ranges: record.configurations.flatMap(rangesOf),
    links: record.references,
    publishedAt: record.published,
    modifiedAt: record.lastModified,
  })),
};

import { z } from 'zod';

/** A detail of an unexpected type is dropped, because the finding matters more than the detail. */
const text = z.string().trim().nullish().catch(undefined);
const rawText = z.string().nullish().catch(undefined);
const scalar = z.union([z.string(), z.number()]).transform(String).nullish().catch(undefined);

const MAX_SPLIT = 10_000;

/** Lists were one delimited string until 2021, and are null when empty. */
function list(separator: RegExp): z.ZodType<string[]> {
  return z
    .union([
      z.array(z.string()),
      z.string().transform((joined) => joined.split(separator, MAX_SPLIT)),
    ])
    .nullish()
    .catch(undefined)
    .transform((items) => (items ?? []).map((item) => item.trim()).filter(Boolean));
}

const classification = z.object({
  'cve-id': list(/,/),
  'cwe-id': list(/,/),
  'cvss-metrics': text,
  'cvss-score': scalar,
  'epss-score': scalar,
  'epss-percentile': scalar,
  cpe: text,
});

const info = z.object({
  name: text,
  severity: scalar,
  description: text,
  impact: text,
  remediation: text,
  tags: list(/,/),
  reference: list(/,?\s+/),
  classification: classification.nullish().catch(undefined),
});

const anyGeneration = z.object({
  'template-id': text,
  'template-url': text,
  info,
  type: text,
  host: text,
  port: scalar,
  url: text,
  ip: text,
  'matched-at': text,
  'matcher-name': text,
  'extractor-name': text,
  'extracted-results': list(/\n/),
  'curl-command': text,
  // Not forgiving like the rest: to drop an odd value here would turn a miss into a finding.
  'matcher-status': z.union([z.boolean(), z.stringbool()]).nullish(),
  request: rawText,
  response: rawText,
  timestamp: text,
  error: text,
  // The keys of 2021.
  templateID: text,
  matched: text,
  matcher_name: text,
  extracted_results: list(/\n/),
});

/** One line of Nuclei's output, with the keys of every version under one name each. */
export const nucleiResult = anyGeneration
  .transform((row) => ({
    templateId: row['template-id'] || row.templateID || '',
    templateUrl: row['template-url'],
    info: row.info,
    type: row.type?.toLowerCase() ?? '',
    host: row.host,
    port: row.port,
    url: row.url,
    ip: row.ip,
    matchedAt: row['matched-at'] || row.matched,
    matcherName: row['matcher-name'] || row.matcher_name || row['extractor-name'],
    extracted: [...row['extracted-results'], ...row.extracted_results],
    curlCommand: row['curl-command'],
    isMatch: row['matcher-status'] !== false,
    request: row.request ?? '',
    response: row.response ?? '',
    timestamp: row.timestamp,
    error: row.error,
  }))
  .refine((result) => result.templateId !== '');

export type NucleiResult = z.infer<typeof nucleiResult>;

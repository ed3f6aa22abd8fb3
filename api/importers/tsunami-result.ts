import { z } from 'zod';

// Protocol buffers leave out whatever is empty, so nearly every field is optional.
const text = z
  .string()
  .trim()
  .nullish()
  .transform((value) => value ?? '');
// Their JSON form also allows a number to be quoted.
const portNumber = z.coerce.number().int().min(0).max(65_535).default(0);

const endpoint = z.object({
  ipAddress: z.object({ address: text }).optional(),
  hostname: z.object({ name: text }).optional(),
  port: z.object({ portNumber }).optional(),
});
export type TsunamiEndpoint = z.infer<typeof endpoint>;

const targetInfo = z.object({ networkEndpoints: z.array(endpoint).default([]) });

const service = z.object({
  networkEndpoint: endpoint.default({}),
  transportProtocol: text,
  serviceName: text,
  software: z.object({ name: text }).optional(),
  versionSet: z
    .object({ versions: z.array(z.object({ fullVersionString: text })).default([]) })
    .optional(),
});
export type TsunamiService = z.infer<typeof service>;

const identifier = z.object({ publisher: text, value: text, link: text });

export const tsunamiFinding = z.object({
  targetInfo: targetInfo.optional(),
  networkService: service.optional(),
  vulnerability: z.object({
    mainId: identifier.refine(({ value }) => value !== ''),
    relatedId: z.array(identifier).default([]),
    severity: z.string().default('SEVERITY_UNSPECIFIED'),
    title: text,
    description: text,
    recommendation: text,
    cvssV3: text,
    additionalDetails: z
      .array(
        z.object({
          description: text,
          textData: z.object({ text }).optional(),
          // Passwords are not read at all, so that none is ever stored.
          credential: z.object({ username: text }).optional(),
          credentials: z
            .object({ credential: z.array(z.object({ username: text })).default([]) })
            .optional(),
        }),
      )
      .default([]),
  }),
});
export type TsunamiFinding = z.infer<typeof tsunamiFinding>;

/** One run, as `--scan-results-local-output-format=JSON` writes it. */
export const tsunamiResults = z.object({
  scanStatus: z.enum(['SUCCEEDED', 'PARTIALLY_SUCCEEDED', 'FAILED', 'CANCELLED']),
  scanFindings: z.array(z.unknown()).default([]),
  scanStartTimestamp: text,
  reconnaissanceReport: z.object({ networkServices: z.array(service).default([]) }).optional(),
});

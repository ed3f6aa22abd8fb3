import { z } from 'zod';
import { storedTime } from '../../platform/http/fields';
import type { SeenPort } from './hosts';

const text = z.string().nullable();
const time = storedTime.nullable();

/** What checks have learnt about an asset, by topic. A check replaces a topic as a whole. */
export const assetFacts = z
  .object({
    registration: z.object({
      registrar: text,
      registered_at: time,
      expires_at: time,
      name_servers: z.array(z.string()),
      abuse_emails: z.array(z.string()),
    }),
    network: z.object({
      name: text,
      owner: text,
      first_address: text,
      last_address: text,
      country: text.describe('ISO 3166-1 alpha-2.'),
      abuse_emails: z.array(z.string()),
    }),
    location: z.object({
      country: z.string().describe('ISO 3166-1 alpha-2.'),
      city: text,
      latitude: z.number().nullable(),
      longitude: z.number().nullable(),
      source: z.enum(['mmdb', 'rdap']),
    }),
    banner: z.object({ text: z.string(), is_tls: z.boolean() }),
    detection: z.object({ service: z.string(), product: text }).describe("In Nmap's words."),
    cpes: z
      .object({ names: z.array(z.string()), product: text })
      .describe("Nmap's CPE names for what runs on a port, and its fingerprint at that time."),
    certificate: z.object({
      subject: text,
      issuer: text,
      names: z.array(z.string()),
      expires_at: time,
    }),
    page: z.object({ status: z.number(), title: text, redirects_to: text }),
    software: z.object({
      name: z.string(),
      version: text,
      category: z.string(),
      distribution: z.string().optional().describe('Whose package it is, if its header says.'),
    }),
    bucket: z.object({
      provider: z.string(),
      name: z.string(),
      is_private: z.boolean().nullable().describe('Null until it has been checked.'),
      region: z.string().optional().describe('Where the provider needs it to find the bucket.'),
    }),
    repository: z.object({
      description: text,
      language: text,
      is_fork: z.boolean(),
      is_archived: z.boolean(),
      pushed_at: time,
    }),
    account: z.object({ platform: z.string(), handle: z.string() }),
  })
  .partial()
  .meta({ id: 'AssetFacts' });
export type AssetFacts = z.infer<typeof assetFacts>;

export function cpeFactOf(port: SeenPort | undefined): AssetFacts {
  return port?.cpes?.length
    ? { cpes: { names: port.cpes, product: port.fingerprint ?? null } }
    : {};
}

import sharp from 'sharp';
import { expect, vi } from 'vitest';
import type { RiskTypeKey } from '../../../api/features/risk-types/built-in';
import type { Client } from '../../harness/client';
import type { Demo } from '../../harness/demo';
import { addCompany } from './accounts';
import { dataOf } from './replies';
import { raise } from './sightings';

export function imageOf(width = 64, height = 48) {
  return sharp({ create: { width, height, channels: 3, background: '#c33' } });
}

export function setCredits(demo: Demo, company: string, quantity: number) {
  return dataOf(
    demo.staff.put('/v1/license-addons', { company_uuid: company, label: 'takedown', quantity }),
  );
}

export async function companyWithCredits(demo: Demo, quantity = 20, fields = {}) {
  const company = await addCompany(demo, fields);
  await setCredits(demo, company.uuid, quantity);
  return company;
}

/** Raises a look-alike's risk as the search for them does, and gives its uuid. */
export function raiseLookalike(
  demo: Demo,
  companyUuid: string,
  host: string,
  riskType: RiskTypeKey,
  url?: string,
) {
  const observation = {
    host,
    rule: `test:${riskType}`,
    name: riskType,
    riskType,
    checkType: 'Brand Check',
    kind: 'Company Domain',
    writeUp: {
      description: `See ${url ?? host}`,
      solution: '',
      affected_areas: url ? [url] : [],
      external_links: [],
      additional_information: [],
    },
  };
  return raise(demo, companyUuid, observation);
}

/** The whole takedown, once no job is at work on it. */
export function settled(client: Client, uuid: string) {
  return vi.waitFor(
    async () => {
      const takedown = await client.read(`/v1/takedowns/${uuid}`);
      expect(takedown.evidence_gathering_status).not.toBeNull();
      expect(takedown.is_checking).toBe(false);
      expect(takedown.notices.map(({ status }) => status)).not.toContain('queued');
      return takedown;
    },
    { timeout: 100_000, interval: 50 },
  );
}

export async function openTakedown(client: Client, url: string) {
  return settled(client, (await dataOf(client.post('/v1/takedowns', { url }))).uuid);
}

export const NOTICE = {
  party: 'host',
  recipient: 'abuse@host.example',
  subject: 'Phishing',
  body: 'Please remove it.',
};

import { randomUUID } from 'node:crypto';
import { dataOf } from '../replies';
import { imageOf, NOTICE, raiseLookalike, setCredits, settled } from '../takedowns';
import type { Furnishing } from './furnishing';

export const takedowns: Furnishing = {
  async furnish(demo, { admin, company, label }) {
    await setCredits(demo, company, 1000);
    const open = await dataOf(admin.post('/v1/takedowns', { url: `${label}.hostile.example` }));
    const started = await dataOf(
      admin.post('/v1/takedowns', { url: `${label}.hostile.example/2` }),
    );
    await dataOf(
      demo.staff.post(`/v1/takedowns/${started.uuid}/notices`, { ...NOTICE, subject: label }),
    );
    const fields = { resource: 'takedown', resource_uuid: open.uuid };
    const media = await dataOf(
      admin.upload('/v1/media', await imageOf().png().toBuffer(), fields, label),
    );
    const takedownRisk = await raiseLookalike(
      demo,
      company,
      `${label}.other.example`,
      'typo-squatting',
    );
    await settled(admin, open.uuid);
    await settled(admin, started.uuid);
    return { takedown: open.uuid, media: media.uuid, takedownRisk };
  },
  collections: { media: 'media', takedowns: 'takedown' },
  batches: { 'company-takedowns': 'takedown' },
  references: { resource_uuid: 'takedown' },
  exceptions: { 'POST /v1/risks/{uuid}/takedown uuid': 'takedownRisk' },
  plainValues: {
    body: () => 'Swept',
    quantity: () => 1000,
    recipient: () => NOTICE.recipient,
    subject: () => 'Swept',
    url: () => `https://${randomUUID()}.hostile.example`,
  },
  files: { '/v1/media': 'Swept' },
};

import { z } from 'zod';
import type { JobName } from '../../platform/access/scope';

const about = z.object({ companyUuid: z.string(), takedownUuid: z.string() });
const gathering = about.extend({ run: z.number() });

export type CheckData = z.infer<typeof about>;
export type GatheringData = z.infer<typeof gathering>;

export const livenessCheck: JobName<CheckData> = {
  name: 'takedown-check',
  parse: (data) => about.parse(data),
};

export const evidenceGathering: JobName<GatheringData> = {
  name: 'takedown-evidence',
  parse: (data) => gathering.parse(data),
};

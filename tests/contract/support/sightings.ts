import { lockInventory } from '../../../api/features/assets/service';
import { BLANK_WRITE_UP, NO_EVIDENCE } from '../../../api/features/risks/observation';
import { recordSightings } from '../../../api/features/risks/sightings';
import { jobActor } from '../../../api/platform/access/actor';
import type { Demo } from '../../harness/demo';

/** Records one observation as a check does, and gives its risk's uuid. */
export function raise(demo: Demo, companyUuid: string, fields) {
  const observation = {
    port: null,
    cves: [],
    severity: 'high',
    checkName: 'test',
    seenAt: null,
    writeUp: BLANK_WRITE_UP,
    evidence: NO_EVIDENCE,
    ...fields,
  };
  return demo.services.transact(jobActor(companyUuid), async (scope) => {
    await lockInventory(scope, companyUuid);
    const origin = { companyUuid, source: 'test', seenAt: new Date().toISOString() };
    const [{ after }] = await recordSightings(scope, origin, [observation], new Map(), {
      action: 'test',
    });
    return after.uuid;
  });
}

/** One that needs review, as a match by name does. */
export function raiseUncertain(demo: Demo, companyUuid: string, name: string) {
  return raise(demo, companyUuid, {
    host: name,
    rule: `test:${name}`,
    name,
    kind: 'Intelligence',
    riskType: 'leak-site-post',
    needsReview: true,
  });
}

import { hasFailed } from '../../../platform/outbound/failure';
import { now } from '../../../platform/time';
import type { EvidencePart } from '../tables';
import type { Target } from '../target';
import { visit, type Reach } from '../visit';
import { gatherDns } from './dns';
import { skipped, type Finding, type Gathered } from './finding';
import { gatherDomainRecord, gatherHostRecord } from './registrations';
import { gatherCertificate, gatherScreenshot, pageFinding } from './site';

interface Gathering extends Reach {
  isRdapOn: boolean;
  signal: AbortSignal;
  onFault(error: unknown): void;
}

const RDAP_IS_OFF = 'The RDAP source is turned off. Staff can turn it on, under Checks.';

/** Every part, each of which may fail alone. It touches no database. */
export function gatherEvidence(gathering: Gathering, target: Target): Promise<Gathered[]> {
  const { outbound, signal, isRdapOn } = gathering;
  const attempt = async (part: EvidencePart, gather: () => Promise<Finding>): Promise<Gathered> => {
    const finding = await gather().catch((error: unknown): Finding => {
      signal.throwIfAborted();
      if (hasFailed(error)) return { outcome: 'failed', note: error.message };
      gathering.onFault(error);
      return { outcome: 'failed', note: "Parapet met a fault. The server's log has the details." };
    });
    return { ...finding, part, gatheredAt: now() };
  };
  const ofRegistry = (gather: typeof gatherDomainRecord) => async (): Promise<Finding> =>
    isRdapOn ? gather(gathering, target.host) : skipped(RDAP_IS_OFF);

  const visited = visit(gathering, target.url);
  return Promise.all([
    attempt('screenshot', () =>
      visited.then(
        ({ url }) => gatherScreenshot(gathering, url, signal),
        () => skipped('There was no page to picture.'),
      ),
    ),
    attempt('page', () => visited.then(pageFinding)),
    attempt('certificate', () => gatherCertificate(gathering, target)),
    attempt('dns', () => gatherDns(outbound, target.host)),
    attempt('domain_record', ofRegistry(gatherDomainRecord)),
    attempt('host_record', ofRegistry(gatherHostRecord)),
  ]);
}

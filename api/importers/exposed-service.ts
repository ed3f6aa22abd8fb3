import { assetValue, type Port } from '../features/assets/hosts';
import type { Observation } from '../features/risks/observation';
import type { RiskyService } from './risky-services/risky-service';
import { RISKY_SERVICES } from './risky-services/risky-services';

export const EXPOSED_SERVICE_CHECK = 'exposed-service';

/** What answered a probe, in the words of Nmap's service database. */
export interface DetectedService {
  name: string;
  product: string;
  version: string;
}

interface OpenPort {
  host: string;
  port: Port;
  seenAt: string | null;
}

/** These name a web library, not the application that is built on it. */
const ANONYMOUS_HTTP_SERVER = /^($|Golang net\/http|Microsoft HTTPAPI)/;

const GUESS = 'so this is a guess from the port number.';

/** Whether a finding rests on the port's number alone. */
export function isGuess({ evidence }: Observation): boolean {
  return evidence.module_output.includes(GUESS);
}

export function serviceUsuallyOn({ number, protocol }: Port): RiskyService | undefined {
  if (protocol === 'sctp') return undefined;
  return RISKY_SERVICES.find((service) => service[protocol]?.includes(number));
}

function serviceDetectedAs({ name, product }: DetectedService): RiskyService | undefined {
  return RISKY_SERVICES.find(
    (service) => service.names.includes(name.toLowerCase()) || service.product?.test(product),
  );
}

function judge(
  port: Port,
  detected: DetectedService | undefined,
): { service: RiskyService; basis: string } | undefined {
  const identified = detected && serviceDetectedAs(detected);
  if (identified) {
    const software = `${detected.product} ${detected.version}`.trim();
    const basis = `A probe identified the service as ${detected.name}`;
    return { service: identified, basis: software ? `${basis} (${software}).` : `${basis}.` };
  }

  const usual = serviceUsuallyOn(port);
  if (!usual) return undefined;
  if (!detected) {
    const advice = 'A scan with service detection (nmap -sV) can confirm it.';
    return { service: usual, basis: `The service was not identified, ${GUESS} ${advice}` };
  }
  const mayBeIt =
    usual.speaksHttp &&
    /^https?$/.test(detected.name) &&
    ANONYMOUS_HTTP_SERVER.test(detected.product);
  return mayBeIt
    ? { service: usual, basis: `It speaks HTTP but does not name its application, ${GUESS}` }
    : undefined;
}

/** The finding for an open port whose service should not be public. A probe outranks the number. */
export function exposedServiceFinding(
  { host, port, seenAt }: OpenPort,
  detected: DetectedService | undefined,
): Observation | undefined {
  const verdict = judge(port, detected);
  if (!verdict) return undefined;
  const { service, basis } = verdict;
  return {
    host,
    port,
    seenAt,
    rule: service.rule,
    cves: [],
    name: service.name,
    severity: service.severity,
    riskType: 'exposed-service',
    checkName: EXPOSED_SERVICE_CHECK,
    writeUp: {
      description: service.description,
      solution: service.solution,
      affected_areas: [assetValue(host, port)],
      external_links: [],
      additional_information: [],
    },
    evidence: {
      module_output: `Port ${port.number}/${port.protocol} is open on ${host}. ${basis}`,
      requests_responses: [],
    },
  };
}

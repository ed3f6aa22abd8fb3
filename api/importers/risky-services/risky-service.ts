import type { Severity } from '../../features/severities/severity';

/** A kind of service that should not be reachable from the internet. */
export interface RiskyService {
  /** Names no tool, so that every scanner's sighting is the same risk. Never change one. */
  rule: `exposed-service:${string}`;
  name: string;
  /** For being reachable at all: nobody has tried to sign in. */
  severity: Severity;
  /** What service detection calls it, in lower case. */
  names: string[];
  /** Picks it out by product, where detection calls the service plain HTTP. */
  product?: RegExp;
  speaksHttp?: boolean;
  /** The ports that suggest it. One that other software commonly uses is left out. */
  tcp?: number[];
  udp?: number[];
  description: string;
  solution: string;
}

export const FIREWALL = 'Block the port at the firewall for all but the machines that use it.';

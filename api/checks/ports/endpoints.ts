import { isIP } from 'node:net';
import { hasFailed } from '../../platform/outbound/failure';
import type { CheckContext, CheckResult, Subject } from '../engine/check';
import { absent, type Rule } from '../engine/verdicts';

type Settings = CheckContext['settings'];

/** The port of a web application, or of a port. */
export function portOf({ type, value, port }: Subject): number {
  if (type !== 'web_application') return port ?? 0;
  const url = new URL(value);
  return Number(url.port || (url.protocol === 'https:' ? 443 : 80));
}

/** A web port is left to the web application on it. */
export function isTlsEndpoint({ type, value, service }: Subject): boolean {
  return type === 'web_application' ? value.startsWith('https:') : service !== 'https';
}

/** Visitors come to these ports by name, and the names are checked in their own right. */
export function isBareAddress(subject: Subject, { webPorts }: Settings): boolean {
  return isIP(subject.host) > 0 && [webPorts.http, webPorts.https].includes(portOf(subject));
}

/** For a check's first connection: a refusal rules everything out, and other errors are thrown on. */
export function absentIfClosed(error: unknown, rules: readonly Rule[]): CheckResult {
  if (!hasFailed(error, 'refused')) throw error;
  return { verdicts: absent(rules, { evidence: error.message }) };
}

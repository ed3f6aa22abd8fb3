import { normaliseHost } from '../features/assets/hosts';

export interface Endpoint {
  host: string;
  /** As written, or else the scheme's default. */
  port: number | undefined;
  scheme: string | undefined;
}

const DEFAULT_PORTS = new Map([
  ['http', 80],
  ['https', 443],
  ['ws', 80],
  ['wss', 443],
]);

/** Above any real name. Converting a huge one to punycode would take quadratic time. */
const MAX_HOST_LENGTH = 1000;

export function hostOf(text: string | undefined): string | undefined {
  return text && text.length <= MAX_HOST_LENGTH ? normaliseHost(text) : undefined;
}

export function portNumberOf(text: string | undefined): number | undefined {
  if (text === undefined || !/^\d{1,5}$/.test(text)) return undefined;
  const number = Number(text);
  return number >= 1 && number <= 65_535 ? number : undefined;
}

/**
 * Reads a URL, `host:port` or a bare host. `URL` will not do: it takes the host of `host:port`
 * for a scheme, and rewrites a mistyped address such as `192.0.2` into another one.
 */
export function parseEndpoint(text: string): Endpoint | undefined {
  const parts = /^(?:([a-z][a-z\d+.-]*):\/\/)?([^/?#]*)/i.exec(text.trim());
  const scheme = parts?.[1]?.toLowerCase();
  const withUser = parts?.[2] ?? '';
  const authority = withUser.slice(withUser.lastIndexOf('@') + 1);
  // An IPv6 address without brackets does not match, so that its last group is not read as a port.
  const [, name = authority, written] = /^(\[.*\]|[^:]*):(\d+)$/.exec(authority) ?? [];
  const host = hostOf(name);
  if (!host) return undefined;
  const port = written === undefined ? DEFAULT_PORTS.get(scheme ?? '') : portNumberOf(written);
  return { host, port, scheme };
}

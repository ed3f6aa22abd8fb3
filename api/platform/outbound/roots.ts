import { X509Certificate } from 'node:crypto';
import { readFileSync } from 'node:fs';

/** Each certificate in a PEM file. Undefined if it cannot be read, has none, or has a broken one. */
export function readRoots(path: string): string[] | undefined {
  try {
    return readFileSync(path, 'utf8')
      .match(/-----BEGIN CERTIFICATE-----[^-]*-----END CERTIFICATE-----/g)
      ?.map((pem) => new X509Certificate(pem).toString());
  } catch {
    return undefined;
  }
}

import { accessSync, constants, mkdirSync } from 'node:fs';
import ipaddr from 'ipaddr.js';
import { StartupError, type Settings } from '../api/platform/settings';

const NAMED_RANGES = ['loopback', 'linklocal', 'uniquelocal'];

export function requireProxyAddresses({ trustProxy }: Settings): void {
  for (const entry of trustProxy.split(',').map((text) => text.trim())) {
    if (NAMED_RANGES.includes(entry) || ipaddr.isValid(entry) || ipaddr.isValidCIDR(entry))
      continue;
    throw new StartupError(
      `Invalid setting: TRUST_PROXY has "${entry}", which is not an address, a CIDR range or one of ${NAMED_RANGES.join(', ')}.`,
    );
  }
}

export function requireWritableDataDir({ dataDir }: Settings): void {
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    accessSync(dataDir, constants.W_OK);
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    throw new StartupError(
      `Cannot keep data in ${dataDir} (${cause}). Set DATA_DIR to a folder that can be written.`,
    );
  }
}

import type { AssetType } from '../assets/hosts';
import type { CheckKey } from '../checks/catalogue';
import type { LimitKey } from '../licences/tiers';
import type { ScannerKey } from './tables';

interface Scanner {
  name: string;
  /** What one of its runs is called. */
  runName: string;
  description: string;
  howToInstall: string;
  /** The check whose controls it obeys. */
  check: CheckKey;
  assetType: AssetType;
  /** For one target. */
  deadlineSeconds: number;
}

export const SCANNERS: Record<ScannerKey, Scanner> = {
  nmap: {
    name: 'Nmap',
    runName: 'Discovery scan',
    description: 'Names the service and version on each open port of the authorised addresses.',
    howToInstall:
      'Install the nmap package on every worker, or set NMAP_PATH to the executable and restart.',
    check: 'service_scan',
    assetType: 'ip_address',
    deadlineSeconds: 1200,
  },
  nuclei: {
    name: 'Nuclei',
    runName: 'Web application scan',
    description: 'Tests the chosen sites for known vulnerabilities and exposures.',
    howToInstall:
      'Put Nuclei 3 on the PATH of every worker, or set NUCLEI_PATH. Download its templates to ~/nuclei-templates, or set NUCLEI_TEMPLATES_PATH.',
    check: 'web_application_scan',
    assetType: 'web_application',
    deadlineSeconds: 2700,
  },
  tsunami: {
    name: 'Tsunami',
    runName: 'Infrastructure scan',
    description: 'Tests the chosen addresses for consoles and APIs that anyone can use.',
    howToInstall:
      'Install Tsunami with its plugins and Nmap on every worker. Put a script named tsunami that starts it on the PATH, or set TSUNAMI_PATH.',
    check: 'infrastructure_scan',
    assetType: 'ip_address',
    deadlineSeconds: 1200,
  },
};

/** These scan only what a company has chosen, within a limit of its licence. Nmap scans it all. */
export const SCOPED_SCANNERS = ['tsunami', 'nuclei'] as const;
export type ScopedScanner = (typeof SCOPED_SCANNERS)[number];

export const SCOPE_LIMITS: Record<ScopedScanner, LimitKey> = {
  tsunami: 'vulnerability_scan_scope_limit',
  nuclei: 'web_app_scan_limit',
};

/**
 * The `check_key` of a risk that a scanner watches. No built-in check's key has a colon. It holds
 * the scanner's own name for the test, since the risk's `check_name` is that of its first reporter.
 */
export function watchKeyOf(scanner: ScannerKey, checkName = ''): string {
  return `scanner:${scanner}:${checkName}`;
}

export function isScannersKey(checkKey: string | null): boolean {
  return checkKey?.startsWith('scanner:') ?? false;
}

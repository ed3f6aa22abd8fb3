import { Globe, Network, Server } from 'lucide-react';
import type { ReactNode } from 'react';
import { Upsell } from '../../ui/Upsell';

const BENEFITS = [
  [Network, 'Discovery scans', 'Nmap names the service and version on each open port.'],
  [Server, 'Infrastructure scans', 'Tsunami finds consoles and APIs that anyone can use.'],
  [Globe, 'Web application scans', 'Nuclei tests your sites for known vulnerabilities.'],
] as const;

interface Setup {
  readonly obstacle: string | null | undefined;
  readonly latestRun: object | null | undefined;
}

/** Staff can open a scanner to free licences, and still see the runs of a company that was paying. */
export function needsUpgrade(tier: string, { obstacle, latestRun }: Setup): boolean {
  return tier === 'FREE' && Boolean(obstacle) && !latestRun;
}

export function ScannerUpsell(): ReactNode {
  return (
    <Upsell
      title="Upgrade to scan in depth"
      hint="Every paid licence includes these scanners: ask your provider to upgrade."
      benefits={BENEFITS}
    />
  );
}

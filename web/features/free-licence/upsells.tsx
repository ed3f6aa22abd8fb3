import { Bug, Crosshair, FileSearch, Flame, ListChecks, Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import { Upsell } from '../../ui/Upsell';

const OF_A_RISK = [
  [Crosshair, 'Where it is', 'The host, site or address that it was found on.'],
  [FileSearch, 'The evidence', 'What was seen and when, so that you can confirm it.'],
  [Wrench, 'The fix', 'What to do about it, with an owner, a due date and comments.'],
] as const;

const OF_VULNERABILITIES = [
  [Bug, 'Every vulnerability', 'From the built-in checks, the scanners and your own imports.'],
  [Flame, 'Exploited first', 'Ranked by what attackers are known to use.'],
  [
    ListChecks,
    'Proof of each fix',
    'A retest shows that it is gone, and reopens it if it returns.',
  ],
] as const;

/** Stands in for a locked risk's details. */
export function LockedRiskUpsell({ isUnlisted }: { isUnlisted: boolean }): ReactNode {
  return (
    <Upsell
      title="Upgrade to unlock this risk"
      hint={
        isUnlisted
          ? 'The free licence gives your two worst risks. This one opens when those above it are dealt with, or at once on a paid licence.'
          : 'The free licence shows only the type and severity of leaks, and of what the paid checks find. Its details are kept, and a paid licence opens them at once.'
      }
      benefits={OF_A_RISK}
    />
  );
}

export function VulnerabilityUpsell(): ReactNode {
  return (
    <Upsell
      title="Upgrade to manage your vulnerabilities"
      hint="Every paid licence lists them all: ask your provider to upgrade."
      benefits={OF_VULNERABILITIES}
    />
  );
}

import { Camera, Mail, Radar } from 'lucide-react';
import type { ReactNode } from 'react';
import { Upsell } from '../../ui/Upsell';

export const NO_CREDITS =
  'Your account has no takedowns remaining. Please contact Sales to upgrade.';
export const NOT_LICENSED =
  'Takedowns are not part of the free licence. Please contact Sales to upgrade.';

const BENEFITS = [
  [
    Camera,
    'Evidence that lasts',
    'A screenshot, the page and its records, each dated and checksummed.',
  ],
  [
    Mail,
    'Notices to those who can act',
    "Staff write to the registrar's and the host's abuse desks for you.",
  ],
  [
    Radar,
    'Watched afterwards',
    'You see when the site goes offline, and are alerted if it comes back.',
  ],
] as const;

export function TakedownUpsell(): ReactNode {
  return (
    <Upsell
      title="Upgrade to take down sites that impersonate you"
      hint="Takedowns are an add-on to every paid licence: ask your provider to upgrade."
      benefits={BENEFITS}
    />
  );
}

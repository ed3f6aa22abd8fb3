import { Gauge, Scale, Siren } from 'lucide-react';
import type { ReactNode } from 'react';
import { Upsell } from '../../ui/Upsell';

const BENEFITS = [
  [Gauge, 'Rated in minutes', 'Give a domain, and get a grade from what any visitor could see.'],
  [
    Scale,
    'Nothing hidden',
    'Every point of the score is shown, and so is what could not be checked.',
  ],
  [Siren, 'Told in time', 'Hear when a grade drops, or a supplier is breached.'],
] as const;

export function SupplierUpsell(): ReactNode {
  return (
    <Upsell
      title="Upgrade to rate your suppliers"
      hint="Every paid licence rates suppliers: ask your provider to upgrade."
      benefits={BENEFITS}
    />
  );
}

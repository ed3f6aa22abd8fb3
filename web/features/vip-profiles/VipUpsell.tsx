import { EyeOff, MessagesSquare, Radar } from 'lucide-react';
import type { ReactNode } from 'react';
import { Upsell } from '../../ui/Upsell';

const BENEFITS = [
  [
    Radar,
    'Watched beyond work',
    'Personal addresses and terms are looked for in breaches, stealer logs and the news.',
  ],
  [
    EyeOff,
    'Private to them',
    'The company sees that something was found, and how serious it is. The rest is theirs to share.',
  ],
  [
    MessagesSquare,
    'A direct line',
    'Each VIP has a login of their own, and a conversation with the research team.',
  ],
] as const;

export function VipUpsell(): ReactNode {
  return (
    <Upsell
      title="Upgrade to protect the people who are targeted most"
      hint="VIP profiles are part of every paid licence: ask your provider to upgrade."
      benefits={BENEFITS}
    />
  );
}

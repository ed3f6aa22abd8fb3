import { Avatar, Badge, type AvatarRootProps } from '@chakra-ui/react';
import { Crown, Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { titleCase } from '../../ui/format';

export const IDENTITY_TYPES = ['EMPLOYEE', 'MIXED', 'EXTERNAL'] as const;
export type IdentityType = (typeof IDENTITY_TYPES)[number];

export const IDENTITY_PALETTES: Record<IdentityType, string> = {
  EMPLOYEE: 'high',
  MIXED: 'medium',
  EXTERNAL: 'low',
};

const MEANINGS: Record<IdentityType, string> = {
  EMPLOYEE: "Every address is at one of the company's domains",
  MIXED: 'Has work addresses and others',
  EXTERNAL: "No address is at one of the company's domains",
};

export function IdentityBadge({ type }: { type: IdentityType }): ReactNode {
  return (
    <Badge colorPalette={IDENTITY_PALETTES[type]} variant="surface" title={MEANINGS[type]}>
      {titleCase(type)}
    </Badge>
  );
}

export function VipBadge(): ReactNode {
  return (
    <Badge colorPalette="notice" variant="surface" flexShrink="0">
      <Crown size={12} /> VIP
    </Badge>
  );
}

export function GuardedBadge(): ReactNode {
  return (
    <Badge colorPalette="notice" variant="surface" flexShrink="0" title="Private to a VIP">
      <Lock size={11} /> Guarded
    </Badge>
  );
}

export function PersonAvatar({
  person,
  size = 'xs',
}: {
  person: { name: string; imageUrl?: string | null };
  size?: AvatarRootProps['size'];
}): ReactNode {
  return (
    <Avatar.Root key={person.imageUrl} size={size} flexShrink="0" aria-hidden>
      <Avatar.Fallback name={person.name} />
      {person.imageUrl && <Avatar.Image src={person.imageUrl} alt="" />}
    </Avatar.Root>
  );
}

import { Avatar } from '@chakra-ui/react';
import type { ReactNode } from 'react';

interface UserAvatarProps {
  user: { readonly name: string; readonly avatarUrl?: string | null };
  size?: 'xs' | '2xl';
}

/** Always beside the name, or within a labelled button. */
export function UserAvatar({ user, size = 'xs' }: UserAvatarProps): ReactNode {
  return (
    <Avatar.Root key={user.avatarUrl} size={size} colorPalette="brand" aria-hidden>
      <Avatar.Fallback name={user.name} />
      {user.avatarUrl && <Avatar.Image src={user.avatarUrl} alt="" />}
    </Avatar.Root>
  );
}

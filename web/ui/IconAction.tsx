import { IconButton, type IconButtonProps } from '@chakra-ui/react';
import type { ReactNode, Ref } from 'react';

/** A quiet button that shows an icon, and says what it does to those who hover or listen. */
export function IconAction({
  label,
  ...props
}: IconButtonProps & { label: string; ref?: Ref<HTMLButtonElement> }): ReactNode {
  return (
    <IconButton
      variant="ghost"
      size="sm"
      color="fg.muted"
      aria-label={label}
      title={label}
      {...props}
    />
  );
}

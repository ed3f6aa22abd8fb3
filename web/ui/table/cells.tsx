import { chakra, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';

/** A row's name, as the keyboard's way to what a click on the row opens. */
export function CellButton({
  onClick,
  children,
}: {
  onClick: () => void;
  children: ReactNode;
}): ReactNode {
  return (
    <chakra.button
      type="button"
      display="block"
      maxW="full"
      truncate
      fontWeight="medium"
      cursor="pointer"
      focusVisibleRing="inside"
      onClick={onClick}
    >
      {children}
    </chakra.button>
  );
}

export function SecondLine({ children }: { children: ReactNode }): ReactNode {
  return (
    <Text color="fg.muted" fontSize="xs" truncate>
      {children}
    </Text>
  );
}

import { Center, Spinner } from '@chakra-ui/react';
import type { ReactNode } from 'react';

export const HEIGHT = 700;

export function Visualising(): ReactNode {
  return (
    <Center role="status" gap="3" h={`${HEIGHT}px`} color="fg.muted">
      <Spinner color="brand.solid" /> Visualising people, this could take a while...
    </Center>
  );
}

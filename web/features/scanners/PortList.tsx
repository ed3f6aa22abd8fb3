import { Box, Grid, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { ShortList } from '../../ui/displays';
import { Muted } from '../assets/labels';

interface Port {
  readonly number: number;
  readonly protocol: string;
  readonly service: string | null | undefined;
  readonly product: string | null | undefined;
}

export function PortList({ ports }: { ports: readonly Port[] }): ReactNode {
  if (ports.length === 0) return <Muted>No open ports</Muted>;
  const items = ports.map(({ number, protocol, service, product }) => (
    <Grid key={number} templateColumns="5rem 7.5rem minmax(0, 1fr)" gap="3" alignItems="baseline">
      <Text fontFamily="mono" fontSize="xs">
        {number}/{protocol}
      </Text>
      <Text truncate>{service ?? <Muted>Not identified</Muted>}</Text>
      <Text color="fg.muted" truncate title={product ?? undefined}>
        {product}
      </Text>
    </Grid>
  ));
  return (
    <Box py="1">
      <ShortList items={items} />
    </Box>
  );
}

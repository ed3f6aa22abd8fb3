import { Badge, Box, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { ScannerCard_scanner$key } from '../../__generated__/ScannerCard_scanner.graphql';
import { Panel } from '../../ui/Panel';

const LOOKS = {
  INSTALLED: ['Installed', 'low'],
  NOT_INSTALLED: ['Not installed', 'medium'],
  UNKNOWN: ['Waiting for a worker', 'unset'],
};

export function ScannerCard({ scanner }: { scanner: ScannerCard_scanner$key }): ReactNode {
  const { name, description, status, problem, howToInstall } = useFragment(
    graphql`
      fragment ScannerCard_scanner on Scanner {
        name
        description
        status
        problem
        howToInstall
      }
    `,
    scanner,
  );
  const [label, palette] = LOOKS[status];
  const badge = (
    <Badge colorPalette={palette} variant="surface">
      {label}
    </Badge>
  );
  return (
    <Panel title={name} action={badge}>
      <Text>{description}</Text>
      {status !== 'INSTALLED' && (
        <Box
          mt="3"
          pt="3"
          borderTopWidth="1px"
          color="fg.muted"
          fontSize="xs"
          overflowWrap="anywhere"
        >
          {problem ? `${problem} ${howToInstall}` : 'Workers look for it once a minute.'}
        </Box>
      )}
    </Panel>
  );
}

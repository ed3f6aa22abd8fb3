import { Box, Flex, Stack, Text } from '@chakra-ui/react';
import { useMemo, type ReactNode } from 'react';
import { graphql, useLazyLoadQuery } from 'react-relay';
import type { RunTargetsQuery } from '../../__generated__/RunTargetsQuery.graphql';
import { formatNumber } from '../../ui/format';
import { findingsIn, Remark, ScanState } from './states';
import { useScanRefresh } from './use-scan-refresh';

const query = graphql`
  query RunTargetsQuery($uuid: UUID!) {
    scannerRun(uuid: $uuid) {
      targets(first: 200) {
        totalCount
        nodes {
          id
          value
          status
          progress
          note
          findingCount
          raisedCount
          resolvedCount
        }
      }
    }
  }
`;

export function RunTargets({ uuid, isScanning }: { uuid: string; isScanning: boolean }): ReactNode {
  const variables = useMemo(() => ({ uuid }), [uuid]);
  // The key loads the targets once more as the run ends.
  const options = { fetchPolicy: 'store-and-network', fetchKey: String(isScanning) } as const;
  const targets = useLazyLoadQuery<RunTargetsQuery>(query, variables, options).scannerRun?.targets;
  useScanRefresh(query, variables, isScanning);
  if (!targets) return null;
  const more = targets.totalCount - targets.nodes.length;
  return (
    <Stack as="ul" aria-label="Targets" gap="0" divideY="1px" borderWidth="1px" rounded="md">
      {targets.nodes.map((target) => (
        <Flex as="li" key={target.id} px="3" py="2" gap="3" align="center">
          <Box flex="2" minW="0">
            <Text overflowWrap="anywhere">{target.value}</Text>
            <Remark>{target.status === 'COMPLETE' ? findingsIn(target) : target.note}</Remark>
          </Box>
          <ScanState scan={target} />
        </Flex>
      ))}
      {more > 0 && (
        <Box as="li" px="3" py="2" color="fg.muted">
          And {formatNumber(more)} more
        </Box>
      )}
    </Stack>
  );
}

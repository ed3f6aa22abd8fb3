import { Badge, Box, Flex, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { ChangeFeed_changes$key } from '../../../__generated__/ChangeFeed_changes.graphql';
import { Time } from '../../../ui/displays';
import { titleCase } from '../../../ui/format';
import { AssetLink, Muted } from '../labels';

export const CHANGE_KINDS = ['ADDED', 'REMOVED', 'CHANGED'] as const;
type ChangeKind = (typeof CHANGE_KINDS)[number];

const PALETTES: Record<ChangeKind, string> = {
  ADDED: 'informational',
  REMOVED: 'unset',
  CHANGED: 'notice',
};

export function ChangeBadge({ kind }: { kind: ChangeKind }): ReactNode {
  return (
    <Badge colorPalette={PALETTES[kind]} variant="surface" w="4.25rem" justifyContent="center">
      {titleCase(kind)}
    </Badge>
  );
}

interface Difference {
  readonly before: string | null | undefined;
  readonly after: string | null | undefined;
}

export function BeforeAndAfter({ before, after }: Difference): ReactNode {
  if (!before && !after) return null;
  return (
    <Text
      fontFamily="mono"
      fontSize="xs"
      color="fg.muted"
      whiteSpace="normal"
      overflowWrap="anywhere"
    >
      {before && <del>{before}</del>}
      {before && after && ' → '}
      {after && (
        <Text as="ins" color="fg" textDecoration="none">
          {after}
        </Text>
      )}
    </Text>
  );
}

export function ChangeFeed({
  changes,
  withAsset = false,
}: {
  changes: ChangeFeed_changes$key;
  withAsset?: boolean;
}): ReactNode {
  const { nodes } = useFragment(
    graphql`
      fragment ChangeFeed_changes on AssetChangeConnection {
        nodes {
          uuid
          kind
          description
          before
          after
          createdAt
          asset {
            uuid
            type
            label
            value
          }
        }
      }
    `,
    changes,
  );
  if (nodes.length === 0) return <Muted>No change has been recorded yet.</Muted>;
  return (
    <Stack as="ol" gap="3">
      {nodes.map((change) => (
        <Flex as="li" key={change.uuid} gap="3" align="start">
          <ChangeBadge kind={change.kind} />
          <Box flex="1" minW="0">
            {withAsset && change.asset && <AssetLink asset={change.asset} />}
            <Box ps={withAsset ? '1.45rem' : undefined}>
              <Text
                overflowWrap="anywhere"
                {...(withAsset && { color: 'fg.muted', fontSize: 'xs' })}
              >
                {change.description}
              </Text>
              <BeforeAndAfter before={change.before} after={change.after} />
            </Box>
          </Box>
          <Text color="fg.muted" fontSize="xs" pt="0.5">
            <Time value={change.createdAt} />
          </Text>
        </Flex>
      ))}
    </Stack>
  );
}

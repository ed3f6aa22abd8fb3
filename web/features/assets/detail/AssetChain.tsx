import { Badge, Box, HStack, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type {
  AssetChain_asset$data,
  AssetChain_asset$key,
} from '../../../__generated__/AssetChain_asset.graphql';
import { Time } from '../../../ui/displays';
import { Panel } from '../../../ui/Panel';
import type { Standing } from '../kinds';
import { AssetLink, StandingBadge } from '../labels';
import { RELATION_LABELS } from '../relations';

const fragment = graphql`
  fragment AssetChain_asset on Asset {
    uuid
    type
    label
    value
    standing
    standingReason
    review
    isSeed
    isDeclared
    isImported
    isMonitored
    chain {
      uuid
      relation
      evidence
      firstSeenAt
      lastSeenAt
      endedAt
      from {
        uuid
        type
        label
        value
        standing
        isSeed
        isDeclared
      }
    }
  }
`;

const TITLES: Record<Standing, string> = {
  IN_SCOPE: 'Why it is believed to be yours',
  DEPENDENCY: 'Why it is a dependency',
  PENDING: 'Why it awaits approval',
  OUT_OF_SCOPE: 'Why it is out of scope',
  GONE: 'Why it is gone',
};

function verdictOf(asset: AssetChain_asset$data): string {
  if (asset.standingReason) return asset.standingReason;
  if (asset.isSeed) return 'It is in your scope, so discovery starts from it.';
  if (asset.isDeclared) return 'Someone added it by hand.';
  if (asset.review === 'APPROVED') return 'Someone approved it as yours.';
  if (asset.isImported && !asset.isMonitored) {
    return 'An imported file or a hand-written risk named it. That keeps it listed, but does not get it scanned.';
  }
  if (asset.chain?.some(({ endedAt }) => endedAt)) {
    return 'What first led to it no longer holds, but it is under one of your domains and still exists.';
  }
  return asset.chain?.length
    ? 'Each step leads from your scope to the next.'
    : 'It is under one of your domains.';
}

function Step({ link }: { link: NonNullable<AssetChain_asset$data['chain']>[number] }): ReactNode {
  const { from, endedAt } = link;
  return (
    <li>
      {from && (
        <HStack>
          <AssetLink asset={from} />
          {from.isSeed && <Badge colorPalette="brand">In your scope</Badge>}
          {from.isDeclared && <Badge>Added by hand</Badge>}
          {from.standing !== 'IN_SCOPE' && <StandingBadge standing={from.standing} />}
        </HStack>
      )}
      <Box
        ms="7px"
        my="1"
        ps="4"
        py="1.5"
        borderStartWidth="1px"
        borderColor="border.emphasized"
        borderStyle={endedAt ? 'dashed' : 'solid'}
      >
        <Text overflowWrap="anywhere">{link.evidence}</Text>
        <Text color="fg.muted" fontSize="xs">
          {RELATION_LABELS[link.relation]} · first seen <Time value={link.firstSeenAt} /> · last
          seen <Time value={link.lastSeenAt} />
          {endedAt && ' · no longer holds'}
        </Text>
      </Box>
    </li>
  );
}

/** The asset's standing, and the steps that lead to it from a domain or range in scope. */
export function AssetChain({ asset: assetKey }: { asset: AssetChain_asset$key }): ReactNode {
  const asset = useFragment(fragment, assetKey);
  return (
    <Panel title={TITLES[asset.standing]}>
      <Text color={asset.standingReason ? 'fg' : 'fg.muted'} overflowWrap="anywhere">
        {verdictOf(asset)}
      </Text>
      {asset.chain && asset.chain.length > 0 && (
        <Stack as="ol" gap="0" mt="4">
          {asset.chain.map((link) => (
            <Step key={link.uuid} link={link} />
          ))}
          <li>
            <AssetLink asset={asset} />
          </li>
        </Stack>
      )}
    </Panel>
  );
}

import { HStack, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type {
  AssetSidebar_asset$data,
  AssetSidebar_asset$key,
} from '../../../__generated__/AssetSidebar_asset.graphql';
import { useWorkspace } from '../../../app/workspace';
import { Facts, TagBadges, TextToggle, Time } from '../../../ui/displays';
import { formatDateTime } from '../../../ui/format';
import { MenuButton } from '../../../ui/menus';
import { Panel } from '../../../ui/Panel';
import { RatingMatrix } from '../editing/RatingMatrix';
import { TagMenu } from '../editing/TagMenu';
import { useEdits } from '../editing/use-edits';
import { Muted, RatingBadge } from '../labels';

const fragment = graphql`
  fragment AssetSidebar_asset on Asset {
    id
    label
    isMonitored
    isOverLimit
    isAuthorised
    firstSeenAt
    lastSeenAt
    changedAt
    ratingIndex
    rating
    ratingBand
    tags {
      id
      name
    }
  }
`;

function monitoringOf({ isMonitored, isOverLimit, isAuthorised }: AssetSidebar_asset$data): string {
  if (isOverLimit) return "Not monitored: past your licence's limit";
  if (!isMonitored) return 'Not monitored';
  return isAuthorised ? 'Passive and active' : 'Passive checks only';
}

export function AssetSidebar({ asset: assetKey }: { asset: AssetSidebar_asset$key }): ReactNode {
  const mayEdit = useWorkspace().can('assets:update');
  const asset = useFragment(fragment, assetKey);
  const edits = useEdits();
  const rating =
    asset.rating === 0 ? (
      <Muted>Not rated</Muted>
    ) : (
      <HStack fontSize="xs" gap="3">
        <RatingBadge rating={asset.rating} band={asset.ratingBand} />
        {mayEdit && <TextToggle onClick={() => edits.rate([asset], null)}>Clear</TextToggle>}
      </HStack>
    );
  const tagMenu = mayEdit && (
    <TagMenu
      trigger={<MenuButton size="xs">Set tags</MenuButton>}
      isChosen={(tag) => (asset.tags ?? []).some(({ id }) => id === tag.id)}
      onChange={(tag, isOn) => edits.setTag([asset], tag.id, isOn)}
    />
  );
  return (
    <Stack gap="4">
      <Panel title="Details">
        <Facts
          facts={[
            ['Monitoring', monitoringOf(asset)],
            ['First seen', formatDateTime(asset.firstSeenAt)],
            ['Last seen', formatDateTime(asset.lastSeenAt)],
            ['Changed', asset.changedAt && <Time value={asset.changedAt} />],
          ]}
        />
      </Panel>
      <Panel title="Risk rating" action={rating}>
        <RatingMatrix
          chosen={asset.ratingIndex}
          onChoose={mayEdit ? (index) => edits.rate([asset], index) : undefined}
        />
      </Panel>
      <Panel title="Tags" action={tagMenu}>
        {asset.tags?.length ? <TagBadges tags={asset.tags} /> : <Muted>None</Muted>}
      </Panel>
    </Stack>
  );
}

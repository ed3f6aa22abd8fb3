import { Box, Flex, Menu, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { Card_group$key } from '../../__generated__/Card_group.graphql';
import { useWorkspace } from '../../app/workspace';
import { AppLink } from '../../ui/AppLink';
import { SeverityBadge, STATUSES, StatusLabel, type Status } from '../../ui/badges';
import { Movable } from '../../ui/board/Movable';
import { defang } from '../../ui/defang';
import { countOf } from '../../ui/format';
import { LockedBadge } from '../free-licence/LockedBadge';
import { GuardedBadge } from '../people/labels';
import { useRiskPaths } from '../risks/paths';

const MAX_STACK = 3;

const fragment = graphql`
  fragment Card_group on RiskGroup {
    name
    severity
    riskCount
    latestRiskUuid
    latestCompanyUuid
    latestAssetName
    checkType
    isGuarded
    isLocked
    type {
      uuid
    }
  }
`;

/** The edges of the cards beneath, for a group of several. */
function stackShadow(count: number): string {
  const layers = Array.from({ length: Math.min(count, MAX_STACK) - 1 }, (_, index) => {
    const offset = (index + 1) * 6;
    const inset = (index + 1) * 3;
    return `0 ${offset}px 0 ${-inset - 1}px {colors.bg.panel}, 0 ${offset}px 0 ${-inset}px {colors.border.emphasized}`;
  });
  return layers.join(', ') || 'none';
}

interface CardFaceProps {
  group: Card_group$key;
  /** The filters under which the group's own list opens. */
  filters: string;
  controls?: ReactNode;
}

export function CardFace({ group: groupKey, filters, controls }: CardFaceProps): ReactNode {
  const group = useFragment(fragment, groupKey);
  const paths = useRiskPaths();
  const isSingle = group.riskCount === 1;
  const subject =
    group.latestAssetName &&
    (group.checkType === 'BRAND_CHECK' ? defang(group.latestAssetName) : group.latestAssetName);
  const to =
    isSingle && group.latestRiskUuid
      ? paths.screen(`risks/${group.latestRiskUuid}`, group.latestCompanyUuid)
      : paths.group(group, filters);
  return (
    <Box
      p="3"
      pt="2.5"
      mb={isSingle ? '0' : '1'}
      bg="bg.panel"
      borderWidth="1px"
      borderColor="border.emphasized"
      rounded="md"
      boxShadow={stackShadow(group.riskCount)}
    >
      <Flex align="center" justify="space-between" h="6" mb="1.5">
        <SeverityBadge severity={group.severity} />
        <Flex me="-1.5">{controls}</Flex>
      </Flex>
      <AppLink
        to={to}
        title={group.name}
        fontWeight="medium"
        lineHeight="short"
        lineClamp="3"
        overflowWrap="anywhere"
      >
        {group.name}
      </AppLink>
      <Text mt="1" color="fg.muted" fontSize="xs" truncate>
        {isSingle ? (subject ?? '1 record') : countOf(group.riskCount, 'record')}{' '}
        {group.isGuarded && <GuardedBadge />}
        {group.isLocked && <LockedBadge />}
      </Text>
    </Box>
  );
}

interface CardProps extends Omit<CardFaceProps, 'controls'> {
  dragId: string;
  name: string;
  status: Status;
  hasJustMoved: boolean;
  onMove: (status: Status) => void;
}

export function Card({ group, filters, status, onMove, ...movable }: CardProps): ReactNode {
  const { isLocked } = useFragment(fragment, group);
  const mayMove = useWorkspace().can('risks:updateStatus') && !isLocked;
  const menu = STATUSES.map((target) => (
    <Menu.Item
      key={target}
      value={target}
      disabled={target === status}
      onSelect={() => onMove(target)}
    >
      <StatusLabel status={target} />
    </Menu.Item>
  ));
  return (
    <Movable {...movable} mayMove={mayMove} menu={menu}>
      {(controls) => <CardFace group={group} filters={filters} controls={controls} />}
    </Movable>
  );
}

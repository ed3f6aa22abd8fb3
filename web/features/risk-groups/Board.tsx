import { Box, Button, Grid } from '@chakra-ui/react';
import { DndContext, DragOverlay, type DragEndEvent } from '@dnd-kit/core';
import { domAnimation, LazyMotion, m, useReducedMotion } from 'framer-motion';
import { useState, type ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { Board_board$key } from '../../__generated__/Board_board.graphql';
import { useChangesOf, useLiveScreen } from '../../app/live/use-live-query';
import { STATUSES, StatusLabel, type Status } from '../../ui/badges';
import { Column } from '../../ui/board/Column';
import { ANNOUNCEMENTS, columnUnderCard, useCardSensors } from '../../ui/board/dragging';
import { Confirm } from '../../ui/dialogs';
import { formatNumber, titleCase } from '../../ui/format';
import { Panel } from '../../ui/Panel';
import { useAddressChange } from '../../ui/table/use-address';
import { UnlistedPrompt } from '../free-licence/Unlisted';
import type { RiskFilter } from '../risks/filter';
import { useRiskFilters } from '../risks/RiskFilters';
import { NoRisks } from '../risks/RisksFrame';
import { StatusDialog } from '../risks/StatusDialog';
import { Card, CardFace } from './Card';
import { useCardMove, type HeldCard } from './use-card-move';

export const CARDS_AT_FIRST = 50;
export const MAX_CARDS = 1000;

const fragment = graphql`
  fragment Board_board on RiskBoard @argumentDefinitions(first: { type: "Int!" }) {
    __id
    columns {
      status
      riskCount
      cards(first: $first) {
        totalCount
        unlistedCount
        nodes {
          name
          riskCount
          ...Card_group
        }
      }
    }
  }
`;

interface Proposal {
  card: HeldCard;
  to: Status;
}

function dragIdOf(status: Status, name: string): string {
  return `${status} ${name}`;
}

function MoveQuestion({
  card,
  to,
  onConfirm,
  onClose,
}: Proposal & { onConfirm: ReturnType<typeof useCardMove>; onClose: () => void }): ReactNode {
  const notice = `You are about to move ${formatNumber(card.riskCount)} records from ${titleCase(card.status)} to ${titleCase(to)}`;
  if (to === 'RESOLVED') {
    return (
      <StatusDialog
        status={to}
        count={card.riskCount}
        notice={card.riskCount > 1 ? notice : undefined}
        onConfirm={(change) => onConfirm(card, change)}
        onClose={onClose}
      />
    );
  }
  return (
    <Confirm onClose={onClose} onConfirm={() => onConfirm(card, { status: to })}>
      {notice}
    </Confirm>
  );
}

export function Board({
  board: boardKey,
  filter,
  first,
}: {
  board: Board_board$key;
  filter: RiskFilter;
  first: number;
}): ReactNode {
  const board = useFragment(fragment, boardKey);
  const move = useCardMove({ boardId: board.__id, first }, filter);
  const sensors = useCardSensors(STATUSES);
  const changeAddress = useAddressChange();
  const { values: keptFilters } = useRiskFilters();
  const isStill = useReducedMotion();
  const [draggedId, setDraggedId] = useState<string>();
  const [proposal, setProposal] = useState<Proposal>();
  const [lastMoved, setLastMoved] = useState<string>();
  useLiveScreen(useChangesOf('RISK'), { isPaused: Boolean(draggedId ?? proposal) });

  const cards = board.columns.flatMap(({ status, cards: page }) =>
    (page?.nodes ?? []).map((group) => ({
      group,
      name: group.name,
      riskCount: group.riskCount,
      status,
      dragId: dragIdOf(status, group.name),
    })),
  );
  const dragged = cards.find(({ dragId }) => dragId === draggedId);
  const propose = (card: HeldCard, to: Status): void => {
    if (to === card.status) return;
    setLastMoved(dragIdOf(to, card.name));
    if (card.riskCount > 1 || to === 'RESOLVED') setProposal({ card, to });
    else move(card, { status: to });
  };
  const drop = ({ active, over }: DragEndEvent): void => {
    const card = cards.find(({ dragId }) => dragId === active.id);
    const to = STATUSES.find((status) => status === over?.id);
    setDraggedId(undefined);
    if (card && to) propose(card, to);
  };
  const filtersOf = (status: Status): string =>
    new URLSearchParams({
      ...Object.fromEntries(keptFilters),
      status: status.toLowerCase(),
      ...(filter.search && { search: filter.search }),
    }).toString();
  const showMore = (hidden: number): ReactNode =>
    hidden > 0 && (
      <Button
        size="xs"
        variant="ghost"
        flexShrink="0"
        disabled={first >= MAX_CARDS}
        onClick={() => changeAddress({ cards: String(Math.min(MAX_CARDS, first * 2)) })}
      >
        {formatNumber(hidden)} more{first >= MAX_CARDS && ': use a filter'}
      </Button>
    );

  const unlisted = board.columns.reduce(
    (sum, { cards: page }) => sum + (page?.unlistedCount ?? 0),
    0,
  );
  if (cards.length + unlisted === 0) {
    return (
      <Panel flush>
        <NoRisks filter={filter} />
      </Panel>
    );
  }
  return (
    <DndContext
      sensors={sensors}
      collisionDetection={columnUnderCard}
      accessibility={{ announcements: ANNOUNCEMENTS }}
      onDragStart={({ active }) => setDraggedId(String(active.id))}
      onDragEnd={drop}
      onDragCancel={() => setDraggedId(undefined)}
    >
      {unlisted > 0 && <UnlistedPrompt count={unlisted} noun="group" />}
      <LazyMotion features={domAnimation}>
        <Grid
          templateColumns="repeat(5, minmax(10.5rem, 1fr))"
          templateRows="minmax(0, 1fr)"
          gap="3"
          h="calc(100vh - 17rem)"
          minH="96"
          overflowX="auto"
        >
          {board.columns.map(({ status, riskCount, cards: page }) => (
            <Column
              key={status}
              id={status}
              heading={<StatusLabel status={status} />}
              count={riskCount}
              unit="risk"
              footer={page && showMore(page.totalCount - page.unlistedCount - page.nodes.length)}
            >
              {cards
                .filter((card) => card.status === status)
                .map((card) => (
                  // Keyed by its count too, so that a card which another has merged into arrives anew.
                  <m.li
                    key={`${card.name} ${card.riskCount}`}
                    initial={card.dragId === lastMoved && !isStill && { opacity: 0.3, scale: 0.92 }}
                    animate={{ opacity: 1, scale: 1 }}
                    transition={{ duration: 0.2 }}
                  >
                    <Card
                      dragId={card.dragId}
                      hasJustMoved={card.dragId === lastMoved}
                      name={card.name}
                      status={status}
                      group={card.group}
                      filters={filtersOf(status)}
                      onMove={(to) => propose(card, to)}
                    />
                  </m.li>
                ))}
            </Column>
          ))}
        </Grid>
      </LazyMotion>
      <DragOverlay dropAnimation={null}>
        {dragged && (
          <Box inert rotate="1.5deg" shadow="xl" rounded="md">
            <CardFace group={dragged.group} filters="" />
          </Box>
        )}
      </DragOverlay>
      {proposal && (
        <MoveQuestion {...proposal} onConfirm={move} onClose={() => setProposal(undefined)} />
      )}
    </DndContext>
  );
}

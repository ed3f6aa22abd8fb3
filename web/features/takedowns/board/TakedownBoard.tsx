import { Badge, Box, Button, Grid, Menu, Text } from '@chakra-ui/react';
import { DndContext, DragOverlay, type DragEndEvent } from '@dnd-kit/core';
import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import { useRevalidator } from 'react-router';
import type {
  TakedownBoard_column$data,
  TakedownBoard_column$key,
} from '../../../__generated__/TakedownBoard_column.graphql';
import type { TakedownBoard_company$key } from '../../../__generated__/TakedownBoard_company.graphql';
import { useChangesOf, useLiveScreen } from '../../../app/live/use-live-query';
import { useWorkspace } from '../../../app/workspace';
import { Column } from '../../../ui/board/Column';
import { ANNOUNCEMENTS, columnUnderCard, useCardSensors } from '../../../ui/board/dragging';
import { Movable } from '../../../ui/board/Movable';
import { defang } from '../../../ui/defang';
import { formatNumber, titleCase } from '../../../ui/format';
import { IconAction } from '../../../ui/IconAction';
import { useAddressChange } from '../../../ui/table/use-address';
import { useReloadWhile } from '../../../ui/use-reload';
import { StageLabel, STAGES, type Stage } from '../badges';
import { DeleteDialog } from '../DeleteDialog';
import { useStageChange } from '../use-stage-change';
import { TakedownCard } from './TakedownCard';

const CARDS_AT_FIRST = 50;
const MAX_CARDS = 1000;

/** How many cards of each column the address asks for. */
export function cardsAt(url: URL): number {
  const asked = Math.trunc(Number(url.searchParams.get('cards'))) || 0;
  return Math.min(MAX_CARDS, Math.max(CARDS_AT_FIRST, asked));
}

const companyFragment = graphql`
  fragment TakedownBoard_company on Company
  @argumentDefinitions(cards: { type: "Int!" }, search: { type: "String" }) {
    takedownCredits {
      remaining
    }
    open: takedowns(filter: { statuses: [OPEN], search: $search }, first: $cards) {
      ...TakedownBoard_column
    }
    started: takedowns(filter: { statuses: [STARTED], search: $search }, first: $cards) {
      ...TakedownBoard_column
    }
    finished: takedowns(filter: { statuses: [FINISHED], search: $search }, first: $cards) {
      ...TakedownBoard_column
    }
  }
`;

const columnFragment = graphql`
  fragment TakedownBoard_column on TakedownConnection @relay(plural: true) {
    totalCount
    nodes {
      id
      url
      status
      liveness
      isChecking
      evidenceStatus
      createdAt
      ...TakedownCard_takedown
    }
  }
`;

type Takedown = TakedownBoard_column$data[number]['nodes'][number];

function Credits({ remaining }: { remaining: number | null | undefined }): ReactNode {
  if (typeof remaining !== 'number') return null;
  return (
    <Badge variant="surface" colorPalette={remaining === 0 ? 'critical' : 'low'}>
      {formatNumber(remaining)} Available
    </Badge>
  );
}

export function TakedownBoard({
  company: companyKey,
  cards,
}: {
  company: TakedownBoard_company$key;
  cards: number;
}): ReactNode {
  const { takedownCredits, open, started, finished } = useFragment(companyFragment, companyKey);
  const pages = useFragment<TakedownBoard_column$key>(
    columnFragment,
    open && started && finished ? [open, started, finished] : [],
  );
  const { viewer, can } = useWorkspace();
  const { revalidate } = useRevalidator();
  const changeAddress = useAddressChange();
  const sensors = useCardSensors(STAGES);
  const [changeStage, finishDialog] = useStageChange();
  const [dragged, setDragged] = useState<Takedown>();
  const [deleting, setDeleting] = useState<Takedown>();
  const [lastMoved, setLastMoved] = useState<string>();
  useLiveScreen(useChangesOf('TAKEDOWN'), { isPaused: dragged !== undefined });

  // A card goes by its own status, not by the list that it came in, so a move is one changed field.
  const byId = new Map(pages.flatMap(({ nodes }) => nodes).map((node) => [node.id, node]));
  const takedowns = [...byId.values()].sort((a, b) => a.createdAt.localeCompare(b.createdAt));
  useReloadWhile(
    !dragged && takedowns.some((one) => one.isChecking || one.evidenceStatus === 'GATHERING'),
  );

  const move = (takedown: Takedown, to: Stage): void => {
    setLastMoved(takedown.id);
    changeStage(takedown, to);
  };
  const drop = ({ over }: DragEndEvent): void => {
    const to = STAGES.find((stage) => stage === over?.id);
    if (dragged && to) move(dragged, to);
    setDragged(undefined);
  };
  const cardOf = (takedown: Takedown): ReactNode => {
    const name = defang(takedown.url);
    const menu = STAGES.map((stage) => (
      <Menu.Item
        key={stage}
        value={stage}
        disabled={stage === takedown.status}
        onSelect={() => move(takedown, stage)}
      >
        <StageLabel stage={stage} />
      </Menu.Item>
    ));
    const deleteButton = takedown.status === 'OPEN' && can('takedowns:delete') && (
      <IconAction size="2xs" label={`Delete ${name}`} onClick={() => setDeleting(takedown)}>
        <Trash2 />
      </IconAction>
    );
    return (
      <li key={takedown.id}>
        <Movable
          dragId={takedown.id}
          name={name}
          menu={menu}
          mayMove={viewer.isAdmin && can('takedowns:update')}
          hasJustMoved={takedown.id === lastMoved}
        >
          {(controls) => (
            <TakedownCard
              takedown={takedown}
              controls={
                <>
                  {deleteButton}
                  {controls}
                </>
              }
            />
          )}
        </Movable>
      </li>
    );
  };
  const columnOf = (stage: Stage, index: number): ReactNode => {
    const own = takedowns.filter(({ status }) => status === stage);
    const page = pages[index];
    const hidden = page ? page.totalCount - page.nodes.length : 0;
    const footer =
      hidden > 0 ? (
        <Button
          size="xs"
          variant="ghost"
          flexShrink="0"
          disabled={cards >= MAX_CARDS}
          onClick={() => changeAddress({ cards: String(cards * 2) })}
        >
          {formatNumber(hidden)} more{cards >= MAX_CARDS && ': use the search'}
        </Button>
      ) : (
        own.length === 0 && (
          <Text py="10" textAlign="center" color="fg.muted">
            No {titleCase(stage)} Takedowns
          </Text>
        )
      );
    return (
      <Column
        key={stage}
        id={stage}
        heading={<StageLabel stage={stage} />}
        count={own.length + hidden}
        unit="takedown"
        aside={stage === 'OPEN' && <Credits remaining={takedownCredits?.remaining} />}
        footer={footer}
      >
        {own.map(cardOf)}
      </Column>
    );
  };
  return (
    <DndContext
      sensors={sensors}
      collisionDetection={columnUnderCard}
      accessibility={{ announcements: ANNOUNCEMENTS }}
      onDragStart={({ active }) => setDragged(byId.get(String(active.id)))}
      onDragEnd={drop}
      onDragCancel={() => setDragged(undefined)}
    >
      <Grid
        templateColumns="repeat(3, minmax(0, 1fr))"
        templateRows="minmax(0, 1fr)"
        gap="3"
        h="calc(100vh - 11.5rem)"
        minH="96"
      >
        {STAGES.map(columnOf)}
      </Grid>
      <DragOverlay dropAnimation={null}>
        {dragged && (
          <Box inert rotate="1.5deg" shadow="xl" rounded="md">
            <TakedownCard takedown={dragged} />
          </Box>
        )}
      </DragOverlay>
      {finishDialog}
      {deleting && (
        <DeleteDialog
          takedown={deleting}
          onDeleted={() => void revalidate()}
          onClose={() => setDeleting(undefined)}
        />
      )}
    </DndContext>
  );
}

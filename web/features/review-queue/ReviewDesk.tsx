import { Button, Grid, HStack, Kbd, Stack, Text } from '@chakra-ui/react';
import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import { useRevalidator } from 'react-router';
import type { ReviewDesk_queue$key } from '../../__generated__/ReviewDesk_queue.graphql';
import { titleCase } from '../../ui/format';
import { Panel } from '../../ui/Panel';
import { CellButton, SecondLine } from '../../ui/table/cells';
import { DataTable } from '../../ui/table/DataTable';
import { Pagination } from '../../ui/table/Pagination';
import { SelectionBar } from '../../ui/table/SelectionBar';
import { decisionsFor, useDecide } from './decisions';
import { ReviewDetail } from './ReviewDetail';

const fragment = graphql`
  fragment ReviewDesk_queue on ReviewItemConnection {
    totalCount
    pageInfo {
      currentPage
      lastPage
    }
    nodes {
      id
      kind
      name
      subject
      ownerName
      ...ReviewDetail_item
    }
  }
`;

const STEPS: Record<string, number> = { j: 1, ArrowDown: 1, k: -1, ArrowUp: -1 };

/** A page of the queue beside its current item. The keys work while the focus is within it. */
export function ReviewDesk(props: { queue: ReviewDesk_queue$key; isRejected: boolean }): ReactNode {
  const { nodes, totalCount, pageInfo } = useFragment(fragment, props.queue);
  const { revalidate } = useRevalidator();
  const desk = useRef<HTMLDivElement>(null);
  const [position, setPosition] = useState(0);
  const [ticked, setTicked] = useState<ReadonlySet<string>>(new Set());
  // Gone at once, so that the next key does not meet what was just decided.
  const [decided, setDecided] = useState({ among: nodes, ids: new Set<string>() });
  const rows = nodes.filter(({ id }) => decided.among !== nodes || !decided.ids.has(id));
  const [decide, isDeciding] = useDecide(props.isRejected, (ids) => {
    setDecided((before) => ({
      among: nodes,
      ids: new Set([...(before.among === nodes ? before.ids : []), ...ids]),
    }));
    setTicked((before) => new Set([...before].filter((id) => !ids.includes(id))));
    void revalidate();
  });
  const index = Math.min(position, rows.length - 1);
  const current = rows[index];
  const selected = rows.filter(({ id }) => ticked.has(id)).map(({ id }) => id);
  const decisions = decisionsFor(props.isRejected);

  useEffect(() => {
    const { activeElement, body } = document;
    if (activeElement === body || desk.current?.querySelector('tbody')?.contains(activeElement))
      desk.current?.querySelector<HTMLElement>('[aria-current=true] button')?.focus();
  }, [current?.id, selected.length]);

  function onKeyDown(event: KeyboardEvent): void {
    const { key, target } = event;
    if (!current || event.ctrlKey || event.metaKey || event.altKey) return;
    if (target instanceof HTMLSelectElement) return;
    const step = STEPS[key];
    const decision = decisions.find((one) => one.key === key);
    if (step) setPosition(Math.max(0, Math.min(rows.length - 1, index + step)));
    else if (event.repeat) return;
    else if (decision) decide(selected.length > 0 ? selected : [current.id], decision);
    else if (key === 'x') {
      const others = selected.filter((id) => id !== current.id);
      setTicked(new Set(ticked.has(current.id) ? others : [...others, current.id]));
    } else return;
    event.preventDefault();
  }

  const buttonsFor = (ids: string[]): ReactNode =>
    decisions.map((decision) => (
      <Button
        key={decision.value}
        size="sm"
        {...(decision.value === 'APPROVE' ? { colorPalette: 'brand' } : { variant: 'outline' })}
        aria-disabled={isDeciding}
        onClick={() => decide(ids, decision)}
      >
        {decision.label}
      </Button>
    ));
  const hints = [
    ['J', 'Next'],
    ['K', 'Previous'],
    ['X', 'Select'],
    ...decisions.map(({ key, label }) => [key.toUpperCase(), label]),
  ];
  return (
    <Stack ref={desk} gap="4" onKeyDown={onKeyDown}>
      <Grid templateColumns="minmax(0, 3fr) minmax(0, 2fr)" gap="4" alignItems="start">
        <Stack gap="3">
          <Panel flush>
            <DataTable
              label="Review queue"
              rows={rows}
              current={current}
              selection={{ ids: ticked, onChange: setTicked, nameOf: ({ name }) => name }}
              onOpen={(row) => setPosition(rows.indexOf(row))}
              columns={[
                {
                  header: 'Item',
                  cell: (row) => (
                    <div>
                      <CellButton onClick={() => setPosition(rows.indexOf(row))}>
                        {row.name}
                      </CellButton>
                      <SecondLine>
                        {row.kind === 'ASSET' ? titleCase(row.subject) : row.subject}
                      </SecondLine>
                    </div>
                  ),
                },
                {
                  header: 'May belong to',
                  width: '36%',
                  cell: ({ ownerName, kind }) => (
                    <>
                      <Text truncate>{ownerName}</Text>
                      <SecondLine>{titleCase(kind)}</SecondLine>
                    </>
                  ),
                },
              ]}
            />
            <Pagination totalCount={totalCount} pageInfo={pageInfo} />
          </Panel>
          <HStack wrap="wrap" columnGap="4" color="fg.muted" fontSize="xs">
            {hints.map(([key, label]) => (
              <span key={key}>
                <Kbd size="sm">{key}</Kbd> {label}
              </span>
            ))}
          </HStack>
        </Stack>
        {current && (
          <ReviewDetail key={current.id} item={current}>
            {buttonsFor([current.id])}
          </ReviewDetail>
        )}
      </Grid>
      <SelectionBar count={selected.length} onClear={() => setTicked(new Set())}>
        {buttonsFor(selected)}
      </SelectionBar>
    </Stack>
  );
}

import { Button, Flex } from '@chakra-ui/react';
import { ArrowUp } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { commitLocalUpdate, useRelayEnvironment } from 'react-relay';
import { useRevalidator } from 'react-router';
import { countOf } from '../../ui/format';
import type { Change } from './stream';
import { useChangesOf, useLiveScreen } from './use-live-query';

interface NewRowsProps {
  /** The screen's numbered table. */
  list: { readonly __id: string; readonly totalCount: number };
  type: Change['type'];
  nouns: [one: string, several: string];
  spansCompanies?: boolean;
}

/** Keeps a table's rows up to date. When it would grow, the rows stay put until the user asks. */
export function NewRows({ list, type, nouns, spansCompanies }: NewRowsProps): ReactNode {
  const environment = useRelayEnvironment();
  const { revalidate, state } = useRevalidator();
  const [waiting, setWaiting] = useState({ view: '', count: 0 });
  const view = `${list.__id} ${list.totalCount}`;

  function apply(commit: () => void): void {
    let ids: string[] = [];
    commitLocalUpdate(environment, (store) => {
      ids = (store.get(list.__id)?.getLinkedRecords('nodes') ?? []).map((row) => row.getDataID());
    });
    commit();
    commitLocalUpdate(environment, (store) => {
      const connection = store.get(list.__id);
      const grown = Number(connection?.getValue('totalCount')) - list.totalCount;
      const isHeld = grown > 0 && list.totalCount > 0 && state === 'idle';
      setWaiting({ view, count: isHeld ? grown : 0 });
      if (!isHeld) return;
      connection?.setValue(list.totalCount, 'totalCount').setLinkedRecords(
        ids.map((id) => store.get(id) ?? null),
        'nodes',
      );
    });
  }
  useLiveScreen(useChangesOf(type, spansCompanies), { apply });

  const count = waiting.view === view ? waiting.count : 0;
  return (
    // It floats over the table's head, so that nothing under the pointer moves.
    <Flex aria-live="polite" justify="center" h="0" mb="-4" position="relative" zIndex="docked">
      {count > 0 && (
        <Button
          size="2xs"
          px="3"
          colorPalette="brand"
          rounded="full"
          shadow="md"
          mt="-2.5"
          loading={state !== 'idle'}
          onClick={() => void revalidate()}
        >
          <ArrowUp /> View {countOf(count, `new ${nouns[0]}`, `new ${nouns[1]}`)}
        </Button>
      )}
    </Flex>
  );
}

import { Button, HStack } from '@chakra-ui/react';
import { Eraser, Merge, Pencil, Split } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import { useRevalidator } from 'react-router';
import type {
  PeopleEditor_people$data,
  PeopleEditor_people$key,
} from '../../../__generated__/PeopleEditor_people.graphql';
import { useWorkspace } from '../../../app/workspace';
import { IconAction } from '../../../ui/IconAction';
import { Panel } from '../../../ui/Panel';
import { DataTable } from '../../../ui/table/DataTable';
import { Pagination } from '../../../ui/table/Pagination';
import { SelectionBar } from '../../../ui/table/SelectionBar';
import { IdentityBadge } from '../labels';
import { SORT_KEYS } from '../list-view';
import { PersonName } from '../PersonName';
import { CombineDialog } from './CombineDialog';
import { EditPersonDrawer } from './EditPersonDrawer';
import { EraseDialog } from './EraseDialog';
import { SplitDialog } from './SplitDialog';

const fragment = graphql`
  fragment PeopleEditor_people on PersonConnection {
    totalCount
    pageInfo {
      currentPage
      lastPage
    }
    nodes {
      id
      uuid
      name
      department
      identityType
      isVip
      emails {
        id
        address
        isPrivate
      }
      ...PersonName_person
      ...EditPersonDrawer_person
    }
  }
`;

type Person = PeopleEditor_people$data['nodes'][number];

export function PeopleEditor({ people: key }: { people: PeopleEditor_people$key }): ReactNode {
  const { can, path } = useWorkspace();
  const { revalidate } = useRevalidator();
  const people = useFragment(fragment, key);
  // Kept whole, so that people who were found by different searches can be combined.
  const [selected, setSelected] = useState<readonly Person[]>([]);
  const [opened, setOpened] = useState<
    { action: 'edit' | 'split'; person: Person } | { action: 'combine' | 'erase' }
  >();
  const mayEdit = can('people:update');
  const overlay = {
    onClose: () => setOpened(undefined),
    onDone() {
      setOpened(undefined);
      setSelected([]);
      void revalidate();
    },
  };
  const selection = {
    ids: new Set(selected.map(({ id }) => id)),
    onChange(ids: ReadonlySet<string>) {
      const elsewhere = selected.filter(
        ({ id }) => !people.nodes.some((person) => person.id === id),
      );
      setSelected([...elsewhere, ...people.nodes.filter(({ id }) => ids.has(id))]);
    },
    nameOf: (person: Person) => person.name,
  };
  const actionsOf = (person: Person): ReactNode => (
    <HStack gap="1" justify="end">
      {person.emails.length > 1 && (
        <IconAction
          size="2xs"
          label={`Split ${person.name}`}
          onClick={() => setOpened({ action: 'split', person })}
        >
          <Split />
        </IconAction>
      )}
      <IconAction
        size="2xs"
        label={`Edit ${person.name}`}
        onClick={() => setOpened({ action: 'edit', person })}
      >
        <Pencil />
      </IconAction>
    </HStack>
  );
  return (
    <>
      <Panel flush hidden={people.totalCount === 0}>
        <DataTable
          label="People"
          rows={people.nodes}
          sortKeys={SORT_KEYS}
          selection={mayEdit ? selection : undefined}
          onOpen={mayEdit ? (person) => setOpened({ action: 'edit', person }) : undefined}
          columns={[
            {
              header: 'Name',
              sortKey: 'NAME',
              cell: (person) => (
                <PersonName person={person} to={path(`people/${person.uuid}/risk-types`)} />
              ),
            },
            {
              header: 'Department',
              sortKey: 'DEPARTMENT',
              width: '40',
              cell: (person) => person.department,
            },
            {
              header: 'Identity',
              width: '28',
              cell: (person) => <IdentityBadge type={person.identityType} />,
            },
            mayEdit && { header: 'Actions', hideHeader: true, width: '20', cell: actionsOf },
          ]}
        />
        <Pagination totalCount={people.totalCount} pageInfo={people.pageInfo} />
      </Panel>
      <SelectionBar count={selected.length} onClear={() => setSelected([])}>
        <Button
          size="sm"
          variant="outline"
          disabled={selected.length < 2}
          onClick={() => setOpened({ action: 'combine' })}
        >
          <Merge /> Combine
        </Button>
        {can('people:delete') && (
          <Button
            size="sm"
            variant="outline"
            colorPalette="critical"
            onClick={() => setOpened({ action: 'erase' })}
          >
            <Eraser /> Erase
          </Button>
        )}
      </SelectionBar>
      {opened?.action === 'edit' && (
        <EditPersonDrawer person={opened.person} onClose={overlay.onClose} />
      )}
      {opened?.action === 'split' && <SplitDialog person={opened.person} {...overlay} />}
      {opened?.action === 'combine' && <CombineDialog people={selected} {...overlay} />}
      {opened?.action === 'erase' && <EraseDialog people={selected} {...overlay} />}
    </>
  );
}

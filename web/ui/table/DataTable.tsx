import { chakra, Table, Text } from '@chakra-ui/react';
import { ArrowDown, ArrowUp } from 'lucide-react';
import type { MouseEvent, ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { useAddressChange } from './use-address';
import { readSort, type SortKeys } from './view';

export interface Column<Row, Key extends string = string> {
  header: string;
  cell: (row: Row) => ReactNode;
  sortKey?: Key;
  /** For a cell's second line, which can be sorted by too. */
  second?: { header: string; sortKey: Key };
  /** Columns without one share what is left. */
  width?: string;
  hideHeader?: boolean;
  /** Dropped on narrow screens. */
  isOptional?: boolean;
}

export interface Selection<Row> {
  ids: ReadonlySet<string>;
  onChange: (ids: ReadonlySet<string>) => void;
  nameOf: (row: Row) => string;
  /** Every row is, unless given. */
  isSelectable?: (row: Row) => boolean;
}

interface DataTableProps<Row, Key extends string> {
  label: string;
  rows: readonly Row[];
  columns: readonly (Column<Row, NoInfer<Key>> | false)[];
  sortKeys?: SortKeys<Key>;
  selection?: Selection<Row>;
  /** The row that the keyboard acts on. */
  current?: Row;
  /** A shortcut for the mouse: each row must also hold a link or a button that does the same. */
  onOpen?: (row: Row) => void;
}

// Set once on the table, so that a page of 1,000 rows is plain elements that style nothing each.
const CELL_STYLES = {
  '& td': {
    px: '3',
    py: '1.5',
    h: '11',
    borderBottomWidth: '1px',
    borderColor: 'border.muted',
    overflow: 'hidden',
    textOverflow: 'ellipsis',
    whiteSpace: 'nowrap',
  },
  '& :is(td, th):first-of-type': { ps: '4' },
  '& tbody tr:hover': { bg: 'bg.subtle' },
  '& tbody tr[data-selected=true]': { bg: 'bg.muted' },
  // The margin keeps it clear of the sticky header and the selection bar.
  '& tbody tr[aria-current=true]': { bg: 'bg.muted', scrollMarginBlock: '20' },
  '& tr[aria-current=true] td:first-of-type': { boxShadow: 'inset 2px 0 {colors.brand.solid}' },
  '& input[type=checkbox]': {
    display: 'block',
    boxSize: '4',
    accentColor: 'brand.solid',
    cursor: 'pointer',
  },
  '& [data-optional=true]': { hideBelow: 'xl' },
};

function SortingHeader<Key extends string>({
  header,
  sortKey,
  sortKeys,
}: {
  header: string;
  sortKey: Key;
  sortKeys: SortKeys<Key>;
}): ReactNode {
  const sort = readSort(useSearchParams()[0], sortKeys);
  const changeAddress = useAddressChange();
  const isCurrent = sort.key === sortKey;
  const reversed = sort.direction === 'ASC' ? 'desc' : 'asc';
  return (
    <chakra.button
      display="inline-flex"
      alignItems="center"
      gap="1"
      cursor="pointer"
      color={isCurrent ? 'fg' : undefined}
      _hover={{ color: 'fg' }}
      focusVisibleRing="outside"
      onClick={() =>
        changeAddress({ sort_by: sortKey.toLowerCase(), order_by: isCurrent ? reversed : null })
      }
    >
      {header}
      {isCurrent && (sort.direction === 'ASC' ? <ArrowUp size={12} /> : <ArrowDown size={12} />)}
    </chakra.button>
  );
}

export function DataTable<Row extends { readonly id: string }, Key extends string = never>(
  props: DataTableProps<Row, Key>,
): ReactNode {
  const { label, rows, sortKeys, selection, onOpen } = props;
  const columns = props.columns.filter((column) => column !== false);
  const [params] = useSearchParams();
  const sort = sortKeys && readSort(params, sortKeys);
  const ariaSort = sort?.direction === 'ASC' ? 'ascending' : 'descending';
  const selectable = rows.filter((row) => selection?.isSelectable?.(row) ?? true);
  const selectedCount = selectable.filter((row) => selection?.ids.has(row.id)).length;

  const toggle = (id: string): void => {
    const ids = new Set(selection?.ids);
    if (!ids.delete(id)) ids.add(id);
    selection?.onChange(ids);
  };
  const open = ({ target, currentTarget }: MouseEvent, row: Row): void => {
    // Clicks in a cell's menu or dialog bubble here too, from outside the row's own elements.
    const isPlainClick =
      target instanceof Element &&
      currentTarget.contains(target) &&
      !target.closest('a, button, [data-select]');
    if (isPlainClick && !getSelection()?.toString()) onOpen?.(row);
  };

  return (
    <Table.Root size="sm" aria-label={label} tableLayout="fixed" css={CELL_STYLES}>
      <Table.Header position="sticky" top="0" zIndex="1">
        <Table.Row
          bg="bg.subtle"
          css={{
            '& th': { px: '3', py: '2.5', color: 'fg.muted', fontSize: 'xs', whiteSpace: 'nowrap' },
          }}
        >
          {selection && (
            <Table.ColumnHeader w="11">
              <input
                type="checkbox"
                aria-label="Select all on this page"
                checked={selectedCount > 0 && selectedCount === selectable.length}
                ref={(box) => {
                  if (box)
                    box.indeterminate = selectedCount > 0 && selectedCount < selectable.length;
                }}
                onChange={({ target }) =>
                  selection.onChange(new Set(target.checked ? selectable.map((row) => row.id) : []))
                }
              />
            </Table.ColumnHeader>
          )}
          {columns.map(({ header, sortKey, second, width, hideHeader, isOptional }) => (
            <Table.ColumnHeader
              key={header}
              w={width}
              data-optional={isOptional}
              aria-sort={
                sort && [sortKey, second?.sortKey].includes(sort.key) ? ariaSort : undefined
              }
            >
              {sortKey && sortKeys ? (
                <SortingHeader header={header} sortKey={sortKey} sortKeys={sortKeys} />
              ) : (
                <Text srOnly={hideHeader}>{header}</Text>
              )}
              {second && sortKeys && (
                <>
                  {' / '}
                  <SortingHeader {...second} sortKeys={sortKeys} />
                </>
              )}
            </Table.ColumnHeader>
          ))}
        </Table.Row>
      </Table.Header>
      <Table.Body cursor={onOpen ? 'pointer' : undefined}>
        {rows.map((row) => (
          <tr
            key={row.id}
            data-selected={selection?.ids.has(row.id)}
            aria-current={row === props.current || undefined}
            onClick={(event) => open(event, row)}
          >
            {selection && (
              <td data-select>
                <input
                  type="checkbox"
                  aria-label={`Select ${selection.nameOf(row)}`}
                  checked={selection.ids.has(row.id)}
                  disabled={selection.isSelectable?.(row) === false}
                  onChange={() => toggle(row.id)}
                />
              </td>
            )}
            {columns.map(({ header, cell, isOptional }) => (
              <td key={header} data-optional={isOptional}>
                {cell(row)}
              </td>
            ))}
          </tr>
        ))}
      </Table.Body>
    </Table.Root>
  );
}

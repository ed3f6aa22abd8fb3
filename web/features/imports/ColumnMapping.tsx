import {
  Box,
  Button,
  Field,
  HStack,
  NativeSelect,
  SimpleGrid,
  Stack,
  Text,
} from '@chakra-ui/react';
import { useEffect, useState, type ReactNode } from 'react';
import { uploadFile } from '../../app/files';
import type { Option } from '../../ui/options';
import { Notice } from '../../ui/Notice';
import { RowsSkeleton } from '../../ui/states';
import { DataTable } from '../../ui/table/DataTable';
import type { SheetChoices } from './use-import';
import { DATE_ORDERS, KINDS } from './wording';

interface Layout {
  kind: string | null;
  worksheet: string | null;
  worksheets: string[];
  header_row: number;
  columns: { heading: string; field: string | null; examples: string[] }[];
  fields: {
    field: string;
    label: string;
    is_required: boolean;
    is_date: boolean;
    is_list: boolean;
  }[];
}

const OFFERED_HEADER_ROWS = 10;

interface ChoiceProps {
  label: string;
  value: string | null | undefined;
  options: readonly Option[];
  placeholder?: string;
  hideLabel?: boolean;
  onChange: (value: string) => void;
}

function Choice({
  label,
  value,
  options,
  placeholder,
  hideLabel,
  onChange,
}: ChoiceProps): ReactNode {
  return (
    <Field.Root>
      <Field.Label srOnly={hideLabel}>{label}</Field.Label>
      <NativeSelect.Root size="sm">
        <NativeSelect.Field
          value={value ?? ''}
          placeholder={placeholder}
          color={value ? undefined : 'fg.muted'}
          onChange={(event) => onChange(event.target.value)}
        >
          {options.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
        </NativeSelect.Field>
        <NativeSelect.Indicator />
      </NativeSelect.Root>
    </Field.Root>
  );
}

function headerOptions(current: number): Option[] {
  const rows = Array.from({ length: Math.max(OFFERED_HEADER_ROWS, current) + 1 }, (_, row) => row);
  return rows.map((row) => ({ value: String(row), label: row === 0 ? 'None' : `Line ${row}` }));
}

/** A field moves to the column that is given it, unless several columns may feed it. */
function withField(layout: Layout, position: number, field: string): Layout {
  const isList = layout.fields.some((one) => one.field === field && one.is_list);
  const columns = layout.columns.map((column, at) => {
    if (at === position) return { ...column, field: field || null };
    return column.field === field && !isList ? { ...column, field: null } : column;
  });
  return { ...layout, columns };
}

interface ColumnMappingProps {
  file: File;
  initial: SheetChoices;
  /** Why the file could not be read as it is. */
  question?: string;
  onCancel: () => void;
  onDone: (choices: SheetChoices) => void;
}

/** Lets a person say what a spreadsheet lists, and what each of its columns holds. */
export function ColumnMapping({
  file,
  initial,
  question,
  onCancel,
  onDone,
}: ColumnMappingProps): ReactNode {
  const [first] = useState(initial);
  const [asked, setAsked] = useState(first);
  const [layout, setLayout] = useState<Layout>();
  const [error, setError] = useState<string>();
  const [dateOrder, setDateOrder] = useState(initial.date_order ?? '');
  useEffect(() => {
    const abandoned = new AbortController();
    const { signal } = abandoned;
    uploadFile<Layout>('/v1/imports/layout', file, asked, { signal }).then(
      (found) => {
        setLayout(found);
        setError(undefined);
      },
      ({ message }: Error) => signal.aborted || setError(message),
    );
    return () => abandoned.abort();
  }, [file, asked]);

  const notice = (error ?? (asked === first && question)) && (
    <Notice
      tone={error ? 'warning' : 'info'}
      title={error ? 'The file cannot be read that way' : 'This file needs your help'}
    >
      {error ?? question}
    </Notice>
  );
  const cancel = (
    <Button size="sm" variant="outline" onClick={onCancel}>
      Cancel
    </Button>
  );
  if (!layout) {
    return (
      <Stack gap="4" pb="2">
        {error ? notice : <RowsSkeleton rows={6} />}
        <HStack justify="end">{cancel}</HStack>
      </Stack>
    );
  }
  const { kind, worksheet, worksheets, columns, fields } = layout;
  const settled = { kind: kind ?? '', worksheet: worksheet ?? '' };
  const isUsed = ({ field }: { field: string }): boolean =>
    columns.some((column) => column.field === field);
  const missing = fields.find((field) => field.is_required && !isUsed(field));
  const options = fields.map(({ field, label }) => ({ value: field, label }));
  const done = (): void =>
    onDone({
      ...settled,
      header_row: String(layout.header_row),
      date_order: dateOrder,
      columns: JSON.stringify(columns.map(({ field }) => field)),
    });
  return (
    <Stack gap="4" pb="2">
      {notice}
      <SimpleGrid minChildWidth="40" gap="3">
        <Choice
          label="It is a list of"
          value={kind}
          options={KINDS}
          placeholder={kind ? undefined : 'Choose…'}
          onChange={(value) =>
            setAsked({ ...settled, kind: value, header_row: asked.header_row ?? '' })
          }
        />
        {worksheets.length > 1 && (
          <Choice
            label="Worksheet"
            value={worksheet}
            options={worksheets.map((name) => ({ value: name, label: name }))}
            onChange={(value) => setAsked({ kind: initial.kind ?? '', worksheet: value })}
          />
        )}
        <Choice
          label="Header"
          value={String(layout.header_row)}
          options={headerOptions(layout.header_row)}
          onChange={(value) => setAsked({ ...settled, header_row: value })}
        />
        {fields.some((field) => field.is_date && isUsed(field)) && (
          <Choice
            label="Dates"
            value={dateOrder}
            options={DATE_ORDERS}
            placeholder="As the file shows"
            onChange={setDateOrder}
          />
        )}
      </SimpleGrid>
      <Box
        maxH="55vh"
        overflowY="auto"
        borderWidth="1px"
        rounded="md"
        tabIndex={0}
        focusVisibleRing="outside"
      >
        <DataTable
          label="Columns"
          rows={columns.map((column, at) => ({
            ...column,
            at,
            id: String(at),
            name: column.heading || `Column ${at + 1}`,
          }))}
          columns={[
            {
              header: 'Column',
              width: '25%',
              cell: ({ name }) => (
                <Text fontWeight="medium" truncate>
                  {name}
                </Text>
              ),
            },
            {
              header: 'First values',
              cell: ({ examples }) => (
                <Text color="fg.muted" lineClamp={1} overflowWrap="anywhere">
                  {examples.join(' · ')}
                </Text>
              ),
            },
            {
              header: 'Import as',
              width: '56',
              cell: ({ name, field, at }) => (
                <Choice
                  hideLabel
                  label={`Import ${name} as`}
                  value={field}
                  options={options}
                  placeholder="Leave out"
                  onChange={(value) => setLayout(withField(layout, at, value))}
                />
              ),
            },
          ]}
        />
      </Box>
      <HStack gap="3">
        <Text color="fg.muted" me="auto" role="status">
          {!kind && 'Choose what the file is a list of.'}
          {missing && `Choose the column that holds the ${missing.label}.`}
        </Text>
        {cancel}
        <Button
          size="sm"
          colorPalette="brand"
          disabled={!kind || Boolean(missing ?? error)}
          onClick={done}
        >
          Preview
        </Button>
      </HStack>
    </Stack>
  );
}

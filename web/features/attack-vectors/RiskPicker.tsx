import { Button, Field, Input, Stack, Tag, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { useController } from 'react-hook-form';
import { graphql, useLazyLoadQuery } from 'react-relay';
import type { RiskPickerQuery } from '../../__generated__/RiskPickerQuery.graphql';
import { Loading, RowsSkeleton } from '../../ui/states';
import { useDebounced } from '../../ui/use-debounced';
import { ACTIVE_STATUSES } from '../risks/filter';
import { subjectOf } from '../risks/hostile';

export interface PickedRisk {
  id: string;
  label: string;
}

export function picked(risk: {
  id: string;
  name: string;
  kind: string;
  assetName?: string | null;
}): PickedRisk {
  return { id: risk.id, label: [risk.name, subjectOf(risk)].filter(Boolean).join(' on ') };
}

interface MatchesProps {
  companyUuid: string;
  search: string;
  onPick: (risk: PickedRisk) => void;
}

function Matches({ companyUuid, search, onPick }: MatchesProps): ReactNode {
  const { risks } = useLazyLoadQuery<RiskPickerQuery>(
    graphql`
      query RiskPickerQuery($filter: RiskFilter) {
        risks(filter: $filter, first: 6) {
          nodes {
            id
            name
            kind
            assetName
          }
        }
      }
    `,
    { filter: { companyUuid, search, statuses: ACTIVE_STATUSES } },
  );
  const options =
    risks?.nodes.map(({ id, name, kind, assetName }) => picked({ id, name, kind, assetName })) ??
    [];
  if (options.length === 0) return <Text color="fg.muted">No Matches Found</Text>;
  return options.map((risk) => (
    <Button
      key={risk.id}
      size="xs"
      variant="ghost"
      justifyContent="start"
      onClick={() => onPick(risk)}
    >
      <Text truncate>{risk.label}</Text>
    </Button>
  ));
}

/** A form's field for choosing among a company's active risks. */
export function RiskPicker({
  name,
  companyUuid,
}: {
  name: string;
  companyUuid: string;
}): ReactNode {
  const { field } = useController<Record<string, PickedRisk[]>>({ name });
  const [text, setText] = useState('');
  const search = useDebounced(text.trim());
  const others = (id: string): PickedRisk[] => field.value.filter((risk) => risk.id !== id);
  const pick = (risk: PickedRisk): void => {
    field.onChange([...others(risk.id), risk]);
    setText('');
  };
  return (
    <Stack gap="1.5">
      <Field.Root>
        <Field.Label>Risks</Field.Label>
        <Input
          size="sm"
          placeholder="Search name, asset or CVE"
          maxLength={255}
          value={text}
          onChange={(event) => setText(event.target.value)}
          onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        />
      </Field.Root>
      {text && search.length >= 3 && (
        <Loading fallback={<RowsSkeleton rows={1} />}>
          <Matches companyUuid={companyUuid} search={search} onPick={pick} />
        </Loading>
      )}
      {field.value.map(({ id, label }) => (
        <Tag.Root key={id} alignSelf="start" maxW="full">
          <Tag.Label>{label}</Tag.Label>
          <Tag.EndElement>
            <Tag.CloseTrigger
              type="button"
              aria-label={`Unlink ${label}`}
              cursor="pointer"
              onClick={() => field.onChange(others(id))}
            />
          </Tag.EndElement>
        </Tag.Root>
      ))}
    </Stack>
  );
}

import { Grid, SimpleGrid } from '@chakra-ui/react';
import { Fragment, Suspense, useDeferredValue, useId, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { graphql, useLazyLoadQuery } from 'react-relay';
import type { RiskFieldsAssetsQuery } from '../../__generated__/RiskFieldsAssetsQuery.graphql';
import type { RiskFieldsQuery } from '../../__generated__/RiskFieldsQuery.graphql';
import { SEVERITIES, STATUSES } from '../../ui/badges';
import { ChoicesField } from '../../ui/ChoicesField';
import { SelectField, TextAreaField, TextField, TickField } from '../../ui/fields';
import { optionsOf } from '../../ui/options';
import { useDebounced } from '../../ui/use-debounced';
import type { RiskKind, RiskValues } from './risk-form';

const IP_ADDRESS = /^(\d+(\.\d+){3}|[\da-f.]*:[\da-f:.]*)$/i;

function AssetSuggestions({
  companyUuid,
  type,
}: {
  companyUuid: string;
  type: RiskValues['assetType'];
}): ReactNode {
  const typed = useWatch<RiskValues, 'assetValue'>({ name: 'assetValue' });
  const search = useDeferredValue(useDebounced(typed.trim().slice(0, 255)));
  const { company } = useLazyLoadQuery<RiskFieldsAssetsQuery>(
    graphql`
      query RiskFieldsAssetsQuery($companyUuid: UUID!, $filter: AssetFilter) {
        company(uuid: $companyUuid) {
          assets(first: 50, filter: $filter) {
            nodes {
              value
            }
          }
        }
      }
    `,
    {
      companyUuid,
      filter: { search, types: type === 'DOMAIN' ? ['DOMAIN', 'SUB_DOMAIN'] : [type] },
    },
  );
  return company?.assets?.nodes.map(({ value }) => <option key={value} value={value} />);
}

interface RiskFieldsProps {
  kind: RiskKind;
  companyUuid: string;
  /** A scanner's finding belongs to the asset that it was found on. */
  isScanned: boolean;
}

function SubjectFields({ kind, companyUuid, isScanned }: RiskFieldsProps): ReactNode {
  const listId = useId();
  const type = useWatch<RiskValues, 'assetType'>({ name: 'assetType' });
  const matchesType = (text: string, values: Partial<RiskValues>): true | string => {
    const wantsAddress = values.assetType === 'IP_ADDRESS';
    if (isScanned || text.trim() === '' || IP_ADDRESS.test(text.trim()) === wantsAddress)
      return true;
    return wantsAddress ? 'This is not an IP address.' : 'This is an IP address, not a domain.';
  };
  return (
    <Grid templateColumns="9rem 1fr" gap="4">
      <SelectField
        name="assetType"
        label="Subject type"
        disabled={isScanned}
        options={optionsOf(['DOMAIN', 'IP_ADDRESS'])}
      />
      <TextField
        name="assetValue"
        label="Subject"
        required={kind === 'VULNERABILITY'}
        disabled={isScanned}
        validate={matchesType}
        hint={!isScanned && 'Pick one of your assets, or type a new one.'}
        input={{ list: listId }}
      />
      <datalist id={listId}>
        <Suspense>
          {!isScanned && <AssetSuggestions companyUuid={companyUuid} type={type} />}
        </Suspense>
      </datalist>
    </Grid>
  );
}

export function RiskFields({ isNew, ...props }: RiskFieldsProps & { isNew: boolean }): ReactNode {
  const { riskTypes, tags } = useLazyLoadQuery<RiskFieldsQuery>(
    graphql`
      query RiskFieldsQuery($companyUuid: UUID!) {
        riskTypes(first: 1000) {
          nodes {
            value: id
            label: name
          }
        }
        tags(first: 1000, filter: { companyUuid: $companyUuid }) {
          nodes {
            value: id
            label: name
          }
        }
      }
    `,
    { companyUuid: props.companyUuid },
    { fetchPolicy: 'store-and-network' },
  );
  const isVulnerability = props.kind === 'VULNERABILITY';
  const needsName = isVulnerability || !isNew;
  return (
    // Keyed, because a field takes its validation rules when it mounts.
    <Fragment key={props.kind}>
      <TextField
        name="name"
        label="Name"
        required={needsName}
        hint={
          needsName
            ? 'Risks with the same name are grouped.'
            : "Left empty, it takes the risk type's name."
        }
      />
      <SimpleGrid columns={2} gap="4">
        <SelectField name="status" label="Status" required options={optionsOf(STATUSES)} />
        <SelectField name="severity" label="Severity" required options={optionsOf(SEVERITIES)} />
      </SimpleGrid>
      <SelectField
        name="typeId"
        label="Risk type"
        required={!isVulnerability}
        placeholder="Choose one"
        options={riskTypes?.nodes ?? []}
      />
      <SubjectFields {...props} />
      {isVulnerability ? (
        <SimpleGrid columns={2} gap="4">
          <TextField
            name="uniqueName"
            label="Unique name"
            required={!props.isScanned}
            hint="A CVE id, or your own reference."
          />
          <TextField name="category" label="Category" />
          <TickField name="isExploitAvailable" label="An exploit is available" />
        </SimpleGrid>
      ) : (
        <>
          <TextField name="source" label="Source" hint="Where it was found." />
          <TextAreaField name="data" label="Data" hint="What was found there." />
        </>
      )}
      <TextAreaField name="description" label="Details" rows={4} />
      <TextAreaField name="solution" label="Solution" />
      {!isVulnerability && <TextAreaField name="researcherComment" label="Researcher comment" />}
      <TextAreaField name="externalLinks" label="External links" rows={2} hint="One a line." />
      <ChoicesField name="tagIds" label="Tags" options={tags?.nodes ?? []} />
    </Fragment>
  );
}

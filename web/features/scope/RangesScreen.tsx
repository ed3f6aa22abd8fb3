import { Button, Text } from '@chakra-ui/react';
import { Network } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { graphql, useMutation, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData, useRevalidator } from 'react-router';
import type { AuthorisationDialog_range$key } from '../../__generated__/AuthorisationDialog_range.graphql';
import type { RangesScreenAddMutation } from '../../__generated__/RangesScreenAddMutation.graphql';
import type { RangesScreenQuery } from '../../__generated__/RangesScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { useWorkspace } from '../../app/workspace';
import { TextField } from '../../ui/fields';
import { showingErrorsIn } from '../../ui/Form';
import { countOf, formatDate } from '../../ui/format';
import { Notice } from '../../ui/Notice';
import { toastSuccess } from '../../ui/toasts';
import { AuthorisationDialog } from './AuthorisationDialog';
import { entryVariables } from './entry-view';
import { EntryForm } from './EntryForm';
import { EntryList } from './EntryList';
import { EntryName } from './EntryName';
import { NoCompany } from './NoCompany';
import { ProofState } from './ProofState';
import { ScopeFrame } from './ScopeFrame';

const query = graphql`
  query RangesScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $search: String
    $sort: ScopeEntrySort
    $first: Int
    $page: Int
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    workspace(companyUuid: $companyUuid, organisationUuid: $organisationUuid) {
      company {
        ...ScopeFrame_company
        scopeProfile {
          unauthorisedRangeCount
        }
        scopeRanges(search: $search, sort: $sort, first: $first, page: $page) {
          totalCount
          pageInfo {
            currentPage
            lastPage
          }
          nodes {
            id
            value
            label
            addressCount
            isAuthorised
            authorisedAt
            authorisedThrough
            createdAt
            ...AuthorisationDialog_range
          }
        }
      }
    }
  }
`;

export const loader = screenLoader<RangesScreenQuery>(query, entryVariables);

function AddRange({ onAdded }: { onAdded: () => void }): ReactNode {
  const { company } = useWorkspace();
  const form = useForm({ defaultValues: { value: '', label: '' } });
  const [commit, isSaving] = useMutation<RangesScreenAddMutation>(graphql`
    mutation RangesScreenAddMutation($input: ScopeRangeAddInput!) {
      scopeRangeAdd(input: $input) {
        range {
          value
        }
        userErrors {
          field
          message
        }
      }
    }
  `);
  const add = (fields: { value: string; label: string }): void => {
    commit({
      variables: { input: { companyId: company?.id, ...fields } },
      ...showingErrorsIn(form, ({ scopeRangeAdd }: RangesScreenAddMutation['response']) => {
        toastSuccess(`${scopeRangeAdd.range?.value} is in scope`);
        form.reset();
        onAdded();
      }),
    });
  };
  return (
    <EntryForm
      form={form}
      onSubmit={add}
      isSaving={isSaving}
      submitLabel="Add range"
      hint="One public address, or a range in CIDR form of up to 4,096 addresses: a /20 of IPv4, or a /116 of IPv6."
    >
      <TextField
        name="value"
        label="Address or range"
        required
        input={{ placeholder: '203.0.113.0/24' }}
      />
      <TextField name="label" label="Label" input={{ placeholder: 'Head office' }} />
    </EntryForm>
  );
}

export function Component(): ReactNode {
  const { can, viewer } = useWorkspace();
  const queryRef = useLoaderData<PreloadedQuery<RangesScreenQuery>>();
  const company = usePreloadedQuery<RangesScreenQuery>(query, queryRef).workspace?.company;
  const { revalidate } = useRevalidator();
  const [opened, setOpened] = useState<AuthorisationDialog_range$key>();
  if (!company) return <NoCompany />;
  const mayAuthorise = viewer.isAdmin && can('ipAddresses:update');
  const waiting = company.scopeProfile?.unauthorisedRangeCount ?? 0;
  const refresh = (): void => void revalidate();
  return (
    <ScopeFrame company={company} kind="IP_ADDRESS_RANGES">
      {can('ipAddresses:create') && <AddRange onAdded={refresh} />}
      {waiting > 0 && (
        <Notice
          tone="info"
          title={`${countOf(waiting, 'range is', 'ranges are')} waiting for authorisation`}
        >
          Nobody can prove by DNS that an address is theirs, so a range is port-scanned only once
          staff have recorded permission to do so.{' '}
          {mayAuthorise
            ? 'Authorise one when you have that permission from its owner.'
            : 'Send your provider evidence that it is yours, such as a signed letter.'}
        </Notice>
      )}
      <EntryList
        label="IP address ranges"
        noun="range"
        entries={company.scopeRanges}
        csvPath="/v1/ip-ranges/csv"
        importKind={can('ipAddresses:create') ? 'ip-ranges' : undefined}
        mayRemove={can('ipAddresses:delete')}
        consequence="Whatever was found only through a removed range leaves the inventory, and its authorisation is lost."
        empty={{
          icon: <Network />,
          hint: 'Addresses that your domains point to are found without being listed here.',
        }}
        columns={[
          {
            header: 'Range',
            sortKey: 'VALUE',
            cell: (range) => (
              <>
                <EntryName entry={range} />
                <Text color="fg.muted" fontSize="xs" truncate>
                  {[countOf(range.addressCount, 'address', 'addresses'), range.label]
                    .filter(Boolean)
                    .join(' · ')}
                </Text>
              </>
            ),
          },
          {
            header: 'Authorisation',
            cell({ isAuthorised, authorisedAt, authorisedThrough }) {
              const proof = authorisedAt
                ? `on ${formatDate(authorisedAt)}`
                : `through ${authorisedThrough}`;
              return (
                <ProofState
                  isProved={isAuthorised}
                  label={isAuthorised ? 'Authorised' : 'Not authorised'}
                  detail={isAuthorised ? proof : 'Ports are not scanned'}
                />
              );
            },
          },
        ]}
        actions={{
          width: '32',
          of(range) {
            const action = range.authorisedAt ? 'Details' : mayAuthorise && 'Authorise';
            return (
              action && (
                <Button
                  size="2xs"
                  variant="outline"
                  aria-label={`${action} ${range.value}`}
                  onClick={() => setOpened(range)}
                >
                  {action}
                </Button>
              )
            );
          },
        }}
      />
      {opened && (
        <AuthorisationDialog
          range={opened}
          mayChange={mayAuthorise}
          onClose={() => setOpened(undefined)}
          onChanged={() => {
            setOpened(undefined);
            refresh();
          }}
        />
      )}
    </ScopeFrame>
  );
}

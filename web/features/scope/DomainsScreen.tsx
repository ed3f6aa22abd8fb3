import { Badge, Button } from '@chakra-ui/react';
import { Globe, Star } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { graphql, useMutation, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData, useRevalidator } from 'react-router';
import type { DomainsScreenPrimaryMutation } from '../../__generated__/DomainsScreenPrimaryMutation.graphql';
import type { DomainsScreenQuery } from '../../__generated__/DomainsScreenQuery.graphql';
import type { VerifyDrawer_domain$key } from '../../__generated__/VerifyDrawer_domain.graphql';
import { screenLoader } from '../../app/screen-loader';
import { useWorkspace } from '../../app/workspace';
import { IconAction } from '../../ui/IconAction';
import { announce } from '../../ui/outcome';
import { AddDomain, type AddedDomain } from './AddDomain';
import { DomainAdded } from './DomainAdded';
import { entryVariables } from './entry-view';
import { EntryList } from './EntryList';
import { EntryName } from './EntryName';
import { NoCompany } from './NoCompany';
import { ProofState } from './ProofState';
import { ScopeFrame } from './ScopeFrame';
import { VerifyDrawer } from './VerifyDrawer';

const query = graphql`
  query DomainsScreenQuery(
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
          domainLimit
          steps {
            kind
            count
          }
        }
        scopeDomains(search: $search, sort: $sort, first: $first, page: $page) {
          totalCount
          pageInfo {
            currentPage
            lastPage
          }
          nodes {
            id
            value
            unicode
            isPrimary
            isVerified
            verifiedBy
            verifiedThrough
            createdAt
            ...VerifyDrawer_domain
          }
        }
      }
    }
  }
`;

export const loader = screenLoader<DomainsScreenQuery>(query, entryVariables);

const PROOFS = { DNS: 'by DNS', EMAIL: 'by email' };

export function Component(): ReactNode {
  const { can } = useWorkspace();
  const queryRef = useLoaderData<PreloadedQuery<DomainsScreenQuery>>();
  const company = usePreloadedQuery<DomainsScreenQuery>(query, queryRef).workspace?.company;
  const { revalidate } = useRevalidator();
  const [added, setAdded] = useState<AddedDomain>();
  const [verifying, setVerifying] = useState<VerifyDrawer_domain$key>();
  const [commitPrimary] = useMutation<DomainsScreenPrimaryMutation>(graphql`
    mutation DomainsScreenPrimaryMutation($id: ID!) {
      scopeDomainMakePrimary(input: { id: $id }) {
        userErrors {
          message
        }
      }
    }
  `);
  if (!company) return <NoCompany />;
  const { scopeProfile: profile, scopeDomains: domains } = company;
  const refresh = (): void => void revalidate();
  const makePrimary = (id: string): void => {
    commitPrimary({
      variables: { id },
      ...announce({
        success: 'Settings updated',
        failure: 'Could not update Settings',
        onSuccess: refresh,
      }),
    });
  };

  return (
    <ScopeFrame company={company} kind="DOMAINS">
      {can('domains:create') && (
        <AddDomain
          used={profile?.steps.find((step) => step.kind === 'DOMAINS')?.count ?? 0}
          limit={profile?.domainLimit}
          onAdded={(domain) => {
            setAdded(domain);
            refresh();
          }}
        />
      )}
      {added && <DomainAdded domain={added} onVerify={() => setVerifying(added)} />}
      <EntryList
        label="Domains"
        noun="domain"
        entries={domains}
        csvPath="/v1/profiles/domains/csv"
        importKind={can('domains:create') ? 'domains' : undefined}
        mayRemove={can('domains:delete')}
        onRemoved={() => setAdded(undefined)}
        consequence="Whatever was found only through a removed domain leaves the inventory, and its verification is lost."
        empty={{
          icon: <Globe />,
          hint: 'Add the domain of your website or your email to see what it exposes.',
        }}
        columns={[
          {
            header: 'Domain',
            sortKey: 'VALUE',
            cell: (domain) => (
              <EntryName entry={domain}>
                {domain.isPrimary && <Badge colorPalette="brand">Primary</Badge>}
              </EntryName>
            ),
          },
          {
            header: 'Verification',
            cell({ isVerified, verifiedBy, verifiedThrough }) {
              const proof = verifiedBy ? PROOFS[verifiedBy] : `through ${verifiedThrough}`;
              return (
                <ProofState
                  isProved={isVerified}
                  label={isVerified ? 'Verified' : 'Not verified'}
                  detail={isVerified ? proof : 'Ports are not scanned'}
                />
              );
            },
          },
        ]}
        actions={{
          width: '36',
          of: (domain) =>
            can('domains:update') && (
              <>
                {!domain.isVerified && (
                  <Button
                    size="2xs"
                    variant="outline"
                    aria-label={`Verify ${domain.value}`}
                    onClick={() => setVerifying(domain)}
                  >
                    Verify
                  </Button>
                )}
                <IconAction
                  size="2xs"
                  label={`Make ${domain.value} primary`}
                  visibility={domain.isPrimary ? 'hidden' : undefined}
                  onClick={() => makePrimary(domain.id)}
                >
                  <Star />
                </IconAction>
              </>
            ),
        }}
      />
      {verifying && (
        <VerifyDrawer
          domain={verifying}
          onClose={() => setVerifying(undefined)}
          onVerified={() => {
            setVerifying(undefined);
            refresh();
          }}
        />
      )}
    </ScopeFrame>
  );
}

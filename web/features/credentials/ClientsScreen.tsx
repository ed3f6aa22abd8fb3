import type { ReactNode } from 'react';
import { graphql, useMutation, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData } from 'react-router';
import type { ClientsScreenCreateMutation } from '../../__generated__/ClientsScreenCreateMutation.graphql';
import type { ClientsScreenQuery } from '../../__generated__/ClientsScreenQuery.graphql';
import type { ClientsScreenRenameMutation } from '../../__generated__/ClientsScreenRenameMutation.graphql';
import type { ClientsScreenRevokeMutation } from '../../__generated__/ClientsScreenRevokeMutation.graphql';
import { screenLoader } from '../../app/screen-loader';
import { useWorkspace } from '../../app/workspace';
import { readSearch, tableVariables } from '../../ui/table/view';
import { CredentialsFrame } from './CredentialsFrame';
import { SORT_KEYS } from './CredentialTable';
import type { Issued } from './SecretDialog';

const query = graphql`
  query ClientsScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $search: String
    $sort: CredentialSort
    $first: Int
    $page: Int
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    workspace(companyUuid: $companyUuid, organisationUuid: $organisationUuid) {
      company {
        ...CredentialsFrame_company
      }
    }
    oauthClients(
      filter: { companyUuid: $companyUuid, organisationUuid: $organisationUuid, search: $search }
      sort: $sort
      first: $first
      page: $page
    ) {
      totalCount
      pageInfo {
        currentPage
        lastPage
      }
      nodes {
        ...CredentialTable_credentials
      }
    }
  }
`;

export const loader = screenLoader<ClientsScreenQuery>(query, ({ url }) => ({
  ...tableVariables(url, SORT_KEYS),
  search: readSearch(url.searchParams),
}));

function issuedIn({ oauthClientCreate: created }: ClientsScreenCreateMutation['response']): Issued {
  const [id, secret] = [created.oauthClient?.clientId ?? '', created.clientSecret ?? ''];
  return {
    title: 'Your new OAuth client',
    values: [
      ['Client ID', id],
      ['Client secret', secret],
    ],
    example: `curl ${location.origin}/v1/oauth/token -d grant_type=client_credentials \\\n  -u '${id}:${secret}'`,
  };
}

export function Component(): ReactNode {
  const queryRef = useLoaderData<PreloadedQuery<ClientsScreenQuery>>();
  const { workspace, oauthClients } = usePreloadedQuery<ClientsScreenQuery>(query, queryRef);
  const { can } = useWorkspace();
  const [create, isCreating] = useMutation<ClientsScreenCreateMutation>(graphql`
    mutation ClientsScreenCreateMutation($input: CredentialCreateInput!) {
      oauthClientCreate(input: $input) {
        clientSecret
        oauthClient {
          clientId
        }
        userErrors {
          field
          message
        }
      }
    }
  `);
  const [rename, isRenaming] = useMutation<ClientsScreenRenameMutation>(graphql`
    mutation ClientsScreenRenameMutation($input: CredentialRenameInput!) {
      oauthClientRename(input: $input) {
        userErrors {
          field
          message
        }
      }
    }
  `);
  const [revoke] = useMutation<ClientsScreenRevokeMutation>(graphql`
    mutation ClientsScreenRevokeMutation($input: CredentialRevokeInput!) {
      oauthClientRevoke(input: $input) {
        userErrors {
          message
        }
      }
    }
  `);
  return (
    <CredentialsFrame
      page="OAuth Clients"
      noun="client"
      purpose="A client exchanges its id and secret for access tokens that last an hour."
      company={workspace?.company}
      list={
        oauthClients && {
          totalCount: oauthClients.totalCount,
          pageInfo: oauthClients.pageInfo,
          nodes: oauthClients.nodes,
        }
      }
      mayManage={can('oauthClients:create')}
      isSaving={isCreating || isRenaming}
      {...{ create, rename, revoke, issuedIn }}
    />
  );
}

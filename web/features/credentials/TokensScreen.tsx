import type { ReactNode } from 'react';
import { graphql, useMutation, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData } from 'react-router';
import type { TokensScreenCreateMutation } from '../../__generated__/TokensScreenCreateMutation.graphql';
import type { TokensScreenQuery } from '../../__generated__/TokensScreenQuery.graphql';
import type { TokensScreenRenameMutation } from '../../__generated__/TokensScreenRenameMutation.graphql';
import type { TokensScreenRevokeMutation } from '../../__generated__/TokensScreenRevokeMutation.graphql';
import { screenLoader } from '../../app/screen-loader';
import { useWorkspace } from '../../app/workspace';
import { readSearch, tableVariables } from '../../ui/table/view';
import { CredentialsFrame } from './CredentialsFrame';
import { SORT_KEYS } from './CredentialTable';
import type { Issued } from './SecretDialog';

const query = graphql`
  query TokensScreenQuery(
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
    apiTokens(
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

export const loader = screenLoader<TokensScreenQuery>(query, ({ url }) => ({
  ...tableVariables(url, SORT_KEYS),
  search: readSearch(url.searchParams),
}));

function issuedIn({ apiTokenCreate: created }: TokensScreenCreateMutation['response']): Issued {
  const token = created.token ?? '';
  return {
    title: 'Your new API token',
    values: [['Token', token]],
    example: `curl ${location.origin}/graphql \\\n  -H 'Authorization: Bearer ${token}' \\\n  --json '{"query": "{ viewer { company { name } } }"}'`,
  };
}

export function Component(): ReactNode {
  const queryRef = useLoaderData<PreloadedQuery<TokensScreenQuery>>();
  const { workspace, apiTokens } = usePreloadedQuery<TokensScreenQuery>(query, queryRef);
  const { can } = useWorkspace();
  const [create, isCreating] = useMutation<TokensScreenCreateMutation>(graphql`
    mutation TokensScreenCreateMutation($input: CredentialCreateInput!) {
      apiTokenCreate(input: $input) {
        token
        userErrors {
          field
          message
        }
      }
    }
  `);
  const [rename, isRenaming] = useMutation<TokensScreenRenameMutation>(graphql`
    mutation TokensScreenRenameMutation($input: CredentialRenameInput!) {
      apiTokenRename(input: $input) {
        userErrors {
          field
          message
        }
      }
    }
  `);
  const [revoke] = useMutation<TokensScreenRevokeMutation>(graphql`
    mutation TokensScreenRevokeMutation($input: CredentialRevokeInput!) {
      apiTokenRevoke(input: $input) {
        userErrors {
          message
        }
      }
    }
  `);
  return (
    <CredentialsFrame
      page="API Tokens"
      noun="token"
      purpose="A token lets a program use the GraphQL and REST APIs."
      company={workspace?.company}
      list={
        apiTokens && {
          totalCount: apiTokens.totalCount,
          pageInfo: apiTokens.pageInfo,
          nodes: apiTokens.nodes,
        }
      }
      mayManage={can('personalAccessTokens:create')}
      isSaving={isCreating || isRenaming}
      {...{ create, rename, revoke, issuedIn }}
    />
  );
}

import type { ReactNode } from 'react';
import { graphql, useMutation, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData } from 'react-router';
import type { IndustriesScreenMutation } from '../../__generated__/IndustriesScreenMutation.graphql';
import type { IndustriesScreenQuery } from '../../__generated__/IndustriesScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { useWorkspace } from '../../app/workspace';
import { announce } from '../../ui/outcome';
import { NoCompany } from './NoCompany';
import { PickList } from './PickList';
import { ScopeFrame } from './ScopeFrame';

const query = graphql`
  query IndustriesScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    industries(first: 100) {
      nodes {
        id
        name
      }
    }
    workspace(companyUuid: $companyUuid, organisationUuid: $organisationUuid) {
      company {
        id
        industries {
          name
        }
        ...ScopeFrame_company
      }
    }
  }
`;

export const loader = screenLoader<IndustriesScreenQuery>(query, () => ({}));

export function Component(): ReactNode {
  const { can } = useWorkspace();
  const queryRef = useLoaderData<PreloadedQuery<IndustriesScreenQuery>>();
  const { industries, workspace } = usePreloadedQuery<IndustriesScreenQuery>(query, queryRef);
  const [commit, isSaving] = useMutation<IndustriesScreenMutation>(graphql`
    mutation IndustriesScreenMutation($input: CompanyIndustriesChangeInput!) {
      companyIndustriesChange(input: $input) {
        company {
          industries {
            name
          }
          ...ScopeFrame_company
        }
        userErrors {
          message
        }
      }
    }
  `);
  const company = workspace?.company;
  if (!company) return <NoCompany />;
  const choices = industries?.nodes ?? [];
  const save = (names: readonly string[], onSuccess: () => void): void => {
    const industryIds = choices.filter(({ name }) => names.includes(name)).map(({ id }) => id);
    commit({
      variables: { input: { companyId: company.id, industryIds } },
      ...announce({ success: 'Settings updated', failure: 'Could not update Settings', onSuccess }),
    });
  };
  return (
    <ScopeFrame company={company} kind="INDUSTRIES">
      <PickList
        noun="industries"
        choices={choices}
        saved={company.industries?.map(({ name }) => name) ?? []}
        mayChange={can('assets:update')}
        isSaving={isSaving}
        onSave={save}
      />
    </ScopeFrame>
  );
}

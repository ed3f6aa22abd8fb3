import type { ReactNode } from 'react';
import { graphql, useMutation, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData } from 'react-router';
import type { TechnologiesScreenMutation } from '../../__generated__/TechnologiesScreenMutation.graphql';
import type { TechnologiesScreenQuery } from '../../__generated__/TechnologiesScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { useWorkspace } from '../../app/workspace';
import { announce } from '../../ui/outcome';
import { NoCompany } from './NoCompany';
import { PickList } from './PickList';
import { ScopeFrame } from './ScopeFrame';

const query = graphql`
  query TechnologiesScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    technologies(companyUuid: $companyUuid, first: 1000) {
      nodes {
        name
        category
        isPrivate
      }
    }
    workspace(companyUuid: $companyUuid, organisationUuid: $organisationUuid) {
      company {
        id
        technologies {
          name
        }
        suggestedTechnologies {
          name
        }
        ...ScopeFrame_company
      }
    }
  }
`;

export const loader = screenLoader<TechnologiesScreenQuery>(query, () => ({}));

export function Component(): ReactNode {
  const { can } = useWorkspace();
  const queryRef = useLoaderData<PreloadedQuery<TechnologiesScreenQuery>>();
  const { technologies, workspace } = usePreloadedQuery<TechnologiesScreenQuery>(query, queryRef);
  const [commit, isSaving] = useMutation<TechnologiesScreenMutation>(graphql`
    mutation TechnologiesScreenMutation($input: CompanyTechnologiesChangeInput!) {
      companyTechnologiesChange(input: $input) {
        company {
          technologies {
            name
          }
          suggestedTechnologies {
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
  const save = (names: readonly string[], onSuccess: () => void): void => {
    commit({
      variables: { input: { companyId: company.id, technologyIds: [], names } },
      ...announce({ success: 'Settings updated', failure: 'Could not update Settings', onSuccess }),
    });
  };
  return (
    <ScopeFrame company={company} kind="TECHNOLOGIES">
      <PickList
        noun="technologies"
        choices={technologies?.nodes.filter(({ isPrivate }) => !isPrivate) ?? []}
        saved={company.technologies?.map(({ name }) => name) ?? []}
        suggestions={{
          title: 'Seen on your assets',
          names: company.suggestedTechnologies?.map(({ name }) => name) ?? [],
        }}
        takesOwn
        mayChange={can('assets:update')}
        isSaving={isSaving}
        onSave={save}
      />
    </ScopeFrame>
  );
}

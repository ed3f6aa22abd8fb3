import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useFragment, useMutation } from 'react-relay';
import type { DataAccessPanel_company$key } from '../../__generated__/DataAccessPanel_company.graphql';
import type { DataAccessPanelMutation } from '../../__generated__/DataAccessPanelMutation.graphql';
import { useWorkspace } from '../../app/workspace';
import { announce } from '../../ui/outcome';
import { Panel } from '../../ui/Panel';
import { Toggle } from '../../ui/Toggle';

export function DataAccessPanel({
  company: companyKey,
}: {
  company: DataAccessPanel_company$key;
}): ReactNode {
  const { viewer, can } = useWorkspace();
  const company = useFragment(
    graphql`
      fragment DataAccessPanel_company on Company {
        id
        uuid
        isMaster
        sharesDataWithOrganisation
        organisation {
          name
        }
      }
    `,
    companyKey,
  );
  const [commit] = useMutation<DataAccessPanelMutation>(graphql`
    mutation DataAccessPanelMutation($input: CompanyDataAccessChangeInput!) {
      companyDataAccessChange(input: $input) {
        company {
          sharesDataWithOrganisation
          accessRequestedAt
        }
        userErrors {
          message
        }
      }
    }
  `);
  if (!company.organisation || company.isMaster) return null;

  const mayChange =
    can('companies:updateSettings') && (viewer.isAdmin || viewer.company?.uuid === company.uuid);
  const change = (isGranted: boolean): void => {
    commit({
      variables: { input: { id: company.id, isGranted } },
      optimisticUpdater: (store) =>
        void store.get(company.id)?.setValue(isGranted, 'sharesDataWithOrganisation'),
      ...announce({ success: 'Settings updated', failure: 'Could not update Settings' }),
    });
  };
  return (
    <Panel title="Data access">
      <Toggle checked={company.sharesDataWithOrganisation} disabled={!mayChange} onChange={change}>
        Let {company.organisation.name} see and work on this company&apos;s data
      </Toggle>
      <Text color="fg.muted" mt="2">
        Without this, they see the company&apos;s name and licence, and nothing else. A change holds
        at once.
      </Text>
    </Panel>
  );
}

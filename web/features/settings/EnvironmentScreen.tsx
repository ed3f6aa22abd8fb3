import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData } from 'react-router';
import type { EnvironmentScreenQuery } from '../../__generated__/EnvironmentScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { Panel } from '../../ui/Panel';
import { DataTable } from '../../ui/table/DataTable';
import { AdminSettingsFrame } from './AdminSettingsFrame';

const query = graphql`
  query EnvironmentScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    environment {
      name
      purpose
      value
    }
  }
`;

export const loader = screenLoader<EnvironmentScreenQuery>(query, () => ({}));

export function Component(): ReactNode {
  const queryRef = useLoaderData<PreloadedQuery<EnvironmentScreenQuery>>();
  const { environment } = usePreloadedQuery<EnvironmentScreenQuery>(query, queryRef);
  return (
    <AdminSettingsFrame>
      <Text color="fg.muted">
        How the API was started. To change one of these, set its variable and restart Parapet.
        Secrets are never shown, and of an address only the host is.
      </Text>
      <Panel flush>
        <DataTable
          label="Environment"
          rows={(environment ?? []).map((variable) => ({ ...variable, id: variable.name }))}
          columns={[
            {
              header: 'Variable',
              width: '56',
              cell: ({ name }) => (
                <Text fontFamily="mono" fontSize="xs">
                  {name}
                </Text>
              ),
            },
            {
              header: 'Value',
              cell: ({ value }) => (
                <Text
                  color={value ? undefined : 'fg.muted'}
                  whiteSpace="normal"
                  overflowWrap="anywhere"
                >
                  {value ?? 'Not set'}
                </Text>
              ),
            },
            {
              header: 'Purpose',
              cell: ({ purpose }) => (
                <Text color="fg.muted" whiteSpace="normal">
                  {purpose}
                </Text>
              ),
            },
          ]}
        />
      </Panel>
    </AdminSettingsFrame>
  );
}

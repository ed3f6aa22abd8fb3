import { Grid, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData } from 'react-router';
import type { AdminSettingsScreenQuery } from '../../__generated__/AdminSettingsScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { useWorkspace } from '../../app/workspace';
import { AppLink } from '../../ui/AppLink';
import { Panel } from '../../ui/Panel';
import { AdminSettingsFrame } from './AdminSettingsFrame';
import { SettingRow } from './SettingRow';

const query = graphql`
  query AdminSettingsScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    settings {
      id
      group
      ...SettingRow_setting
    }
  }
`;

const ELSEWHERE = [
  [
    'Sources',
    'The outside services that are used',
    '/admin/checks/external-search',
    'checks:viewAny',
  ],
  ['Checks', 'What runs, and how often', '/admin/checks', 'checks:viewAny'],
  ['Licence tiers', 'The limits of each licence', '/admin/licences/tiers', 'companies:viewAny'],
  ['Price list', 'What quotes are made from', '/admin/quotes/prices', 'quotes:viewAny'],
  ['Roles', 'What each role may do', '/admin/user-roles', 'aclRoles:viewAny'],
  ['Single sign-on', 'Logging in through a provider', '/admin/single-sign-on', 'settings:update'],
  ['Terms and policies', 'What companies must accept', '/admin/terms', 'appDocuments:viewAny'],
  ['Outbox', 'Mail that was sent or is held', '/admin/outbox', 'settings:update'],
] as const;

export const loader = screenLoader<AdminSettingsScreenQuery>(query, () => ({}));

export function Component(): ReactNode {
  const queryRef = useLoaderData<PreloadedQuery<AdminSettingsScreenQuery>>();
  const { settings } = usePreloadedQuery<AdminSettingsScreenQuery>(query, queryRef);
  const { can } = useWorkspace();
  const groups = [...new Set(settings?.map(({ group }) => group))];
  return (
    <AdminSettingsFrame>
      <Grid
        templateColumns={{ base: '1fr', xl: 'minmax(0, 1fr) 18rem' }}
        gap="4"
        alignItems="start"
      >
        <Stack gap="4">
          {groups.map((group) => (
            <Panel key={group} title={group} flush>
              {settings
                ?.filter((setting) => setting.group === group)
                .map((setting) => (
                  <SettingRow key={setting.id} setting={setting} />
                ))}
            </Panel>
          ))}
        </Stack>
        <Panel title="Set elsewhere">
          <Stack as="ul" gap="3">
            {ELSEWHERE.filter(([, , , needed]) => can(needed)).map(([label, hint, to]) => (
              <li key={to}>
                <AppLink to={to} fontWeight="medium">
                  {label}
                </AppLink>
                <Text color="fg.muted" fontSize="xs">
                  {hint}
                </Text>
              </li>
            ))}
          </Stack>
        </Panel>
      </Grid>
    </AdminSettingsFrame>
  );
}

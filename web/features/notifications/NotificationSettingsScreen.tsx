import type { ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData } from 'react-router';
import type { NotificationSettingsScreenQuery } from '../../__generated__/NotificationSettingsScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { SettingsScreen } from '../settings/SettingsScreen';
import { CompanyEmailSwitch } from './CompanyEmailSwitch';
import { EmailChoices } from './EmailChoices';

const query = graphql`
  query NotificationSettingsScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    viewer {
      ...EmailChoices_viewer
    }
    workspace(companyUuid: $companyUuid, organisationUuid: $organisationUuid) {
      company {
        ...CompanyEmailSwitch_company
      }
    }
  }
`;

export const loader = screenLoader<NotificationSettingsScreenQuery>(query, () => ({}));

export function Component(): ReactNode {
  const queryRef = useLoaderData<PreloadedQuery<NotificationSettingsScreenQuery>>();
  const { viewer, workspace } = usePreloadedQuery<NotificationSettingsScreenQuery>(query, queryRef);
  return (
    <SettingsScreen page="Notifications">
      {workspace?.company && <CompanyEmailSwitch company={workspace.company} />}
      {viewer && <EmailChoices viewer={viewer} />}
    </SettingsScreen>
  );
}

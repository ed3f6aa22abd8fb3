import { Grid, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useMutation, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { Navigate, useLoaderData } from 'react-router';
import type { OrganisationScreenMutation } from '../../__generated__/OrganisationScreenMutation.graphql';
import type { OrganisationScreenQuery } from '../../__generated__/OrganisationScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { useWorkspace } from '../../app/workspace';
import { SettingsScreen } from '../settings/SettingsScreen';
import { ColoursForm } from './ColoursForm';
import { DetailsForm } from './DetailsForm';
import { ForwardingForm } from './ForwardingForm';
import { ThemeImages } from './ThemeImages';

const query = graphql`
  query OrganisationScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    workspace(companyUuid: $companyUuid, organisationUuid: $organisationUuid) {
      organisation {
        id
        name
        salesEmail
        postalAddress
        ...ColoursForm_organisation
        ...ForwardingForm_organisation
        ...ThemeImages_organisation
      }
    }
  }
`;

const mutation = graphql`
  mutation OrganisationScreenMutation($input: OrganisationUpdateInput!) {
    organisationUpdate(input: $input) {
      organisation {
        name
        salesEmail
        postalAddress
      }
      userErrors {
        field
        message
      }
    }
  }
`;

export const loader = screenLoader<OrganisationScreenQuery>(query, () => ({}));

export function Component(): ReactNode {
  const { path } = useWorkspace();
  const organisation = usePreloadedQuery<OrganisationScreenQuery>(
    query,
    useLoaderData<PreloadedQuery<OrganisationScreenQuery>>(),
  ).workspace?.organisation;
  const [commit, isSaving] = useMutation<OrganisationScreenMutation>(mutation);
  if (!organisation) return <Navigate to={path('')} replace />;
  return (
    <SettingsScreen page="Organisation">
      <Grid templateColumns="minmax(0, 2fr) minmax(0, 3fr)" gap="4" alignItems="start" maxW="7xl">
        <Stack gap="4">
          <DetailsForm
            title="Organisation"
            details={organisation}
            isSaving={isSaving}
            onSave={(details, callbacks) =>
              commit({ variables: { input: { id: organisation.id, ...details } }, ...callbacks })
            }
          />
          <ForwardingForm organisation={organisation} />
        </Stack>
        <Stack gap="4">
          <ColoursForm organisation={organisation} />
          <ThemeImages organisation={organisation} />
        </Stack>
      </Grid>
    </SettingsScreen>
  );
}

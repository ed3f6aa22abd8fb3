import { SimpleGrid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { graphql, useMutation, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData } from 'react-router';
import type { AccountScreenMutation } from '../../__generated__/AccountScreenMutation.graphql';
import type { AccountScreenQuery } from '../../__generated__/AccountScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { useWorkspace } from '../../app/workspace';
import { Facts } from '../../ui/displays';
import { TextField } from '../../ui/fields';
import { Form, SaveBar, showingErrorsIn } from '../../ui/Form';
import { titleCase } from '../../ui/format';
import { Panel } from '../../ui/Panel';
import { Screen } from '../../ui/Screen';
import { toastSuccess } from '../../ui/toasts';

const query = graphql`
  query AccountScreenQuery($companyUuid: UUID, $organisationUuid: UUID, $withWorkspace: Boolean!) {
    ...workspace_query @include(if: $withWorkspace) @alias
    viewer {
      firstName
      lastName
      mobile
      telephone
    }
  }
`;

export const loader = screenLoader<AccountScreenQuery>(query, () => ({}));

export function Component(): ReactNode {
  const { viewer } = useWorkspace();
  const profile = usePreloadedQuery<AccountScreenQuery>(
    query,
    useLoaderData<PreloadedQuery<AccountScreenQuery>>(),
  ).viewer;
  const values = {
    firstName: profile?.firstName ?? '',
    lastName: profile?.lastName ?? '',
    mobile: profile?.mobile ?? '',
    telephone: profile?.telephone ?? '',
  };
  const form = useForm({ values });
  const [commit, isSaving] = useMutation<AccountScreenMutation>(graphql`
    mutation AccountScreenMutation($input: ViewerUpdateInput!) {
      viewerUpdate(input: $input) {
        viewer {
          name
          firstName
          lastName
          mobile
          telephone
        }
        userErrors {
          field
          message
        }
      }
    }
  `);
  const save = (input: typeof values): void => {
    commit({
      variables: { input },
      ...showingErrorsIn(form, () => toastSuccess('Settings updated')),
    });
  };
  const roles = viewer.roles.map((role) =>
    titleCase(role.replace(/[A-Z]/g, '_$&')).replace('Vip', 'VIP'),
  );
  const phone = { type: 'tel', placeholder: '+44...' };
  return (
    <Screen title="Account" description="How you appear to the people you work with.">
      <SimpleGrid columns={2} gap="4" alignItems="start" maxW="5xl">
        <Panel title="Profile">
          <Form form={form} onSubmit={save}>
            <SimpleGrid columns={2} gap="4">
              <TextField name="firstName" label="First name" required />
              <TextField name="lastName" label="Last name" required />
              <TextField name="mobile" label="Mobile" input={phone} />
              <TextField name="telephone" label="Telephone" input={phone} />
            </SimpleGrid>
            <SaveBar isModified={form.formState.isDirty} isSaving={isSaving} />
          </Form>
        </Panel>
        <Panel title="Access">
          <Facts
            facts={[
              ['Email', viewer.email],
              ['Company', viewer.company?.name],
              ['Role', roles.join(', ')],
            ]}
          />
        </Panel>
      </SimpleGrid>
    </Screen>
  );
}

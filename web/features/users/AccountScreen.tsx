import { SimpleGrid, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { graphql, useMutation, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData } from 'react-router';
import type { AccountScreenMutation } from '../../__generated__/AccountScreenMutation.graphql';
import type { AccountScreenQuery } from '../../__generated__/AccountScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { useWorkspace } from '../../app/workspace';
import { Facts } from '../../ui/displays';
import { Form, SaveBar, showingErrorsIn } from '../../ui/Form';
import { Panel } from '../../ui/Panel';
import { toastSuccess } from '../../ui/toasts';
import { roleLabel } from '../roles/wording';
import { AvatarPanel } from './AvatarPanel';
import { AccountFrame } from './frames';
import { NameFields } from './NameFields';
import { SignaturePanel } from './SignaturePanel';

const query = graphql`
  query AccountScreenQuery($companyUuid: UUID, $organisationUuid: UUID, $withWorkspace: Boolean!) {
    ...workspace_query @include(if: $withWorkspace) @alias
    viewer {
      firstName
      lastName
      mobile
      telephone
      ...AvatarPanel_viewer
      ...SignaturePanel_viewer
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
  if (!profile) return null;
  return (
    <AccountFrame page="Profile">
      <SimpleGrid columns={2} gap="4" alignItems="start" maxW="5xl">
        <Stack gap="4" minW="0">
          <Panel title="Profile">
            <Form form={form} onSubmit={save}>
              <NameFields />
              <SaveBar isModified={form.formState.isDirty} isSaving={isSaving} />
            </Form>
          </Panel>
          {!viewer.vipPersonUuid && <SignaturePanel viewer={profile} />}
        </Stack>
        <Stack gap="4" minW="0">
          <AvatarPanel viewer={profile} />
          <Panel title="Access">
            <Facts
              facts={[
                ['Email', viewer.email],
                ['Company', viewer.company?.name],
                ['Role', viewer.roles.map(roleLabel).join(', ')],
              ]}
            />
          </Panel>
        </Stack>
      </SimpleGrid>
    </AccountFrame>
  );
}

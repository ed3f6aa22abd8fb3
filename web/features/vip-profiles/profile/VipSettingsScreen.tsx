import { Button, SimpleGrid, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useMutation, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { Navigate, useLoaderData, useRevalidator } from 'react-router';
import type { VipSettingsScreenImageMutation } from '../../../__generated__/VipSettingsScreenImageMutation.graphql';
import type { VipSettingsScreenQuery } from '../../../__generated__/VipSettingsScreenQuery.graphql';
import { uploadFile } from '../../../app/files';
import { screenLoader } from '../../../app/screen-loader';
import { useWorkspace } from '../../../app/workspace';
import { announce } from '../../../ui/outcome';
import { Panel } from '../../../ui/Panel';
import { toastError, toastSuccess } from '../../../ui/toasts';
import { UploadZone } from '../../../ui/UploadZone';
import { Addresses } from '../../people/Addresses';
import { ProfileFrame } from './ProfileFrame';
import { SettingPanel } from './SettingPanel';

const query = graphql`
  query VipSettingsScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $uuid: UUID!
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    vipProfile(uuid: $uuid) {
      id
      uuid
      isOwn
      ...ProfileFrame_profile
      person {
        imageUrl
        ...Addresses_person
      }
      settings {
        type
        ...SettingPanel_group
      }
    }
  }
`;

export const loader = screenLoader<VipSettingsScreenQuery>(query, ({ params }) => ({
  uuid: params.profileUuid ?? '',
}));

function PicturePanel({
  id,
  uuid,
  hasImage,
}: {
  id: string;
  uuid: string;
  hasImage: boolean;
}): ReactNode {
  const { revalidate } = useRevalidator();
  const [commit] = useMutation<VipSettingsScreenImageMutation>(graphql`
    mutation VipSettingsScreenImageMutation($id: ID!) {
      vipProfileImageRemove(input: { vipProfileId: $id }) {
        vipProfile {
          person {
            imageUrl
          }
        }
        userErrors {
          message
        }
      }
    }
  `);
  const upload = async (file: File, onProgress: (fraction: number) => void): Promise<void> => {
    await uploadFile(`/v1/vip-profiles/${uuid}/image`, file, {}, { onProgress }).catch(
      (error: unknown) => {
        toastError('Failed to upload image');
        throw error;
      },
    );
    toastSuccess('File uploaded successfully');
    await revalidate();
  };
  const remove = hasImage && (
    <Button
      size="xs"
      variant="outline"
      onClick={() =>
        commit({ variables: { id }, ...announce({ failure: 'Failed to delete file. Try again' }) })
      }
    >
      Remove picture
    </Button>
  );
  return (
    <Panel title="Picture" action={remove}>
      <Stack gap="3">
        <Text color="fg.muted">
          The company sees it too. Only a small copy is kept, without its location or other
          metadata.
        </Text>
        <UploadZone subject="a picture" formats={['jpg', 'png']} upload={upload} />
      </Stack>
    </Panel>
  );
}

export function Component(): ReactNode {
  const { can } = useWorkspace();
  const queryRef = useLoaderData<PreloadedQuery<VipSettingsScreenQuery>>();
  const profile = usePreloadedQuery<VipSettingsScreenQuery>(query, queryRef).vipProfile;
  if (!profile?.person) return <Navigate to="/404" replace />;
  const { id, uuid, isOwn, person } = profile;
  const mayEdit = isOwn || can('vipProfiles:update');
  return (
    <ProfileFrame profile={profile} page="Settings">
      <Text color="fg.muted">
        A personal address, a term, an account or a note is shown only to{' '}
        {isOwn ? 'you' : 'the VIP'} and to whoever entered it.
      </Text>
      <SimpleGrid columns={2} gap="4">
        <Panel title="Email Addresses" gridColumn={mayEdit ? undefined : 'span 2'}>
          <Addresses person={person} isOwn={isOwn} />
        </Panel>
        {mayEdit && <PicturePanel id={id} uuid={uuid} hasImage={Boolean(person.imageUrl)} />}
        {profile.settings?.map((group) => (
          <SettingPanel key={group.type} group={group} vipProfileId={id} mayEdit={mayEdit} />
        ))}
      </SimpleGrid>
    </ProfileFrame>
  );
}

import { Button, HStack, Stack, Text } from '@chakra-ui/react';
import { useRef, useState, type ReactNode } from 'react';
import { graphql, useFragment, useMutation } from 'react-relay';
import { useRevalidator } from 'react-router';
import type { AvatarPanel_viewer$key } from '../../__generated__/AvatarPanel_viewer.graphql';
import type { AvatarPanelGravatarMutation } from '../../__generated__/AvatarPanelGravatarMutation.graphql';
import type { AvatarPanelRemoveMutation } from '../../__generated__/AvatarPanelRemoveMutation.graphql';
import { uploadFile } from '../../app/files';
import { announce } from '../../ui/outcome';
import { Panel } from '../../ui/Panel';
import { toastError, toastSuccess } from '../../ui/toasts';
import { Toggle } from '../../ui/Toggle';
import { UserAvatar } from './UserAvatar';

export function AvatarPanel({ viewer: viewerKey }: { viewer: AvatarPanel_viewer$key }): ReactNode {
  const { revalidate } = useRevalidator();
  const viewer = useFragment(
    graphql`
      fragment AvatarPanel_viewer on Viewer {
        name
        avatarUrl
        usesGravatar
        isGravatarOffered
      }
    `,
    viewerKey,
  );
  const picker = useRef<HTMLInputElement>(null);
  const [isUploading, setUploading] = useState(false);
  const [remove] = useMutation<AvatarPanelRemoveMutation>(graphql`
    mutation AvatarPanelRemoveMutation {
      viewerAvatarRemove {
        viewer {
          ...AvatarPanel_viewer
        }
        userErrors {
          message
        }
      }
    }
  `);
  const [switchGravatar, isSwitching] = useMutation<AvatarPanelGravatarMutation>(graphql`
    mutation AvatarPanelGravatarMutation($input: ViewerGravatarChangeInput!) {
      viewerGravatarChange(input: $input) {
        viewer {
          ...AvatarPanel_viewer
        }
        userErrors {
          message
        }
      }
    }
  `);
  const upload = async (file: File): Promise<void> => {
    setUploading(true);
    try {
      await uploadFile('/v1/users/me/avatar', file, {});
      toastSuccess('Successfully uploaded avatar');
      await revalidate();
    } catch (error) {
      toastError('Failed to upload avatar', error instanceof Error ? error.message : undefined);
    }
    setUploading(false);
  };
  const mayUseGravatar = viewer.isGravatarOffered === true || viewer.usesGravatar;
  return (
    <Panel title="Avatar">
      <Stack gap="4">
        <HStack gap="4">
          <UserAvatar user={viewer} size="2xl" />
          <input
            ref={picker}
            hidden
            type="file"
            accept="image/jpeg,image/png"
            aria-label="Avatar file"
            onChange={({ target }) => {
              if (target.files?.[0]) void upload(target.files[0]);
              target.value = '';
            }}
          />
          <Button
            size="sm"
            variant="outline"
            loading={isUploading}
            onClick={() => picker.current?.click()}
          >
            Upload jpg or png
          </Button>
          {viewer.avatarUrl && (
            <Button
              size="sm"
              variant="ghost"
              onClick={() =>
                remove({
                  variables: {},
                  ...announce({
                    success: 'Successfully removed avatar',
                    failure: 'Failed to remove avatar',
                  }),
                })
              }
            >
              Remove
            </Button>
          )}
        </HStack>
        <Toggle
          checked={viewer.usesGravatar}
          disabled={!mayUseGravatar || isSwitching}
          onChange={(isEnabled) =>
            switchGravatar({
              variables: { input: { isEnabled } },
              ...announce({ success: 'Settings updated', failure: 'Could not update Settings' }),
            })
          }
        >
          Use my picture from Gravatar
        </Toggle>
        {!mayUseGravatar && (
          <Text color="fg.muted" fontSize="xs" mt="-2">
            Gravatar is off on this server.
          </Text>
        )}
      </Stack>
    </Panel>
  );
}

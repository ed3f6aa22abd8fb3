import { Box, Flex, SimpleGrid, Skeleton, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import { useRevalidator } from 'react-router';
import type { ScreenshotsPanel_takedown$key } from '../../../__generated__/ScreenshotsPanel_takedown.graphql';
import { formatDateTime } from '../../../ui/format';
import { Panel } from '../../../ui/Panel';
import { DeleteMediaButton } from '../../media/DeleteMediaButton';
import { MediaUpload } from '../../media/MediaUpload';
import { Picture } from '../../media/Picture';
import { ReadOnlyMark } from './ReadOnlyMark';
import { useRights } from './rights';

const fragment = graphql`
  fragment ScreenshotsPanel_takedown on Takedown {
    uuid
    status
    evidenceStatus
    evidence {
      file {
        id
      }
    }
    screenshots {
      id
      createdAt
      ...Picture_media
      ...DeleteMediaButton_media
    }
  }
`;

export function ScreenshotsPanel({
  takedown,
}: {
  takedown: ScreenshotsPanel_takedown$key;
}): ReactNode {
  const { uuid, status, evidenceStatus, evidence, screenshots } = useFragment(fragment, takedown);
  const { revalidate } = useRevalidator();
  const isOpenToChange = useRights().mayUpload && status !== 'FINISHED';
  const isGathering = evidenceStatus === 'GATHERING';
  const isEmpty = screenshots.length === 0 && !isGathering;
  return (
    <Panel title="Screenshots" action={status === 'FINISHED' && <ReadOnlyMark />}>
      {isEmpty && (
        <Text color="fg.muted" mb={isOpenToChange ? '3' : '0'}>
          There is no screenshot of this site.
        </Text>
      )}
      <SimpleGrid columns={isEmpty ? 1 : 2} gap="3">
        {isGathering && <Skeleton aspectRatio="16 / 10" rounded="md" />}
        {screenshots.toReversed().map((media) => {
          const isCaptured = evidence?.some(({ file }) => file?.id === media.id);
          const label = `${isCaptured ? 'Captured' : 'Uploaded'} ${formatDateTime(media.createdAt)}`;
          return (
            <div key={media.id}>
              <Picture media={media} label={`Screenshot: ${label}`} />
              <Flex minH="8" align="center" justify="space-between" color="fg.muted" fontSize="xs">
                {label}
                {isOpenToChange && !isCaptured && <DeleteMediaButton media={media} />}
              </Flex>
            </div>
          );
        })}
        {isOpenToChange && (
          <Box
            css={
              isEmpty
                ? undefined
                : { '& [data-part=dropzone]': { aspectRatio: '16 / 10', w: 'full' } }
            }
          >
            <MediaUpload
              resource="takedown"
              resourceUuid={uuid}
              collection="screenshots"
              onUploaded={() => void revalidate()}
            />
          </Box>
        )}
      </SimpleGrid>
    </Panel>
  );
}

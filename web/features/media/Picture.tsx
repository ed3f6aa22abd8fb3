import { chakra, Image, Stack } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { Picture_media$key } from '../../__generated__/Picture_media.graphql';
import { Modal } from '../../ui/dialogs';
import { FileLink } from './FileLink';

const fragment = graphql`
  fragment Picture_media on Media {
    url
    thumbnailUrl
    ...FileLink_media
  }
`;

/** An image's thumbnail, which opens at full size. */
export function Picture({
  media: mediaKey,
  label,
}: {
  media: Picture_media$key;
  label: string;
}): ReactNode {
  const media = useFragment(fragment, mediaKey);
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <chakra.button
        type="button"
        display="block"
        w="full"
        cursor="zoom-in"
        borderWidth="1px"
        rounded="md"
        overflow="hidden"
        focusVisibleRing="outside"
        onClick={() => setOpen(true)}
      >
        <Image
          src={media.thumbnailUrl ?? media.url}
          alt={label}
          w="full"
          aspectRatio="16 / 10"
          objectPosition="top"
        />
      </chakra.button>
      {isOpen && (
        <Modal size="xl" title={label} onClose={() => setOpen(false)}>
          <Stack gap="2">
            <Image src={media.url} alt={label} fit="scale-down" borderWidth="1px" rounded="md" />
            <FileLink media={media} />
          </Stack>
        </Modal>
      )}
    </>
  );
}

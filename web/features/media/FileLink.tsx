import { Flex, Link, Text } from '@chakra-ui/react';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { FileLink_media$key } from '../../__generated__/FileLink_media.graphql';
import { CopyButton } from '../../ui/displays';
import { formatSize } from '../../ui/format';

const fragment = graphql`
  fragment FileLink_media on Media {
    fileName
    url
    size
    sha256
  }
`;

/** A file to save, with its size and checksum. */
export function FileLink({ media }: { media: FileLink_media$key }): ReactNode {
  const { fileName, url, size, sha256 } = useFragment(fragment, media);
  return (
    <Flex align="center" columnGap="3" wrap="wrap" minW="0" fontSize="xs" color="fg.muted">
      <Link href={url} download color="informational.fg" overflowWrap="anywhere">
        <Download size={13} style={{ flexShrink: 0 }} /> {fileName}
      </Link>
      <Text>{formatSize(size)}</Text>
      <Flex align="center">
        <Text fontFamily="mono" title={sha256}>
          SHA-256 {sha256.slice(0, 12)}…
        </Text>
        <CopyButton label={`Copy the SHA-256 of ${fileName}`} text={() => sha256} />
      </Flex>
    </Flex>
  );
}

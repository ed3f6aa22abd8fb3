import { Badge, Button, Flex, SimpleGrid, Stack, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { LogoMatchCard_match$key } from '../../__generated__/LogoMatchCard_match.graphql';
import { Defanged } from '../../ui/Defanged';
import { Time } from '../../ui/displays';
import { Panel } from '../../ui/Panel';
import { ImageTile } from './ImageTile';
import { LookAlikeDrawer } from './LookAlikeDrawer';

const fragment = graphql`
  fragment LogoMatchCard_match on LogoMatch {
    imageUrl
    preview
    likeness
    firstSeenAt
    brandImage {
      label
      media {
        thumbnailUrl
      }
    }
    lookAlike {
      unicodeDomain
      ...LookAlikeDrawer_lookAlike
    }
  }
`;

/** A brand image beside its copy. */
export function LogoMatchCard({ match }: { match: LogoMatchCard_match$key }): ReactNode {
  const { imageUrl, preview, likeness, firstSeenAt, brandImage, lookAlike } = useFragment(
    fragment,
    match,
  );
  const [isOpen, setOpen] = useState(false);
  if (!lookAlike || !brandImage) return null;
  return (
    <Panel as="li">
      <Stack gap="3">
        <Flex justify="space-between" align="start" gap="3">
          <Defanged value={lookAlike.unicodeDomain} fontWeight="medium" />
          <Badge colorPalette="high" variant="surface">
            {likeness}% alike
          </Badge>
        </Flex>
        <SimpleGrid columns={2} columnGap="3" rowGap="1.5" color="fg.muted" fontSize="xs">
          <ImageTile src={brandImage.media?.thumbnailUrl} alt="Your image" />
          <ImageTile src={preview} alt="The image on their site" />
          <Text truncate>Yours: {brandImage.label}</Text>
          <Text truncate>
            Theirs: {imageUrl.startsWith('http') ? imageUrl.split('/').at(-1) : imageUrl}
          </Text>
        </SimpleGrid>
        <Flex justify="space-between" align="center" color="fg.muted">
          <span>
            Found <Time value={firstSeenAt} />
          </span>
          <Button size="xs" variant="outline" onClick={() => setOpen(true)}>
            Evidence and risks
          </Button>
        </Flex>
      </Stack>
      {isOpen && <LookAlikeDrawer lookAlike={lookAlike} onClose={() => setOpen(false)} />}
    </Panel>
  );
}

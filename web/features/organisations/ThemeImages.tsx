import { Center, Flex, Image, SimpleGrid, Stack, Text } from '@chakra-ui/react';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql, useFragment, useMutation } from 'react-relay';
import { useRevalidator } from 'react-router';
import type { ThemeImagesRemoveMutation } from '../../__generated__/ThemeImagesRemoveMutation.graphql';
import type { ThemeImages_organisation$key } from '../../__generated__/ThemeImages_organisation.graphql';
import { uploadFile } from '../../app/files';
import { IconAction } from '../../ui/IconAction';
import { announce } from '../../ui/outcome';
import { Panel } from '../../ui/Panel';
import { toastSuccess } from '../../ui/toasts';
import { UploadZone } from '../../ui/UploadZone';

const fragment = graphql`
  fragment ThemeImages_organisation on Organisation {
    id
    uuid
    theme {
      logoDark
      logoLight
      badge
      reportCover
    }
  }
`;

const mutation = graphql`
  mutation ThemeImagesRemoveMutation($input: OrganisationBrandChangeInput!) {
    organisationBrandChange(input: $input) {
      organisation {
        ...ThemeImages_organisation
      }
      userErrors {
        field
        message
      }
    }
  }
`;

const IMAGES = [
  {
    kind: 'LOGO_DARK',
    field: 'logoDark',
    name: 'logo for dark pages',
    mode: 'dark',
    use: 'The app in dark mode.',
  },
  {
    kind: 'LOGO_LIGHT',
    field: 'logoLight',
    name: 'logo for light pages',
    mode: 'light',
    use: 'Light mode, mails and PDFs.',
  },
  {
    kind: 'BADGE',
    field: 'badge',
    name: 'badge',
    mode: 'dark',
    use: 'Square: the closed sidebar and the browser tab.',
  },
  {
    kind: 'REPORT_COVER',
    field: 'reportCover',
    name: 'report cover',
    mode: 'light',
    use: 'Fills the first page of each report: A4, upright. The title covers its lower third.',
  },
] as const;

export function ThemeImages({
  organisation,
}: {
  organisation: ThemeImages_organisation$key;
}): ReactNode {
  const { id, uuid, theme } = useFragment(fragment, organisation);
  const { revalidate } = useRevalidator();
  const [commit] = useMutation<ThemeImagesRemoveMutation>(mutation);
  const upload = async (
    kind: string,
    file: File,
    onProgress: (fraction: number) => void,
  ): Promise<void> => {
    await uploadFile(
      `/v1/organisations/${uuid}/brand`,
      file,
      {},
      { part: kind.toLowerCase(), onProgress },
    );
    toastSuccess('File uploaded successfully');
    await revalidate();
  };
  return (
    <Panel title="Brand images">
      <SimpleGrid columns={2} gap="5">
        {IMAGES.map(({ kind, field, name, mode, use }) => {
          const source = theme[field];
          const remove = (): void =>
            void commit({
              variables: { input: { id, remove: [kind] } },
              ...announce({ success: 'Settings updated', failure: 'Could not update Settings' }),
            });
          return (
            <Stack key={kind} gap="2" minW="0">
              <Flex justify="space-between" align="start">
                <div>
                  <Text fontWeight="medium" _firstLetter={{ textTransform: 'uppercase' }}>
                    {name}
                  </Text>
                  <Text color="fg.muted" fontSize="xs">
                    {use}
                  </Text>
                </div>
                {source && (
                  <IconAction size="xs" label={`Remove the ${name}`} onClick={remove}>
                    <Trash2 />
                  </IconAction>
                )}
              </Flex>
              {source && (
                <Center
                  className={`chakra-theme ${mode}`}
                  h="24"
                  p="3"
                  bg="bg.panel"
                  borderWidth="1px"
                  rounded="lg"
                >
                  <Image src={source} alt={`Your ${name}`} maxH="full" fit="contain" />
                </Center>
              )}
              <UploadZone
                subject={`a ${name}`}
                formats={['jpg', 'png']}
                upload={(file, onProgress) => upload(kind, file, onProgress)}
              />
            </Stack>
          );
        })}
      </SimpleGrid>
    </Panel>
  );
}

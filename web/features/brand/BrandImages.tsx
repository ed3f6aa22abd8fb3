import { Flex, Grid, Stack, Text } from '@chakra-ui/react';
import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { graphql, useFragment, useMutation } from 'react-relay';
import { useRevalidator } from 'react-router';
import type { BrandImages_company$key } from '../../__generated__/BrandImages_company.graphql';
import type { BrandImagesMutation } from '../../__generated__/BrandImagesMutation.graphql';
import { uploadFile } from '../../app/files';
import { useWorkspace } from '../../app/workspace';
import { AppLink } from '../../ui/AppLink';
import { Confirm } from '../../ui/dialogs';
import { countOf } from '../../ui/format';
import { IconAction } from '../../ui/IconAction';
import { announce } from '../../ui/outcome';
import { Panel } from '../../ui/Panel';
import { toastSuccess } from '../../ui/toasts';
import { UploadZone } from '../../ui/UploadZone';
import { ImageTile } from './ImageTile';

const fragment = graphql`
  fragment BrandImages_company on Company {
    uuid
    brandImages(first: 50) {
      nodes {
        id
        label
        matchCount
        media {
          thumbnailUrl
        }
      }
    }
  }
`;

const mutation = graphql`
  mutation BrandImagesMutation($input: BrandImageDeleteInput!) {
    brandImageDelete(input: $input) {
      userErrors {
        message
      }
    }
  }
`;

export function BrandImages({ company }: { company: BrandImages_company$key }): ReactNode {
  const { uuid, brandImages } = useFragment(fragment, company);
  const { can, path } = useWorkspace();
  const { revalidate } = useRevalidator();
  const [commit] = useMutation<BrandImagesMutation>(mutation);
  const [doomed, setDoomed] = useState<{ id: string; label: string }>();
  const images = brandImages?.nodes ?? [];
  const upload = async (file: File, onProgress: (fraction: number) => void): Promise<void> => {
    await uploadFile('/v1/profiles/imageries', file, { company_uuid: uuid }, { onProgress });
    toastSuccess('File uploaded successfully');
    await revalidate();
  };
  const remove = ({ id, label }: NonNullable<typeof doomed>): void =>
    void commit({
      variables: { input: { id } },
      ...announce({
        success: `${label} removed successfully!`,
        failure: 'Failed to delete file. Try again',
        onSuccess: () => void revalidate(),
      }),
    });
  return (
    <Panel title="Brand images">
      <Stack gap="4">
        {can('assets:create') && (
          <UploadZone
            subject="a logo or icon"
            formats={['jpg', 'png', 'gif', 'webp']}
            upload={upload}
          />
        )}
        <Text color="fg.muted" fontSize="xs">
          Add each form that you use: the full logo, the mark alone, the site&apos;s icon. A copy is
          recognised in another size, format or colour.
        </Text>
        {images.length === 0 ? (
          <Text color="fg.muted">No items yet</Text>
        ) : (
          <Grid as="ul" templateColumns="repeat(auto-fill, minmax(12rem, 1fr))" gap="4">
            {images.map((image) => (
              <Stack as="li" key={image.id} gap="2">
                <ImageTile src={image.media?.thumbnailUrl} alt={image.label} />
                <Flex justify="space-between" align="center" gap="2">
                  <Stack gap="0" minW="0">
                    <Text fontWeight="medium" truncate>
                      {image.label}
                    </Text>
                    <Text color="fg.muted" fontSize="xs">
                      {image.matchCount > 0 ? (
                        <AppLink to={path('intelligence/logo-search')} color="high.fg">
                          Found on {countOf(image.matchCount, 'site')}
                        </AppLink>
                      ) : (
                        'No match'
                      )}
                    </Text>
                  </Stack>
                  {can('assets:delete') && (
                    <IconAction label={`Delete ${image.label}`} onClick={() => setDoomed(image)}>
                      <Trash2 />
                    </IconAction>
                  )}
                </Flex>
              </Stack>
            ))}
          </Grid>
        )}
      </Stack>
      {doomed && (
        <Confirm
          confirmLabel="Delete"
          onConfirm={() => remove(doomed)}
          onClose={() => setDoomed(undefined)}
        >
          Delete {doomed.label}? Its matches go with it, and risks that rest on them alone are
          resolved.
        </Confirm>
      )}
    </Panel>
  );
}

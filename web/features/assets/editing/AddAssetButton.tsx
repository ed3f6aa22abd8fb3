import { Button } from '@chakra-ui/react';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { graphql, useMutation } from 'react-relay';
import { useRevalidator } from 'react-router';
import type {
  AddAssetButtonMutation,
  DeclarableAssetType,
} from '../../../__generated__/AddAssetButtonMutation.graphql';
import { useWorkspace } from '../../../app/workspace';
import { TextField } from '../../../ui/fields';
import { showingErrorsIn } from '../../../ui/Form';
import { FormDrawer } from '../../../ui/FormDrawer';
import { toastSuccess } from '../../../ui/toasts';
import { KINDS, type AssetType } from '../kinds';

const HINTS: Record<DeclarableAssetType, string> = {
  WEB_APPLICATION: 'Such as https://app.example.com. Only the scheme, host and port are kept.',
  STORAGE_BUCKET:
    'Such as s3://example-assets, or its web address at Amazon S3, Google Cloud Storage, Azure or DigitalOcean.',
  GIT_REPOSITORY: 'Its page or clone address at GitHub, GitLab, Bitbucket or Codeberg.',
  SOCIAL_MEDIA_ACCOUNT: "The account's page, such as https://www.linkedin.com/company/example.",
};

function isDeclarable(type: AssetType): type is DeclarableAssetType {
  return type in HINTS;
}

function AddDrawer({
  type,
  onClose,
}: {
  type: DeclarableAssetType;
  onClose: () => void;
}): ReactNode {
  const { singleCompany } = useWorkspace();
  const { revalidate } = useRevalidator();
  const form = useForm({ defaultValues: { value: '' } });
  const [create, isSaving] = useMutation<AddAssetButtonMutation>(graphql`
    mutation AddAssetButtonMutation($input: AssetCreateInput!) {
      assetCreate(input: $input) {
        userErrors {
          field
          message
        }
      }
    }
  `);
  const save = ({ value }: { value: string }): void => {
    create({
      variables: { input: { companyId: singleCompany?.id, type, value } },
      ...showingErrorsIn(form, () => {
        toastSuccess();
        onClose();
        void revalidate();
      }),
    });
  };
  return (
    <FormDrawer
      title={`Add ${KINDS[type].one.toLowerCase()}`}
      mode="create"
      form={form}
      isSaving={isSaving}
      onSubmit={save}
      onClose={onClose}
    >
      <TextField name="value" label="Address" hint={HINTS[type]} required />
    </FormDrawer>
  );
}

/** Nothing for the types that only scope and scans can add. */
export function AddAssetButton({ type }: { type: AssetType }): ReactNode {
  const { can } = useWorkspace();
  const [isOpen, setOpen] = useState(false);
  if (!isDeclarable(type) || !can('assets:create')) return null;
  return (
    <>
      <Button size="sm" colorPalette="brand" onClick={() => setOpen(true)}>
        <Plus /> Add {KINDS[type].one.toLowerCase()}
      </Button>
      {isOpen && <AddDrawer type={type} onClose={() => setOpen(false)} />}
    </>
  );
}

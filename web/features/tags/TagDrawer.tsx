import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { graphql, useMutation } from 'react-relay';
import type { TagDrawerCreateMutation } from '../../__generated__/TagDrawerCreateMutation.graphql';
import type { TagDrawerUpdateMutation } from '../../__generated__/TagDrawerUpdateMutation.graphql';
import { useWorkspace } from '../../app/workspace';
import { TextField, TickField } from '../../ui/fields';
import { showingErrorsIn } from '../../ui/Form';
import { FormDrawer } from '../../ui/FormDrawer';
import { titleCase } from '../../ui/format';
import { toastSuccess } from '../../ui/toasts';

interface TagDrawerProps {
  /** Left out for a new one. */
  tag?: { id: string; name: string; category: string | null | undefined };
  isViewing: boolean;
  /** Left out when the user may not change it. */
  onEdit?: () => void;
  onClose: () => void;
  onSaved: () => void;
  onDelete: (id: string) => void;
}

export function TagDrawer({
  tag,
  isViewing,
  onEdit,
  onClose,
  onSaved,
  onDelete,
}: TagDrawerProps): ReactNode {
  const { can, company } = useWorkspace();
  const defaultValues = {
    name: tag?.name ?? '',
    category: tag?.category ?? '',
    isGlobal: !company,
  };
  const form = useForm({ defaultValues });
  const [create, isCreating] = useMutation<TagDrawerCreateMutation>(graphql`
    mutation TagDrawerCreateMutation($input: TagCreateInput!) {
      tagCreate(input: $input) {
        userErrors {
          field
          message
        }
      }
    }
  `);
  const [update, isUpdating] = useMutation<TagDrawerUpdateMutation>(graphql`
    mutation TagDrawerUpdateMutation($input: TagUpdateInput!) {
      tagUpdate(input: $input) {
        userErrors {
          field
          message
        }
      }
    }
  `);
  const save = ({ name, category, isGlobal }: typeof defaultValues): void => {
    const callbacks = showingErrorsIn(form, () => {
      toastSuccess();
      onSaved();
    });
    if (tag) update({ variables: { input: { id: tag.id, name, category } }, ...callbacks });
    else
      create({
        variables: { input: { companyId: company?.id, name, category, isGlobal } },
        ...callbacks,
      });
  };
  const editingMode = tag ? 'update' : 'create';
  const mode = isViewing ? 'view' : editingMode;
  const deletion = tag && {
    question: `Delete "${tag.name}"? Risks and assets that have it will lose it.`,
    onDelete: () => onDelete(tag.id),
  };
  return (
    <FormDrawer
      title={`${titleCase(mode)} Tag`}
      mode={mode}
      onEdit={onEdit}
      form={form}
      isSaving={isCreating || isUpdating}
      onSubmit={save}
      onClose={onClose}
      deletion={deletion}
    >
      <TextField name="name" label="Name" required />
      <TextField
        name="category"
        label="Category"
        hint="Groups related tags, such as Business area."
      />
      {!tag && can('tags:createGlobal') && (
        <TickField name="isGlobal" label="Available to every company" disabled={!company} />
      )}
    </FormDrawer>
  );
}

import { Button, SimpleGrid, Table, Text } from '@chakra-ui/react';
import { useId, useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { graphql, useMutation } from 'react-relay';
import { useRevalidator } from 'react-router';
import type { RoleDialogCreateMutation } from '../../__generated__/RoleDialogCreateMutation.graphql';
import type { RoleDialogUpdateMutation } from '../../__generated__/RoleDialogUpdateMutation.graphql';
import type { RolesScreenQuery } from '../../__generated__/RolesScreenQuery.graphql';
import { hasPermission } from '../../app/guards';
import { useWorkspace } from '../../app/workspace';
import { Modal } from '../../ui/dialogs';
import { SelectField, TextField } from '../../ui/fields';
import { Form, showingErrorsIn } from '../../ui/Form';
import { countOf } from '../../ui/format';
import { toastSuccess } from '../../ui/toasts';
import { REACH_HINTS, REACH_LABELS, roleLabel, type RoleReach } from './wording';

export type ListedRole = NonNullable<RolesScreenQuery['response']['roles']>['nodes'][number];

interface Parts {
  readonly resources: readonly string[];
  readonly actions: readonly string[];
}

const GRID_STYLES = {
  '& th, & td': { px: '1', py: '1', textAlign: 'center', bg: 'bg.panel' },
  '& thead th': { verticalAlign: 'bottom', fontSize: 'xs', color: 'fg.muted' },
  '& thead span': { writingMode: 'vertical-rl', rotate: '180deg', whiteSpace: 'nowrap' },
  '& tbody th': {
    textAlign: 'start',
    fontWeight: 'normal',
    whiteSpace: 'nowrap',
    borderBottomWidth: '1px',
  },
  '& tbody tr:hover > *': { bg: 'bg.subtle' },
  '& input': { boxSize: '4', verticalAlign: 'middle', accentColor: 'brand.solid' },
};

interface GridProps {
  parts: Parts;
  chosen: readonly string[];
  /** Left out, the grid is only shown. */
  onToggle?: (permission: string) => void;
}

function PermissionGrid({ parts, chosen, onToggle }: GridProps): ReactNode {
  const { can } = useWorkspace();
  return (
    <Table.Root size="sm" aria-label="Permissions" css={GRID_STYLES}>
      <Table.Header position="sticky" top="-2" zIndex="1">
        <tr>
          <th>
            <Text srOnly>Resource</Text>
          </th>
          {parts.actions.map((action) => (
            <th key={action} scope="col">
              <span>{roleLabel(action)}</span>
            </th>
          ))}
        </tr>
      </Table.Header>
      <tbody>
        {parts.resources.map((resource) => (
          <tr key={resource}>
            <th scope="row">{roleLabel(resource)}</th>
            {parts.actions.map((action) => {
              const permission = `${resource}:${action}`;
              return (
                <Table.Cell key={action}>
                  <input
                    type="checkbox"
                    aria-label={`${roleLabel(resource)}: ${roleLabel(action)}`}
                    checked={chosen.includes(permission)}
                    disabled={!onToggle || !can(permission)}
                    onChange={() => onToggle?.(permission)}
                  />
                </Table.Cell>
              );
            })}
          </tr>
        ))}
      </tbody>
    </Table.Root>
  );
}

interface RoleDialogProps {
  /** Left out to add one. */
  role?: ListedRole;
  parts: Parts;
  onClose: () => void;
}

export function RoleDialog({ role, parts, onClose }: RoleDialogProps): ReactNode {
  const { revalidate } = useRevalidator();
  const formId = useId();
  const form = useForm<{ name: string; reach: RoleReach }>({
    defaultValues: { name: '', reach: 'COMPANY' },
  });
  const [permissions, setPermissions] = useState(() =>
    parts.resources
      .flatMap((resource) => parts.actions.map((action) => `${resource}:${action}`))
      .filter((permission) => hasPermission(role?.permissions ?? [], permission)),
  );
  const [create, isCreating] = useMutation<RoleDialogCreateMutation>(graphql`
    mutation RoleDialogCreateMutation($input: RoleCreateInput!) {
      roleCreate(input: $input) {
        userErrors {
          field
          message
        }
      }
    }
  `);
  const [update, isUpdating] = useMutation<RoleDialogUpdateMutation>(graphql`
    mutation RoleDialogUpdateMutation($input: RoleUpdateInput!) {
      roleUpdate(input: $input) {
        userErrors {
          field
          message
        }
      }
    }
  `);
  const isEditable = role?.canEdit ?? true;
  const toggle = (permission: string): void =>
    setPermissions(
      permissions.includes(permission)
        ? permissions.filter((other) => other !== permission)
        : [...permissions, permission],
    );
  const finish = (): void => {
    toastSuccess();
    onClose();
    void revalidate();
  };
  const save = (values: { name: string; reach: RoleReach }): void => {
    if (role)
      update({
        variables: { input: { id: role.id, permissions } },
        ...showingErrorsIn(form, finish),
      });
    else
      create({
        variables: { input: { ...values, permissions } },
        ...showingErrorsIn(form, finish),
      });
  };
  const footer = (
    <>
      <Text color="fg.muted" me="auto">
        {isEditable
          ? `${countOf(permissions.length, 'permission')}. A change holds at once.`
          : 'You cannot change your own role, or one with rights that you lack.'}
      </Text>
      <Button size="sm" variant="outline" onClick={onClose}>
        {isEditable ? 'Cancel' : 'Back'}
      </Button>
      {isEditable && (
        <Button
          size="sm"
          colorPalette="brand"
          type="submit"
          form={formId}
          loading={isCreating || isUpdating}
        >
          Save
        </Button>
      )}
    </>
  );
  const reaches = Object.entries(REACH_LABELS)
    .filter(([value]) => value !== 'SELF')
    .map(([value, label]) => ({ value, label }));
  return (
    // An alert dialog while it can be edited, so that a stray click beside it loses nothing.
    <Modal
      title={role ? roleLabel(role.name) : 'Add Role'}
      size="xl"
      role={isEditable ? 'alertdialog' : 'dialog'}
      onClose={onClose}
      footer={footer}
    >
      <Form id={formId} form={form} onSubmit={save}>
        {role ? (
          <Text color="fg.muted" tabIndex={0} outline="none">
            {REACH_HINTS[role.reach]}
          </Text>
        ) : (
          <SimpleGrid columns={2} gap="4">
            <TextField name="name" label="Name" required input={{ placeholder: 'riskAuditor' }} />
            <SelectField name="reach" label="Reach" options={reaches} />
          </SimpleGrid>
        )}
        <PermissionGrid
          parts={parts}
          chosen={permissions}
          onToggle={isEditable ? toggle : undefined}
        />
      </Form>
    </Modal>
  );
}

import { Separator } from '@chakra-ui/react';
import { useEffect, type ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { graphql, useMutation } from 'react-relay';
import { useRevalidator } from 'react-router';
import type { UserDrawerInviteMutation } from '../../__generated__/UserDrawerInviteMutation.graphql';
import type { UserDrawerUpdateMutation } from '../../__generated__/UserDrawerUpdateMutation.graphql';
import { useWorkspace } from '../../app/workspace';
import { ChoicesField } from '../../ui/ChoicesField';
import { SelectField, TextField, TickField } from '../../ui/fields';
import { Notice } from '../../ui/Notice';
import { type Option } from '../../ui/options';
import { showingErrorsIn } from '../../ui/Form';
import { FormDrawer } from '../../ui/FormDrawer';
import { toastSuccess } from '../../ui/toasts';
import type { Tell } from '../invitations/use-delivery';
import { REACH_HINTS, ROLE_PURPOSES, roleLabel, type RoleReach } from '../roles/wording';
import { CompanyField } from './CompanyField';
import { NameFields } from './NameFields';
import type { ListedUser } from './listed-user';

interface Role {
  readonly name: string;
  readonly reach: RoleReach;
  readonly canGrant: boolean;
}

interface UserDrawerProps {
  /** Left out to invite somebody. */
  user?: ListedUser;
  /** Left out where the list spans companies. */
  company?: { readonly id: string; readonly isMaster: boolean } | null;
  roles: readonly Role[];
  tell: Tell;
  onClose: () => void;
}

/** The reaches of the main roles that suit this user, or this place to invite one to. */
function reachesFor({ user, company }: UserDrawerProps): RoleReach[] {
  if (user && !user.isCustomer) return ['ALL'];
  if (user?.account?.isVip) return ['SELF'];
  const leads = (user?.company ?? company)?.isMaster ?? true;
  const customer: RoleReach[] = leads ? ['COMPANY', 'ORGANISATION'] : ['COMPANY'];
  if (user) return customer;
  return company ? [...customer, 'SELF'] : [...customer, 'SELF', 'ALL'];
}

export function UserDrawer(props: UserDrawerProps): ReactNode {
  const { user, company, roles, tell, onClose } = props;
  const { singleCompany } = useWorkspace();
  const { revalidate } = useRevalidator();
  const held = roles.filter(({ name }) => user?.roles.includes(name));
  const offered = roles.filter((role) => role.canGrant || held.includes(role));
  const optionsIn = (reaches: RoleReach[]): Option[] =>
    offered
      .filter(({ reach }) => reaches.includes(reach))
      .map(({ name }) => ({ value: name, label: roleLabel(name) }));
  const defaultValues = {
    firstName: user?.firstName ?? '',
    lastName: user?.lastName ?? '',
    email: user?.email ?? '',
    mobile: user?.account?.mobile ?? '',
    telephone: user?.account?.telephone ?? '',
    companyId: company?.id ?? '',
    role: held.find(({ reach }) => reach !== 'NONE')?.name ?? '',
    addOns: held.filter(({ reach }) => reach === 'NONE').map(({ name }) => name),
    isMfaRequired: user?.account?.isMfaRequired ?? false,
    isPasswordChangeRequired: user?.account?.isPasswordChangeRequired ?? false,
  };
  const form = useForm({ defaultValues });
  const mainRole = useWatch({ control: form.control, name: 'role' });
  const reach = roles.find(({ name }) => name === mainRole)?.reach;
  const isNewStaff = !user && reach === 'ALL';
  useEffect(() => {
    if (isNewStaff) form.setValue('isMfaRequired', true);
  }, [form, isNewStaff]);

  const [invite, isInviting] = useMutation<UserDrawerInviteMutation>(graphql`
    mutation UserDrawerInviteMutation($input: UserInviteInput!) {
      userInvite(input: $input) {
        delivery {
          isMailed
          link
        }
        userErrors {
          field
          message
        }
      }
    }
  `);
  const [update, isUpdating] = useMutation<UserDrawerUpdateMutation>(graphql`
    mutation UserDrawerUpdateMutation($input: UserUpdateInput!) {
      userUpdate(input: $input) {
        userErrors {
          field
          message
        }
      }
    }
  `);
  const finish = (): void => {
    onClose();
    void revalidate();
  };
  const save = ({
    role,
    addOns,
    companyId,
    isPasswordChangeRequired,
    ...values
  }: typeof defaultValues): void => {
    const input = { ...values, roles: [role, ...addOns] };
    const updated = (): void => {
      toastSuccess('User updated successfully');
      finish();
    };
    const invited = ({ userInvite }: UserDrawerInviteMutation['response']): void => {
      tell(values.email, userInvite.delivery);
      finish();
    };
    if (user)
      update({
        variables: { input: { ...input, id: user.id, isPasswordChangeRequired } },
        ...showingErrorsIn(form, updated, 'Failed to update user'),
      });
    else
      invite({
        variables: { input: { ...input, companyId: isNewStaff ? null : companyId } },
        ...showingErrorsIn(form, invited, 'Failed to create user'),
      });
  };
  return (
    <FormDrawer
      title={user ? `Edit ${user.name}` : 'Invite User'}
      mode={user ? 'update' : 'create'}
      form={form}
      isSaving={isInviting || isUpdating}
      onSubmit={save}
      onClose={onClose}
    >
      <NameFields />
      <TextField
        name="email"
        label="Email"
        required
        disabled={user && !user.controls?.canChangeEmail}
        input={{ type: 'email' }}
      />
      <SelectField
        name="role"
        label="Role"
        required
        placeholder="Choose a role"
        options={optionsIn(reachesFor(props))}
        hint={
          reach
            ? `${REACH_HINTS[reach]} ${ROLE_PURPOSES[mainRole] ?? ''}`
            : 'You can give only roles whose every right you hold.'
        }
      />
      {!user &&
        singleCompany?.needsAdmin &&
        !offered.some(({ name }) => name === 'accountAdmin') && (
          <Notice tone="info" title="Its first admin is invited from its dashboard" />
        )}
      {!user && !company && !isNewStaff && <CompanyField />}
      <ChoicesField name="addOns" label="Add-ons" options={optionsIn(['NONE'])} />
      <Separator />
      <TickField name="isMfaRequired" label="Require multi-factor authentication" />
      {user?.account?.passwordUpdatedAt && (
        <TickField
          name="isPasswordChangeRequired"
          label="End their logins, and require a new password"
        />
      )}
    </FormDrawer>
  );
}

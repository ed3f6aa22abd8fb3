import type { ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { graphql, useFragment, useLazyLoadQuery, useMutation } from 'react-relay';
import type {
  CompanyDrawer_company$key,
  LicenceTier,
} from '../../__generated__/CompanyDrawer_company.graphql';
import type { CompanyDrawerArchiveMutation } from '../../__generated__/CompanyDrawerArchiveMutation.graphql';
import type { CompanyDrawerCreateMutation } from '../../__generated__/CompanyDrawerCreateMutation.graphql';
import type { CompanyDrawerQuery } from '../../__generated__/CompanyDrawerQuery.graphql';
import type { CompanyDrawerUpdateMutation } from '../../__generated__/CompanyDrawerUpdateMutation.graphql';
import { useWorkspace } from '../../app/workspace';
import { SelectField, TextField, TickField } from '../../ui/fields';
import { optionsOf } from '../../ui/options';
import { showingErrorsIn } from '../../ui/Form';
import { FormDrawer } from '../../ui/FormDrawer';
import { fromDateInput, toDateInput } from '../../ui/format';
import { announce } from '../../ui/outcome';
import { Loading } from '../../ui/states';
import { toastSuccess } from '../../ui/toasts';

const MEMBER_TIERS: LicenceTier[] = ['FREE', 'TRIAL', 'PRO'];
const LEADING_TIERS: LicenceTier[] = ['PARTNER', 'ENTERPRISE'];

const createMutation = graphql`
  mutation CompanyDrawerCreateMutation($input: CompanyCreateInput!) {
    companyCreate(input: $input) {
      userErrors {
        field
        message
      }
    }
  }
`;

const updateMutation = graphql`
  mutation CompanyDrawerUpdateMutation($input: CompanyUpdateInput!) {
    companyUpdate(input: $input) {
      userErrors {
        field
        message
      }
    }
  }
`;

const archiveMutation = graphql`
  mutation CompanyDrawerArchiveMutation($id: ID!) {
    companyArchive(input: { id: $id }) {
      userErrors {
        message
      }
    }
  }
`;

interface Values {
  name: string;
  tier: LicenceTier;
  expiresAt: string;
  organisationId: string;
  accountManagerId: string;
  isActive: boolean;
}

function StaffFields({ isNew }: { isNew: boolean }): ReactNode {
  const { organisations, accountManagers } = useLazyLoadQuery<CompanyDrawerQuery>(
    graphql`
      query CompanyDrawerQuery {
        organisations(first: 1000) {
          nodes {
            value: id
            label: name
          }
        }
        accountManagers(first: 999) {
          nodes {
            value: id
            label: name
          }
        }
      }
    `,
    {},
    { fetchPolicy: 'store-and-network' },
  );
  return (
    <>
      <TextField
        name="expiresAt"
        label="Licence expires"
        hint="Its users cannot log in after this day. A trial lasts the usual time unless you say otherwise."
        input={{ type: 'date' }}
      />
      <SelectField
        name="organisationId"
        label="Organisation"
        placeholder="None"
        disabled={!isNew}
        options={organisations?.nodes ?? []}
        hint="The organisation sees the company's data only once the company allows it."
      />
      <SelectField
        name="accountManagerId"
        label="Account manager"
        placeholder="Nobody"
        options={accountManagers?.nodes ?? []}
      />
    </>
  );
}

interface CompanyDrawerProps {
  /** Null for a new one. */
  company: CompanyDrawer_company$key | null;
  onClose: () => void;
  onSaved: () => void;
}

export function CompanyDrawer({
  company: companyKey,
  onClose,
  onSaved,
}: CompanyDrawerProps): ReactNode {
  const { viewer, organisation, can } = useWorkspace();
  const company = useFragment(
    graphql`
      fragment CompanyDrawer_company on Company {
        id
        name
        isActive
        isMaster
        licence {
          tier
          expiresAt
        }
        organisation {
          id
        }
        accountManager {
          id
        }
      }
    `,
    companyKey,
  );
  const initial: Values = {
    name: company?.name ?? '',
    tier: company?.licence.tier ?? 'PRO',
    expiresAt: toDateInput(company?.licence.expiresAt),
    organisationId: (company ? company.organisation : organisation)?.id ?? '',
    accountManagerId: company?.accountManager?.id ?? '',
    isActive: company?.isActive ?? true,
  };
  const form = useForm({ defaultValues: initial });
  const isMember = useWatch({ control: form.control, name: 'organisationId' }) !== '';
  const [create, isCreating] = useMutation<CompanyDrawerCreateMutation>(createMutation);
  const [update, isUpdating] = useMutation<CompanyDrawerUpdateMutation>(updateMutation);
  const [archive] = useMutation<CompanyDrawerArchiveMutation>(archiveMutation);

  const save = ({
    name,
    tier,
    isActive,
    expiresAt,
    accountManagerId,
    organisationId,
  }: Values): void => {
    const input = {
      name,
      tier,
      isActive,
      ...(expiresAt !== initial.expiresAt && { expiresAt: fromDateInput(expiresAt) }),
      ...(accountManagerId !== initial.accountManagerId && {
        accountManagerId: accountManagerId || null,
      }),
    };
    const callbacks = showingErrorsIn(form, () => {
      toastSuccess();
      onSaved();
    });
    if (company) update({ variables: { input: { ...input, id: company.id } }, ...callbacks });
    else
      create({
        variables: { input: { ...input, organisationId: organisationId || null } },
        ...callbacks,
      });
  };
  const deletion = company && {
    question: `Delete ${company.name}? It is archived: its scans, logins and tokens stop. You can export its data or renew it under Archived, which shows the day when it is purged.`,
    onDelete: () =>
      archive({
        variables: { id: company.id },
        ...announce({
          success: `${company.name} removed successfully!`,
          failure: `Removing ${company.name} failed`,
          onSuccess: onSaved,
        }),
      }),
  };
  const ownTiers = isMember ? MEMBER_TIERS : [...MEMBER_TIERS, ...LEADING_TIERS];
  return (
    <FormDrawer
      title={company ? 'Update Company' : 'Create Company'}
      mode={company ? 'update' : 'create'}
      form={form}
      isSaving={isCreating || isUpdating}
      onSubmit={save}
      onClose={onClose}
      deletion={deletion && can('companies:delete') ? deletion : undefined}
    >
      <TextField name="name" label="Name" required />
      <SelectField
        name="tier"
        label="Licence"
        required
        options={optionsOf(company?.isMaster ? LEADING_TIERS : ownTiers)}
        hint={
          isMember
            ? "Pro takes one block from the organisation's pool."
            : 'A Partner or Enterprise company leads an organisation of other companies.'
        }
      />
      {viewer.isAdmin && (
        <Loading>
          <StaffFields isNew={!company} />
        </Loading>
      )}
      <TickField name="isActive" label="Active" />
    </FormDrawer>
  );
}

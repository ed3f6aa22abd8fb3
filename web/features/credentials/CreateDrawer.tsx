import { SimpleGrid } from '@chakra-ui/react';
import { addDays } from 'date-fns';
import type { ReactNode } from 'react';
import { useForm, useWatch, type UseFormReturn } from 'react-hook-form';
import type { CredentialCreateInput } from '../../__generated__/TokensScreenCreateMutation.graphql';
import { useWorkspace } from '../../app/workspace';
import { SelectField, TextField } from '../../ui/fields';
import { FormDrawer } from '../../ui/FormDrawer';
import { AREAS, scopesOf, type Levels } from './scopes';

interface Fields {
  name: string;
  reach: 'COMPANY' | 'ORGANISATION';
  access: 'READ' | 'WRITE' | 'CUSTOM';
  levels: Levels;
  days: string;
}

export type Create = (input: CredentialCreateInput, form: UseFormReturn<Fields>) => void;

const ACCESS = [
  { value: 'READ', label: 'Read only' },
  { value: 'WRITE', label: 'Read and write' },
  { value: 'CUSTOM', label: 'Choose by area' },
];
const LEVELS = [
  { value: 'READ', label: 'Read' },
  { value: 'WRITE', label: 'Read and write' },
];
const LIFETIMES = [
  { value: '7', label: '7 days' },
  { value: '30', label: '30 days' },
  { value: '90', label: '90 days' },
  { value: '365', label: '1 year' },
  { value: '730', label: '2 years' },
];

interface CreateDrawerProps {
  title: string;
  /** Of the current company. */
  organisationId: string | undefined;
  isSaving: boolean;
  onCreate: Create;
  onClose: () => void;
}

export function CreateDrawer({
  title,
  organisationId,
  isSaving,
  onCreate,
  onClose,
}: CreateDrawerProps): ReactNode {
  const { company, viewer, can } = useWorkspace();
  const form = useForm<Fields>({
    defaultValues: {
      name: '',
      reach: 'COMPANY',
      access: 'READ',
      levels: Object.fromEntries(AREAS.map(({ key }) => [key, ''])),
      days: '90',
    },
  });
  const [access, levels] = useWatch({ control: form.control, name: ['access', 'levels'] });
  const mayReachAll = organisationId && company?.isMaster && can('companies:viewAny');
  const save = ({ name, reach, days }: Fields): void =>
    onCreate(
      {
        name,
        ...(reach === 'ORGANISATION' ? { organisationId } : { companyId: company?.id }),
        scopes: access === 'CUSTOM' ? scopesOf(levels) : [access],
        expiresAt: addDays(new Date(), Number(days)).toISOString(),
      },
      form,
    );
  return (
    <FormDrawer
      title={title}
      mode="create"
      form={form}
      isSaving={isSaving}
      onSubmit={save}
      onClose={onClose}
    >
      <TextField
        name="name"
        label="Name"
        required
        hint="What will use it, such as Nightly sync."
        input={{ maxLength: 255 }}
      />
      <SelectField name="days" label="Expires after" options={LIFETIMES} />
      {mayReachAll && (
        <SelectField
          name="reach"
          label="Reaches"
          options={[
            { value: 'COMPANY', label: `${company?.name} alone` },
            { value: 'ORGANISATION', label: 'Every company that has granted access' },
          ]}
        />
      )}
      <SelectField
        name="access"
        label="Access"
        options={ACCESS}
        hint={`It acts in the name of ${viewer.name}, can never do more than you can, and stops if you lose access.`}
        validate={(value) =>
          value !== 'CUSTOM' ||
          scopesOf(form.getValues('levels')).length > 0 ||
          'Choose at least one area.'
        }
      />
      {access === 'CUSTOM' && (
        <SimpleGrid columns={2} gap="3">
          {AREAS.map((area) => (
            <SelectField
              key={area.key}
              name={`levels.${area.key}`}
              label={area.label}
              hint={'hint' in area && area.hint}
              placeholder="No access"
              options={area.key === 'AUDIT' ? LEVELS.slice(0, 1) : LEVELS}
            />
          ))}
        </SimpleGrid>
      )}
    </FormDrawer>
  );
}

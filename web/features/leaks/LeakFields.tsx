import { SimpleGrid } from '@chakra-ui/react';
import { Fragment, Suspense, useDeferredValue, useEffect, useId, type ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { graphql, useLazyLoadQuery } from 'react-relay';
import type { LeakFieldsBreachesQuery } from '../../__generated__/LeakFieldsBreachesQuery.graphql';
import type { LeakFieldsQuery } from '../../__generated__/LeakFieldsQuery.graphql';
import { SEVERITIES, STATUSES } from '../../ui/badges';
import { SelectField, TextAreaField, TextField, TickField } from '../../ui/fields';
import { optionsOf, type Option } from '../../ui/options';
import { ListField } from '../../ui/ListField';
import { useDebounced } from '../../ui/use-debounced';
import type { RiskKind } from '../risks/risk-form';
import { LISTS, PERSONAL_ADDRESS, type LeakValues } from './leak-form';

interface KindProps {
  options: readonly Option[];
  /** What a provider reported is known by its address and breach, or by its term. */
  isScanned: boolean;
}

function BreachSuggestions(): ReactNode {
  const typed = useWatch<LeakValues, 'breachName'>({ name: 'breachName' });
  const search = useDeferredValue(useDebounced(typed.trim().slice(0, 255)));
  const { breaches } = useLazyLoadQuery<LeakFieldsBreachesQuery>(
    graphql`
      query LeakFieldsBreachesQuery($search: String) {
        breaches(first: 20, filter: { search: $search }) {
          nodes {
            uuid
            title
          }
        }
      }
    `,
    { search },
  );
  return breaches?.nodes.map(({ uuid, title }) => <option key={uuid} value={title} />);
}

function CredentialFields({ options: domains, isScanned }: KindProps): ReactNode {
  const listId = useId();
  const { setValue } = useFormContext<LeakValues>();
  const email = useWatch<LeakValues, 'email'>({ name: 'email' }).trim().toLowerCase();
  const matching = domains.find(({ label }) => email.endsWith(`@${label}`))?.value;
  useEffect(() => {
    if (matching) setValue('domainId', matching, { shouldValidate: true });
  }, [matching, setValue]);
  return (
    <>
      <SimpleGrid columns={2} gap="4">
        <TextField
          name="email"
          label="Email"
          required
          disabled={isScanned}
          input={{ type: 'email' }}
        />
        <SelectField
          name="domainId"
          label="Domain"
          required
          disabled={isScanned}
          placeholder="Choose one"
          options={[...domains, { value: PERSONAL_ADDRESS, label: "A person's own address" }]}
        />
        <TextField
          name="breachName"
          label="Breach"
          required
          disabled={isScanned}
          hint={!isScanned && 'Pick one from the catalogue, or name another.'}
          input={{ list: listId }}
        />
        <TextField name="breachedAt" label="Latest breach date" input={{ type: 'date' }} />
      </SimpleGrid>
      <datalist id={listId}>
        <Suspense>{!isScanned && <BreachSuggestions />}</Suspense>
      </datalist>
      <TickField name="isAzure" label="This address signs in to Microsoft Entra ID (Azure AD)" />
      {LISTS.map(([name, label]) => (
        <ListField
          key={name}
          name={name}
          label={label}
          isExact={name === 'passwords'}
          hint={
            name === 'passwords'
              ? 'Passwords and hashes are encrypted, and masked once saved.'
              : undefined
          }
        />
      ))}
      <ListField name="sources" label="Sources" />
    </>
  );
}

function ResultFields({
  options,
  isScanned,
  matched,
}: KindProps & { matched?: string }): ReactNode {
  return (
    <>
      <SelectField
        name="searchTermId"
        label="Search term"
        required={!matched}
        disabled={isScanned}
        placeholder={matched ?? 'Choose one'}
        options={options}
        hint={
          !matched && options.length === 0 && 'Add one first, under Settings, Scope, Search Terms.'
        }
      />
      <TextField name="url" label="URL" required={!isScanned} hint="It is never visited." />
      <TextField name="source" label="Source" hint="Where it was found." />
      <TextAreaField
        name="sample"
        label="Sample"
        rows={5}
        hint="Whatever could be a secret is masked before it is stored."
      />
    </>
  );
}

interface LeakFieldsProps {
  kind: RiskKind;
  companyUuid: string;
  isScanned: boolean;
  /** What an existing result matched, which need not be a search term. */
  matched?: string;
}

export function LeakFields({ kind, companyUuid, ...props }: LeakFieldsProps): ReactNode {
  const { company } = useLazyLoadQuery<LeakFieldsQuery>(
    graphql`
      query LeakFieldsQuery($companyUuid: UUID!) {
        company(uuid: $companyUuid) {
          scopeDomains(first: 1000) {
            nodes {
              id
              value
            }
          }
          searchTerms(first: 1000) {
            nodes {
              value: id
              label
            }
          }
        }
      }
    `,
    { companyUuid },
    { fetchPolicy: 'store-and-network' },
  );
  const domains = company?.scopeDomains?.nodes.map(({ id, value }) => ({
    value: id,
    label: value,
  }));
  return (
    // Keyed, because a field takes its validation rules when it mounts.
    <Fragment key={kind}>
      <SimpleGrid columns={2} gap="4">
        <SelectField name="status" label="Status" required options={optionsOf(STATUSES)} />
        <SelectField name="severity" label="Severity" required options={optionsOf(SEVERITIES)} />
      </SimpleGrid>
      {kind === 'LEAKED_CREDENTIAL' ? (
        <CredentialFields isScanned={props.isScanned} options={domains ?? []} />
      ) : (
        <ResultFields {...props} options={company?.searchTerms?.nodes ?? []} />
      )}
      <TextAreaField name="researcherComment" label="Researcher comment" />
    </Fragment>
  );
}

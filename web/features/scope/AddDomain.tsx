import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { graphql, useMutation } from 'react-relay';
import type { AddDomainMutation } from '../../__generated__/AddDomainMutation.graphql';
import { useWorkspace } from '../../app/workspace';
import { TextField } from '../../ui/fields';
import { showingErrorsIn } from '../../ui/Form';
import { countOf } from '../../ui/format';
import { Notice } from '../../ui/Notice';
import { RaiseLimitButton } from '../licences/RaiseLimitButton';
import { EntryForm } from './EntryForm';

export type AddedDomain = NonNullable<AddDomainMutation['response']['scopeDomainAdd']['domain']>;

interface AddDomainProps {
  used: number;
  limit: number | null | undefined;
  onAdded: (domain: AddedDomain) => void;
}

function LimitReached({ limit }: { limit: number }): ReactNode {
  const { viewer } = useWorkspace();
  return (
    <Notice tone="info" title="Domain Limit Reached" actions={<RaiseLimitButton kind="DOMAINS" />}>
      This licence allows {countOf(limit, 'domain')}. To add another, remove one or{' '}
      {viewer.isAdmin ? 'raise the limit' : 'ask your provider to raise the limit'}. Sub-domains are
      discovered without being added, and do not count.
    </Notice>
  );
}

export function AddDomain({ used, limit, onAdded }: AddDomainProps): ReactNode {
  const { company } = useWorkspace();
  const form = useForm({ defaultValues: { value: '' } });
  const [commit, isSaving] = useMutation<AddDomainMutation>(graphql`
    mutation AddDomainMutation($input: ScopeDomainAddInput!) {
      scopeDomainAdd(input: $input) {
        domain {
          ...DomainAdded_domain
          ...VerifyDrawer_domain
        }
        userErrors {
          field
          message
        }
      }
    }
  `);
  const hasLimit = typeof limit === 'number';
  if (hasLimit && used >= limit) return <LimitReached limit={limit} />;
  const add = ({ value }: { value: string }): void => {
    commit({
      variables: { input: { companyId: company?.id, value } },
      ...showingErrorsIn(form, ({ scopeDomainAdd: { domain } }: AddDomainMutation['response']) => {
        form.reset();
        if (domain) onAdded(domain);
      }),
    });
  };
  const usage = hasLimit ? `${used} of ${countOf(limit, 'domain')} used.` : '';
  return (
    <EntryForm
      form={form}
      onSubmit={add}
      isSaving={isSaving}
      submitLabel="Add domain"
      hint={`You can also paste a URL or an email address. ${usage}`}
    >
      <TextField
        name="value"
        label="Domain"
        required
        input={{ placeholder: 'example.com', spellCheck: false, autoFocus: used === 0 }}
      />
    </EntryForm>
  );
}

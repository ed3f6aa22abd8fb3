import { Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useFragment, useMutation } from 'react-relay';
import type { TermsPanel_company$key } from '../../__generated__/TermsPanel_company.graphql';
import type { TermsPanelMutation } from '../../__generated__/TermsPanelMutation.graphql';
import { useWorkspace } from '../../app/workspace';
import { Facts } from '../../ui/displays';
import { formatDateTime } from '../../ui/format';
import { Notice } from '../../ui/Notice';
import { announce } from '../../ui/outcome';
import { Panel } from '../../ui/Panel';
import { Toggle } from '../../ui/Toggle';

export function TermsPanel({
  company: companyKey,
}: {
  company: TermsPanel_company$key;
}): ReactNode {
  const { viewer, can } = useWorkspace();
  const company = useFragment(
    graphql`
      fragment TermsPanel_company on Company {
        id
        hasPendingTerms
        isExemptFromTerms
        policyAcceptances {
          userName
          acceptedAt
          policy {
            name
            version
          }
        }
      }
    `,
    companyKey,
  );
  const [commit] = useMutation<TermsPanelMutation>(graphql`
    mutation TermsPanelMutation($input: CompanyTermsExemptionChangeInput!) {
      companyTermsExemptionChange(input: $input) {
        company {
          isExemptFromTerms
          hasPendingTerms
        }
        userErrors {
          message
        }
      }
    }
  `);
  const acceptances = company.policyAcceptances ?? [];
  const mayExempt = viewer.isAdmin && can('companies:disableTerms');
  if (!mayExempt && acceptances.length === 0 && !company.hasPendingTerms) return null;
  const exempt = (isExempt: boolean): void =>
    void commit({
      variables: { input: { id: company.id, isExempt } },
      optimisticUpdater: (store) =>
        void store.get(company.id)?.setValue(isExempt, 'isExemptFromTerms'),
      ...announce({ success: 'Settings updated', failure: 'Could not update Settings' }),
    });
  return (
    <Panel title="Terms and policies">
      <Stack gap="4">
        {company.hasPendingTerms && (
          <Notice tone="warning" title="Terms not accepted.">
            Any of the company’s own users is asked to at their next visit.
          </Notice>
        )}
        {acceptances.length > 0 && (
          <Facts
            facts={acceptances.map(({ policy, userName, acceptedAt }) => [
              `${policy?.name}, version ${policy?.version}`,
              `${userName}, ${formatDateTime(acceptedAt)}`,
            ])}
          />
        )}
        {mayExempt && (
          <Toggle checked={company.isExemptFromTerms} onChange={exempt}>
            Exempt this company, as it has a contract of its own
          </Toggle>
        )}
      </Stack>
    </Panel>
  );
}

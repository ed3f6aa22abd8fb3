import { graphql, useLazyLoadQuery } from 'react-relay';
import type { usePoliciesQuery } from '../../__generated__/usePoliciesQuery.graphql';

type Data = usePoliciesQuery['response'];
type Acceptance = NonNullable<NonNullable<Data['company']>['policyAcceptances']>[number];
type Policy = NonNullable<Data['policies']>['nodes'][number];

/** The current documents, each with the company's acceptance if it has given one. */
export function usePolicies(
  companyUuid: string,
  fetchKey = 0,
): (Policy & { acceptance?: Acceptance })[] {
  const { policies, company } = useLazyLoadQuery<usePoliciesQuery>(
    graphql`
      query usePoliciesQuery($companyUuid: UUID!) {
        policies(first: 100) {
          nodes {
            id
            name
            version
            content
            isMarkdown
            isRequired
            publishedAt
          }
        }
        company(uuid: $companyUuid) {
          policyAcceptances {
            policy {
              id
            }
            userName
            acceptedAt
          }
        }
      }
    `,
    { companyUuid },
    { fetchPolicy: 'network-only', fetchKey },
  );
  return (policies?.nodes ?? []).map((policy) => ({
    ...policy,
    acceptance: company?.policyAcceptances?.find((given) => given.policy?.id === policy.id),
  }));
}

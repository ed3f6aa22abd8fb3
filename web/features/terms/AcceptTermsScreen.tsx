import { FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { Navigate, useLoaderData } from 'react-router';
import type { AcceptTermsScreenQuery } from '../../__generated__/AcceptTermsScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { Screen } from '../../ui/Screen';
import { Empty } from '../../ui/states';

const query = graphql`
  query AcceptTermsScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    viewer {
      company {
        hasPendingTerms
      }
    }
  }
`;

export const loader = screenLoader<AcceptTermsScreenQuery>(query, () => ({}));

/** Where a VIP waits. The dialog itself belongs to the shell. */
export function Component(): ReactNode {
  const { viewer } = usePreloadedQuery<AcceptTermsScreenQuery>(
    query,
    useLoaderData<PreloadedQuery<AcceptTermsScreenQuery>>(),
  );
  if (!viewer?.company?.hasPendingTerms) return <Navigate to="/" replace />;
  return (
    <Screen title="Accept Terms">
      <Empty icon={<FileText />} title="Terms not accepted." />
    </Screen>
  );
}

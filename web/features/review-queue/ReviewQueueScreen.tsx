import { HStack } from '@chakra-ui/react';
import { ClipboardCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData } from 'react-router';
import type { ReviewQueueScreenQuery } from '../../__generated__/ReviewQueueScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { Panel } from '../../ui/Panel';
import { Empty } from '../../ui/states';
import { TabbedScreen } from '../../ui/TabbedScreen';
import { ChoiceFilter } from '../../ui/table/ChoiceFilter';
import { SearchBox } from '../../ui/table/SearchBox';
import { pageVariables, readChoice, readSearch } from '../../ui/table/view';
import { ReviewDesk } from './ReviewDesk';

const KINDS = ['RISK', 'ASSET', 'SUPPLIER_FINDING'] as const;
const TABS = [
  ['Waiting', '/admin/review-queue'],
  ['Rejected', '/admin/review-queue/rejected'],
] as const;

const query = graphql`
  query ReviewQueueScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $filter: ReviewFilter
    $first: Int
    $page: Int
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    reviewQueue(filter: $filter, first: $first, page: $page) {
      totalCount
      ...ReviewDesk_queue
    }
  }
`;

export const loader = screenLoader<ReviewQueueScreenQuery>(query, ({ url }) => ({
  ...pageVariables(url),
  filter: {
    isRejected: url.pathname.endsWith('/rejected'),
    kinds: readChoice(url, 'kind', KINDS),
    search: readSearch(url.searchParams),
  },
}));

export function Component(): ReactNode {
  const queryRef = useLoaderData<PreloadedQuery<ReviewQueueScreenQuery>>();
  const { reviewQueue } = usePreloadedQuery<ReviewQueueScreenQuery>(query, queryRef);
  const { filter, page } = queryRef.variables;
  const isRejected = filter?.isRejected ?? false;
  const emptyTitle = isRejected ? 'Nothing has been rejected' : 'Nothing waits for review';
  return (
    <TabbedScreen title="Review Queue" tabs={TABS}>
      <HStack>
        <SearchBox placeholder="Search the queue" />
        <ChoiceFilter name="kind" label="Kind" placeholder="Any kind" choices={KINDS} />
      </HStack>
      {reviewQueue?.totalCount ? (
        <ReviewDesk
          key={JSON.stringify([filter, page])}
          queue={reviewQueue}
          isRejected={isRejected}
        />
      ) : (
        <Panel>
          <Empty
            icon={<ClipboardCheck />}
            title={filter?.search || filter?.kinds ? 'No results found.' : emptyTitle}
            hint={
              isRejected
                ? 'What you reject is kept here, where it can still be approved.'
                : "Findings that match by name alone, and assets that may not be a company's, wait here unpublished and unscanned."
            }
          />
        </Panel>
      )}
    </TabbedScreen>
  );
}

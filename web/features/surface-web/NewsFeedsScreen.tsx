import { Badge, Text } from '@chakra-ui/react';
import { Rss } from 'lucide-react';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { graphql, useMutation, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData, useRevalidator } from 'react-router';
import type { NewsFeedsScreenAddMutation } from '../../__generated__/NewsFeedsScreenAddMutation.graphql';
import type { NewsFeedsScreenQuery } from '../../__generated__/NewsFeedsScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { useWorkspace } from '../../app/workspace';
import { Time } from '../../ui/displays';
import { TextField } from '../../ui/fields';
import { showingErrorsIn } from '../../ui/Form';
import { formatNumber } from '../../ui/format';
import { Panel } from '../../ui/Panel';
import { Empty } from '../../ui/states';
import { DataTable } from '../../ui/table/DataTable';
import { Pagination } from '../../ui/table/Pagination';
import { pageVariables } from '../../ui/table/view';
import { AdminChecksFrame } from '../checks/AdminChecksFrame';
import { EntryForm } from '../scope/EntryForm';
import { SourceStatusBadge } from '../sources/SourceStatusBadge';
import { NewsFeedActions } from './NewsFeedActions';

const query = graphql`
  query NewsFeedsScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $first: Int
    $page: Int
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    newsFeeds(first: $first, page: $page) {
      totalCount
      pageInfo {
        currentPage
        lastPage
      }
      nodes {
        id
        name
        url
        isDemo
        status
        articleCount
        lastCheckedAt
        lastError
        ...NewsFeedActions_feed
      }
    }
  }
`;

export const loader = screenLoader<NewsFeedsScreenQuery>(query, ({ url }) => pageVariables(url));

function AddFeed(): ReactNode {
  const { revalidate } = useRevalidator();
  const form = useForm({ defaultValues: { name: '', url: '' } });
  const [commit, isSaving] = useMutation<NewsFeedsScreenAddMutation>(graphql`
    mutation NewsFeedsScreenAddMutation($input: NewsFeedCreateInput!) {
      newsFeedCreate(input: $input) {
        userErrors {
          field
          message
        }
      }
    }
  `);
  const add = (input: { name: string; url: string }): void =>
    void commit({
      variables: { input },
      ...showingErrorsIn(form, () => {
        form.reset();
        void revalidate();
      }),
    });
  return (
    <EntryForm
      form={form}
      onSubmit={add}
      isSaving={isSaving}
      submitLabel="Add feed"
      hint="Each is read every half hour and searched here for every company. Nothing about any company is sent."
    >
      <TextField name="name" label="Name" required input={{ maxLength: 255 }} />
      <TextField
        name="url"
        label="RSS or Atom address"
        required
        input={{ placeholder: 'https://news.example/feed.xml', spellCheck: false }}
      />
    </EntryForm>
  );
}

export function Component(): ReactNode {
  const { can } = useWorkspace();
  const queryRef = useLoaderData<PreloadedQuery<NewsFeedsScreenQuery>>();
  const feeds = usePreloadedQuery<NewsFeedsScreenQuery>(query, queryRef).newsFeeds;
  return (
    <AdminChecksFrame tab="News Feeds">
      {can('checks:create') && <AddFeed />}
      <Panel flush>
        {feeds?.totalCount ? (
          <>
            <DataTable
              label="News feeds"
              rows={feeds.nodes}
              columns={[
                {
                  header: 'Feed',
                  cell: ({ name, url, lastError }) => (
                    <>
                      <Text fontWeight="medium" truncate>
                        {name}
                      </Text>
                      <Text color="fg.muted" fontSize="xs" truncate>
                        {url}
                      </Text>
                      {lastError && (
                        <Text color="fg.error" fontSize="xs" whiteSpace="normal">
                          {lastError}
                        </Text>
                      )}
                    </>
                  ),
                },
                {
                  header: 'Status',
                  width: '28',
                  cell: ({ isDemo, status }) =>
                    isDemo ? (
                      <Badge variant="outline">Demo data</Badge>
                    ) : (
                      <SourceStatusBadge status={status} />
                    ),
                },
                {
                  header: 'Articles',
                  width: '20',
                  cell: ({ articleCount }) => formatNumber(articleCount),
                },
                {
                  header: 'Last read',
                  width: '36',
                  cell: ({ lastCheckedAt }) =>
                    lastCheckedAt ? <Time value={lastCheckedAt} /> : 'Not yet',
                },
                can('checks:update') && {
                  header: 'Actions',
                  hideHeader: true,
                  width: '40',
                  cell: (feed) => <NewsFeedActions feed={feed} />,
                },
              ]}
            />
            <Pagination totalCount={feeds.totalCount} pageInfo={feeds.pageInfo} />
          </>
        ) : (
          <Empty
            icon={<Rss />}
            title="No items yet"
            hint="Add the security news that you trust. Check that each publisher's terms allow your use."
          />
        )}
      </Panel>
    </AdminChecksFrame>
  );
}

import { Button } from '@chakra-ui/react';
import { Plus, Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { Link, useLoaderData, useNavigate } from 'react-router';
import type { AdminNotesScreenQuery } from '../../__generated__/AdminNotesScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { useWorkspace } from '../../app/workspace';
import { AppLink } from '../../ui/AppLink';
import { formatDate } from '../../ui/format';
import { Panel } from '../../ui/Panel';
import { Screen } from '../../ui/Screen';
import { Empty } from '../../ui/states';
import { DataTable } from '../../ui/table/DataTable';
import { Pagination } from '../../ui/table/Pagination';
import { pageVariables } from '../../ui/table/view';
import { PublicationBadge } from '../documents/labels';
import { excerptOf } from './excerpt';

const query = graphql`
  query AdminNotesScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $first: Int
    $page: Int
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    releaseNotes(withDrafts: true, first: $first, page: $page) {
      totalCount
      pageInfo {
        currentPage
        lastPage
      }
      nodes {
        id
        uuid
        version
        text
        publishedAt
      }
    }
  }
`;

export const loader = screenLoader<AdminNotesScreenQuery>(query, ({ url }) => pageVariables(url));

export function Component(): ReactNode {
  const { releaseNotes: notes } = usePreloadedQuery<AdminNotesScreenQuery>(
    query,
    useLoaderData<PreloadedQuery<AdminNotesScreenQuery>>(),
  );
  const navigate = useNavigate();
  const add = useWorkspace().can('releaseNotes:create') && (
    <Button asChild size="sm" colorPalette="brand">
      <Link to="new">
        <Plus /> New release note
      </Link>
    </Button>
  );
  return (
    <Screen
      title="Release Notes"
      description="Every user finds a published note in their account menu."
      actions={add}
    >
      <Panel flush>
        {notes?.totalCount ? (
          <>
            <DataTable
              label="Release Notes"
              rows={notes.nodes}
              onOpen={({ uuid }) => void navigate(uuid)}
              columns={[
                {
                  header: 'Version',
                  width: '40',
                  cell: (note) => (
                    <AppLink to={note.uuid} fontWeight="medium">
                      {note.version}
                    </AppLink>
                  ),
                },
                { header: 'Note', cell: (note) => excerptOf(note.text) },
                {
                  header: 'Status',
                  width: '32',
                  cell: (note) => (
                    <PublicationBadge status={note.publishedAt ? 'PUBLISHED' : 'DRAFT'} />
                  ),
                },
                {
                  header: 'Published',
                  width: '36',
                  cell: (note) => note.publishedAt && formatDate(note.publishedAt),
                },
              ]}
            />
            <Pagination totalCount={notes.totalCount} pageInfo={notes.pageInfo} />
          </>
        ) : (
          <Empty
            icon={<Sparkles />}
            title="No items yet"
            hint="Write one to tell your users what has changed."
          />
        )}
      </Panel>
    </Screen>
  );
}

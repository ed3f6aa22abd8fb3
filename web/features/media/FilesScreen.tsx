import { Box, Center, HStack, Image, Link } from '@chakra-ui/react';
import { FileText, FolderOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData, useRevalidator } from 'react-router';
import type { FilesScreenQuery } from '../../__generated__/FilesScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { useWorkspace } from '../../app/workspace';
import { AppLink } from '../../ui/AppLink';
import { defang } from '../../ui/defang';
import { Time } from '../../ui/displays';
import { formatSize } from '../../ui/format';
import { Panel } from '../../ui/Panel';
import { Screen } from '../../ui/Screen';
import { Empty } from '../../ui/states';
import { SecondLine } from '../../ui/table/cells';
import { ChoiceFilter } from '../../ui/table/ChoiceFilter';
import { DataTable } from '../../ui/table/DataTable';
import { Pagination } from '../../ui/table/Pagination';
import { SearchBox } from '../../ui/table/SearchBox';
import { readChoice, readSearch, tableVariables } from '../../ui/table/view';
import { DeleteMediaButton } from './DeleteMediaButton';
import { MediaUpload } from './MediaUpload';

const query = graphql`
  query FilesScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $filter: MediaFilter
    $sort: MediaSort
    $first: Int
    $page: Int
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    files(filter: $filter, sort: $sort, first: $first, page: $page) {
      totalCount
      pageInfo {
        currentPage
        lastPage
      }
      nodes {
        id
        fileName
        url
        thumbnailUrl
        size
        resource
        resourceUuid
        takedown {
          host
        }
        vipProfile {
          person {
            name
          }
        }
        createdAt
        uploader {
          name
        }
        ...DeleteMediaButton_media
      }
    }
  }
`;

const RESOURCES = ['COMPANY', 'TAKEDOWN', 'BRAND_IMAGE', 'VIP_PROFILE', 'INTELLIGENCE'] as const;
const SORT_KEYS = [
  { key: 'CREATED_AT', direction: 'DESC' },
  { key: 'NAME', direction: 'ASC' },
] as const;

export const loader = screenLoader<FilesScreenQuery>(query, ({ url, scope }) => ({
  ...tableVariables(url, SORT_KEYS),
  filter: {
    companyUuid: scope.companyUuid,
    masterOf: scope.organisationUuid,
    search: readSearch(url.searchParams),
    resource: readChoice(url, 'of', RESOURCES)?.[0],
  },
}));

type File = NonNullable<FilesScreenQuery['response']['files']>['nodes'][number];

function FileName({ file }: { file: File }): ReactNode {
  return (
    <HStack gap="3">
      <Center
        boxSize="9"
        flexShrink="0"
        bg="bg.muted"
        color="fg.muted"
        rounded="sm"
        overflow="hidden"
      >
        {file.thumbnailUrl ? (
          <Image src={file.thumbnailUrl} alt="" boxSize="full" loading="lazy" />
        ) : (
          <FileText size={16} />
        )}
      </Center>
      <Box minW="0">
        <Link href={file.url} download display="block" fontWeight="medium" truncate>
          {file.fileName}
        </Link>
        <SecondLine>{formatSize(file.size)}</SecondLine>
      </Box>
    </HStack>
  );
}

function Owner({ file }: { file: File }): ReactNode {
  const { path } = useWorkspace();
  const { resource, resourceUuid } = file;
  if (resource === 'COMPANY') return 'The company';
  if (resource === 'BRAND_IMAGE')
    return <AppLink to={path('settings/scope/logo-search')}>Logo search</AppLink>;
  if (resource === 'INTELLIGENCE')
    return <AppLink to={path(`risks/${resourceUuid}`)}>Intelligence entry</AppLink>;
  const [kind, screen] =
    resource === 'TAKEDOWN' ? ['Takedown', 'takedowns'] : ['VIP profile', 'vip-profiles'];
  const name = file.takedown ? defang(file.takedown.host) : file.vipProfile?.person?.name;
  return (
    <>
      <AppLink to={path(`${screen}/${resourceUuid}`)} title={name} display="block" truncate>
        {name ?? kind}
      </AppLink>
      {name && <SecondLine>{kind}</SecondLine>}
    </>
  );
}

export function Component(): ReactNode {
  const { company, can } = useWorkspace();
  const { revalidate } = useRevalidator();
  const queryRef = useLoaderData<PreloadedQuery<FilesScreenQuery>>();
  const { files } = usePreloadedQuery<FilesScreenQuery>(query, queryRef);
  const { search, resource } = queryRef.variables.filter ?? {};
  return (
    <Screen
      title="Files"
      description="Your own uploads, with the evidence and images that are kept elsewhere."
    >
      {company && can('media:create') && (
        <MediaUpload
          resource="company"
          resourceUuid={company.uuid}
          collection="attachments"
          onUploaded={() => void revalidate()}
        />
      )}
      <HStack>
        <SearchBox placeholder="Search files" />
        <ChoiceFilter name="of" label="Belongs to" placeholder="All files" choices={RESOURCES} />
      </HStack>
      <Panel flush>
        {files && files.nodes.length > 0 ? (
          <>
            <DataTable
              label="Files"
              rows={files.nodes}
              sortKeys={SORT_KEYS}
              columns={[
                { header: 'File', sortKey: 'NAME', cell: (file) => <FileName file={file} /> },
                {
                  header: 'Belongs to',
                  width: '64',
                  cell: (file) => <Owner file={file} />,
                },
                {
                  header: 'Added',
                  sortKey: 'CREATED_AT',
                  width: '44',
                  cell: ({ createdAt, uploader }) => (
                    <>
                      <Time value={createdAt} />
                      <SecondLine>{uploader?.name}</SecondLine>
                    </>
                  ),
                },
                {
                  header: 'Actions',
                  hideHeader: true,
                  width: '14',
                  // The others are deleted where they belong, under its rules.
                  cell: (file) =>
                    ['COMPANY', 'INTELLIGENCE'].includes(file.resource) && (
                      <DeleteMediaButton media={file} />
                    ),
                },
              ]}
            />
            <Pagination totalCount={files.totalCount} pageInfo={files.pageInfo} />
          </>
        ) : (
          <Empty
            icon={<FolderOpen />}
            title={search || resource ? 'No results found.' : 'No files yet'}
            hint="Keep documents of up to 20 MB here, such as a penetration test or a scanning authorisation."
          />
        )}
      </Panel>
    </Screen>
  );
}

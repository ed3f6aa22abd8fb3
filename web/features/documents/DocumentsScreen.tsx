import { Badge, Button, HStack, NativeSelect, Text } from '@chakra-ui/react';
import { Copy, FileText, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql, useMutation, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { Link, useLoaderData, useNavigate } from 'react-router';
import type { DocumentsScreenDuplicateMutation } from '../../__generated__/DocumentsScreenDuplicateMutation.graphql';
import type { DocumentsScreenQuery } from '../../__generated__/DocumentsScreenQuery.graphql';
import { UUID } from '../../app/scope';
import { screenLoader } from '../../app/screen-loader';
import { useWorkspace } from '../../app/workspace';
import { AppLink } from '../../ui/AppLink';
import { Time } from '../../ui/displays';
import { IconAction } from '../../ui/IconAction';
import { announce } from '../../ui/outcome';
import { Panel } from '../../ui/Panel';
import { Empty } from '../../ui/states';
import { SecondLine } from '../../ui/table/cells';
import { DataTable } from '../../ui/table/DataTable';
import { Pagination } from '../../ui/table/Pagination';
import { SearchBox } from '../../ui/table/SearchBox';
import { useAddressChange } from '../../ui/table/use-address';
import { pageVariables, readSearch } from '../../ui/table/view';
import { DocsFrame } from './DocsFrame';
import { AUDIENCES, DOCS, NOT_SAVED, PublicationBadge, SAVED } from './labels';

const query = graphql`
  query DocumentsScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $filter: AppDocumentFilter!
    $first: Int
    $page: Int
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    appDocumentCategories(first: 1000) {
      nodes {
        uuid
        name
      }
    }
    appDocuments(filter: $filter, first: $first, page: $page) {
      totalCount
      pageInfo {
        currentPage
        lastPage
      }
      nodes {
        id
        uuid
        publishedVersion
        latest {
          name
          version
          status
          isRequired
          authorName
          savedAt
          category {
            name
            audience
          }
        }
      }
    }
  }
`;

export const loader = screenLoader<DocumentsScreenQuery>(query, ({ url }) => ({
  ...pageVariables(url),
  filter: {
    search: readSearch(url.searchParams),
    categoryUuid: UUID.exec(url.searchParams.get('category') ?? '')?.[0],
  },
}));

function DuplicateButton({ id, name }: { id: string; name: string }): ReactNode {
  const navigate = useNavigate();
  const [commit, isSaving] = useMutation<DocumentsScreenDuplicateMutation>(graphql`
    mutation DocumentsScreenDuplicateMutation($input: AppDocumentInput!) {
      appDocumentDuplicate(input: $input) {
        document {
          uuid
        }
        userErrors {
          message
        }
      }
    }
  `);
  const onSuccess = ({
    appDocumentDuplicate: { document },
  }: DocumentsScreenDuplicateMutation['response']): void =>
    void navigate(`${DOCS}/${document?.uuid}`);
  const duplicate = (): void =>
    void commit({
      variables: { input: { id } },
      ...announce({ success: SAVED, failure: NOT_SAVED, onSuccess }),
    });
  return (
    <IconAction label={`Duplicate ${name}`} size="xs" loading={isSaving} onClick={duplicate}>
      <Copy />
    </IconAction>
  );
}

export function Component(): ReactNode {
  const queryRef = useLoaderData<PreloadedQuery<DocumentsScreenQuery>>();
  const { appDocuments: documents, appDocumentCategories: categories } =
    usePreloadedQuery<DocumentsScreenQuery>(query, queryRef);
  const { search, categoryUuid } = queryRef.variables.filter;
  const mayCreate = useWorkspace().can('appDocuments:create');
  const navigate = useNavigate();
  const changeAddress = useAddressChange();
  const add = mayCreate && (
    <Button asChild size="sm" colorPalette="brand">
      <Link to={`${DOCS}/new`}>
        <Plus /> New document
      </Link>
    </Button>
  );
  return (
    <DocsFrame page="Documents" actions={add}>
      <HStack>
        <SearchBox placeholder="Search names and texts" />
        <NativeSelect.Root size="sm" w="44">
          <NativeSelect.Field
            aria-label="Category"
            placeholder="All categories"
            bg="bg.panel"
            value={categoryUuid ?? ''}
            onChange={({ currentTarget }) =>
              changeAddress({ category: currentTarget.value || null })
            }
          >
            {categories?.nodes.map(({ uuid, name }) => (
              <option key={uuid} value={uuid}>
                {name}
              </option>
            ))}
          </NativeSelect.Field>
          <NativeSelect.Indicator />
        </NativeSelect.Root>
      </HStack>
      <Panel flush>
        {documents?.totalCount ? (
          <>
            <DataTable
              label="Documents"
              rows={documents.nodes}
              onOpen={({ uuid }) => void navigate(`${DOCS}/${uuid}`)}
              columns={[
                {
                  header: 'Name',
                  cell: ({ uuid, latest }) => (
                    <HStack>
                      <AppLink to={`${DOCS}/${uuid}`} fontWeight="medium" truncate>
                        {latest.name}
                      </AppLink>
                      {latest.isRequired && <Badge>Must be accepted</Badge>}
                    </HStack>
                  ),
                },
                {
                  header: 'Category',
                  width: '44',
                  cell: ({ latest: { category } }) =>
                    category && (
                      <>
                        {category.name}
                        <SecondLine>{AUDIENCES[category.audience]}</SecondLine>
                      </>
                    ),
                },
                { header: 'Version', width: '20', cell: ({ latest }) => latest.version },
                {
                  header: 'Status',
                  width: '48',
                  cell: ({ latest, publishedVersion }) => (
                    <HStack>
                      <PublicationBadge status={latest.status} />
                      {latest.status === 'DRAFT' && publishedVersion && (
                        <Text color="fg.muted" fontSize="xs">
                          Readers get version {publishedVersion}
                        </Text>
                      )}
                    </HStack>
                  ),
                },
                {
                  header: 'Saved',
                  width: '40',
                  cell: ({ latest }) => (
                    <>
                      <Time value={latest.savedAt} />
                      <SecondLine>{latest.authorName}</SecondLine>
                    </>
                  ),
                },
                mayCreate && {
                  header: 'Actions',
                  hideHeader: true,
                  width: '14',
                  cell: ({ id, latest }) => <DuplicateButton id={id} name={latest.name} />,
                },
              ]}
            />
            <Pagination totalCount={documents.totalCount} pageInfo={documents.pageInfo} />
          </>
        ) : (
          <Empty
            icon={<FileText />}
            title={search || categoryUuid ? 'No results found.' : 'No items yet'}
            hint="Parapet comes with no legal text. Until you publish terms, nobody is asked to accept anything."
          />
        )}
      </Panel>
    </DocsFrame>
  );
}

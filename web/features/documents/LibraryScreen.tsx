import { Badge, Box, Button, Grid, Heading, Stack, Text } from '@chakra-ui/react';
import { BookOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { Link, useLoaderData, useSearchParams } from 'react-router';
import type { LibraryScreenQuery } from '../../__generated__/LibraryScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { formatDate } from '../../ui/format';
import { DocumentText } from '../../ui/markdown/DocumentText';
import { Panel } from '../../ui/Panel';
import { Screen } from '../../ui/Screen';
import { Empty } from '../../ui/states';
import { SearchBox } from '../../ui/table/SearchBox';
import { readSearch } from '../../ui/table/view';
import { AUDIENCES } from './labels';

const query = graphql`
  query LibraryScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $search: String
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    publishedDocuments(search: $search, first: 1000) {
      nodes {
        slug
        name
        version
        content
        isMarkdown
        savedAt
        category {
          name
          audience
        }
      }
    }
  }
`;

export const loader = screenLoader<LibraryScreenQuery>(query, ({ url }) => ({
  search: readSearch(url.searchParams),
}));

type Document = NonNullable<LibraryScreenQuery['response']['publishedDocuments']>['nodes'][number];

const categoryOf = (document: Document): string => document.category?.name ?? '';

function Contents({ documents, current }: { documents: Document[]; current: Document }): ReactNode {
  const [params] = useSearchParams();
  const addressOf = ({ slug }: Document): string =>
    `?${new URLSearchParams({ ...Object.fromEntries(params), read: slug }).toString()}`;
  return (
    <Stack as="nav" aria-label="Documents" gap="4">
      {[...new Set(documents.map(categoryOf))].map((category) => (
        <Stack key={category} gap="0.5">
          <Text px="3" pb="1" color="fg.muted" fontSize="xs" fontWeight="semibold">
            {category}
          </Text>
          {documents
            .filter((document) => categoryOf(document) === category)
            .map((document) => (
              <Button
                key={document.slug}
                asChild
                size="sm"
                justifyContent="start"
                variant={document === current ? 'subtle' : 'ghost'}
                colorPalette={document === current ? 'brand' : 'gray'}
              >
                <Link
                  to={addressOf(document)}
                  aria-current={document === current ? 'page' : undefined}
                >
                  <Text as="span" truncate>
                    {document.name}
                  </Text>
                </Link>
              </Button>
            ))}
        </Stack>
      ))}
    </Stack>
  );
}

export function Component(): ReactNode {
  const queryRef = useLoaderData<PreloadedQuery<LibraryScreenQuery>>();
  const { publishedDocuments } = usePreloadedQuery<LibraryScreenQuery>(query, queryRef);
  const documents = (publishedDocuments?.nodes ?? []).toSorted((left, right) =>
    categoryOf(left).localeCompare(categoryOf(right)),
  );
  const slug = useSearchParams()[0].get('read');
  const current = documents.find((document) => document.slug === slug) ?? documents[0];
  return (
    <Screen
      title="Documents"
      description="Guides, terms and policies from your provider."
      actions={<SearchBox placeholder="Search documents" />}
    >
      {current ? (
        <Grid templateColumns="15rem minmax(0, 1fr)" gap="4" alignItems="start">
          <Contents documents={documents} current={current} />
          <Panel as="article" p="2">
            <Heading size="lg" overflowWrap="anywhere">
              {current.name}
            </Heading>
            <Text color="fg.muted" fontSize="xs" mt="1">
              Version {current.version}, {formatDate(current.savedAt)}
              {current.category?.audience === 'STAFF' && <Badge ms="2">{AUDIENCES.STAFF}</Badge>}
            </Text>
            <Box mt="5" maxW="3xl">
              <DocumentText document={current} />
            </Box>
          </Panel>
        </Grid>
      ) : (
        <Panel>
          <Empty
            icon={<BookOpen />}
            title={
              queryRef.variables.search ? 'No results found.' : 'Nothing has been published yet'
            }
            hint="If you need help, ask your provider."
          >
            <Button asChild size="sm" variant="outline">
              <Link to="/support-requests">Contact support</Link>
            </Button>
          </Empty>
        </Panel>
      )}
    </Screen>
  );
}

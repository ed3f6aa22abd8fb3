import { Button, Grid, HStack, Stack, Text } from '@chakra-ui/react';
import { Puzzle } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import {
  Link,
  useLoaderData,
  useSearchParams,
  type ShouldRevalidateFunctionArgs,
} from 'react-router';
import type { PluginListScreenQuery } from '../../__generated__/PluginListScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { EVERY_MINUTE, useRefresh } from '../../app/use-refresh';
import { titleCase } from '../../ui/format';
import { Panel } from '../../ui/Panel';
import { Empty } from '../../ui/states';
import { AdminChecksFrame } from '../checks/AdminChecksFrame';
import { DemoBadge } from '../checks/labels';
import { PluginTable } from './PluginTable';

const query = graphql`
  query PluginListScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    plugins(first: 200) {
      nodes {
        category
        statistics {
          isDemo
        }
        ...PluginTable_plugins
      }
    }
  }
`;

const CATEGORIES = ['ASSETS', 'DARK_WEB', 'RISKS', 'SURFACE_WEB_INTELLIGENCE'] as const;

export const loader = screenLoader<PluginListScreenQuery>(query, () => ({}));

/** Every category is loaded at once, so choosing another asks for nothing. */
export function shouldRevalidate({ currentUrl, nextUrl }: ShouldRevalidateFunctionArgs): boolean {
  return currentUrl.search === nextUrl.search;
}

export function Component(): ReactNode {
  const queryRef = useLoaderData<PreloadedQuery<PluginListScreenQuery>>();
  const plugins = usePreloadedQuery<PluginListScreenQuery>(query, queryRef).plugins?.nodes ?? [];
  useRefresh(query, queryRef.variables, EVERY_MINUTE);
  const asked = useSearchParams()[0].get('category')?.toUpperCase();
  const current = CATEGORIES.find((category) => category === asked) ?? 'ASSETS';
  const shown = plugins.filter(({ category }) => category === current);
  const period = shown.length > 0 && (
    <HStack color="fg.muted" fontSize="xs">
      {shown.some(({ statistics }) => statistics.isDemo) && <DemoBadge />}
      Last 14 days
    </HStack>
  );
  return (
    <AdminChecksFrame tab="OSINT Plugins">
      <Grid templateColumns="14rem minmax(0, 1fr)" gap="4" alignItems="start">
        <Stack as="nav" aria-label="Categories" gap="0.5">
          {CATEGORIES.map((category) => (
            <Button
              key={category}
              asChild
              size="sm"
              variant={category === current ? 'subtle' : 'ghost'}
              justifyContent="space-between"
              fontWeight={category === current ? 'medium' : 'normal'}
            >
              <Link
                to={`?category=${category.toLowerCase()}`}
                aria-current={category === current ? 'page' : undefined}
              >
                {titleCase(category)}
                <Text as="span" color="fg.muted" fontSize="xs">
                  {plugins.filter((plugin) => plugin.category === category).length}
                </Text>
              </Link>
            </Button>
          ))}
        </Stack>
        <Panel title={titleCase(current)} action={period} flush>
          {shown.length > 0 ? (
            <PluginTable label={`${titleCase(current)} plugins`} plugins={shown} />
          ) : (
            <Empty
              icon={<Puzzle />}
              title="No items yet"
              hint="This version has no plugin in this category."
            />
          )}
        </Panel>
      </Grid>
    </AdminChecksFrame>
  );
}

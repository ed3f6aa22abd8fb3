import { Button, HStack, Stack, Text } from '@chakra-ui/react';
import { Building2, Newspaper, Skull, TextSearch } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { Link, useLoaderData } from 'react-router';
import type { SurfaceWebScreenQuery } from '../../__generated__/SurfaceWebScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { useWorkspace } from '../../app/workspace';
import { STATUSES, StatusLabel } from '../../ui/badges';
import { Time } from '../../ui/displays';
import { FilterMenu } from '../../ui/menus';
import { Panel } from '../../ui/Panel';
import { Screen } from '../../ui/Screen';
import { Empty } from '../../ui/states';
import { chosenIn } from '../../ui/table/filters';
import { Pagination } from '../../ui/table/Pagination';
import { SearchBox } from '../../ui/table/SearchBox';
import { pageVariables, readSearch } from '../../ui/table/view';
import { Upsell } from '../../ui/Upsell';
import { useAddressFilters } from '../assets/use-address-filters';
import { IntelligenceTabs } from '../intelligence/IntelligenceTabs';
import { STEPS } from '../scope/steps';
import { MentionItem } from './MentionItem';

const TITLE = 'Surface Web Intelligence';
const KINDS = ['NEWS', 'LEAK_SITE'] as const;
const KIND_LABELS = { NEWS: 'News', LEAK_SITE: 'Leak sites' };

const BENEFITS = [
  [Newspaper, 'The news', 'Security stories that name you, your brands or your domains.'],
  [Skull, 'Leak sites', 'Know within the hour when a ransomware group lists you.'],
  [TextSearch, 'Your own terms', 'Watch for the names of products and projects too.'],
] as const;

const query = graphql`
  query SurfaceWebScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $filter: MentionFilter
    $first: Int
    $page: Int
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    workspace(companyUuid: $companyUuid, organisationUuid: $organisationUuid) {
      company {
        checks {
          key
          result
          lastCheckedAt
        }
        pending: mentions(filter: { isPending: true }, first: 20) {
          nodes {
            id
            ...MentionItem_mention
          }
        }
        mentions(filter: $filter, first: $first, page: $page) {
          totalCount
          pageInfo {
            currentPage
            lastPage
          }
          nodes {
            id
            ...MentionItem_mention
          }
        }
      }
    }
  }
`;

export const loader = screenLoader<SurfaceWebScreenQuery>(query, ({ url }) => ({
  ...pageVariables(url),
  filter: {
    search: readSearch(url.searchParams),
    kinds: chosenIn(url.searchParams.get('source'), KINDS),
    statuses: chosenIn(url.searchParams.get('state'), STATUSES),
  },
}));

/** Tells "nothing was found" from "nothing was searched". */
function NoMentions({ result }: { result: string | undefined }): ReactNode {
  const { viewer } = useWorkspace();
  if (result === 'COMPLETE') {
    return (
      <Empty
        icon={<Newspaper />}
        title="No Matches Found"
        hint="No article or leak-site post names you. New ones are searched as they arrive."
      />
    );
  }
  if (result === 'TURNED_OFF')
    return <Empty title="This check is turned off" hint="Your provider can turn it on." />;
  return (
    <Empty
      icon={<Newspaper />}
      title={result === 'NOT_CONFIGURED' ? 'No source is set up' : 'Nothing has been searched yet'}
      hint={`${viewer.isAdmin ? 'List' : 'Your provider can list'} the news feeds to read, and turn on the feed of leak-site posts.`}
    >
      {viewer.isAdmin && (
        <Button asChild size="sm" variant="outline">
          <Link to="/admin/checks/news-feeds">News Feeds</Link>
        </Button>
      )}
    </Empty>
  );
}

export function Component(): ReactNode {
  const { can, path } = useWorkspace();
  const queryRef = useLoaderData<PreloadedQuery<SurfaceWebScreenQuery>>();
  const company = usePreloadedQuery<SurfaceWebScreenQuery>(query, queryRef).workspace?.company;
  const { menu, isNarrowed, reset } = useAddressFilters('mentions');
  if (!company) {
    return (
      <Screen title={TITLE}>
        <Empty
          icon={<Building2 />}
          title="Choose a company"
          hint="Each company has its own mentions. Press Ctrl+Space to switch to one."
        />
      </Screen>
    );
  }
  const { mentions, pending } = company;
  const check = company.checks?.find(({ key }) => key === 'surface_web');
  if (check?.result === 'NEEDS_UPGRADE' && !mentions?.totalCount && !isNarrowed) {
    return (
      <Screen title={TITLE}>
        <IntelligenceTabs tab="Surface Web" />
        <Upsell
          title="Upgrade to hear when you are named"
          hint="Every paid licence watches the news and leak sites: ask your provider to upgrade."
          benefits={BENEFITS}
        />
      </Screen>
    );
  }
  const terms = can('assets:viewAny') && (
    <Button asChild size="sm" variant="outline">
      <Link to={path(STEPS.SEARCH_TERMS.screen)}>
        <TextSearch /> Search Terms
      </Link>
    </Button>
  );
  return (
    <Screen
      title={TITLE}
      description="Articles and ransomware leak-site posts that use your name, brands, domains or search terms."
      actions={terms}
    >
      <IntelligenceTabs tab="Surface Web" />
      {pending && pending.nodes.length > 0 && (
        <Panel
          title="Awaiting review"
          flush
          action={
            <Text color="fg.muted" fontSize="xs">
              Only the name matches. The customer does not see these yet.
            </Text>
          }
        >
          <Stack as="ul" gap="0" divideY="1px" borderTopWidth="1px">
            {pending.nodes.map((mention) => (
              <MentionItem key={mention.id} mention={mention} />
            ))}
          </Stack>
        </Panel>
      )}
      <HStack>
        <SearchBox placeholder="Search mentions" />
        <FilterMenu
          label="Source"
          options={KINDS.map((value) => ({ value, label: KIND_LABELS[value] }))}
          {...menu('source', KINDS)}
        />
        <FilterMenu
          label="Status"
          options={STATUSES.map((value) => ({ value, label: <StatusLabel status={value} /> }))}
          {...menu('state', STATUSES)}
        />
        {check?.lastCheckedAt && check.result !== 'NOT_CONFIGURED' && (
          <Text ms="auto" color="fg.muted" fontSize="xs">
            Last full search <Time value={check.lastCheckedAt} />
          </Text>
        )}
      </HStack>
      <Panel flush>
        {mentions && mentions.totalCount > 0 && (
          <>
            <Stack as="ul" aria-label="Mentions" gap="0" divideY="1px" borderBottomWidth="1px">
              {mentions.nodes.map((mention) => (
                <MentionItem key={mention.id} mention={mention} />
              ))}
            </Stack>
            <Pagination totalCount={mentions.totalCount} pageInfo={mentions.pageInfo} />
          </>
        )}
        {!mentions?.totalCount && !isNarrowed && <NoMentions result={check?.result ?? undefined} />}
        {!mentions?.totalCount && isNarrowed && (
          <Empty title="No results found.">
            <Button size="sm" variant="outline" onClick={reset}>
              Reset
            </Button>
          </Empty>
        )}
      </Panel>
    </Screen>
  );
}

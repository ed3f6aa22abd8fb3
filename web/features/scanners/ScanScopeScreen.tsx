import { Button, HStack, Progress, Stack, Text } from '@chakra-ui/react';
import { ScanSearch } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { Link, useLoaderData } from 'react-router';
import type { ScanScopeScreenQuery } from '../../__generated__/ScanScopeScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { useWorkspace } from '../../app/workspace';
import { countOf, formatNumber } from '../../ui/format';
import { Panel } from '../../ui/Panel';
import { Empty } from '../../ui/states';
import { ChoiceFilter } from '../../ui/table/ChoiceFilter';
import { chosenIn } from '../../ui/table/filters';
import { SearchBox } from '../../ui/table/SearchBox';
import { readSearch, tableVariables } from '../../ui/table/view';
import { NoCompany } from '../scope/NoCompany';
import { ScopeFrame } from '../scope/ScopeFrame';
import { STEPS } from '../scope/steps';
import { ScannerBar } from './ScannerBar';
import { needsUpgrade, ScannerUpsell } from './ScannerUpsell';
import { ScanScopeTable } from './ScanScopeTable';
import { nounsOf, SCOPE_KINDS, SCOPE_SORT_KEYS, scopeKindAt, type ScopeKind } from './scope-kinds';
import { isUnderWay } from './states';
import { useScanRefresh } from './use-scan-refresh';
import { useScopeSwitch } from './use-scope-switch';

const query = graphql`
  query ScanScopeScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $kind: ScanScopeKind!
    $scanner: ScannerKind!
    $isEnabled: Boolean
    $search: String
    $sort: ScanScopeSort
    $first: Int
    $page: Int
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    workspace(companyUuid: $companyUuid, organisationUuid: $organisationUuid) {
      company {
        ...ScopeFrame_company
        licence {
          tier
        }
        scannerSetup(scanner: $scanner) {
          __id
          ...ScannerBar_setup
          obstacle
          targetCount
          targetLimit
          scanner {
            status
          }
          latestRun {
            status
          }
        }
        scanScopes(
          kind: $kind
          isEnabled: $isEnabled
          search: $search
          sort: $sort
          first: $first
          page: $page
        ) {
          totalCount
          ...ScanScopeTable_scopes
        }
      }
    }
  }
`;

const STATES = ['ENABLED', 'DISABLED'] as const;

export const loader = screenLoader<ScanScopeScreenQuery>(query, ({ url }) => {
  const kind = scopeKindAt(url);
  const [state] = chosenIn(url.searchParams.get('state'), STATES);
  return {
    ...tableVariables(url, SCOPE_SORT_KEYS),
    kind,
    scanner: SCOPE_KINDS[kind].scanner,
    isEnabled: state ? state === 'ENABLED' : null,
    search: readSearch(url.searchParams),
  };
});

function Usage({
  kind,
  used,
  limit,
}: {
  kind: ScopeKind;
  used: number;
  limit: number | null;
}): ReactNode {
  const ofLimit =
    limit === null
      ? countOf(used, ...nounsOf(kind))
      : `${formatNumber(used)} of ${countOf(limit, ...nounsOf(kind))}`;
  return (
    <Stack gap="1" ms="auto" align="end">
      <Text color="fg.muted">{ofLimit} enabled</Text>
      {limit !== null && limit > 0 && (
        <Progress.Root
          value={Math.min(used, limit)}
          max={limit}
          size="xs"
          shape="full"
          w="40"
          colorPalette={used >= limit ? 'high' : 'brand'}
        >
          <Progress.Track aria-label="Share of the licence's limit in use">
            <Progress.Range />
          </Progress.Track>
        </Progress.Root>
      )}
    </Stack>
  );
}

function NothingListed({ kind, isFiltered }: { kind: ScopeKind; isFiltered: boolean }): ReactNode {
  const { path } = useWorkspace();
  if (isFiltered) return <Empty title="No results found." />;
  return (
    <Empty
      icon={<ScanSearch />}
      title={`No ${nounsOf(kind)[1]} have been discovered yet`}
      hint="They are listed here once a scan has found them under your domains or ranges."
    >
      <Button asChild size="sm" variant="outline">
        <Link to={path(STEPS.DOMAINS.screen)}>Go to Domains</Link>
      </Button>
    </Empty>
  );
}

function ScanScope({ queryRef }: { queryRef: PreloadedQuery<ScanScopeScreenQuery> }): ReactNode {
  const company = usePreloadedQuery<ScanScopeScreenQuery>(query, queryRef).workspace?.company;
  const { kind, search, isEnabled } = queryRef.variables;
  const [setup, scopes] = [company?.scannerSetup, company?.scanScopes];
  const switchScopes = useScopeSwitch(kind, setup?.__id ?? '');
  useScanRefresh(query, queryRef.variables, isUnderWay(setup?.latestRun));
  if (!company || !setup || !scopes) return <NoCompany />;
  if (needsUpgrade(company.licence.tier, setup)) {
    return (
      <ScopeFrame company={company} kind={SCOPE_KINDS[kind].step}>
        <ScannerUpsell />
      </ScopeFrame>
    );
  }
  const { targetCount: used, targetLimit: limit = null } = setup;
  return (
    <ScopeFrame company={company} kind={SCOPE_KINDS[kind].step}>
      <ScannerBar setup={setup} startLabel="Scan all enabled" />
      <HStack>
        <SearchBox placeholder={`Search ${nounsOf(kind)[1]}`} minimum={2} />
        <ChoiceFilter name="state" label="Scanning" placeholder="Any state" choices={STATES} />
        <Usage kind={kind} used={used} limit={limit} />
      </HStack>
      {scopes.totalCount > 0 ? (
        <ScanScopeTable
          scopes={scopes}
          kind={kind}
          isRunnable={!setup.obstacle && setup.scanner.status !== 'NOT_INSTALLED'}
          onSwitch={switchScopes}
        />
      ) : (
        <Panel flush>
          <NothingListed kind={kind} isFiltered={Boolean(search) || isEnabled !== null} />
        </Panel>
      )}
    </ScopeFrame>
  );
}

export function Component(): ReactNode {
  const queryRef = useLoaderData<PreloadedQuery<ScanScopeScreenQuery>>();
  const { kind, companyUuid } = queryRef.variables;
  // The two steps share this screen, and neither's selection or toasts belong to the other.
  return <ScanScope key={`${kind} ${companyUuid}`} queryRef={queryRef} />;
}

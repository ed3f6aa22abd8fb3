import { Button } from '@chakra-ui/react';
import { Columns3, Download, Group, List, Plus, SearchX, ShieldCheck } from 'lucide-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { Navigate, useLocation, useParams, useRevalidator, useSearchParams } from 'react-router';
import { downloadFile } from '../../app/files';
import { withoutPrefix } from '../../app/scope';
import { useWorkspace } from '../../app/workspace';
import { LinkTabs } from '../../ui/LinkTabs';
import { Screen, type Crumb } from '../../ui/Screen';
import { Empty } from '../../ui/states';
import { useIsFree } from '../free-licence/use-is-free';
import { ImportButton } from '../imports/ImportButton';
import { PersonHeader } from '../people/PersonHeader';
import { useProfile, type ProfileKey } from '../people/use-profile';
import { exportQuery, isNarrowed, narrowingIn, type RiskFilter } from './filter';
import { useRiskPaths } from './paths';
import { ENTRY_KINDS } from './risk-form';
import { useRiskFilters } from './RiskFilters';

const RiskDrawer = lazy(() => import('./RiskDrawer'));

const VIEWS = [
  { screen: 'risks', name: 'List', Icon: List },
  { screen: 'risk-types', name: 'Grouped', Icon: Group },
  { screen: 'risk-kanban', name: 'Kanban', Icon: Columns3 },
];

export function ViewTabs(): ReactNode {
  const paths = useRiskPaths();
  const { pathname } = useLocation();
  const [address] = useSearchParams();
  const carried = narrowingIn(address);
  if (useWorkspace().viewer.vipPersonUuid) return null;
  const tabs = VIEWS.map(({ screen, name, Icon }) => ({
    to:
      paths.screen(screen) +
      (carried.length > 0 ? `?${new URLSearchParams(carried).toString()}` : ''),
    isCurrent: pathname.endsWith(screen),
    label: (
      <>
        <Icon /> {name}
      </>
    ),
  }));
  return <LinkTabs label="Views" tabs={tabs} />;
}

export function NoRisks({ filter }: { filter: RiskFilter }): ReactNode {
  const { singleCompany } = useWorkspace();
  const filters = useRiskFilters();
  if (isNarrowed(filter)) {
    return (
      <Empty
        icon={<SearchX />}
        title="Records Hidden By Filters - Try resetting your filters to reveal more records"
      >
        <Button size="sm" variant="outline" onClick={filters.resetAll}>
          Reset filters
        </Button>
      </Empty>
    );
  }
  if (filter.name || filter.typeUuid || filter.personUuid || filter.kind) {
    const isAssessed = !singleCompany || singleCompany.threatScore || filter.personUuid;
    if (isAssessed)
      return <Empty title="No Results Found" hint="No active risk belongs in this list." />;
  }
  if (singleCompany && !singleCompany.threatScore) {
    return (
      <Empty
        title="No Risks Found - Have you completed your scope?"
        hint="Nothing has been assessed yet. Import a scanner's output or a spreadsheet, and its findings appear here, scored and ready to triage."
      >
        <ImportButton />
      </Empty>
    );
  }
  return (
    <Empty
      icon={<ShieldCheck />}
      title="No Unresolved Risks"
      hint="All current risks are resolved."
    />
  );
}

interface RisksFrameProps {
  title?: string;
  description?: ReactNode;
  trail?: Crumb[];
  filter: RiskFilter;
  /** For the screens that also show one person's risks. */
  profile?: ProfileKey;
  children: ReactNode;
}

/** The heading and the actions that every list of risks has. */
export function RisksFrame({
  title,
  description,
  trail,
  filter,
  profile: profileKey,
  children,
}: RisksFrameProps): ReactNode {
  const { can, path, singleCompany, viewer } = useWorkspace();
  const { root } = useRiskPaths();
  const { personUuid } = useParams();
  const { revalidate } = useRevalidator();
  const [isAdding, setAdding] = useState(false);
  const profile = useProfile(profileKey);
  const { pathname, search } = useLocation();
  const isFree = useIsFree();
  if (personUuid && !profile) return <Navigate to="/404" replace />;
  const owner = profile?.person.company?.uuid;
  if (owner && owner !== singleCompany?.uuid)
    return <Navigate to={path(withoutPrefix(pathname).slice(1), owner) + search} replace />;

  const company = filter.allCompanies ? null : singleCompany;
  const isEntered = !filter.kind || ENTRY_KINDS.includes(filter.kind);
  const mayExport =
    viewer.isAdmin || !['FREE', 'TRIAL'].includes(viewer.company?.licence.tier ?? 'FREE');
  const actions = (
    <>
      <Button
        size="sm"
        variant="outline"
        disabled={!mayExport}
        title={mayExport ? undefined : 'Needs a Pro, Partner or Enterprise licence'}
        onClick={() => void downloadFile('/v1/risks/csv', exportQuery(filter))}
      >
        <Download /> Export CSV
      </Button>
      <Button
        size="sm"
        variant="outline"
        disabled={!mayExport}
        title={
          mayExport
            ? 'A STIX 2.1 bundle, for a threat-intelligence platform'
            : 'Needs a Pro, Partner or Enterprise licence'
        }
        onClick={() => void downloadFile('/v1/risks/stix', exportQuery(filter))}
      >
        <Download /> STIX
      </Button>
      {company && !isFree && isEntered && can('risks:create') && (
        <Button size="sm" variant="outline" onClick={() => setAdding(true)}>
          <Plus /> Add risk
        </Button>
      )}
      {!filter.allCompanies && !personUuid && <ImportButton />}
    </>
  );
  return (
    <Screen
      title={title ?? (profile?.person.vipProfile ? 'VIP Profile' : root.label)}
      description={description}
      trail={profile ? [...profile.crumbs, ...(trail?.slice(1) ?? [])] : trail}
      actions={actions}
    >
      {profile && <PersonHeader person={profile.person} />}
      {children}
      {isAdding && (
        <Suspense>
          <RiskDrawer
            risk={null}
            initialKind={filter.kind ?? 'INTELLIGENCE'}
            onClose={() => setAdding(false)}
            onSaved={() => void revalidate()}
          />
        </Suspense>
      )}
    </Screen>
  );
}

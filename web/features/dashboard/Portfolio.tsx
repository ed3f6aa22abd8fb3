import { Button, SimpleGrid, Text } from '@chakra-ui/react';
import { Building2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import { Link } from 'react-router';
import type { Portfolio_workspace$key } from '../../__generated__/Portfolio_workspace.graphql';
import { useWorkspace } from '../../app/workspace';
import { GRADE_PALETTES } from '../../ui/badges';
import { Panel } from '../../ui/Panel';
import { Empty } from '../../ui/states';
import { CompanyTable } from '../companies/CompanyTable';
import { OrganisationSummary } from '../organisations/OrganisationSummary';
import { TakedownTracker } from '../takedowns/TakedownTracker';
import { VipTracker } from '../vip-profiles/VipTracker';
import { Tile } from './Tile';

/** The companies of an organisation, or of the whole service, the worst first. */
export function Portfolio({
  workspace,
  children,
}: {
  workspace: Portfolio_workspace$key;
  /** What stands between the totals and the lists. */
  children: ReactNode;
}): ReactNode {
  const { path, organisation, can } = useWorkspace();
  const data = useFragment(
    graphql`
      fragment Portfolio_workspace on Workspace {
        ...OrganisationSummary_workspace
        ...TakedownTracker_workspace
        ...VipTracker_workspace
        companies(first: 10, sort: { key: THREAT_SCORE }) {
          totalCount
          nodes {
            ...CompanyTable_companies
          }
        }
        paid: companies(
          first: 10
          sort: { key: THREAT_SCORE }
          filter: { isActive: true, hideExpired: true, tiers: [PRO, PARTNER, ENTERPRISE] }
        ) {
          nodes {
            ...CompanyTable_companies
          }
        }
        A: companies(first: 0, filter: { grade: A }) {
          totalCount
        }
        B: companies(first: 0, filter: { grade: B }) {
          totalCount
        }
        C: companies(first: 0, filter: { grade: C }) {
          totalCount
        }
        D: companies(first: 0, filter: { grade: D }) {
          totalCount
        }
      }
    `,
    workspace,
  );
  const { companies, paid, A, B, C, D } = data;
  if (!companies) return null;
  const listed = (organisation ? companies : paid)?.nodes ?? [];
  const graded = { A, B, C, D };
  const showMore = can('companies:viewAny') && (
    <Button asChild size="xs" variant="outline">
      <Link to={organisation ? path('companies') : '/admin/companies'}>Show more</Link>
    </Button>
  );
  return (
    <>
      <SimpleGrid columns={5} gap="4" hidden={!can('risks:viewAny')}>
        <Tile icon={<Building2 size={20} />} label="Companies" count={companies.totalCount} />
        {(['D', 'C', 'B', 'A'] as const).map((grade) => {
          const letter = (
            <Text aria-hidden fontSize="lg" fontWeight="bold" color={`${GRADE_PALETTES[grade]}.fg`}>
              {grade}
            </Text>
          );
          return (
            <Tile
              key={grade}
              icon={letter}
              label={`Grade ${grade}`}
              count={graded[grade]?.totalCount ?? 0}
            />
          );
        })}
      </SimpleGrid>
      <OrganisationSummary workspace={data} />
      {children}
      <Panel title={organisation ? 'Companies' : 'Company Tracker'} action={showMore} flush>
        {listed.length > 0 ? (
          <CompanyTable companies={listed} />
        ) : (
          <Empty title="No items yet" hint="Active companies with a paid licence appear here." />
        )}
      </Panel>
      <VipTracker workspace={data} />
      <TakedownTracker workspace={data} />
    </>
  );
}

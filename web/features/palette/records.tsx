import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql } from 'react-relay';
import type { recordsQuery as RecordsQuery } from '../../__generated__/recordsQuery.graphql';
import { reachesSeveralCompanies } from '../../app/shell/navigation';
import type { Workspace } from '../../app/workspace';
import { ScoreBadge, SeverityBadge } from '../../ui/badges';
import type { DestinationGroup } from '../../ui/Destinations';
import { KINDS } from '../assets/kinds';
import { INTEL } from '../global-intel/addresses';
import { subjectOf } from '../risks/hostile';
import { wordingFor } from '../suppliers/wording';

/** What the user may not see arrives as null. */
export const recordsQuery = graphql`
  query recordsQuery($search: String!, $withCompanies: Boolean!) {
    companies(first: 5, filter: { search: $search }) @include(if: $withCompanies) {
      nodes {
        uuid
        name
        threatScore {
          grade
          value
        }
      }
    }
    assets(first: 5, filter: { search: $search, allCompanies: true }) {
      nodes {
        uuid
        label
        type
        company {
          uuid
          name
        }
      }
    }
    risks(first: 5, filter: { search: $search, allCompanies: true }) {
      nodes {
        uuid
        name
        kind
        assetName
        severity
        company {
          uuid
          name
        }
      }
    }
    people(first: 5, filter: { search: $search, allCompanies: true }) {
      nodes {
        uuid
        name
        department
        company {
          uuid
          name
        }
      }
    }
    suppliers(first: 5, filter: { search: $search, allCompanies: true }) {
      nodes {
        uuid
        name
        domain
        company {
          uuid
          name
        }
      }
    }
    cves(first: 5, filter: { search: $search }) {
      nodes {
        cve
        title
      }
    }
  }
`;

type Owner = { uuid: string; name: string } | null | undefined;

export function recordGroups(
  found: RecordsQuery['response'],
  workspace: Workspace,
): DestinationGroup[] {
  const { viewer, scope, company: current } = workspace;
  // Staff also find companies outside the organisation that is open, which its prefix would refuse.
  const path: Workspace['path'] = (screen, companyUuid) =>
    companyUuid && viewer.isAdmin && scope.organisationUuid
      ? `/company/${companyUuid}/${screen}`
      : workspace.path(screen, companyUuid);
  const ownerOf = (company: Owner): ReactNode =>
    reachesSeveralCompanies(workspace) && (
      <Text color="fg.muted" fontSize="xs" maxW="32" truncate>
        {company?.name}
      </Text>
    );
  // A VIP's screens are all within their own profile.
  const risks = viewer.vipPersonUuid ? `people/${viewer.vipPersonUuid}/risks` : 'risks';
  const groups = {
    Companies: found.companies?.nodes.map(({ uuid, name, threatScore }) => ({
      name,
      to: `/company/${uuid}`,
      detail: threatScore && <ScoreBadge score={threatScore} />,
    })),
    Assets: found.assets?.nodes.map(({ uuid, label, type, company }) => ({
      name: label,
      context: KINDS[type].one,
      to: path(`assets/${uuid}`, company?.uuid),
      detail: ownerOf(company),
    })),
    Risks: found.risks?.nodes.map((risk) => ({
      name: risk.name,
      context: subjectOf(risk),
      to: path(`${risks}/${risk.uuid}`, risk.company?.uuid),
      detail: (
        <>
          {ownerOf(risk.company)}
          <SeverityBadge severity={risk.severity} />
        </>
      ),
    })),
    People: found.people?.nodes.map(({ uuid, name, department, company }) => ({
      name,
      context: department ?? undefined,
      to: path(`people/${uuid}/risk-types`, company?.uuid),
      detail: ownerOf(company),
    })),
    [wordingFor(current).Many]: found.suppliers?.nodes.map(({ uuid, name, domain, company }) => ({
      name,
      context: domain,
      to: path(`supplier-risks/${uuid}`, company?.uuid),
      detail: ownerOf(company),
    })),
    CVEs: viewer.vipPersonUuid
      ? []
      : found.cves?.nodes.map(({ cve, title }) => ({
          name: cve,
          context: title ?? undefined,
          to: path(`${INTEL.cves}/${cve}`),
        })),
  };
  return Object.entries(groups).map(([heading, destinations = []]) => ({ heading, destinations }));
}

import { Badge, HStack, SimpleGrid, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { OrganisationSummary_workspace$key } from '../../__generated__/OrganisationSummary_workspace.graphql';
import { useWorkspace } from '../../app/workspace';
import { AppLink } from '../../ui/AppLink';
import { SeverityBreakdown } from '../../ui/badges';
import { Facts } from '../../ui/displays';
import { countOf, formatNumber, titleCase } from '../../ui/format';
import { Meter } from '../../ui/Meter';
import { Panel } from '../../ui/Panel';
import { OVERVIEW } from '../licences/wording';

const fragment = graphql`
  fragment OrganisationSummary_workspace on Workspace {
    upgradeRequests(first: 0) {
      totalCount
    }
    organisation {
      stats {
        restricted
        expiring
        expired
        averageScore
        assets
        tiers {
          tier
          count
        }
        severityCounts {
          critical
          high
          medium
          low
          informational
        }
      }
      masterCompany {
        licence {
          pool {
            total
            handedOut
          }
        }
      }
    }
  }
`;

/** An organisation's risk, its licences, and what somebody should do about them. */
export function OrganisationSummary({
  workspace,
}: {
  workspace: OrganisationSummary_workspace$key;
}): ReactNode {
  const { path } = useWorkspace();
  const { organisation, upgradeRequests } = useFragment(fragment, workspace);
  const stats = organisation?.stats;
  if (!stats) return null;
  const pool = organisation.masterCompany?.licence.pool;
  const tasks = [
    [
      stats.severityCounts?.critical ?? 0,
      'critical risk is active',
      'critical risks are active',
      'risk-queue?severity=critical',
    ],
    [
      upgradeRequests?.totalCount ?? 0,
      'upgrade request is open',
      'upgrade requests are open',
      OVERVIEW,
    ],
    [stats.expired, 'licence has expired', 'licences have expired', OVERVIEW],
    [stats.expiring, 'licence ends within 30 days', 'licences end within 30 days', OVERVIEW],
    [
      stats.restricted,
      'company has not granted access',
      'companies have not granted access',
      'companies',
    ],
  ] as const;
  const open = tasks.filter(([count]) => count > 0);
  const tiers = stats.tiers.filter(({ count }) => count > 0);
  return (
    <SimpleGrid minChildWidth="17rem" gap="4">
      {stats.severityCounts && (
        <Panel title="Across your companies">
          <Stack gap="3">
            <SeverityBreakdown counts={stats.severityCounts} />
            <Facts
              facts={[
                ['Average score', stats.averageScore ?? 'Not rated'],
                ['Assets', typeof stats.assets === 'number' && formatNumber(stats.assets)],
              ]}
            />
          </Stack>
        </Panel>
      )}
      <Panel
        title="Licences"
        action={
          <AppLink to={path(OVERVIEW)} fontSize="xs" color="brand.fg">
            Overview
          </AppLink>
        }
      >
        <Stack gap="3">
          {pool && <Meter label="Blocks handed out" used={pool.handedOut} maximum={pool.total} />}
          <HStack wrap="wrap">
            {tiers.map(({ tier, count }) => (
              <Badge key={tier} variant="outline">
                {formatNumber(count)} {titleCase(tier)}
              </Badge>
            ))}
          </HStack>
        </Stack>
      </Panel>
      <Panel title="Needs attention">
        <Stack gap="2" align="start">
          {open.length === 0 && <Text color="fg.muted">Nothing to report.</Text>}
          {open.map(([count, one, many, to]) => (
            <AppLink color="brand.fg" key={one} to={path(to)}>
              {countOf(count, one, many)}
            </AppLink>
          ))}
        </Stack>
      </Panel>
    </SimpleGrid>
  );
}

import { Button, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useMutation, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { Navigate, useLoaderData, useNavigate } from 'react-router';
import type { WeeksScreenMutation } from '../../__generated__/WeeksScreenMutation.graphql';
import type { WeeksScreenQuery } from '../../__generated__/WeeksScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { useWorkspace } from '../../app/workspace';
import { AppLink } from '../../ui/AppLink';
import { announce } from '../../ui/outcome';
import { Panel } from '../../ui/Panel';
import { DataTable } from '../../ui/table/DataTable';
import { DownloadAction } from './DownloadAction';
import { formatPeriod, StateBadge } from './labels';
import { ReportsFrame } from './ReportsFrame';

const query = graphql`
  query WeeksScreenQuery($companyUuid: UUID, $organisationUuid: UUID, $withWorkspace: Boolean!) {
    ...workspace_query @include(if: $withWorkspace) @alias
    workspace(companyUuid: $companyUuid, organisationUuid: $organisationUuid) {
      company {
        reportWeeks {
          week
          periodStart
          periodEnd
          report {
            uuid
            title
            status
            downloadUrl
          }
        }
      }
    }
  }
`;

const mutation = graphql`
  mutation WeeksScreenMutation($input: ReportWeekCreateInput!) {
    reportWeekCreate(input: $input) {
      report {
        uuid
      }
      userErrors {
        message
      }
    }
  }
`;

export const loader = screenLoader<WeeksScreenQuery>(query, () => ({}));

function weekName(week: string): string {
  return `Week ${Number(week.slice(6))} of ${week.slice(0, 4)}`;
}

export function Component(): ReactNode {
  const { company, can, path } = useWorkspace();
  const navigate = useNavigate();
  const queryRef = useLoaderData<PreloadedQuery<WeeksScreenQuery>>();
  const { workspace } = usePreloadedQuery<WeeksScreenQuery>(query, queryRef);
  const [commit, isMaking] = useMutation<WeeksScreenMutation>(mutation);
  const make = (week: string): void =>
    void commit({
      variables: { input: { companyId: company?.id, week } },
      ...announce<WeeksScreenMutation['response']>({
        failure: 'The report was not made',
        onSuccess: ({ reportWeekCreate: { report } }) =>
          void navigate(path(`reports/${report?.uuid}`)),
      }),
    });
  if (!company) return <Navigate to="/admin/reports" replace />;
  return (
    <ReportsFrame>
      <Text color="fg.muted">
        An executive report is made each Monday for the week before. One that is made later has that
        week&apos;s changes, and everything else as it stands then.
      </Text>
      <Panel flush>
        <DataTable
          label="Weeks"
          rows={(workspace?.company?.reportWeeks ?? []).map((week) => ({ ...week, id: week.week }))}
          columns={[
            {
              header: 'Week',
              cell: ({ week, report }) =>
                report ? (
                  <AppLink to={path(`reports/${report.uuid}`)} fontWeight="medium">
                    {weekName(week)}
                  </AppLink>
                ) : (
                  weekName(week)
                ),
            },
            { header: 'Period', cell: formatPeriod },
            {
              header: 'Report',
              width: '32',
              cell: ({ report }) => <StateBadge state={report?.status ?? 'NONE'} />,
            },
            {
              header: 'Actions',
              hideHeader: true,
              width: '32',
              cell: ({ week, report }) =>
                report ? (
                  <DownloadAction report={report} />
                ) : (
                  can('reports:create') && (
                    <Button
                      size="2xs"
                      variant="outline"
                      aria-label={`Make report for ${weekName(week)}`}
                      disabled={isMaking}
                      onClick={() => make(week)}
                    >
                      Make report
                    </Button>
                  )
                ),
            },
          ]}
        />
      </Panel>
    </ReportsFrame>
  );
}

import { Button, Stack, Text } from '@chakra-ui/react';
import { Pencil, SearchX } from 'lucide-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { Link, useLoaderData } from 'react-router';
import type { AttackVectorScreenQuery } from '../../__generated__/AttackVectorScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { useWorkspace } from '../../app/workspace';
import { AppLink } from '../../ui/AppLink';
import { SeverityBadge, StatusLabel } from '../../ui/badges';
import { formatNumber } from '../../ui/format';
import { Panel } from '../../ui/Panel';
import { Screen } from '../../ui/Screen';
import { Empty } from '../../ui/states';
import { DataTable } from '../../ui/table/DataTable';
import { subjectOf } from '../risks/hostile';
import { AttackPath } from './AttackPath';
import { VectorSummary } from './VectorSummary';

const VectorDrawer = lazy(() => import('./VectorDrawer'));

const query = graphql`
  query AttackVectorScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $uuid: UUID!
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    attackVector(uuid: $uuid) {
      name
      description
      rule
      company {
        uuid
      }
      steps {
        title
        riskCount
        all: risks {
          uuid
          name
          kind
          assetName
          severity
          status
        }
      }
      ...VectorSummary_vector
      ...AttackPath_vector
      ...VectorDrawer_vector
    }
  }
`;

export const loader = screenLoader<AttackVectorScreenQuery>(query, ({ params }) => ({
  uuid: params.vectorUuid ?? '',
}));

export function Component(): ReactNode {
  const { viewer, can, path } = useWorkspace();
  const queryRef = useLoaderData<PreloadedQuery<AttackVectorScreenQuery>>();
  const vector = usePreloadedQuery<AttackVectorScreenQuery>(query, queryRef).attackVector;
  const [isEditing, setEditing] = useState(false);
  const root = { label: 'Attack Vectors', to: path('attack-vectors', vector?.company?.uuid) };
  if (!vector) {
    return (
      <Screen title="Attack vector not found" trail={[root, { label: 'Not found' }]}>
        <Empty
          icon={<SearchX />}
          title="This attack vector has been deleted, or is not yours to see."
        >
          <Button asChild size="sm" variant="outline">
            <Link to={root.to}>Back to attack vectors</Link>
          </Button>
        </Empty>
      </Screen>
    );
  }
  const rows = vector.steps.flatMap((step, index) =>
    (step.all ?? []).map((risk) => ({
      ...risk,
      id: `${index} ${risk.uuid}`,
      step: `${index + 1}. ${step.title}`,
    })),
  );
  const unlisted = vector.steps.reduce((total, step) => total + step.riskCount, 0) - rows.length;
  const edit = !vector.rule && viewer.isAdmin && can('attackVectors:update') && (
    <Button size="sm" variant="outline" onClick={() => setEditing(true)}>
      <Pencil /> Edit
    </Button>
  );
  return (
    <Screen
      title={vector.name}
      description={<VectorSummary vector={vector} />}
      trail={[root, { label: vector.name }]}
      actions={edit}
    >
      <Panel title="The way in">
        <Stack gap="5">
          {vector.description && (
            <Text maxW="3xl" whiteSpace="pre-wrap" overflowWrap="anywhere">
              {vector.description}
            </Text>
          )}
          <AttackPath vector={vector} />
        </Stack>
      </Panel>
      <Panel title="Linked risks" flush>
        <DataTable
          label="Linked risks"
          rows={rows}
          columns={[
            { header: 'Severity', width: '7.25rem', cell: SeverityBadge },
            {
              header: 'Risk',
              cell: (risk) => (
                <>
                  <AppLink
                    to={path(`risks/${risk.uuid}`, vector.company?.uuid)}
                    fontWeight="medium"
                  >
                    {risk.name}
                  </AppLink>
                  <Text color="fg.muted" fontSize="xs" truncate>
                    {subjectOf(risk)}
                  </Text>
                </>
              ),
            },
            { header: 'Step', width: '30%', cell: (risk) => risk.step },
            { header: 'Status', width: '32', cell: StatusLabel },
          ]}
        />
        <Text px="4" py="3" color="fg.muted" fontSize="xs">
          {unlisted > 0 && `${formatNumber(unlisted)} more are not listed. `}
          The vector closes when every risk of one step is resolved or ignored, and opens again if
          one comes back.
        </Text>
      </Panel>
      <Suspense>
        {isEditing && <VectorDrawer vector={vector} onClose={() => setEditing(false)} />}
      </Suspense>
    </Screen>
  );
}

import { Badge, Button, Grid, HStack, Stack, Text } from '@chakra-ui/react';
import { MessageSquare, Pencil, SearchX } from 'lucide-react';
import { lazy, Suspense, useEffect, useState, type ReactNode } from 'react';
import { graphql, useMutation, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { Link, Navigate, useLoaderData, useRevalidator } from 'react-router';
import type { RiskScreenQuery } from '../../__generated__/RiskScreenQuery.graphql';
import type { RiskScreenReadMutation } from '../../__generated__/RiskScreenReadMutation.graphql';
import { useLiveScreen } from '../../app/live/use-live-query';
import { screenLoader } from '../../app/screen-loader';
import { useWorkspace } from '../../app/workspace';
import { AppLink } from '../../ui/AppLink';
import { SeverityBadge } from '../../ui/badges';
import { Panel } from '../../ui/Panel';
import { Screen } from '../../ui/Screen';
import { Empty } from '../../ui/states';
import { RiskHistory } from '../activity/RiskHistory';
import { RiskVectors } from '../attack-vectors/RiskVectors';
import { CommentsDrawer } from '../comments/CommentsDrawer';
import { useLinkedOpening, type Opening } from '../conversations/opening';
import { RiskCves } from '../cve-matches/RiskCves';
import { LockedBadge } from '../free-licence/LockedBadge';
import { LockedRiskUpsell } from '../free-licence/upsells';
import { GuardedBadge } from '../people/labels';
import { VipBanner } from '../people/PersonHeader';
import { useProfile } from '../people/use-profile';
import { RiskTakedownButton } from '../takedowns/RiskTakedownButton';
import { GuardNotice } from '../vip-profiles/GuardNotice';
import { ACTIVE_STATUSES } from './filter';
import { subjectOf } from './hostile';
import { recallList, useRiskPaths } from './paths';
import { RetestPanel } from './RetestPanel';
import { ENTRY_KINDS } from './risk-form';
import { RiskEvidence } from './RiskEvidence';
import { RiskFacts } from './RiskFacts';
import { RiskSteps } from './RiskSteps';
import { TriagePanel } from './TriagePanel';

const RiskDrawer = lazy(() => import('./RiskDrawer'));

const query = graphql`
  query RiskScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $personUuid: UUID
    $uuid: UUID!
    $filter: RiskFilter
    $sort: RiskSort
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    ...useProfile_query
    risk(uuid: $uuid) {
      id
      uuid
      reference
      name
      kind
      severity
      assetName
      isRead
      isGuarded
      isPublished
      isWithheld
      lockReason
      commentCount
      person {
        uuid
        name
        vipProfile {
          isOwn
        }
      }
      ...GuardNotice_risk
      company {
        uuid
      }
      type {
        uuid
        name
      }
      ...TriagePanel_risk
      ...RetestPanel_risk
      ...RiskFacts_risk
      ...RiskCves_risk
      ...RiskVectors_risk
      ...RiskEvidence_risk
      ...RiskHistory_risk
      ...RiskDrawer_risk
      ...RiskTakedownButton_risk
    }
    riskNeighbours(uuid: $uuid, filter: $filter, sort: $sort) {
      ...RiskSteps_neighbours
    }
  }
`;

export const loader = screenLoader<RiskScreenQuery>(query, ({ url, params }) => ({
  personUuid: params.personUuid,
  uuid: params.riskUuid ?? '',
  ...(recallList(url) ?? { filter: { statuses: ACTIVE_STATUSES, personUuid: params.personUuid } }),
}));

function useMarkAsRead(id: string | undefined): void {
  const [commit] = useMutation<RiskScreenReadMutation>(graphql`
    mutation RiskScreenReadMutation($id: ID!) {
      riskReadChange(input: { ids: [$id], isRead: true }) {
        risks {
          isRead
        }
      }
    }
  `);
  useEffect(() => {
    // If this fails the risk merely stays unread, which is not worth an interruption.
    if (id) commit({ variables: { id }, onError: () => undefined });
  }, [id, commit]);
}

export function Component(): ReactNode {
  const { viewer, can, path, singleCompany } = useWorkspace();
  const paths = useRiskPaths();
  const { revalidate } = useRevalidator();
  const data = usePreloadedQuery<RiskScreenQuery>(
    query,
    useLoaderData<PreloadedQuery<RiskScreenQuery>>(),
  );
  const { risk, riskNeighbours } = data;
  const crumbs = useProfile(data)?.crumbs ?? [paths.root];
  const [drawer, setDrawer] = useState<Opening | 'edit' | undefined>(useLinkedOpening());
  useMarkAsRead(risk?.isRead === false ? risk.id : undefined);
  useLiveScreen(({ nodeId, riskId }) => (riskId ?? nodeId) === risk?.id, {
    isPaused: drawer === 'edit',
  });
  if (!risk) {
    return (
      <Screen title="Risk not found" trail={[...crumbs, { label: 'Not found' }]}>
        <Empty icon={<SearchX />} title="This risk has been deleted, or is not yours to see.">
          <Button asChild size="sm" variant="outline">
            <Link to={paths.root.to ?? '/'}>Back to risks</Link>
          </Button>
        </Empty>
      </Screen>
    );
  }

  if (singleCompany && risk.company && risk.company.uuid !== singleCompany.uuid) {
    return <Navigate to={paths.screen(`risks/${risk.uuid}`, risk.company.uuid)} replace />;
  }

  const refresh = (): void => void revalidate();
  const typeCrumbs = risk.type
    ? [{ label: risk.type.name, to: paths.screen(`risk-types/${risk.type.uuid}`) }]
    : [];
  const trail = [...crumbs, ...typeCrumbs, { label: risk.reference }];
  if (risk.lockReason) {
    const badges = (
      <HStack mt="2">
        <SeverityBadge severity={risk.severity} />
        <LockedBadge />
      </HStack>
    );
    return (
      <Screen
        title={risk.name}
        description={badges}
        trail={trail}
        actions={<RiskSteps neighbours={riskNeighbours} />}
      >
        <LockedRiskUpsell isUnlisted={risk.lockReason === 'LIST_LIMIT'} />
      </Screen>
    );
  }

  const actions = (
    <>
      <RiskTakedownButton risk={risk} onRequested={refresh} />
      {!risk.isWithheld && viewer.isAdmin && can('risks:comment') && (
        <Button size="sm" variant="outline" onClick={() => setDrawer('question')}>
          Ask the research team
        </Button>
      )}
      {!risk.isWithheld && (
        <Button size="sm" variant="outline" onClick={() => setDrawer('comment')}>
          <MessageSquare /> Comments ({risk.commentCount})
        </Button>
      )}
      {!risk.isWithheld && can('risks:update') && ENTRY_KINDS.includes(risk.kind) && (
        <Button size="sm" variant="outline" onClick={() => setDrawer('edit')}>
          <Pencil /> Edit
        </Button>
      )}
      <RiskSteps neighbours={riskNeighbours} />
    </>
  );
  const summary = (
    <HStack mt="2">
      <SeverityBadge severity={risk.severity} />
      {risk.isGuarded && <GuardedBadge />}
      {!risk.isPublished && (
        <Badge colorPalette="medium" variant="surface" title="The company does not see it">
          Unpublished
        </Badge>
      )}
      {risk.assetName && <Text overflowWrap="anywhere">{subjectOf(risk)}</Text>}
      {risk.person && (
        <AppLink
          to={path(`people/${risk.person.uuid}/risk-types`, risk.company?.uuid)}
          color="informational.fg"
        >
          {risk.person.name}
        </AppLink>
      )}
    </HStack>
  );
  return (
    <Screen title={risk.name} description={summary} trail={trail} actions={actions}>
      {risk.person?.vipProfile && (
        <Panel flush>
          <VipBanner isOwn={risk.person.vipProfile.isOwn} />
        </Panel>
      )}
      <Grid templateColumns="minmax(0, 1fr) 21rem" gap="4" alignItems="start">
        <Stack gap="4" minW="0">
          <GuardNotice risk={risk} />
          {!risk.isWithheld && (
            <>
              <RiskCves risk={risk} />
              <RiskEvidence risk={risk} />
            </>
          )}
        </Stack>
        <Stack gap="4">
          <TriagePanel risk={risk} onChanged={refresh} />
          <RetestPanel risk={risk} onRetested={refresh} />
          <RiskVectors risk={risk} />
          <RiskFacts risk={risk} />
          <RiskHistory risk={risk} />
        </Stack>
      </Grid>
      {drawer && drawer !== 'edit' && !risk.isWithheld && (
        <CommentsDrawer
          opening={drawer}
          isGuarded={risk.isGuarded}
          riskId={risk.id}
          onClose={() => {
            setDrawer(undefined);
            refresh();
          }}
        />
      )}
      <Suspense>
        {drawer === 'edit' && (
          <RiskDrawer
            risk={risk}
            initialKind={risk.kind}
            onClose={() => setDrawer(undefined)}
            onSaved={refresh}
          />
        )}
      </Suspense>
    </Screen>
  );
}

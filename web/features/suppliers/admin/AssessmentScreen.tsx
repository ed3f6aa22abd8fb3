import { Button, SimpleGrid, Text } from '@chakra-ui/react';
import { Pencil } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { graphql, useMutation, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData } from 'react-router';
import type { AssessmentScreenAccreditMutation } from '../../../__generated__/AssessmentScreenAccreditMutation.graphql';
import type { AssessmentScreenQuery } from '../../../__generated__/AssessmentScreenQuery.graphql';
import type { AssessmentScreenRunMutation } from '../../../__generated__/AssessmentScreenRunMutation.graphql';
import { screenLoader } from '../../../app/screen-loader';
import { useRefresh, WHILE_RUNNING } from '../../../app/use-refresh';
import { useWorkspace } from '../../../app/workspace';
import { AppLink } from '../../../ui/AppLink';
import { ShortList } from '../../../ui/displays';
import { formatNumber } from '../../../ui/format';
import { announce } from '../../../ui/outcome';
import { Panel } from '../../../ui/Panel';
import { Screen } from '../../../ui/Screen';
import { AccreditationsPanel, type Accredit } from '../detail/AccreditationsPanel';
import { DisputesPanel } from '../detail/DisputesPanel';
import { AssessButton, SupplierNotFound } from '../detail/parts';
import { ProfilePanel } from '../detail/ProfilePanel';
import { RatingPanels } from '../detail/RatingPanels';
import { riskFilterIn } from '../detail/risk-filter';
import { RisksPanel } from '../detail/RisksPanel';
import { DisputeDecision, ReviewButton } from './decisions';
import { ProfileDrawer } from './ProfileDrawer';
import { ReviewPanel } from './ReviewPanel';

const ROOT = { label: 'Suppliers', to: '/admin/suppliers' };

const query = graphql`
  query AssessmentScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $uuid: UUID!
    $filter: SupplierRiskFilter
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    industries(first: 100) {
      nodes {
        name
      }
    }
    supplierAssessment(uuid: $uuid) {
      id
      name
      domain
      isDemo
      isAssessing
      assessedAt
      software {
        name
      }
      accreditations {
        ...AccreditationsPanel_states
      }
      risks(filter: $filter) {
        ...RisksPanel_groups
      }
      pending: risks(filter: { review: PENDING }) {
        ...ReviewPanel_groups
      }
      rejected: risks(filter: { review: REJECTED }) {
        ...ReviewPanel_groups
      }
      disputes(first: 100) {
        nodes {
          ...DisputesPanel_disputes
        }
      }
      followers(first: 100) {
        totalCount
        nodes {
          uuid
          name
          company {
            uuid
            name
          }
        }
      }
      ...RatingPanels_assessment
      ...ProfilePanel_assessment
      ...ProfileDrawer_assessment
    }
  }
`;

const runMutation = graphql`
  mutation AssessmentScreenRunMutation($assessmentId: ID!) {
    supplierAssessmentRun(input: { assessmentId: $assessmentId }) {
      assessment {
        isAssessing
      }
      userErrors {
        message
      }
    }
  }
`;

const accreditMutation = graphql`
  mutation AssessmentScreenAccreditMutation($input: SupplierAssessmentAccreditInput!) {
    supplierAssessmentAccredit(input: $input) {
      userErrors {
        field
        message
      }
    }
  }
`;

export const loader = screenLoader<AssessmentScreenQuery>(query, ({ url, params }) => ({
  uuid: params.supplierUuid ?? '',
  filter: riskFilterIn(url),
}));

export function Component(): ReactNode {
  const { can, path } = useWorkspace();
  const queryRef = useLoaderData<PreloadedQuery<AssessmentScreenQuery>>();
  const { supplierAssessment: assessment, industries } = usePreloadedQuery<AssessmentScreenQuery>(
    query,
    queryRef,
  );
  const [run] = useMutation<AssessmentScreenRunMutation>(runMutation);
  const [commitAccredit, isSaving] =
    useMutation<AssessmentScreenAccreditMutation>(accreditMutation);
  const [isEditing, setEditing] = useState(false);
  useRefresh(query, queryRef.variables, assessment?.isAssessing ? WHILE_RUNNING : null);
  if (!assessment) return <SupplierNotFound root={ROOT} />;

  const { id: assessmentId, domain, followers } = assessment;
  const name = assessment.name ?? domain;
  const [mayEdit, mayDecide] = [can('suppliers:update'), can('suppliers:approve')];
  const accredit: Accredit = (entry, callbacks) =>
    void commitAccredit({ variables: { input: { assessmentId, ...entry } }, ...callbacks });
  const review = (isApproved: boolean, label: string) =>
    function reviewButton(findingUuid: string): ReactNode {
      return (
        mayDecide && (
          <ReviewButton findingUuid={findingUuid} isApproved={isApproved}>
            {label}
          </ReviewButton>
        )
      );
    };
  const actions = can('suppliers:schedule') && !assessment.isDemo && (
    <AssessButton
      isAssessing={assessment.isAssessing}
      onClick={() =>
        run({ variables: { assessmentId }, ...announce({ failure: 'It was not assessed' }) })
      }
    />
  );
  const links = followers?.nodes.map(({ uuid, name: given, company }) => (
    <AppLink to={path(`supplier-risks/${uuid}`, company?.uuid)}>
      {company?.name}{' '}
      <Text as="span" color="fg.muted">
        as {given}
      </Text>
    </AppLink>
  ));
  return (
    <Screen
      title={name}
      description={`What you change here is seen by everyone who follows ${domain}.`}
      trail={[ROOT, { label: name }]}
      actions={actions}
    >
      <ReviewPanel
        title="Matched by name only"
        groups={assessment.pending ?? []}
        actionsOf={(uuid) => (
          <>
            {review(false, 'Someone else')(uuid)}
            {review(true, 'Publish')(uuid)}
          </>
        )}
      />
      <DisputesPanel
        disputes={assessment.disputes?.nodes ?? []}
        decisionOf={
          mayDecide ? (disputeId) => <DisputeDecision disputeId={disputeId} /> : undefined
        }
      />
      <RatingPanels assessment={assessment} noun="Supplier" name={name} />
      <SimpleGrid columns={3} gap="4">
        <ProfilePanel
          assessment={assessment}
          action={
            mayEdit && (
              <Button size="2xs" variant="outline" onClick={() => setEditing(true)}>
                <Pencil /> Edit
              </Button>
            )
          }
        />
        <AccreditationsPanel
          states={assessment.accreditations ?? []}
          accredit={mayEdit ? accredit : undefined}
          isSaving={isSaving}
        />
        <Panel title={`Followers (${formatNumber(followers?.totalCount ?? 0)})`}>
          <ShortList items={links ?? []} />
        </Panel>
      </SimpleGrid>
      <RisksPanel
        title="Supplier Risks"
        groups={assessment.risks ?? []}
        products={assessment.software.map((product) => product.name)}
        isRated={Boolean(assessment.assessedAt)}
        actionOf={review(false, 'Leave out of the score')}
      />
      <ReviewPanel
        title="Left out of the score"
        groups={assessment.rejected ?? []}
        actionsOf={review(true, 'Restore')}
      />
      {isEditing && (
        <ProfileDrawer
          assessment={assessment}
          sectors={industries?.nodes.map((industry) => industry.name) ?? []}
          onClose={() => setEditing(false)}
        />
      )}
    </Screen>
  );
}

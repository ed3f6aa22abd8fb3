import { Badge, HStack, SimpleGrid, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useMutation, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData } from 'react-router';
import type { SupplierScreenAccreditMutation } from '../../../__generated__/SupplierScreenAccreditMutation.graphql';
import type { SupplierScreenAssessMutation } from '../../../__generated__/SupplierScreenAssessMutation.graphql';
import type { SupplierScreenQuery } from '../../../__generated__/SupplierScreenQuery.graphql';
import { screenLoader } from '../../../app/screen-loader';
import { useRefresh, WHILE_RUNNING } from '../../../app/use-refresh';
import { useWorkspace } from '../../../app/workspace';
import { announce } from '../../../ui/outcome';
import { Screen } from '../../../ui/Screen';
import { SupplierLogo } from '../labels';
import { wordingFor } from '../wording';
import { AccreditationsPanel, type Accredit } from './AccreditationsPanel';
import { DisputeForm } from './DisputeForm';
import { DisputesPanel } from './DisputesPanel';
import { AssessButton, SupplierNotFound } from './parts';
import { PrivatePanel } from './PrivatePanel';
import { ProductsPanel } from './ProductsPanel';
import { ProfilePanel } from './ProfilePanel';
import { RatingPanels } from './RatingPanels';
import { riskFilterIn } from './risk-filter';
import { RisksPanel } from './RisksPanel';

const query = graphql`
  query SupplierScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $uuid: UUID!
    $filter: SupplierRiskFilter
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    supplier(uuid: $uuid) {
      id
      name
      domain
      logo
      isAssessing
      assessedAt
      assessment {
        isDemo
        software {
          name
        }
        ...RatingPanels_assessment
        ...ProfilePanel_assessment
      }
      accreditations {
        ...AccreditationsPanel_states
      }
      products(first: 50) {
        nodes {
          name
        }
      }
      risks(filter: $filter) {
        ...RisksPanel_groups
      }
      disputes(first: 20) {
        nodes {
          ...DisputesPanel_disputes
        }
      }
      ...PrivatePanel_supplier
      ...ProductsPanel_supplier
    }
  }
`;

const assessMutation = graphql`
  mutation SupplierScreenAssessMutation($id: ID!) {
    supplierAssess(input: { id: $id }) {
      supplier {
        isAssessing
      }
      userErrors {
        message
      }
    }
  }
`;

const accreditMutation = graphql`
  mutation SupplierScreenAccreditMutation($input: SupplierAccreditInput!) {
    supplierAccredit(input: $input) {
      userErrors {
        field
        message
      }
    }
  }
`;

export const loader = screenLoader<SupplierScreenQuery>(query, ({ url, params }) => ({
  uuid: params.supplierUuid ?? '',
  filter: riskFilterIn(url),
}));

export function Component(): ReactNode {
  const { company, can, path } = useWorkspace();
  const queryRef = useLoaderData<PreloadedQuery<SupplierScreenQuery>>();
  const { supplier } = usePreloadedQuery<SupplierScreenQuery>(query, queryRef);
  const [assess] = useMutation<SupplierScreenAssessMutation>(assessMutation);
  const [commitAccredit, isSaving] = useMutation<SupplierScreenAccreditMutation>(accreditMutation);
  useRefresh(query, queryRef.variables, supplier?.isAssessing ? WHILE_RUNNING : null);
  const { One } = wordingFor(company);
  const root = { label: `${One} Risks`, to: path('suppliers') };
  if (!supplier?.assessment) return <SupplierNotFound root={root} />;

  const { id, name, assessment } = supplier;
  const mayEdit = can('suppliers:update');
  const accredit: Accredit = (entry, callbacks) =>
    void commitAccredit({ variables: { input: { id, ...entry } }, ...callbacks });
  const summary = (
    <HStack mt="1">
      <SupplierLogo name={name} logo={supplier.logo} /> {supplier.domain}
      {assessment.isDemo && <Badge variant="outline">Demo data</Badge>}
    </HStack>
  );
  const actions = can('suppliers:schedule') && !assessment.isDemo && (
    <AssessButton
      isAssessing={supplier.isAssessing}
      onClick={() => assess({ variables: { id }, ...announce({ failure: 'It was not assessed' }) })}
    />
  );
  return (
    <Screen title={name} description={summary} trail={[root, { label: name }]} actions={actions}>
      <RatingPanels assessment={assessment} noun={One} name={name} />
      <SimpleGrid columns={{ base: 2, xl: 3 }} gap="4">
        <ProfilePanel assessment={assessment} />
        <AccreditationsPanel
          states={supplier.accreditations ?? []}
          accredit={mayEdit ? accredit : undefined}
          isSaving={isSaving}
        />
        <Stack
          gap="4"
          direction={{ base: 'row', xl: 'column' }}
          gridColumn={{ base: 'span 2', xl: 'auto' }}
          css={{ '& > *': { flex: { base: '1', xl: 'auto' } } }}
          minW="0"
        >
          <PrivatePanel supplier={supplier} />
          <ProductsPanel supplier={supplier} />
        </Stack>
      </SimpleGrid>
      <RisksPanel
        title={`${One} Risks`}
        groups={supplier.risks ?? []}
        products={[...(supplier.products?.nodes ?? []), ...assessment.software].map(
          (product) => product.name,
        )}
        isRated={Boolean(supplier.assessedAt)}
        actionOf={(findingUuid) =>
          mayEdit && <DisputeForm supplierId={id} findingUuid={findingUuid} />
        }
      />
      <DisputesPanel disputes={supplier.disputes?.nodes ?? []} />
    </Screen>
  );
}

import { HStack, Menu } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useFragment, useMutation } from 'react-relay';
import { useRevalidator } from 'react-router';
import type {
  BusinessImpact,
  ImpactMenu_supplier$key,
} from '../../__generated__/ImpactMenu_supplier.graphql';
import type { ImpactMenuMutation } from '../../__generated__/ImpactMenuMutation.graphql';
import { useWorkspace } from '../../app/workspace';
import { Dot } from '../../ui/badges';
import { DropMenu, MenuButton } from '../../ui/menus';
import { announce } from '../../ui/outcome';
import { IMPACT_PALETTES, impactLabel, IMPACTS } from './labels';

function Impact({ impact }: { impact: BusinessImpact | null | undefined }): ReactNode {
  return (
    <HStack as="span" gap="2">
      <Dot palette={impact ? IMPACT_PALETTES[impact] : 'unset'} />
      {impactLabel(impact)}
    </HStack>
  );
}

/** It shows the choice at once, and Relay puts the old one back if the server refuses. */
export function ImpactMenu({ supplier }: { supplier: ImpactMenu_supplier$key }): ReactNode {
  const { can } = useWorkspace();
  const { revalidate } = useRevalidator();
  const { id, name, businessImpact } = useFragment(
    graphql`
      fragment ImpactMenu_supplier on Supplier {
        id
        name
        businessImpact
      }
    `,
    supplier,
  );
  const [commit] = useMutation<ImpactMenuMutation>(graphql`
    mutation ImpactMenuMutation($input: SupplierUpdateInput!) {
      supplierUpdate(input: $input) {
        supplier {
          businessImpact
        }
        userErrors {
          message
        }
      }
    }
  `);
  if (!can('suppliers:update')) return <Impact impact={businessImpact} />;
  const choose = (impact: BusinessImpact | null): void =>
    void commit({
      variables: { input: { id, businessImpact: impact } },
      optimisticUpdater: (store) => void store.get(id)?.setValue(impact, 'businessImpact'),
      ...announce({
        success: 'Business Impact changed successfully',
        failure: 'Failed to change Business Impact',
        onSuccess: () => void revalidate(),
      }),
    });
  const trigger = (
    <MenuButton
      size="xs"
      fontSize="sm"
      w="7.5rem"
      justifyContent="space-between"
      aria-label={`Business Impact of ${name}: ${impactLabel(businessImpact)}`}
    >
      <Impact impact={businessImpact} />
    </MenuButton>
  );
  return (
    <DropMenu trigger={trigger}>
      {[...IMPACTS, null].map((impact) => (
        <Menu.Item
          key={impactLabel(impact)}
          value={impactLabel(impact)}
          disabled={impact === (businessImpact ?? null)}
          onSelect={() => choose(impact)}
        >
          <Impact impact={impact} />
        </Menu.Item>
      ))}
    </DropMenu>
  );
}

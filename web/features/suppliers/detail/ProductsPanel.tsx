import { Box, Button, Flex, Stack, Text } from '@chakra-ui/react';
import { Plus, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { graphql, useFragment, useMutation } from 'react-relay';
import { useRevalidator } from 'react-router';
import type { ProductsPanel_supplier$key } from '../../../__generated__/ProductsPanel_supplier.graphql';
import type { ProductsPanelAddMutation } from '../../../__generated__/ProductsPanelAddMutation.graphql';
import type { ProductsPanelRemoveMutation } from '../../../__generated__/ProductsPanelRemoveMutation.graphql';
import { useWorkspace } from '../../../app/workspace';
import { SeverityBadge } from '../../../ui/badges';
import { TextField } from '../../../ui/fields';
import { showingErrorsIn } from '../../../ui/Form';
import { FormDrawer } from '../../../ui/FormDrawer';
import { countOf } from '../../../ui/format';
import { IconAction } from '../../../ui/IconAction';
import { announce } from '../../../ui/outcome';
import { Panel } from '../../../ui/Panel';
import { KevBadge } from '../../cve-matches/CveSignals';

const fragment = graphql`
  fragment ProductsPanel_supplier on Supplier {
    id
    products(first: 50) {
      nodes {
        id
        name
        cpe
        version
        isKnown
        cves
        kevCves
        severity
      }
    }
    assessment {
      software {
        name
        versions
      }
    }
  }
`;

function ProductDrawer({
  supplierId,
  onClose,
}: {
  supplierId: string;
  onClose: () => void;
}): ReactNode {
  const { revalidate } = useRevalidator();
  const form = useForm({ defaultValues: { name: '', vendor: '', version: '' } });
  const [commit, isSaving] = useMutation<ProductsPanelAddMutation>(graphql`
    mutation ProductsPanelAddMutation($input: SupplierProductAddInput!) {
      supplierProductAdd(input: $input) {
        userErrors {
          field
          message
        }
      }
    }
  `);
  const add = ({ name, vendor, version }: Record<'name' | 'vendor' | 'version', string>): void =>
    void commit({
      variables: {
        input: { supplierId, name, vendor: vendor.trim() || null, version: version.trim() || null },
      },
      ...showingErrorsIn(form, () => {
        onClose();
        void revalidate();
      }),
    });
  return (
    <FormDrawer
      title="Add Product"
      mode="create"
      form={form}
      isSaving={isSaving}
      onSubmit={add}
      onClose={onClose}
    >
      <TextField
        name="name"
        label="Product"
        required
        hint="As CVE records name it, such as Confluence Server."
        input={{ maxLength: 255 }}
      />
      <TextField
        name="vendor"
        label="Vendor"
        hint="Only where CVE records do not use the first word of its domain."
        input={{ maxLength: 255 }}
      />
      <TextField
        name="version"
        label="Version"
        hint="The one that you use. Without it, the CVEs of every version are listed."
        input={{ maxLength: 255 }}
      />
    </FormDrawer>
  );
}

export function ProductsPanel({ supplier }: { supplier: ProductsPanel_supplier$key }): ReactNode {
  const { can } = useWorkspace();
  const { revalidate } = useRevalidator();
  const { id: supplierId, products, assessment } = useFragment(fragment, supplier);
  const [isAdding, setAdding] = useState(false);
  const [commit] = useMutation<ProductsPanelRemoveMutation>(graphql`
    mutation ProductsPanelRemoveMutation($productId: ID!) {
      supplierProductRemove(input: { productId: $productId }) {
        userErrors {
          message
        }
      }
    }
  `);
  const remove = (productId: string, name: string): void =>
    void commit({
      variables: { productId },
      ...announce({
        success: `${name} removed successfully!`,
        failure: `Removing ${name} failed`,
        onSuccess: () => void revalidate(),
      }),
    });
  const mayEdit = can('suppliers:create');
  const seen =
    assessment?.software.map(({ name, versions }) => `${name} ${versions.join(' and ')}`.trim()) ??
    [];
  return (
    <Panel
      title="Products"
      action={
        mayEdit && (
          <Button size="2xs" variant="outline" onClick={() => setAdding(true)}>
            <Plus /> Add product
          </Button>
        )
      }
    >
      <Stack gap="2.5">
        {products?.nodes.map(({ id, name, cpe, version, isKnown, cves, kevCves, severity }) => (
          <Flex key={id} gap="2" align="center">
            <Box flex="1" minW="0">
              <Text fontWeight="medium" truncate>
                {name} {version}
              </Text>
              <Text color="fg.muted" fontSize="xs" overflowWrap="anywhere">
                {isKnown
                  ? `${countOf(cves.length, 'CVE')}${version ? '' : ' in any version'}`
                  : `Unknown: no stored CVE names ${cpe}`}
              </Text>
            </Box>
            {kevCves.length > 0 && <KevBadge />}
            {severity && <SeverityBadge severity={severity} />}
            {mayEdit && (
              <IconAction size="2xs" label={`Remove ${name}`} onClick={() => remove(id, name)}>
                <Trash2 />
              </IconAction>
            )}
          </Flex>
        ))}
        {!products?.nodes.length && (
          <Text color="fg.muted">
            List the products of theirs that you use, to see the CVEs that touch them.
          </Text>
        )}
        {seen.length > 0 && (
          <Text pt="2.5" borderTopWidth="1px" color="fg.muted" fontSize="xs">
            Seen on its own sites: {seen.join(', ')}
          </Text>
        )}
      </Stack>
      {isAdding && <ProductDrawer supplierId={supplierId} onClose={() => setAdding(false)} />}
    </Panel>
  );
}

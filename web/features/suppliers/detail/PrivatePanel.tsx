import { Badge, Button, Menu, Stack, Text } from '@chakra-ui/react';
import { Pencil } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { graphql, useFragment, useMutation } from 'react-relay';
import type {
  PrivatePanel_supplier$data,
  PrivatePanel_supplier$key,
} from '../../../__generated__/PrivatePanel_supplier.graphql';
import type { PrivatePanelMutation } from '../../../__generated__/PrivatePanelMutation.graphql';
import { useWorkspace } from '../../../app/workspace';
import { Facts, LongText } from '../../../ui/displays';
import { TextAreaField, TextField } from '../../../ui/fields';
import { showingErrorsIn } from '../../../ui/Form';
import { FormDrawer } from '../../../ui/FormDrawer';
import { formatDate, toDateInput } from '../../../ui/format';
import { DropMenu, MenuButton } from '../../../ui/menus';
import { announce } from '../../../ui/outcome';
import { Panel } from '../../../ui/Panel';
import { PeopleMenuItems } from '../../risks/PeopleMenuItems';
import { ImpactMenu } from '../ImpactMenu';

const fragment = graphql`
  fragment PrivatePanel_supplier on Supplier {
    id
    name
    notes
    reviewOn
    owner {
      uuid
      name
    }
    company {
      uuid
    }
    ...ImpactMenu_supplier
  }
`;

const mutation = graphql`
  mutation PrivatePanelMutation($input: SupplierUpdateInput!) {
    supplierUpdate(input: $input) {
      supplier {
        ...PrivatePanel_supplier
      }
      userErrors {
        field
        message
      }
    }
  }
`;

function NotesDrawer({
  supplier: { id, name, notes, reviewOn },
  onClose,
}: {
  supplier: PrivatePanel_supplier$data;
  onClose: () => void;
}): ReactNode {
  const form = useForm({ defaultValues: { name, notes, reviewOn: reviewOn ?? '' } });
  const [commit, isSaving] = useMutation<PrivatePanelMutation>(mutation);
  return (
    <FormDrawer
      title={name}
      mode="update"
      form={form}
      isSaving={isSaving}
      onClose={onClose}
      onSubmit={(values) =>
        commit({
          variables: { input: { ...values, id, reviewOn: values.reviewOn || null } },
          ...showingErrorsIn(form, onClose),
        })
      }
    >
      <TextField name="name" label="Name" required input={{ maxLength: 255 }} />
      <TextField name="reviewOn" label="Review date" input={{ type: 'date', max: '9999-12-31' }} />
      <TextAreaField name="notes" label="Notes" rows={8} />
    </FormDrawer>
  );
}

/** What one company keeps about a supplier, and no other follower sees. */
export function PrivatePanel({
  supplier: supplierKey,
}: {
  supplier: PrivatePanel_supplier$key;
}): ReactNode {
  const { can } = useWorkspace();
  const supplier = useFragment(fragment, supplierKey);
  const [isEditing, setEditing] = useState(false);
  const [commit] = useMutation<PrivatePanelMutation>(mutation);
  const { id, notes, reviewOn, owner, company } = supplier;
  const mayEdit = can('suppliers:update');
  const assign = (ownerId: string | null): void =>
    void commit({
      variables: { input: { id, ownerId } },
      ...announce({ success: 'Owner changed', failure: 'Failed to update records' }),
    });
  const ownerName = owner?.name ?? 'Nobody';
  const ownerMenu = mayEdit && can('users:viewAny') && (
    <DropMenu
      trigger={
        <MenuButton size="xs" fontSize="sm" maxW="full" aria-label={`Owner: ${ownerName}`}>
          <Text as="span" truncate>
            {ownerName}
          </Text>
        </MenuButton>
      }
    >
      <Menu.Item value="none" disabled={!owner} onSelect={() => assign(null)}>
        Nobody
      </Menu.Item>
      <PeopleMenuItems
        companyUuid={company?.uuid}
        chosenUuid={owner?.uuid}
        onChoose={(user) => assign(user.id)}
      />
    </DropMenu>
  );
  const [today] = useState(() => toDateInput(new Date().toISOString()));
  const review = reviewOn && (
    <>
      {formatDate(reviewOn)} {reviewOn < today && <Badge colorPalette="critical">Overdue</Badge>}
    </>
  );
  return (
    <Panel
      title="Private to your company"
      action={
        mayEdit && (
          <Button size="2xs" variant="outline" onClick={() => setEditing(true)}>
            <Pencil /> Edit
          </Button>
        )
      }
    >
      <Stack gap="3">
        <Facts
          facts={[
            ['Business Impact', <ImpactMenu supplier={supplier} />],
            ['Owner', ownerMenu || (can('users:viewAny') && ownerName)],
            ['Review date', review ?? <Text color="fg.muted">Not set</Text>],
          ]}
        />
        {notes && <LongText text={notes} />}
      </Stack>
      {isEditing && <NotesDrawer supplier={supplier} onClose={() => setEditing(false)} />}
    </Panel>
  );
}

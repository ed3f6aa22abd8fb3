import { Badge, Button, Flex, HStack, Stack, Text } from '@chakra-ui/react';
import { Lock, Plus, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { graphql, useFragment, useMutation } from 'react-relay';
import { useRevalidator } from 'react-router';
import type {
  Addresses_person$data,
  Addresses_person$key,
} from '../../__generated__/Addresses_person.graphql';
import type { AddressesAddMutation } from '../../__generated__/AddressesAddMutation.graphql';
import type { AddressesRemoveMutation } from '../../__generated__/AddressesRemoveMutation.graphql';
import type { AddressesWorkMutation } from '../../__generated__/AddressesWorkMutation.graphql';
import { useWorkspace } from '../../app/workspace';
import { Confirm } from '../../ui/dialogs';
import { TextField } from '../../ui/fields';
import { Form, showingErrorsIn } from '../../ui/Form';
import { countOf } from '../../ui/format';
import { IconAction } from '../../ui/IconAction';
import { announce } from '../../ui/outcome';

const fragment = graphql`
  fragment Addresses_person on Person {
    id
    withheldEmailCount
    emails {
      id
      address
      isWork
      isPrivate
    }
  }
`;

const addMutation = graphql`
  mutation AddressesAddMutation($input: PersonEmailAddInput!) {
    personEmailAdd(input: $input) {
      person {
        ...Addresses_person
      }
      userErrors {
        field
        message
      }
    }
  }
`;
const removeMutation = graphql`
  mutation AddressesRemoveMutation($emailId: ID!) {
    personEmailRemove(input: { emailId: $emailId }) {
      person {
        ...Addresses_person
      }
      userErrors {
        message
      }
    }
  }
`;
const workMutation = graphql`
  mutation AddressesWorkMutation($emailId: ID!) {
    personEmailMarkAsWork(input: { emailId: $emailId }) {
      person {
        ...Addresses_person
      }
      userErrors {
        message
      }
    }
  }
`;

type Email = Addresses_person$data['emails'][number];

function Kind({ email }: { email: Email }): ReactNode {
  if (!email.isPrivate) return <Badge variant="outline">{email.isWork ? 'Work' : 'Other'}</Badge>;
  return (
    <Badge colorPalette="notice" variant="surface">
      <Lock size={11} /> Private
    </Badge>
  );
}

/** A person's addresses. Each change is saved at once. `isOwn`: the viewer is this VIP. */
export function Addresses({
  person: key,
  isOwn = false,
}: {
  person: Addresses_person$key;
  isOwn?: boolean;
}): ReactNode {
  const person = useFragment(fragment, key);
  const { can } = useWorkspace();
  const { revalidate } = useRevalidator();
  const form = useForm({ defaultValues: { email: '' } });
  const [removing, setRemoving] = useState<Email>();
  const [commitAdd, isAdding] = useMutation<AddressesAddMutation>(addMutation);
  const [commitRemove] = useMutation<AddressesRemoveMutation>(removeMutation);
  const [commitWork] = useMutation<AddressesWorkMutation>(workMutation);
  const onSuccess = (): void => void revalidate();
  const add = ({ email }: { email: string }): void => {
    commitAdd({
      variables: { input: { personId: person.id, email } },
      ...showingErrorsIn(form, () => {
        form.reset();
        onSuccess();
      }),
    });
  };
  const remove = ({ id, address }: Email): void => {
    commitRemove({
      variables: { emailId: id },
      ...announce({
        success: `${address} removed successfully!`,
        failure: `Removing ${address} failed`,
        onSuccess,
      }),
    });
  };
  const markAsWork = ({ id, address }: Email): void => {
    commitWork({
      variables: { emailId: id },
      ...announce({
        success: `${address} is a work address`,
        failure: `${address} stays private`,
        onSuccess,
      }),
    });
  };
  // A work address turns private when its domain is not verified yet, which leaves them with none.
  const offersWork = isOwn && person.emails.every((email) => email.isPrivate);
  return (
    <Stack gap="3">
      <Stack as="ul" aria-label="Email addresses" gap="1">
        {person.emails.map((email) => (
          <HStack as="li" key={email.id} minH="8">
            <Text flex="1" overflowWrap="anywhere">
              {email.address}
            </Text>
            {offersWork && (
              <Button size="2xs" variant="ghost" onClick={() => markAsWork(email)}>
                This is my work address
              </Button>
            )}
            <Kind email={email} />
            <IconAction
              size="2xs"
              label={`Remove ${email.address}`}
              visibility={can('emails:create') || (isOwn && email.isPrivate) ? undefined : 'hidden'}
              onClick={() => setRemoving(email)}
            >
              <X />
            </IconAction>
          </HStack>
        ))}
      </Stack>
      {person.withheldEmailCount > 0 && (
        <HStack color="fg.muted">
          <Lock size={13} />
          {countOf(person.withheldEmailCount, 'private address', 'private addresses')} that only the
          VIP sees
        </HStack>
      )}
      {(isOwn || can('emails:create')) && (
        <Form form={form} onSubmit={add}>
          <Flex gap="2" align="start">
            <TextField
              name="email"
              label="Email address"
              required
              input={{ type: 'email', spellCheck: false }}
            />
            <Button type="submit" size="sm" variant="outline" mt="1.625rem" loading={isAdding}>
              <Plus /> Add address
            </Button>
          </Flex>
        </Form>
      )}
      {removing && (
        <Confirm
          confirmLabel="Remove"
          onClose={() => setRemoving(undefined)}
          onConfirm={() => remove(removing)}
        >
          Remove {removing.address}?{' '}
          {removing.isPrivate
            ? 'What was found on it stays guarded. Only the VIP or your provider can add it again.'
            : 'What was found on it stays with the company, and is no longer this person’s.'}
        </Confirm>
      )}
    </Stack>
  );
}

import { Heading, Separator, Stack } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { graphql, useFragment, useMutation } from 'react-relay';
import { useRevalidator } from 'react-router';
import type { EditPersonDrawer_person$key } from '../../../__generated__/EditPersonDrawer_person.graphql';
import type { EditPersonDrawerMutation } from '../../../__generated__/EditPersonDrawerMutation.graphql';
import { SideDrawer } from '../../../ui/dialogs';
import { ConfirmDiscard, EditorGuard } from '../../../ui/EditorGuard';
import { Form, SaveBar, showingErrorsIn } from '../../../ui/Form';
import { Addresses } from '../Addresses';
import { PersonFields } from './PersonFields';

export function EditPersonDrawer({
  person: key,
  onClose,
}: {
  person: EditPersonDrawer_person$key;
  onClose: () => void;
}): ReactNode {
  const person = useFragment(
    graphql`
      fragment EditPersonDrawer_person on Person {
        id
        name
        department
        ...Addresses_person
      }
    `,
    key,
  );
  const { revalidate } = useRevalidator();
  const form = useForm({
    defaultValues: { name: person.name, department: person.department ?? '' },
  });
  const { isDirty } = form.formState;
  const [isAsking, setAsking] = useState(false);
  const [commit, isSaving] = useMutation<EditPersonDrawerMutation>(graphql`
    mutation EditPersonDrawerMutation($input: PersonUpdateInput!) {
      personUpdate(input: $input) {
        person {
          name
          department
        }
        userErrors {
          field
          message
        }
      }
    }
  `);
  const save = (fields: { name: string; department: string }): void => {
    commit({
      variables: { input: { id: person.id, ...fields } },
      ...showingErrorsIn(form, () => {
        form.reset(fields);
        void revalidate();
      }),
    });
  };
  return (
    <SideDrawer title="Update Person" onClose={() => (isDirty ? setAsking(true) : onClose())}>
      <Stack gap="4">
        <Form form={form} onSubmit={save}>
          <PersonFields />
          <SaveBar isModified={isDirty} isSaving={isSaving} />
        </Form>
        <Separator />
        <Heading as="h3" size="sm">
          Email addresses
        </Heading>
        <Addresses person={person} />
      </Stack>
      <EditorGuard isDirty={isDirty} />
      {isAsking && <ConfirmDiscard onDiscard={onClose} onClose={() => setAsking(false)} />}
    </SideDrawer>
  );
}

import { Button, Flex, Text } from '@chakra-ui/react';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { FieldValues, UseFormReturn } from 'react-hook-form';
import { Form } from '../../ui/Form';
import { Panel } from '../../ui/Panel';

interface EntryFormProps<Values extends FieldValues> {
  form: UseFormReturn<Values>;
  onSubmit: (values: Values) => void;
  isSaving: boolean;
  submitLabel: string;
  hint: string;
  children: ReactNode;
}

/** One line of fields above a list, which adds to it. */
export function EntryForm<Values extends FieldValues>(props: EntryFormProps<Values>): ReactNode {
  const { form, onSubmit, isSaving, submitLabel, hint, children } = props;
  return (
    <Panel>
      <Form form={form} onSubmit={onSubmit}>
        <Flex gap="3" align="start">
          {children}
          <Button type="submit" size="sm" colorPalette="brand" mt="1.625rem" loading={isSaving}>
            <Plus /> {submitLabel}
          </Button>
        </Flex>
      </Form>
      <Text color="fg.muted" fontSize="xs" mt="2">
        {hint}
      </Text>
    </Panel>
  );
}

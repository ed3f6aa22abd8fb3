import { Flex, Tag } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { graphql, useFragment, useMutation } from 'react-relay';
import { useRevalidator } from 'react-router';
import type { BrandNames_company$key } from '../../__generated__/BrandNames_company.graphql';
import type { BrandNamesCreateMutation } from '../../__generated__/BrandNamesCreateMutation.graphql';
import type { BrandNamesDeleteMutation } from '../../__generated__/BrandNamesDeleteMutation.graphql';
import { useWorkspace } from '../../app/workspace';
import { TextField } from '../../ui/fields';
import { showingErrorsIn } from '../../ui/Form';
import { announce } from '../../ui/outcome';
import { Panel } from '../../ui/Panel';
import { EntryForm } from '../scope/EntryForm';

const fragment = graphql`
  fragment BrandNames_company on Company {
    id
    brands(first: 50) {
      nodes {
        id
        name
      }
    }
  }
`;

const createMutation = graphql`
  mutation BrandNamesCreateMutation($input: BrandCreateInput!) {
    brandCreate(input: $input) {
      userErrors {
        field
        message
      }
    }
  }
`;

const deleteMutation = graphql`
  mutation BrandNamesDeleteMutation($input: BrandDeleteInput!) {
    brandDelete(input: $input) {
      userErrors {
        message
      }
    }
  }
`;

export function BrandNames({ company }: { company: BrandNames_company$key }): ReactNode {
  const { id: companyId, brands } = useFragment(fragment, company);
  const { can } = useWorkspace();
  const { revalidate } = useRevalidator();
  const form = useForm({ defaultValues: { name: '' } });
  const [create, isSaving] = useMutation<BrandNamesCreateMutation>(createMutation);
  const [commitDelete] = useMutation<BrandNamesDeleteMutation>(deleteMutation);
  const add = ({ name }: { name: string }): void =>
    void create({
      variables: { input: { companyId, name } },
      ...showingErrorsIn(form, () => {
        form.reset();
        void revalidate();
      }),
    });
  const remove = (id: string): void =>
    void commitDelete({
      variables: { input: { id } },
      ...announce({ failure: 'Failed to delete records', onSuccess: () => void revalidate() }),
    });
  return (
    <>
      {can('assets:create') && (
        <EntryForm
          form={form}
          onSubmit={add}
          isSaving={isSaving}
          submitLabel="Add name"
          hint="The names of your company and products. A look-alike site that uses one ranks higher."
        >
          <TextField name="name" label="Brand name" required input={{ maxLength: 255 }} />
        </EntryForm>
      )}
      {Boolean(brands?.nodes.length) && (
        <Panel title="Names in use">
          <Flex role="list" aria-label="Brand names" gap="2" wrap="wrap">
            {brands?.nodes.map(({ id, name }) => (
              <Tag.Root key={id} role="listitem" size="lg">
                <Tag.Label>{name}</Tag.Label>
                {can('assets:delete') && (
                  <Tag.EndElement>
                    <Tag.CloseTrigger
                      aria-label={`Remove ${name}`}
                      cursor="pointer"
                      onClick={() => remove(id)}
                    />
                  </Tag.EndElement>
                )}
              </Tag.Root>
            ))}
          </Flex>
        </Panel>
      )}
    </>
  );
}

import { Input, SimpleGrid } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { graphql, useLazyLoadQuery } from 'react-relay';
import type { CompanyFieldQuery } from '../../__generated__/CompanyFieldQuery.graphql';
import { SelectField } from '../../ui/fields';
import { Loading, RowsSkeleton } from '../../ui/states';
import { useDebounced } from '../../ui/use-debounced';

function Choices({ search }: { search: string }): ReactNode {
  const { companies } = useLazyLoadQuery<CompanyFieldQuery>(
    graphql`
      query CompanyFieldQuery($search: String) {
        companies(first: 200, filter: { search: $search }) {
          nodes {
            id
            name
            hasDataAccess
          }
        }
      }
    `,
    { search },
    { fetchPolicy: 'store-and-network' },
  );
  const options = (companies?.nodes ?? [])
    .filter(({ hasDataAccess }) => hasDataAccess)
    .map(({ id, name }) => ({ value: id, label: name }));
  return (
    <SelectField
      name="companyId"
      label="Company"
      required
      placeholder="Choose a company"
      options={options}
    />
  );
}

export function CompanyField(): ReactNode {
  const [text, setText] = useState('');
  const search = useDebounced(text.trim());
  return (
    <SimpleGrid columns={2} gap="4" alignItems="start">
      <Loading fallback={<RowsSkeleton rows={1} />}>
        <Choices search={search} />
      </Loading>
      <Input
        size="sm"
        mt="26px"
        type="search"
        aria-label="Narrow the companies"
        placeholder="Narrow the list"
        maxLength={255}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
    </SimpleGrid>
  );
}

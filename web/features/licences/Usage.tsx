import { SimpleGrid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { Usage_company$key } from '../../__generated__/Usage_company.graphql';
import { Meter } from '../../ui/Meter';
import { limitName } from './wording';

const fragment = graphql`
  fragment Usage_company on Company {
    isMaster
    licence {
      limits {
        kind
        maximum
        used
      }
    }
  }
`;

/** What a company uses of each limit. */
export function Usage({
  company: key,
  columns,
}: {
  company: Usage_company$key;
  columns: number;
}): ReactNode {
  const { isMaster, licence } = useFragment(fragment, key);
  return (
    <SimpleGrid columns={columns} columnGap="8" rowGap="5">
      {licence.limits
        .filter(({ kind }) => isMaster || kind !== 'COMPANIES')
        .map(({ kind, used, maximum }) => (
          <Meter key={kind} label={limitName(kind)} used={used ?? 0} maximum={maximum} />
        ))}
    </SimpleGrid>
  );
}

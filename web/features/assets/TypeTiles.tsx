import { SimpleGrid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { TypeTiles_company$key } from '../../__generated__/TypeTiles_company.graphql';
import { useWorkspace } from '../../app/workspace';
import { Change } from '../../ui/badges';
import { Tile } from '../dashboard/Tile';
import { KINDS, type AssetType } from './kinds';

/** How many assets of each given type are in scope, each leading to its list. */
export function TypeTiles({
  company,
  types,
}: {
  company: TypeTiles_company$key;
  types: readonly AssetType[];
}): ReactNode {
  const { path } = useWorkspace();
  const { assetStats } = useFragment(
    graphql`
      fragment TypeTiles_company on Company {
        assetStats {
          type
          count
          change
        }
      }
    `,
    company,
  );
  if (!assetStats) return null;
  return (
    <SimpleGrid columns={5} gap="3">
      {types.map((type) => {
        const { slug, many, Icon } = KINDS[type];
        const { count = 0, change = 0 } = assetStats.find((stat) => stat.type === type) ?? {};
        return (
          <Tile
            key={type}
            icon={<Icon size={20} />}
            label={many}
            count={count}
            to={path(`assets/${slug}`)}
          >
            <Change value={change} />
          </Tile>
        );
      })}
    </SimpleGrid>
  );
}

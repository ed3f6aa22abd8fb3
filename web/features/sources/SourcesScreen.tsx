import { HStack, SimpleGrid, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData } from 'react-router';
import type { SourcesScreenQuery } from '../../__generated__/SourcesScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { EVERY_MINUTE, useRefresh } from '../../app/use-refresh';
import { Tick } from '../../ui/fields';
import { Notice } from '../../ui/Notice';
import { AdminChecksFrame } from '../checks/AdminChecksFrame';
import { SourceCard } from './SourceCard';

const query = graphql`
  query SourcesScreenQuery($companyUuid: UUID, $organisationUuid: UUID, $withWorkspace: Boolean!) {
    ...workspace_query @include(if: $withWorkspace) @alias
    sources {
      id
      name
      isEnabled
      isMissingRanges
      isVisibleInAdmin
      ...SourceCard_source
    }
  }
`;

export const loader = screenLoader<SourcesScreenQuery>(query, () => ({}));

function namesOf(sources: readonly { name: string }[]): string {
  return sources.map(({ name }) => name).join(' and ');
}

export function Component(): ReactNode {
  const queryRef = useLoaderData<PreloadedQuery<SourcesScreenQuery>>();
  const sources = usePreloadedQuery<SourcesScreenQuery>(query, queryRef).sources ?? [];
  const missing = sources.filter((source) => source.isMissingRanges);
  const off = missing.filter((source) => !source.isEnabled);
  const [showsHidden, setShowsHidden] = useState(false);
  const listed = sources.filter((source) => source.isVisibleInAdmin);
  useRefresh(query, queryRef.variables, EVERY_MINUTE);
  return (
    <AdminChecksFrame tab="External Search">
      <HStack justify="space-between" gap="4">
        <Text color="fg.muted">
          The outside services that discovery can use, for every company. None is contacted until it
          is turned on.
        </Text>
        {listed.length < sources.length && (
          <Tick checked={showsHidden} onChange={setShowsHidden}>
            Show {sources.length - listed.length} hidden
          </Tick>
        )}
      </HStack>
      {missing.length > 0 && (
        <Notice tone="warning" title="The CDN ranges have not loaded">
          Until they have, any address could be a CDN’s, so only authorised IP ranges are
          port-scanned, even under a verified domain.{' '}
          {off.length > 0 ? `Turn on ${namesOf(off)}.` : `The next scan loads ${namesOf(missing)}.`}
        </Notice>
      )}
      <SimpleGrid columns={{ base: 1, lg: 2, '2xl': 3 }} gap="4">
        {(showsHidden ? sources : listed).map((source) => (
          <SourceCard key={source.id} source={source} />
        ))}
      </SimpleGrid>
    </AdminChecksFrame>
  );
}

import { HStack, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData } from 'react-router';
import type { SourcesScreenQuery } from '../../__generated__/SourcesScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { EVERY_MINUTE, useRefresh, WHILE_RUNNING } from '../../app/use-refresh';
import { Tick } from '../../ui/fields';
import { Notice } from '../../ui/Notice';
import { Panel } from '../../ui/Panel';
import { AdminChecksFrame } from '../checks/AdminChecksFrame';
import { SourceCard } from './SourceCard';

const query = graphql`
  query SourcesScreenQuery($companyUuid: UUID, $organisationUuid: UUID, $withWorkspace: Boolean!) {
    ...workspace_query @include(if: $withWorkspace) @alias
    sources {
      id
      name
      category
      feed {
        isRefreshing
      }
      isEnabled
      isMissingRanges
      isVisibleInAdmin
      ...SourceCard_source
    }
  }
`;

const CATEGORIES = {
  DISCOVERY: 'Discovery',
  FEED: 'Threat feeds',
  LEAKS: 'Leaked credentials and the dark web',
  AI: 'AI analysis',
  ACCOUNTS: 'Accounts',
  SALES: 'Sales',
};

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
  const isBusy = sources.some(({ feed }) => feed?.isRefreshing);
  useRefresh(query, queryRef.variables, isBusy ? WHILE_RUNNING : EVERY_MINUTE);
  return (
    <AdminChecksFrame tab="External Search">
      <HStack justify="space-between" gap="4">
        <Text color="fg.muted">
          The outside services that Parapet can use, for every company. None is contacted until it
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
      {Object.entries(CATEGORIES).map(([category, title]) => {
        const own = (showsHidden ? sources : listed).filter(
          (source) => source.category === category,
        );
        const tally = `${own.filter(({ isEnabled }) => isEnabled).length} of ${own.length} on`;
        return (
          own.length > 0 && (
            <Panel
              key={category}
              flush
              title={title}
              action={
                <Text color="fg.muted" fontSize="xs">
                  {tally}
                </Text>
              }
            >
              {own.map((source) => (
                <SourceCard key={source.id} source={source} />
              ))}
            </Panel>
          )
        );
      })}
    </AdminChecksFrame>
  );
}

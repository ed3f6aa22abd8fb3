import { graphql, useFragment } from 'react-relay';
import type {
  useFeeds_query$data,
  useFeeds_query$key,
} from '../../__generated__/useFeeds_query.graphql';

export type Feed = NonNullable<useFeeds_query$data['feeds']>[number];

/** The feeds that a screen draws on. */
export function useFeeds(query: useFeeds_query$key, keys: readonly Feed['key'][]): Feed[] {
  const { feeds } = useFragment(
    graphql`
      fragment useFeeds_query on Query {
        feeds {
          key
          name
          attribution
          attributionUrl
          isEnabled
          isFailing
          entryCount
          loadedAt
        }
      }
    `,
    query,
  );
  return feeds?.filter(({ key }) => keys.includes(key)) ?? [];
}

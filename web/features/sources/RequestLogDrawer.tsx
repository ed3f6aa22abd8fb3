import { Badge, Button, HStack, Spacer, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useLazyLoadQuery, usePaginationFragment } from 'react-relay';
import type { RequestLogDrawer_query$key } from '../../__generated__/RequestLogDrawer_query.graphql';
import type { RequestLogDrawerMoreQuery } from '../../__generated__/RequestLogDrawerMoreQuery.graphql';
import type {
  RequestLogDrawerQuery,
  SourceKey,
} from '../../__generated__/RequestLogDrawerQuery.graphql';
import { SideDrawer } from '../../ui/dialogs';
import { CodeBlock, Time } from '../../ui/displays';
import { Empty, Loading } from '../../ui/states';
import { DemoBadge } from '../checks/labels';
import { formatDuration } from '../plugins/labels';

const query = graphql`
  query RequestLogDrawerQuery($key: SourceKey!) {
    ...RequestLogDrawer_query
  }
`;

const fragment = graphql`
  fragment RequestLogDrawer_query on Query
  @refetchable(queryName: "RequestLogDrawerMoreQuery")
  @argumentDefinitions(first: { type: "Int", defaultValue: 10 }, after: { type: "String" }) {
    source(key: $key) {
      requests(first: $first, after: $after) @connection(key: "RequestLogDrawer_requests") {
        edges {
          node {
            id
            target
            statusCode
            body
            durationMs
            isDemo
            createdAt
            company {
              name
            }
          }
        }
      }
    }
  }
`;

function paletteOf(statusCode: number | null | undefined): string {
  if (!statusCode || statusCode >= 500) return 'critical';
  return statusCode >= 400 ? 'medium' : 'low';
}

function Requests({ sourceKey }: { sourceKey: SourceKey }): ReactNode {
  const loaded = useLazyLoadQuery<RequestLogDrawerQuery>(
    query,
    { key: sourceKey },
    { fetchPolicy: 'network-only' },
  );
  const { data, hasNext, loadNext, isLoadingNext } = usePaginationFragment<
    RequestLogDrawerMoreQuery,
    RequestLogDrawer_query$key
  >(fragment, loaded);
  const requests = data.source?.requests?.edges.map(({ node }) => node) ?? [];
  if (requests.length === 0)
    return (
      <Empty
        title="No items yet"
        hint="Requests appear here once the source is on and has been asked."
      />
    );
  return (
    <Stack gap="5">
      <Text color="fg.muted">
        Replies are shortened, and keys and email addresses are taken out.
      </Text>
      <Stack as="ul" gap="5">
        {requests.map((request) => (
          <Stack as="li" key={request.id} gap="1.5">
            <HStack>
              <Badge colorPalette={paletteOf(request.statusCode)} variant="surface">
                {request.statusCode ?? 'No reply'}
              </Badge>
              <Text truncate>{request.company?.name ?? 'All companies'}</Text>
              {request.isDemo && <DemoBadge />}
              <Spacer />
              <Text color="fg.muted" fontSize="xs" flexShrink="0">
                {formatDuration(request.durationMs)} · <Time value={request.createdAt} />
              </Text>
            </HStack>
            <Text fontFamily="mono" fontSize="xs" color="fg.muted" overflowWrap="anywhere">
              {request.target}
            </Text>
            {request.body && <CodeBlock label="reply" code={request.body} />}
          </Stack>
        ))}
      </Stack>
      {hasNext && (
        <Button size="sm" variant="outline" loading={isLoadingNext} onClick={() => loadNext(10)}>
          Show more
        </Button>
      )}
    </Stack>
  );
}

export function RequestLogDrawer({
  name,
  sourceKey,
  onClose,
}: {
  name: string;
  sourceKey: SourceKey;
  onClose: () => void;
}): ReactNode {
  return (
    <SideDrawer title={`Requests to ${name}`} onClose={onClose}>
      <Loading>
        <Requests sourceKey={sourceKey} />
      </Loading>
    </SideDrawer>
  );
}

import { Box, Button, Flex, Heading, Stack, Text } from '@chakra-ui/react';
import { isToday, parseISO } from 'date-fns';
import type { ReactNode } from 'react';
import { graphql, usePaginationFragment } from 'react-relay';
import type {
  ActivityFeed_company$data,
  ActivityFeed_company$key,
} from '../../__generated__/ActivityFeed_company.graphql';
import { useWorkspace } from '../../app/workspace';
import { AppLink } from '../../ui/AppLink';
import { SeverityBadge } from '../../ui/badges';
import { Time } from '../../ui/displays';
import { Panel } from '../../ui/Panel';
import { Empty } from '../../ui/states';
import { subjectOf } from '../risks/hostile';

const PAGE_SIZE = 25;

type Activity = NonNullable<ActivityFeed_company$data['activity']>['edges'][number]['node'];

function screenOf({ event, risk, takedown, attackVector, supplier }: Activity): string | undefined {
  if (risk) return `risks/${risk.uuid}`;
  if (takedown) return `takedowns/${takedown.uuid}`;
  if (supplier) return `supplier-risks/${supplier.uuid}`;
  if (attackVector) return `attack-vectors/${attackVector.uuid}`;
  return event === 'company.cve_exploited' ? 'risks?known_exploited=true' : undefined;
}

function Entries({
  title,
  entries,
  companyUuid,
}: {
  title: string;
  entries: Activity[];
  companyUuid: string;
}): ReactNode {
  const { path } = useWorkspace();
  if (entries.length === 0) return null;
  return (
    <div>
      <Heading
        as="h3"
        px="5"
        py="1.5"
        size="xs"
        color="fg.muted"
        bg="bg.subtle"
        borderYWidth="1px"
        borderColor="border.muted"
      >
        {title}
      </Heading>
      <Stack as="ul" gap="0" divideY="1px" divideColor="border.muted">
        {entries.map((entry) => {
          const { id, subject, description, actorName, severity, risk, createdAt } = entry;
          const screen = screenOf(entry);
          const assetName = subjectOf({ kind: risk?.kind, assetName: entry.assetName });
          return (
            <Box as="li" key={id} px="5" py="2.5">
              <Flex gap="3" justify="space-between" align="center">
                {screen ? (
                  <AppLink
                    to={path(screen, companyUuid)}
                    title={subject}
                    fontWeight="medium"
                    truncate
                  >
                    {subject}
                  </AppLink>
                ) : (
                  <Text title={subject} fontWeight="medium" truncate>
                    {subject}
                  </Text>
                )}
                {severity && <SeverityBadge severity={severity} />}
              </Flex>
              <Flex gap="3" justify="space-between" mt="0.5" color="fg.muted" fontSize="xs">
                <Text truncate>
                  {[description, actorName, assetName].filter(Boolean).join(' · ')}
                </Text>
                <Time value={createdAt} />
              </Flex>
            </Box>
          );
        })}
      </Stack>
    </div>
  );
}

export function ActivityFeed({ company }: { company: ActivityFeed_company$key }): ReactNode {
  const { data, hasNext, loadNext, isLoadingNext } = usePaginationFragment(
    graphql`
      fragment ActivityFeed_company on Company
      @argumentDefinitions(first: { type: "Int", defaultValue: 25 }, after: { type: "String" })
      @refetchable(queryName: "ActivityFeedPageQuery") {
        uuid
        activity(first: $first, after: $after, hideInformational: true)
          @connection(key: "ActivityFeed_activity") {
          edges {
            node {
              id
              event
              subject
              description
              assetName
              actorName
              severity
              createdAt
              risk {
                uuid
                kind
              }
              attackVector {
                uuid
              }
              supplier {
                uuid
              }
              takedown {
                uuid
              }
            }
          }
        }
      }
    `,
    company,
  );
  const entries = data.activity?.edges.map(({ node }) => node) ?? [];
  const isOfToday = (entry: Activity): boolean => isToday(parseISO(entry.createdAt));
  return (
    <Panel title="Activity Feed" flush>
      {entries.length === 0 && <Empty title="Nothing to report." />}
      <Box maxH="xl" overflowY="auto" position="relative">
        <Entries title="Today" entries={entries.filter(isOfToday)} companyUuid={data.uuid} />
        <Entries
          title="Previous"
          entries={entries.filter((entry) => !isOfToday(entry))}
          companyUuid={data.uuid}
        />
        {hasNext && (
          <Button
            w="full"
            size="sm"
            variant="ghost"
            rounded="0"
            loading={isLoadingNext}
            onClick={() => loadNext(PAGE_SIZE)}
          >
            Show more
          </Button>
        )}
      </Box>
    </Panel>
  );
}

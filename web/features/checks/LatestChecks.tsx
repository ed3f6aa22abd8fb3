import { Box, Flex, Stack, Text } from '@chakra-ui/react';
import { useMemo, type ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { LatestChecks_company$key } from '../../__generated__/LatestChecks_company.graphql';
import { EVERY_MINUTE, useRefresh, WHILE_RUNNING } from '../../app/use-refresh';
import { useWorkspace } from '../../app/workspace';
import { AppLink } from '../../ui/AppLink';
import { Time } from '../../ui/displays';
import { Panel } from '../../ui/Panel';
import { resultLabel, RunStatusLabel } from './labels';

const fragment = graphql`
  fragment LatestChecks_company on Company {
    uuid
    checks {
      id
      name
      status
      result
      openRiskCount
      lastCheckedAt
    }
  }
`;

const query = graphql`
  query LatestChecksQuery($uuid: UUID!) {
    company(uuid: $uuid) {
      ...LatestChecks_company
    }
  }
`;

const SHOWN = 10;
const ORDER = ['RUNNING', 'WAITING', 'DISABLED'];

export function LatestChecks({ company }: { company: LatestChecks_company$key }): ReactNode {
  const { uuid, checks } = useFragment(fragment, company);
  const { path } = useWorkspace();
  const variables = useMemo(() => ({ uuid }), [uuid]);
  const isRunning = checks?.some(({ status }) => status === 'RUNNING');
  useRefresh(query, variables, isRunning ? WHILE_RUNNING : EVERY_MINUTE);
  if (!checks?.length) return null;
  const latest = checks
    .toSorted(
      (left, right) =>
        ORDER.indexOf(left.status) - ORDER.indexOf(right.status) ||
        (right.lastCheckedAt ?? '').localeCompare(left.lastCheckedAt ?? ''),
    )
    .slice(0, SHOWN);
  const all = (
    <AppLink to={path('settings/checks')} color="brand.fg" fontSize="xs">
      All checks
    </AppLink>
  );
  return (
    <Panel title="Latest Checks" action={all}>
      <Stack as="ul" gap="3">
        {latest.map((check) => (
          <Flex as="li" key={check.id} justify="space-between" align="start" gap="3">
            <Box minW="0">
              <Text fontWeight="medium" truncate>
                {check.name}
              </Text>
              <Text color="fg.muted" fontSize="xs" truncate>
                {resultLabel(check.result, check.openRiskCount)}
                {check.lastCheckedAt && (
                  <>
                    {' '}
                    · <Time value={check.lastCheckedAt} />
                  </>
                )}
              </Text>
            </Box>
            <Box fontSize="xs" flexShrink="0" pt="0.5">
              <RunStatusLabel status={check.status} />
            </Box>
          </Flex>
        ))}
      </Stack>
    </Panel>
  );
}

import { Badge, Box, Grid, HStack, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { CompanyCheckRow_check$key } from '../../__generated__/CompanyCheckRow_check.graphql';
import { Time } from '../../ui/displays';
import { countOf } from '../../ui/format';
import { ProBadge, ResultBadge, RunStatusLabel, scheduleLabel, TimeOrNever } from './labels';

const fragment = graphql`
  fragment CompanyCheckRow_check on CompanyCheck {
    name
    description
    frequency
    isPro
    isVisibleToCustomers
    status
    result
    note
    openRiskCount
    lastCheckedAt
    nextCheckAt
    sources {
      name
      isEnabled
    }
  }
`;

function Labelled({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <Stack gap="1" align="start">
      <Text color="fg.muted" fontSize="xs">
        {label}
      </Text>
      {children}
    </Stack>
  );
}

function NextRun({ at }: { at: string | null | undefined }): ReactNode {
  if (!at) return <Text color="fg.muted">Not scheduled</Text>;
  return Date.parse(at) > Date.now() ? <Time value={at} /> : <Text>Due now</Text>;
}

export function CompanyCheckRow(props: { check: CompanyCheckRow_check$key }): ReactNode {
  const check = useFragment(fragment, props.check);
  const { result, openRiskCount } = check;
  const sources = check.sources.map(({ name, isEnabled }) => (isEnabled ? name : `${name} (off)`));
  return (
    <Grid
      as="li"
      aria-label={check.name}
      templateColumns="minmax(0, 1fr) 8rem 7rem 7rem"
      gap="5"
      px="5"
      py="4"
    >
      <Box>
        <HStack wrap="wrap">
          <Text fontWeight="medium">{check.name}</Text>
          {check.isPro && <ProBadge />}
          {!check.isVisibleToCustomers && (
            <Badge variant="surface" colorPalette="unset">
              Hidden from customers
            </Badge>
          )}
        </HStack>
        <Text color="fg.muted" mt="0.5" overflowWrap="anywhere">
          {check.description}
        </Text>
        <Text color="fg.muted" fontSize="xs" mt="1.5">
          {scheduleLabel(check.frequency)}
          {sources.length > 0 && ` · Asks ${sources.join(', ')}`}
        </Text>
        {check.note && check.status !== 'DISABLED' && (
          <Text
            fontSize="xs"
            mt="2"
            ps="2.5"
            borderLeftWidth="2px"
            borderColor="border.emphasized"
            overflowWrap="anywhere"
          >
            {check.note}
          </Text>
        )}
      </Box>
      <Labelled label="Result">
        <ResultBadge result={result} openRiskCount={openRiskCount} />
        {result !== 'AT_RISK' && Boolean(openRiskCount) && (
          <Text color="high.fg" fontSize="xs">
            {countOf(openRiskCount ?? 0, 'open risk')}
          </Text>
        )}
      </Labelled>
      <Labelled label="Last run">
        <TimeOrNever value={check.lastCheckedAt} />
      </Labelled>
      <Labelled label="Next run">
        {check.status === 'RUNNING' ? (
          <RunStatusLabel status="RUNNING" />
        ) : (
          <NextRun at={check.nextCheckAt} />
        )}
      </Labelled>
    </Grid>
  );
}

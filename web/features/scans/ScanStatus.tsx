import { Badge, Box, Button, Flex, Progress, Spinner, Text } from '@chakra-ui/react';
import { Radar, Square } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { graphql, useFragment, useMutation } from 'react-relay';
import type {
  ScanStatus_company$data,
  ScanStatus_company$key,
} from '../../__generated__/ScanStatus_company.graphql';
import type { ScanStatusStartMutation } from '../../__generated__/ScanStatusStartMutation.graphql';
import type { ScanStatusStopMutation } from '../../__generated__/ScanStatusStopMutation.graphql';
import { useWorkspace } from '../../app/workspace';
import { SideDrawer } from '../../ui/dialogs';
import { countOf, formatNumber, formatRelative } from '../../ui/format';
import { announce } from '../../ui/outcome';
import { ReviewTermsButton } from '../terms/ReviewTermsButton';
import { ScanChecks } from './ScanChecks';
import { useLiveScan } from './use-live-scan';

type Scanning = NonNullable<ScanStatus_company$data['scanning']>;
type Scan = NonNullable<Scanning['latest']>;

const fragment = graphql`
  fragment ScanStatus_company on Company {
    id
    uuid
    scanning {
      obstacle
      nextAt
      latest {
        id
        status
        tasksDone
        tasksTotal
        addedCount
        removedCount
        changedCount
        error
        finishedAt
        checks {
          failed
          partial
        }
        ...ScanChecks_scan
      }
    }
  }
`;

const startMutation = graphql`
  mutation ScanStatusStartMutation($input: ScanStartInput!) {
    scanStart(input: $input) {
      scan {
        company {
          ...ScanStatus_company
        }
      }
      userErrors {
        message
      }
    }
  }
`;

const stopMutation = graphql`
  mutation ScanStatusStopMutation($input: ScanStopInput!) {
    scanStop(input: $input) {
      scan {
        status
        finishedAt
      }
      userErrors {
        message
      }
    }
  }
`;

function changesIn({ addedCount, removedCount, changedCount }: Scan): string {
  return Object.entries({ added: addedCount, removed: removedCount, changed: changedCount })
    .filter(([, count]) => count > 0)
    .map(([kind, count]) => `${formatNumber(count)} ${kind}`)
    .join(', ');
}

function describe({
  latest,
  obstacle,
  nextAt,
}: Scanning): [headline: string, ...details: (string | false | null | undefined)[]] {
  if (!latest) return ['Never scanned', obstacle];
  const changes = changesIn(latest);
  if (latest.status === 'QUEUED') return ['Scan queued', 'It starts as soon as a worker is free.'];
  if (!latest.finishedAt)
    return [
      'Scanning',
      `${formatNumber(latest.tasksDone)} of ${countOf(latest.tasksTotal, 'check')} done`,
      changes,
    ];
  const ending = {
    STOPPED: 'Scan stopped',
    FAILED: 'Scan failed',
    COMPLETE: 'Scanned',
    RUNNING: 'Scanned',
  }[latest.status];
  const next =
    nextAt &&
    (Date.parse(nextAt) > Date.now()
      ? `Next scan ${formatRelative(nextAt)}`
      : 'The next scan is due');
  return [
    `${ending} ${formatRelative(latest.finishedAt)}`,
    changes || (latest.status === 'COMPLETE' && 'No change'),
    obstacle ?? latest.error ?? next,
  ];
}

/** The last scan or the one under way, with the buttons that start and stop one. */
export function ScanStatus({
  company: companyKey,
}: {
  company: ScanStatus_company$key;
}): ReactNode {
  const { id, uuid, scanning } = useFragment(fragment, companyKey);
  const maySchedule = useWorkspace().can('assets:schedule');
  const [start, isStarting] = useMutation<ScanStatusStartMutation>(startMutation);
  const [stop, isStopping] = useMutation<ScanStatusStopMutation>(stopMutation);
  const [showsChecks, setShowsChecks] = useState(false);
  const scan = scanning?.latest;
  const isRunning = Boolean(scan && !scan.finishedAt);
  useLiveScan(uuid, isRunning, scan ? changesIn(scan) : '');
  if (!scanning) return null;

  const [headline, ...details] = describe(scanning);
  const gaps =
    scan?.checks.reduce((total, { failed, partial }) => total + failed + partial, 0) ?? 0;
  return (
    <Flex
      as="section"
      aria-label="Scan"
      align="center"
      gap="3"
      px="4"
      py="2.5"
      bg="bg.panel"
      borderWidth="1px"
      rounded="lg"
    >
      <Box color={isRunning ? 'brand.fg' : 'fg.muted'} lineHeight="0">
        {isRunning ? <Spinner size="sm" /> : <Radar size={18} />}
      </Box>
      <Flex flex="1" minW="0" columnGap="3" align="baseline" wrap="wrap">
        <Text fontWeight="medium" role="status">
          {headline}
        </Text>
        <Text color="fg.muted">{details.filter(Boolean).join(' · ')}</Text>
      </Flex>
      {scan && isRunning && (
        <Progress.Root
          value={scan.tasksTotal > 0 ? (100 * scan.tasksDone) / scan.tasksTotal : null}
          size="sm"
          w="40"
          colorPalette="brand"
        >
          <Progress.Track aria-label="Scan progress">
            <Progress.Range />
          </Progress.Track>
        </Progress.Root>
      )}
      {gaps > 0 && (
        <Badge colorPalette="medium" variant="surface">
          {countOf(gaps, 'check')} incomplete
        </Badge>
      )}
      {scan && (
        <Button size="xs" variant="ghost" onClick={() => setShowsChecks(true)}>
          Details
        </Button>
      )}
      {maySchedule && scan && isRunning && (
        <Button
          size="xs"
          variant="outline"
          loading={isStopping}
          onClick={() =>
            stop({
              variables: { input: { id: scan.id } },
              ...announce({ failure: 'Could not stop the scan' }),
            })
          }
        >
          <Square /> Stop
        </Button>
      )}
      <ReviewTermsButton />
      {maySchedule && !isRunning && (
        <Button
          size="xs"
          variant="outline"
          loading={isStarting}
          disabled={Boolean(scanning.obstacle)}
          onClick={() =>
            start({
              variables: { input: { companyId: id } },
              ...announce({
                success: 'A new scan is running.',
                failure: 'Could not start the scan',
              }),
            })
          }
        >
          Scan now
        </Button>
      )}
      {scan && showsChecks && (
        <SideDrawer
          title={isRunning ? 'This scan' : 'The last scan'}
          onClose={() => setShowsChecks(false)}
        >
          <ScanChecks scan={scan} />
        </SideDrawer>
      )}
    </Flex>
  );
}

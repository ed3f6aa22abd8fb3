import { Box, Button, Flex, Spinner, Text } from '@chakra-ui/react';
import { ScanSearch, Square } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type {
  ScannerBar_setup$data,
  ScannerBar_setup$key,
} from '../../__generated__/ScannerBar_setup.graphql';
import { useWorkspace } from '../../app/workspace';
import { countOf, formatNumber, formatRelative } from '../../ui/format';
import { Notice } from '../../ui/Notice';
import { toastError, toastSuccess } from '../../ui/toasts';
import { findingsIn, isUnderWay, ScanProgress } from './states';
import { useRuns } from './use-runs';

type Run = ScannerBar_setup$data['latestRun'];

const fragment = graphql`
  fragment ScannerBar_setup on ScannerSetup {
    obstacle
    targetCount
    nextAt
    scanner {
      kind
      name
      status
      problem
      howToInstall
    }
    latestRun {
      id
      name
      status
      progress
      targetCount
      doneCount
      scannedCount
      currentTarget
      findingCount
      raisedCount
      resolvedCount
      error
      finishedAt
    }
  }
`;

const ENDINGS: Record<string, string> = {
  COMPLETE: 'finished',
  PARTIAL: 'finished in part',
  FAILED: 'failed',
  CANCELLED: 'was cancelled',
};

/** Says how a run ends, if it does so while the screen is open. */
function useEndingToast(run: Run): void {
  const key = run?.finishedAt && run.id;
  const announced = useRef(key);
  useEffect(() => {
    if (!run || !key || key === announced.current) return;
    announced.current = key;
    if (run.status === 'COMPLETE') toastSuccess(`${run.name} complete`);
    else if (run.status === 'FAILED') toastError(`${run.name} failed`, run.error ?? undefined);
    else toastSuccess('Scan status updated');
  }, [key, run]);
}

function describe({
  scanner: { name },
  latestRun: run,
  nextAt,
}: ScannerBar_setup$data): [string, ...(string | false | null | undefined)[]] {
  const next =
    nextAt &&
    (Date.parse(nextAt) > Date.now()
      ? `Next scan ${formatRelative(nextAt)}`
      : 'The next scan starts within a minute');
  if (!run) return [`${name} has not run yet`, next];
  if (run.status === 'QUEUED')
    return [`${name} is queued`, 'It starts as soon as a worker is free.'];
  const ofAll = `of ${countOf(run.targetCount, 'target')}`;
  if (!run.finishedAt)
    return [
      `${name} is scanning`,
      `${formatNumber(run.doneCount)} ${ofAll} done`,
      run.currentTarget,
    ];
  return [
    `${name} ${ENDINGS[run.status]} ${formatRelative(run.finishedAt)}`,
    `${formatNumber(run.scannedCount)} ${ofAll} scanned`,
    run.scannedCount > 0 && findingsIn(run),
    next,
  ];
}

/** One scanner's last or current run for a company, and the button that starts or cancels one. */
export function ScannerBar({
  setup: setupKey,
  startLabel,
}: {
  setup: ScannerBar_setup$key;
  startLabel: string;
}): ReactNode {
  const { can, viewer } = useWorkspace();
  const setup = useFragment(fragment, setupKey);
  const { scanner, obstacle, latestRun: run } = setup;
  const { start, cancel, isBusy } = useRuns();
  useEndingToast(run);
  const [headline, ...details] = describe(setup);
  const current = isUnderWay(run) ? run : undefined;
  const isMissing = scanner.status === 'NOT_INSTALLED';
  const action = current ? (
    <Button size="xs" variant="outline" disabled={isBusy} onClick={() => cancel(current.id)}>
      <Square /> Cancel scan
    </Button>
  ) : (
    <Button
      size="xs"
      colorPalette="brand"
      disabled={isBusy || isMissing || Boolean(obstacle) || setup.targetCount === 0}
      onClick={() => start(scanner.kind)}
    >
      <ScanSearch /> {startLabel}
    </Button>
  );
  return (
    <>
      {isMissing && !obstacle && (
        <Notice tone="warning" title={scanner.problem ?? ''}>
          {!viewer.isAdmin && 'Whoever runs this installation can add it. '}
          {scanner.howToInstall}
        </Notice>
      )}
      <Flex
        as="section"
        aria-label={scanner.name}
        gap="3"
        px="4"
        py="3"
        align="center"
        bg="bg.panel"
        borderWidth="1px"
        rounded="lg"
      >
        <Box color={current ? 'brand.fg' : 'fg.muted'} display="flex">
          {current ? <Spinner size="sm" /> : <ScanSearch size={18} />}
        </Box>
        <Box flex="1" minW="0">
          <Text fontWeight="medium">{headline}</Text>
          <Text color="fg.muted" fontSize="xs" overflowWrap="anywhere">
            {[...details, obstacle].filter(Boolean).join(' · ')}
          </Text>
        </Box>
        {current && (
          <Flex w="44">
            <ScanProgress value={current.progress} label={`${current.name} progress`} />
          </Flex>
        )}
        {can('assets:schedule') && action}
      </Flex>
    </>
  );
}

import { Badge, Box, Button, Grid, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { DiagnosticRow_diagnostic$key } from '../../__generated__/DiagnosticRow_diagnostic.graphql';
import { Time } from '../../ui/displays';
import { formatNumber } from '../../ui/format';

const STATUSES = {
  PASSED: ['Passed', 'low'],
  FAILED: ['Failed', 'critical'],
  NOT_CONFIGURED: ['Not configured', 'medium'],
  UNTRIED: ['Not tried', 'gray'],
} as const;

interface DiagnosticRowProps {
  diagnostic: DiagnosticRow_diagnostic$key;
  isRunning: boolean;
  /** Left out for someone who may only look. */
  onRun?: () => void;
}

export function DiagnosticRow({ diagnostic, isRunning, onRun }: DiagnosticRowProps): ReactNode {
  const { name, method, result } = useFragment(
    graphql`
      fragment DiagnosticRow_diagnostic on Diagnostic {
        name
        method
        result {
          status
          finding
          remedy
          durationMs
          triedAt
        }
      }
    `,
    diagnostic,
  );
  const [label, palette] = STATUSES[result?.status ?? 'UNTRIED'];
  return (
    <Grid
      role="group"
      aria-label={name}
      templateColumns="9rem 7rem minmax(0, 1fr) 3.5rem"
      gap="4"
      px="5"
      py="3"
      alignItems="baseline"
      borderTopWidth="1px"
    >
      <Text fontWeight="medium">{name}</Text>
      <Box>
        <Badge colorPalette={palette} variant="surface">
          {label}
        </Badge>
      </Box>
      <Box aria-live="polite" overflowWrap="anywhere">
        <Text color={result ? undefined : 'fg.muted'}>{result?.finding ?? method}</Text>
        {result?.remedy && (
          <Text mt="1">
            <Text as="span" fontWeight="semibold">
              {result.status === 'FAILED' ? 'To mend it: ' : 'To set it up: '}
            </Text>
            {result.remedy}
          </Text>
        )}
        {result && (
          <Text color="fg.muted" fontSize="xs" mt="0.5">
            <Time value={result.triedAt} /> · {formatNumber(result.durationMs)} ms
          </Text>
        )}
      </Box>
      {onRun && (
        <Button
          size="2xs"
          variant="outline"
          aria-label={`Test ${name}`}
          loading={isRunning}
          onClick={onRun}
        >
          Test
        </Button>
      )}
    </Grid>
  );
}

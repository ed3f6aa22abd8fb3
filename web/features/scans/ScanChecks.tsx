import { Badge, Box, Flex, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { ScanChecks_scan$key } from '../../__generated__/ScanChecks_scan.graphql';
import { formatNumber } from '../../ui/format';

const OUTCOMES = [
  ['complete', 'complete', 'low'],
  ['partial', 'checked in part', 'medium'],
  ['failed', 'could not check', 'high'],
  ['skipped', 'skipped', 'unset'],
  ['waiting', 'to do', 'informational'],
] as const;

/** What each check did in a scan, and why it fell short where it did. */
export function ScanChecks({ scan }: { scan: ScanChecks_scan$key }): ReactNode {
  const { checks } = useFragment(
    graphql`
      fragment ScanChecks_scan on Scan {
        checks {
          key
          name
          waiting
          complete
          partial
          failed
          skipped
          notes
        }
      }
    `,
    scan,
  );
  if (checks.length === 0) return <Text color="fg.muted">No check has run yet.</Text>;
  return (
    <Stack as="ul" gap="0" divideY="1px" tabIndex={0} aria-label="Checks">
      {checks.map((check) => (
        <Box as="li" key={check.key} py="3">
          <Flex justify="space-between" align="start" gap="3">
            <Text fontWeight="medium">{check.name}</Text>
            <Flex gap="1" wrap="wrap" justify="end">
              {OUTCOMES.filter(([outcome]) => check[outcome] > 0).map(
                ([outcome, label, palette]) => (
                  <Badge key={outcome} colorPalette={palette} variant="surface">
                    {formatNumber(check[outcome])} {label}
                  </Badge>
                ),
              )}
            </Flex>
          </Flex>
          {check.notes.map((note) => (
            <Text key={note} color="fg.muted" fontSize="xs" mt="1" overflowWrap="anywhere">
              {note}
            </Text>
          ))}
        </Box>
      ))}
    </Stack>
  );
}

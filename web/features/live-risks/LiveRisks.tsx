import { Accordion, Box, Stack, Text } from '@chakra-ui/react';
import { CircleCheck, CircleHelp } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { LiveRisks_search$key } from '../../__generated__/LiveRisks_search.graphql';
import { SeverityBadge } from '../../ui/badges';
import { CodeBlock, Facts } from '../../ui/displays';
import { countOf } from '../../ui/format';
import { Empty, RowsSkeleton } from '../../ui/states';

interface LiveRisksProps {
  search: LiveRisks_search$key;
  isRunning: boolean;
  /** Whether any risk could be checked. */
  wasRated: boolean;
}

/** A search's risks by name, each opening to its evidence and its fix. */
export function LiveRisks({ search, isRunning, wasRated }: LiveRisksProps): ReactNode {
  const { risks } = useFragment(
    graphql`
      fragment LiveRisks_search on LiveSearch {
        risks {
          key
          name
          severity
          asset
          evidence
          description
          solution
        }
      }
    `,
    search,
  );
  if (risks.length === 0 && isRunning) return <RowsSkeleton />;
  if (risks.length === 0) {
    return wasRated ? (
      <Empty icon={<CircleCheck />} title="No findings detected" />
    ) : (
      <Empty
        icon={<CircleHelp />}
        title="Nothing could be checked"
        hint="The domain may not exist. The checks say what they saw."
      />
    );
  }
  const problems = new Map(risks.map((risk) => [risk.key, risk]));
  return (
    <Accordion.Root multiple lazyMount size="sm" aria-label="Risks found" role="group">
      {[...problems.values()].map(({ key, name, severity, description, solution }) => {
        const alike = risks.filter((risk) => risk.key === key);
        const evidence = alike.map((risk) => `${risk.asset}\n${risk.evidence}`).join('\n\n');
        return (
          <Accordion.Item key={key} value={key}>
            <Accordion.ItemTrigger cursor="pointer">
              <Box as="span" w="6.5rem" flexShrink="0">
                <SeverityBadge severity={severity} />
              </Box>
              <Text as="span" flex="1" fontSize="sm">
                {name}
              </Text>
              <Text as="span" color="fg.muted" fontWeight="normal" truncate maxW="40%">
                {alike.length === 1 ? alike[0]?.asset : countOf(alike.length, 'asset')}
              </Text>
              <Accordion.ItemIndicator />
            </Accordion.ItemTrigger>
            <Accordion.ItemContent>
              <Stack gap="3" pb="4" pt="1">
                <Facts
                  facts={[
                    ['Problem', description],
                    ['Fix', solution],
                  ]}
                />
                <CodeBlock label="evidence" code={evidence} />
              </Stack>
            </Accordion.ItemContent>
          </Accordion.Item>
        );
      })}
    </Accordion.Root>
  );
}

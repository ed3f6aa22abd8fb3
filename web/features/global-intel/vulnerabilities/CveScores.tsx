import { HStack, SimpleGrid, Text } from '@chakra-ui/react';
import { Flame } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { CveScores_cve$key } from '../../../__generated__/CveScores_cve.graphql';
import { SeverityBadge } from '../../../ui/badges';
import { Panel } from '../../../ui/Panel';
import { hasLoaded } from '../NoEntries';
import { formatEpss } from '../../cve-matches/CveSignals';
import { formatDay } from '../labels';
import type { Feed } from '../use-feeds';

const fragment = graphql`
  fragment CveScores_cve on Cve {
    isDemo
    severity
    cvss {
      score
      version
    }
    epss {
      probability
      percentile
    }
    exploitation {
      addedAt
      isUsedByRansomware
    }
  }
`;

function Score({
  label,
  note,
  children,
}: {
  label: string;
  note: string;
  children: ReactNode;
}): ReactNode {
  return (
    <Panel role="group" aria-label={label}>
      <Text color="fg.muted" fontSize="xs">
        {label}
      </Text>
      <HStack fontSize="2xl" fontWeight="semibold">
        {children}
      </HStack>
      <Text color="fg.muted" fontSize="xs">
        {note}
      </Text>
    </Panel>
  );
}

/** How bad it is, how likely, and whether it is happening. */
export function CveScores(props: { cve: CveScores_cve$key; feeds: readonly Feed[] }): ReactNode {
  const { isDemo, severity, cvss, epss, exploitation } = useFragment(fragment, props.cve);
  const knows = (...keys: string[]): boolean =>
    isDemo || hasLoaded(props.feeds.filter(({ key }) => keys.includes(key)));
  const unknown = (note: string, ...keys: string[]): string => {
    if (knows(...keys)) return note;
    const isOn = props.feeds.some(({ key, isEnabled }) => isEnabled && keys.includes(key));
    return isOn ? 'Not loaded yet' : 'Source not configured';
  };
  const ransomware = exploitation?.isUsedByRansomware ? ', and used by ransomware' : '';
  return (
    <SimpleGrid columns={3} gap="4">
      <Score
        label="Severity"
        note={
          cvss ? `CVSS ${cvss.version} base score` : unknown('Not scored yet', 'NVD', 'CVE_LIST')
        }
      >
        <span>{cvss?.score.toFixed(1) ?? '–'}</span>
        {severity && <SeverityBadge severity={severity} />}
      </Score>
      <Score
        label="Chance of exploitation in 30 days"
        note={
          epss
            ? `EPSS, above ${Math.floor(epss.percentile * 100)}% of all CVEs`
            : unknown('No EPSS score yet', 'EPSS')
        }
      >
        {epss ? formatEpss(epss.probability) : '–'}
      </Score>
      <Score
        label="Known exploited"
        note={
          exploitation
            ? `Listed on ${formatDay(exploitation.addedAt)}${ransomware}`
            : unknown("Not in CISA's catalogue", 'KEV')
        }
      >
        {exploitation && (
          <HStack color="critical.fg">
            <Flame size={22} /> Yes
          </HStack>
        )}
        {!exploitation && (knows('KEV') ? 'No' : '–')}
      </Score>
    </SimpleGrid>
  );
}

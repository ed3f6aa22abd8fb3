import { Accordion, Badge, Box, Button, HStack, NativeSelect, Stack, Text } from '@chakra-ui/react';
import { RefreshCw } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { graphql, useFragment, useMutation } from 'react-relay';
import type {
  EvidencePanel_takedown$data,
  EvidencePanel_takedown$key,
} from '../../../__generated__/EvidencePanel_takedown.graphql';
import type { EvidencePanelMutation } from '../../../__generated__/EvidencePanelMutation.graphql';
import { defangWithin } from '../../../ui/defang';
import { Facts } from '../../../ui/displays';
import { formatDateTime, titleCase } from '../../../ui/format';
import { announce } from '../../../ui/outcome';
import { Panel } from '../../../ui/Panel';
import { RowsSkeleton } from '../../../ui/states';
import { FileLink } from '../../media/FileLink';
import { useRights } from './rights';

const fragment = graphql`
  fragment EvidencePanel_takedown on Takedown {
    id
    host
    status
    evidenceStatus
    evidence {
      run
      part
      outcome
      note
      gatheredAt
      facts {
        label
        value
      }
      file {
        ...FileLink_media
      }
    }
  }
`;

const mutation = graphql`
  mutation EvidencePanelMutation($input: TakedownInput!) {
    takedownEvidenceGather(input: $input) {
      takedown {
        evidenceStatus
      }
      userErrors {
        message
      }
    }
  }
`;

type Evidence = NonNullable<EvidencePanel_takedown$data['evidence']>[number];

/** Each part's name, and the fact that sums it up. */
const PARTS: Record<Evidence['part'], [name: string, leading?: string]> = {
  SCREENSHOT: ['Screenshot'],
  PAGE: ['Page', 'Title'],
  CERTIFICATE: ['Certificate', 'Issuer'],
  DNS: ['DNS', 'A'],
  DOMAIN_RECORD: ['Domain record', 'Registrar'],
  HOST_RECORD: ['Host record', 'Host'],
};
const PALETTES = { GATHERED: 'low', FAILED: 'critical', SKIPPED: 'gray' };

function Part({ evidence, host }: { evidence: Evidence; host: string }): ReactNode {
  const { part, outcome, note, facts, file, gatheredAt } = evidence;
  const [name, leading] = PARTS[part];
  const gist = facts.find(({ label }) => label === leading)?.value ?? note ?? '';
  return (
    <Accordion.Item
      value={part}
      borderTopWidth="1px"
      borderBottomWidth="0"
      borderColor="border.muted"
    >
      <Accordion.ItemTrigger
        px="5"
        py="2.5"
        fontSize="sm"
        cursor="pointer"
        rounded="0"
        _hover={{ bg: 'bg.subtle' }}
        _focusVisible={{ outlineOffset: '-2px' }}
      >
        <Text as="span" w="28" flexShrink="0">
          {name}
        </Text>
        <Text as="span" flex="1" w="0" color="fg.muted" fontWeight="normal" truncate>
          {defangWithin(gist, host)}
        </Text>
        <Badge variant="surface" colorPalette={PALETTES[outcome]}>
          {titleCase(outcome)}
        </Badge>
        <Accordion.ItemIndicator />
      </Accordion.ItemTrigger>
      <Accordion.ItemContent overflow="visible">
        <Stack px="5" pt="1" pb="3" gap="3">
          {note && <Text overflowWrap="anywhere">{defangWithin(note, host)}</Text>}
          <Facts
            facts={[
              ...facts.map(({ label, value }) => [label, defangWithin(value, host)] as const),
              ['Time', formatDateTime(gatheredAt)],
            ]}
          />
          {file && <FileLink media={file} />}
        </Stack>
      </Accordion.ItemContent>
    </Accordion.Item>
  );
}

export function EvidencePanel({ takedown }: { takedown: EvidencePanel_takedown$key }): ReactNode {
  const { id, host, status, evidenceStatus, evidence: parts } = useFragment(fragment, takedown);
  const evidence = parts ?? [];
  const { mayEdit } = useRights();
  const [gather, isAsking] = useMutation<EvidencePanelMutation>(mutation);
  const [chosenRun, setChosenRun] = useState<number>();
  const runs = [...new Map(evidence.map(({ run, gatheredAt }) => [run, gatheredAt]))];
  const shownRun = chosenRun ?? evidence[0]?.run;
  const isGathering = evidenceStatus === 'GATHERING';
  const gatherAgain = (): void => {
    setChosenRun(undefined);
    gather({ variables: { input: { id } }, ...announce({ failure: 'Could not gather evidence' }) });
  };
  const actions = (
    <HStack wrap="wrap" justify="end">
      {runs.length > 1 && (
        <NativeSelect.Root size="xs" w="auto">
          <NativeSelect.Field
            aria-label="Gathering"
            value={shownRun}
            onChange={(event) => setChosenRun(Number(event.target.value))}
          >
            {runs.map(([run, at]) => (
              <option key={run} value={run}>
                {run}. {formatDateTime(at)}
              </option>
            ))}
          </NativeSelect.Field>
          <NativeSelect.Indicator />
        </NativeSelect.Root>
      )}
      {mayEdit && status !== 'FINISHED' && (
        <Button
          size="xs"
          variant="outline"
          loading={isAsking || isGathering}
          loadingText="Gathering"
          onClick={gatherAgain}
        >
          <RefreshCw /> Gather again
        </Button>
      )}
    </HStack>
  );
  return (
    <Panel title="Evidence" action={actions} flush>
      {evidenceStatus === 'FAILED' && (
        <Text px="5" pb="3" color="fg.error">
          The last gathering found nothing, or could not be completed.
        </Text>
      )}
      {evidence.length === 0 && evidenceStatus !== 'FAILED' && (
        <Box px="5" pb="5">
          {isGathering ? (
            <RowsSkeleton rows={3} />
          ) : (
            <Text color="fg.muted">No evidence was gathered.</Text>
          )}
        </Box>
      )}
      <Accordion.Root multiple lazyMount defaultValue={['PAGE']}>
        {evidence
          .filter(({ run }) => run === shownRun)
          .map((one) => (
            <Part key={one.part} evidence={one} host={host} />
          ))}
      </Accordion.Root>
    </Panel>
  );
}

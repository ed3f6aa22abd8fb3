import { Badge, HStack, Spinner } from '@chakra-ui/react';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { badges_takedown$key } from '../../__generated__/badges_takedown.graphql';
import { Dot } from '../../ui/badges';
import { titleCase } from '../../ui/format';

export const STAGES = ['OPEN', 'STARTED', 'FINISHED'] as const;
export type Stage = (typeof STAGES)[number];

const STAGE_PALETTES: Record<Stage, string> = {
  OPEN: 'open',
  STARTED: 'informational',
  FINISHED: 'low',
};
const LIVENESS_PALETTES = { ONLINE: 'critical', OFFLINE: 'low', PENDING: 'medium' };

export function StageLabel({ stage }: { stage: Stage }): ReactNode {
  return (
    <HStack as="span" display="inline-flex" gap="2" whiteSpace="nowrap">
      <Dot palette={STAGE_PALETTES[stage]} />
      {titleCase(stage)}
    </HStack>
  );
}

const fragment = graphql`
  fragment badges_takedown on Takedown {
    status
    outcome
    liveness
    cameBackAt
    evidenceStatus
  }
`;

/** Whether the site is up, and whatever else stands out. */
export function TakedownBadges({ takedown }: { takedown: badges_takedown$key }): ReactNode {
  const { status, outcome, liveness, cameBackAt, evidenceStatus } = useFragment(fragment, takedown);
  return (
    <>
      <Badge colorPalette={LIVENESS_PALETTES[liveness]} variant="surface">
        {titleCase(liveness)}
      </Badge>
      {cameBackAt && (
        <Badge colorPalette="high" variant="surface">
          <TriangleAlert size={12} /> Came back
        </Badge>
      )}
      {outcome && !cameBackAt && <Badge variant="surface">{titleCase(outcome)}</Badge>}
      {evidenceStatus === 'GATHERING' && status !== 'FINISHED' && (
        <Badge colorPalette="informational" variant="surface">
          <Spinner boxSize="2.5" borderWidth="1.5px" /> Gathering evidence
        </Badge>
      )}
    </>
  );
}

import { Badge, Text } from '@chakra-ui/react';
import { formatDistanceToNowStrict, parseISO } from 'date-fns';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { ProfilePanel_assessment$key } from '../../../__generated__/ProfilePanel_assessment.graphql';
import { Facts, Time } from '../../../ui/displays';
import { formatDate, formatNumber, titleCase } from '../../../ui/format';
import { Panel } from '../../../ui/Panel';
import { Unknown } from '../labels';

const REPUTATION_PALETTES = { LOW: 'critical', MEDIUM: 'high', HIGH: 'low' };

const fragment = graphql`
  fragment ProfilePanel_assessment on SupplierAssessment {
    domain
    sector
    employeeCount
    location
    registrar
    registeredAt
    reputation
    reputationReason
    hostCount
    assessedAt
  }
`;

export function ProfilePanel({
  assessment,
  action,
}: {
  assessment: ProfilePanel_assessment$key;
  action?: ReactNode;
}): ReactNode {
  const known = useFragment(fragment, assessment);
  const { registeredAt, reputation, employeeCount, assessedAt } = known;
  const age = registeredAt && (
    <span title={`Registered on ${formatDate(registeredAt)}`}>
      {formatDistanceToNowStrict(parseISO(registeredAt), { roundingMethod: 'floor' })}
    </span>
  );
  const standing = reputation && (
    <>
      <Badge colorPalette={REPUTATION_PALETTES[reputation]} variant="surface">
        {titleCase(reputation)}
      </Badge>
      <Text color="fg.muted" fontSize="xs" mt="1">
        {known.reputationReason}
      </Text>
    </>
  );
  const facts = [
    ['Sector', known.sector],
    ['Employees', employeeCount && formatNumber(employeeCount)],
    ['Location', known.location],
    ['Domain', known.domain],
    ['Domain age', age],
    ['Registrar', known.registrar],
    ['Reputation', standing],
    ['Hosts checked', formatNumber(known.hostCount)],
    ['Last assessed', assessedAt ? <Time value={assessedAt} /> : 'Never'],
  ] as const;
  return (
    <Panel title="Profile" action={action}>
      <Facts facts={facts.map(([label, value]) => [label, value ?? <Unknown />])} />
    </Panel>
  );
}

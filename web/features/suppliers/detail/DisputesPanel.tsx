import { Badge, Flex, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { DisputesPanel_disputes$key } from '../../../__generated__/DisputesPanel_disputes.graphql';
import { LongText, Time } from '../../../ui/displays';
import { titleCase } from '../../../ui/format';
import { Panel } from '../../../ui/Panel';

const PALETTES = { OPEN: 'notice', UPHELD: 'low', DECLINED: 'unset' };

const fragment = graphql`
  fragment DisputesPanel_disputes on SupplierDispute @relay(plural: true) {
    id
    findingName
    subject
    evidence
    reason
    status
    answer
    createdAt
    company {
      name
    }
  }
`;

interface DisputesPanelProps {
  disputes: DisputesPanel_disputes$key;
  /** For staff: how to decide one that is open. */
  decisionOf?: (disputeId: string) => ReactNode;
}

export function DisputesPanel({
  disputes: disputesKey,
  decisionOf,
}: DisputesPanelProps): ReactNode {
  const disputes = useFragment(fragment, disputesKey);
  if (disputes.length === 0) return null;
  return (
    <Panel title="Disputes" flush>
      <Stack as="ul" gap="0" divideY="1px" borderTopWidth="1px">
        {disputes.map(
          ({ id, findingName, subject, evidence, reason, status, answer, createdAt, company }) => (
            <Stack as="li" key={id} gap="1.5" px="5" py="3.5" overflowWrap="anywhere">
              <Flex gap="3" justify="space-between" align="start">
                <Text fontWeight="medium">
                  {findingName}{' '}
                  <Text as="span" color="fg.muted" fontWeight="normal">
                    {subject}
                  </Text>
                </Text>
                <Badge colorPalette={PALETTES[status]} variant="surface">
                  {titleCase(status)}
                </Badge>
              </Flex>
              <LongText text={reason} />
              <Text color="fg.muted" fontSize="xs">
                {company?.name} · <Time value={createdAt} />
              </Text>
              {answer && (
                <Text ps="3" borderStartWidth="2px" whiteSpace="pre-wrap">
                  {answer}
                </Text>
              )}
              {status === 'OPEN' && decisionOf && (
                <>
                  <Text color="fg.muted" lineClamp={4} whiteSpace="pre-wrap">
                    Evidence: {evidence}
                  </Text>
                  {decisionOf(id)}
                </>
              )}
            </Stack>
          ),
        )}
      </Stack>
    </Panel>
  );
}

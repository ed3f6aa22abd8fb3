import { Flex, HStack, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { ReviewPanel_groups$key } from '../../../__generated__/ReviewPanel_groups.graphql';
import { Panel } from '../../../ui/Panel';

interface ReviewPanelProps {
  title: string;
  groups: ReviewPanel_groups$key;
  actionsOf: (findingUuid: string) => ReactNode;
}

/** Findings that followers do not see: those that await review, or were left out. */
export function ReviewPanel({ title, groups: groupsKey, actionsOf }: ReviewPanelProps): ReactNode {
  const groups = useFragment(
    graphql`
      fragment ReviewPanel_groups on SupplierRiskGroup @relay(plural: true) {
        name
        findings {
          uuid
          subject
          evidence
        }
      }
    `,
    groupsKey,
  );
  if (groups.length === 0) return null;
  return (
    <Panel title={title} flush>
      <Stack as="ul" gap="0" divideY="1px" borderTopWidth="1px">
        {groups.flatMap(({ name, findings }) =>
          findings.map(({ uuid, subject, evidence }) => (
            <Flex as="li" key={uuid} gap="4" px="5" py="3" align="start">
              <Stack gap="0.5" flex="1" minW="0" overflowWrap="anywhere">
                <Text fontWeight="medium">
                  {name}: {subject}
                </Text>
                <Text color="fg.muted" lineClamp={3}>
                  {evidence}
                </Text>
              </Stack>
              <HStack>{uuid && actionsOf(uuid)}</HStack>
            </Flex>
          )),
        )}
      </Stack>
    </Panel>
  );
}

import { Box, SimpleGrid, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useFragment, useMutation } from 'react-relay';
import type { Checklist_result$key } from '../../__generated__/Checklist_result.graphql';
import type { ChecklistMutation } from '../../__generated__/ChecklistMutation.graphql';
import { useWorkspace } from '../../app/workspace';
import { Tick } from '../../ui/fields';
import { announce } from '../../ui/outcome';
import { Panel } from '../../ui/Panel';

/** What to do about a stealer log. The ticks are shared by all who can see the risk. */
export function Checklist({
  riskId,
  result,
}: {
  riskId: string;
  result: Checklist_result$key;
}): ReactNode {
  const { can } = useWorkspace();
  const { checklist } = useFragment(
    graphql`
      fragment Checklist_result on DarkWebResult {
        checklist {
          __id
          key
          title
          site
          detail
          isDone
        }
      }
    `,
    result,
  );
  const [commit] = useMutation<ChecklistMutation>(graphql`
    mutation ChecklistMutation($input: DarkWebResultStepChangeInput!) {
      darkWebResultStepChange(input: $input) {
        risk {
          darkWebResult {
            ...Checklist_result
          }
        }
        userErrors {
          message
        }
      }
    }
  `);
  if (checklist.length === 0) return null;
  const tick = ({ __id: record, key }: (typeof checklist)[number], isDone: boolean): void =>
    void commit({
      variables: { input: { id: riskId, step: key, isDone } },
      optimisticUpdater: (store) => void store.get(record)?.setValue(isDone, 'isDone'),
      ...announce({ failure: 'Could not update the checklist' }),
    });
  const done = checklist.filter(({ isDone }) => isDone).length;
  const sites = checklist.filter(({ site }) => site);
  // One account on many sites would say the same under each.
  const accounts = new Set(sites.map(({ detail }) => detail));
  const [account] = accounts.size === 1 ? accounts : [];
  const item = (step: (typeof checklist)[number]): ReactNode => (
    <Box as="li" key={step.key} overflowWrap="anywhere">
      <Tick
        checked={step.isDone}
        disabled={!can('risks:updateStatus')}
        onChange={(isDone) => tick(step, isDone)}
      >
        {step.site ?? step.title}
      </Tick>
      {step.detail && step.detail !== account && (
        <Text color="fg.muted" fontSize="xs" ps="6">
          {step.detail}
        </Text>
      )}
    </Box>
  );
  const passwords = (
    <li key="sites">
      <Text mb="2">
        Change these passwords{' '}
        <Text as="span" color="fg.muted" fontSize="xs">
          {account}
        </Text>
      </Text>
      <SimpleGrid as="ul" columns={{ base: 2, xl: 3 }} gapX="4" gapY="1.5" ps="6">
        {sites.map(item)}
      </SimpleGrid>
    </li>
  );
  return (
    <Panel
      title="What To Do Now"
      borderColor={done === checklist.length ? 'low.border' : 'high.border'}
      action={
        <Text role="status" color="fg.muted">
          {done} of {checklist.length} done
        </Text>
      }
    >
      <Stack as="ol" gap="3.5">
        {checklist.map((step) => (step === sites[0] ? passwords : !step.site && item(step)))}
      </Stack>
    </Panel>
  );
}

import { Badge, Button, HStack, Input, Stack, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { graphql, useFragment, useMutation } from 'react-relay';
import type { Safety, Verdict_result$key } from '../../__generated__/Verdict_result.graphql';
import type { VerdictMutation } from '../../__generated__/VerdictMutation.graphql';
import { useWorkspace } from '../../app/workspace';
import { Facts } from '../../ui/displays';
import { formatDate } from '../../ui/format';
import { announce } from '../../ui/outcome';
import { Panel } from '../../ui/Panel';

const PALETTES = { PENDING: 'gray', SAFE: 'low', UNSAFE: 'critical' };

function safetyOf({ isSafe }: { isSafe: boolean }): Safety {
  return isSafe ? 'SAFE' : 'UNSAFE';
}

function Opinion({ safety, by, text }: { safety: Safety; by: string; text?: string }): ReactNode {
  return (
    <Stack gap="1">
      <HStack align="baseline">
        <Badge variant="surface" colorPalette={PALETTES[safety]}>
          {safety}
        </Badge>
        <Text color="fg.muted">{by}</Text>
      </HStack>
      {text && <Text>{text}</Text>}
    </Stack>
  );
}

/** Whether a result is safe to open. A model's word and an analyst's are never shown as one. */
export function Verdict({
  riskId,
  result,
}: {
  riskId: string;
  result: Verdict_result$key;
}): ReactNode {
  const { can } = useWorkspace();
  const {
    safety,
    aiAnalysis: ai,
    analystVerdict: own,
  } = useFragment(
    graphql`
      fragment Verdict_result on DarkWebResult {
        safety
        aiAnalysis {
          isSafe
          category
          summary
          model
        }
        analystVerdict {
          isSafe
          note
          createdAt
          analyst {
            name
          }
        }
      }
    `,
    result,
  );
  const [note, setNote] = useState('');
  const [commit, isSaving] = useMutation<VerdictMutation>(graphql`
    mutation VerdictMutation($input: DarkWebResultMarkInput!) {
      darkWebResultMark(input: $input) {
        risk {
          darkWebResult {
            ...Verdict_result
          }
        }
        userErrors {
          message
        }
      }
    }
  `);
  const button = (label: string, verdict: Safety): ReactNode => (
    <Button
      size="xs"
      variant="outline"
      disabled={isSaving}
      onClick={() =>
        commit({
          variables: { input: { id: riskId, safety: verdict, note } },
          ...announce({ failure: 'Could not save the verdict', onSuccess: () => setNote('') }),
        })
      }
    >
      {label}
    </Button>
  );
  const mayMark = can('risks:updateStatus');
  return (
    <Panel title="Analysis" action={mayMark && own && button('Withdraw verdict', 'PENDING')}>
      <Stack gap="4">
        {safety === 'PENDING' ? (
          <Opinion
            safety={safety}
            by="Neither a language model nor an analyst has judged whether it is safe to open."
          />
        ) : (
          <Facts
            facts={[
              [
                'Analyst',
                own && (
                  <Opinion
                    safety={safetyOf(own)}
                    by={`${own.analyst?.name ?? 'Marked'}, ${formatDate(own.createdAt)}`}
                    text={own.note}
                  />
                ),
              ],
              [
                'AI analysis',
                ai && (
                  <Opinion
                    safety={safetyOf(ai)}
                    by={`${ai.category}. By ${ai.model}, which can be wrong.`}
                    text={ai.summary}
                  />
                ),
              ],
            ]}
          />
        )}
        {mayMark && !own && (
          <HStack>
            <Input
              size="xs"
              aria-label="Note on your verdict"
              placeholder="Note (optional)"
              maxLength={1000}
              value={note}
              onChange={({ target }) => setNote(target.value)}
            />
            {button('Mark safe', 'SAFE')}
            {button('Mark unsafe', 'UNSAFE')}
          </HStack>
        )}
      </Stack>
    </Panel>
  );
}

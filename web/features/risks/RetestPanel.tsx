import { Badge, Button, HStack, Stack, Text } from '@chakra-ui/react';
import { RefreshCw } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import { graphql, useFragment, useMutation } from 'react-relay';
import type { RetestPanel_risk$key } from '../../__generated__/RetestPanel_risk.graphql';
import type { RetestPanelMutation } from '../../__generated__/RetestPanelMutation.graphql';
import { useRefresh } from '../../app/use-refresh';
import { useWorkspace } from '../../app/workspace';
import { defangWithin } from '../../ui/defang';
import { Time } from '../../ui/displays';
import { announce } from '../../ui/outcome';
import { Panel } from '../../ui/Panel';
import { isHostile } from './hostile';

const POLL_MS = 1000;

const VERDICTS = {
  PRESENT: ['Still there', 'high'],
  ABSENT: ['Not there', 'low'],
  COULD_NOT_CHECK: ['Could not check', 'medium'],
};

const fragment = graphql`
  fragment RetestPanel_risk on Risk {
    id
    uuid
    kind
    assetName
    details {
      isRetesting
      lastCheck {
        verdict
        note
        checkedAt
      }
    }
  }
`;

const mutation = graphql`
  mutation RetestPanelMutation($input: RiskRetestInput!) {
    riskRetest(input: $input) {
      risk {
        ...RetestPanel_risk
      }
      userErrors {
        message
      }
    }
  }
`;

const query = graphql`
  query RetestPanelQuery($uuid: UUID!) {
    risk(uuid: $uuid) {
      details {
        isRetesting
      }
    }
  }
`;

/** What the risk's check said last, and the button that asks it again. */
export function RetestPanel({
  risk: riskKey,
  onRetested,
}: {
  risk: RetestPanel_risk$key;
  onRetested: () => void;
}): ReactNode {
  const { id, uuid, kind, assetName, details } = useFragment(fragment, riskKey);
  const { can } = useWorkspace();
  const [retest, isAsking] = useMutation<RetestPanelMutation>(mutation);
  const isRetesting = details?.isRetesting ?? false;
  const finish = useEffectEvent(onRetested);

  useRefresh(query, { uuid }, isRetesting ? POLL_MS : null);
  // Whichever reply shows that it has ended, that reply may have read the status a moment earlier.
  const wasRetesting = useRef(isRetesting);
  useEffect(() => {
    if (wasRetesting.current && !isRetesting) finish();
    wasRetesting.current = isRetesting;
  }, [isRetesting]);

  const lastCheck = details?.lastCheck;
  if (!lastCheck) return null;
  const [label, palette] = VERDICTS[lastCheck.verdict];
  const start = (): void =>
    void retest({
      variables: { input: { id } },
      ...announce<RetestPanelMutation['response']>({
        failure: 'Could not retest',
        onSuccess: onRetested,
      }),
    });
  const action = can('risks:resolve') && (
    <Button
      size="xs"
      variant="outline"
      loading={isAsking || isRetesting}
      loadingText="Retesting..."
      onClick={start}
    >
      <RefreshCw /> Retest
    </Button>
  );
  return (
    <Panel title="Last Check" action={action}>
      <Stack gap="2" role="status">
        <HStack color="fg.muted">
          <Badge colorPalette={palette} variant="surface">
            {label}
          </Badge>
          <Time value={lastCheck.checkedAt} />
        </HStack>
        {lastCheck.note && (
          <Text color="fg.muted" overflowWrap="anywhere">
            {isHostile(kind) ? defangWithin(lastCheck.note, assetName) : lastCheck.note}
          </Text>
        )}
      </Stack>
    </Panel>
  );
}

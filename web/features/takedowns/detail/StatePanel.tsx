import { Menu, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { StatePanel_takedown$key } from '../../../__generated__/StatePanel_takedown.graphql';
import { useWorkspace } from '../../../app/workspace';
import { AppLink } from '../../../ui/AppLink';
import { Facts, LongText } from '../../../ui/displays';
import { formatDateTime, titleCase } from '../../../ui/format';
import { DropMenu, MenuButton } from '../../../ui/menus';
import { Panel } from '../../../ui/Panel';
import { StageLabel, STAGES } from '../badges';
import { STATUS_NOTE } from '../FinishDialog';
import { useStageChange } from '../use-stage-change';
import { useRights } from './rights';

const fragment = graphql`
  fragment StatePanel_takedown on Takedown {
    id
    url
    status
    liveness
    outcome
    outcomeNote
    createdAt
    startedAt
    finishedAt
    company {
      uuid
      name
    }
    requester {
      name
    }
    risk {
      uuid
      reference
      name
    }
  }
`;

export function StatePanel({
  takedown: takedownKey,
}: {
  takedown: StatePanel_takedown$key;
}): ReactNode {
  const takedown = useFragment(fragment, takedownKey);
  const { status, outcome, outcomeNote, company, risk, startedAt, finishedAt } = takedown;
  const { path } = useWorkspace();
  const { mayAdvance } = useRights();
  const [move, finishDialog] = useStageChange();
  const trigger = (
    <MenuButton size="xs" aria-label={`Status: ${titleCase(status)}`}>
      <StageLabel stage={status} />
    </MenuButton>
  );
  const control = mayAdvance ? (
    <DropMenu trigger={trigger}>
      {STAGES.map((stage) => (
        <Menu.Item
          key={stage}
          value={stage}
          disabled={stage === status}
          onSelect={() => move(takedown, stage)}
        >
          <StageLabel stage={stage} />
        </Menu.Item>
      ))}
    </DropMenu>
  ) : (
    <StageLabel stage={status} />
  );
  const riskLink = risk && (
    <AppLink to={path(`risks/${risk.uuid}`, company?.uuid)} color="informational.fg">
      {risk.reference} {risk.name}
    </AppLink>
  );
  return (
    <Panel title="Status" action={control}>
      <Stack gap="3">
        <Facts
          facts={[
            ['Outcome', outcome && titleCase(outcome)],
            ['Note', outcomeNote && <LongText text={outcomeNote} />],
            ['Company', company?.name],
            ['Risk', riskLink],
            ['Requester', takedown.requester?.name],
            ['Requested', formatDateTime(takedown.createdAt)],
            ['Started', startedAt && formatDateTime(startedAt)],
            ['Finished', finishedAt && formatDateTime(finishedAt)],
          ]}
        />
        {mayAdvance && (
          <Text color="fg.muted" fontSize="xs">
            {STATUS_NOTE}
          </Text>
        )}
      </Stack>
      {finishDialog}
    </Panel>
  );
}

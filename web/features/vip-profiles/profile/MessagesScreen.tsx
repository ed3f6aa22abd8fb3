import { Button, HStack, Stack, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import {
  ConnectionHandler,
  graphql,
  useMutation,
  usePreloadedQuery,
  type PreloadedQuery,
} from 'react-relay';
import { Navigate, useLoaderData } from 'react-router';
import type { MessagesScreenCloseMutation } from '../../../__generated__/MessagesScreenCloseMutation.graphql';
import type { MessagesScreenMutation } from '../../../__generated__/MessagesScreenMutation.graphql';
import type { MessagesScreenQuery } from '../../../__generated__/MessagesScreenQuery.graphql';
import { screenLoader } from '../../../app/screen-loader';
import { useWorkspace } from '../../../app/workspace';
import { Tick } from '../../../ui/fields';
import { LeaveGuard } from '../../../ui/LeaveGuard';
import { announce } from '../../../ui/outcome';
import { Panel } from '../../../ui/Panel';
import { CommentBox } from '../../comments/CommentBox';
import { Conversation } from './Conversation';
import { ProfileFrame } from './ProfileFrame';

const query = graphql`
  query MessagesScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $uuid: UUID!
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    vipProfile(uuid: $uuid) {
      id
      isOwn
      ...ProfileFrame_profile
      ...Conversation_profile
    }
  }
`;

export const loader = screenLoader<MessagesScreenQuery>(query, ({ params }) => ({
  uuid: params.profileUuid ?? '',
}));

function Composer({ vipProfileId }: { vipProfileId: string }): ReactNode {
  const { viewer } = useWorkspace();
  const [draft, setDraft] = useState('');
  const [notify, setNotify] = useState(true);
  const [commit, isSending] = useMutation<MessagesScreenMutation>(graphql`
    mutation MessagesScreenMutation($input: VipMessageCreateInput!, $threads: [ID!]!) {
      vipMessageCreate(input: $input) {
        message @prependNode(connections: $threads, edgeTypeName: "VipMessageEdge") {
          ...Conversation_message
        }
        userErrors {
          message
        }
      }
    }
  `);
  const [close, isClosing] = useMutation<MessagesScreenCloseMutation>(graphql`
    mutation MessagesScreenCloseMutation($input: VipProfileInput!, $threads: [ID!]!) {
      vipConversationClose(input: $input) {
        message @prependNode(connections: $threads, edgeTypeName: "VipMessageEdge") {
          ...Conversation_message
        }
        userErrors {
          message
        }
      }
    }
  `);
  const threads = [ConnectionHandler.getConnectionID(vipProfileId, 'Conversation_messages')];
  const hasDraft = draft.trim() !== '';
  const send = (): void => {
    if (!hasDraft || isSending) return;
    commit({
      variables: { input: { vipProfileId, body: draft, notify }, threads },
      ...announce({ failure: 'Message not sent', onSuccess: () => setDraft('') }),
    });
  };
  return (
    <Stack gap="2">
      <HStack align="end">
        <CommentBox label="Write a message" value={draft} onChange={setDraft} onSend={send} />
        <Button
          size="sm"
          colorPalette="brand"
          disabled={!hasDraft}
          loading={isSending}
          onClick={send}
        >
          Send
        </Button>
        {viewer.isAdmin && (
          <Button
            size="sm"
            variant="outline"
            loading={isClosing}
            onClick={() =>
              close({
                variables: { input: { vipProfileId }, threads },
                ...announce({ success: 'Conversation closed', failure: 'Message not sent' }),
              })
            }
          >
            Close conversation
          </Button>
        )}
      </HStack>
      <Tick checked={notify} onChange={setNotify}>
        {viewer.isAdmin ? 'Notify the customer' : 'Notify the research team'}
      </Tick>
      {hasDraft && (
        <LeaveGuard title="You have unsaved progress">
          If you navigate away from this page, the message being written will be lost.
        </LeaveGuard>
      )}
    </Stack>
  );
}

export function Component(): ReactNode {
  const { can, viewer } = useWorkspace();
  const queryRef = useLoaderData<PreloadedQuery<MessagesScreenQuery>>();
  const profile = usePreloadedQuery<MessagesScreenQuery>(query, queryRef).vipProfile;
  if (!profile) return <Navigate to="/404" replace />;
  const others = viewer.isAdmin
    ? 'The VIP and all staff read this. Their company does not.'
    : 'The conversation is between the VIP and the research team. You see only what you wrote to them.';
  return (
    <ProfileFrame profile={profile} page="Messages">
      <Panel title="Messages">
        <Stack gap="4" maxW="3xl">
          <Text color="fg.muted">
            {profile.isOwn
              ? 'You and the research team read this. Nobody else in your company does.'
              : others}
          </Text>
          {(profile.isOwn || can('vipProfiles:update')) && (
            <Composer key={profile.id} vipProfileId={profile.id} />
          )}
          <Conversation profile={profile} />
        </Stack>
      </Panel>
    </ProfileFrame>
  );
}

import { Accordion, Badge, Button, Flex, Heading, HStack, Text } from '@chakra-ui/react';
import { CheckCheck, Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql, useMutation, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData, useRevalidator } from 'react-router';
import type { ReleaseNotesScreenQuery } from '../../__generated__/ReleaseNotesScreenQuery.graphql';
import type { ReleaseNotesScreenReadAllMutation } from '../../__generated__/ReleaseNotesScreenReadAllMutation.graphql';
import type { ReleaseNotesScreenReadMutation } from '../../__generated__/ReleaseNotesScreenReadMutation.graphql';
import { screenLoader } from '../../app/screen-loader';
import { useWorkspace } from '../../app/workspace';
import { formatDate } from '../../ui/format';
import { Markdown } from '../../ui/markdown/Markdown';
import { announce } from '../../ui/outcome';
import { Panel } from '../../ui/Panel';
import { Screen } from '../../ui/Screen';
import { Empty } from '../../ui/states';
import { useAddressChange } from '../../ui/table/use-address';
import { pageVariables } from '../../ui/table/view';
import { excerptOf } from './excerpt';

const query = graphql`
  query ReleaseNotesScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $page: Int
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    viewer {
      unreadReleaseNoteCount
    }
    releaseNotes(first: 50, page: $page) {
      pageInfo {
        currentPage
        lastPage
      }
      nodes {
        id
        version
        text
        isRead
        publishedAt
      }
    }
  }
`;

export const loader = screenLoader<ReleaseNotesScreenQuery>(query, ({ url }) => ({
  page: pageVariables(url).page,
}));

function MarkAllButton(): ReactNode {
  const { revalidate } = useRevalidator();
  const [commit, isSaving] = useMutation<ReleaseNotesScreenReadAllMutation>(graphql`
    mutation ReleaseNotesScreenReadAllMutation {
      releaseNoteMarkAllRead {
        userErrors {
          message
        }
      }
    }
  `);
  const outcome = {
    failure: 'Could not mark the notes as read',
    onSuccess: () => void revalidate(),
  };
  return (
    <Button
      size="sm"
      variant="outline"
      loading={isSaving}
      onClick={() => commit({ variables: {}, ...announce(outcome) })}
    >
      <CheckCheck /> Mark all as read
    </Button>
  );
}

function Pages({ currentPage, lastPage }: { currentPage: number; lastPage: number }): ReactNode {
  const changeAddress = useAddressChange();
  const step = (label: string, page: number): ReactNode => (
    <Button
      size="sm"
      variant="outline"
      disabled={page < 1 || page > lastPage}
      onClick={() => changeAddress({ page: String(page) })}
    >
      {label}
    </Button>
  );
  return (
    lastPage > 1 && (
      <HStack>
        {step('Newer', currentPage - 1)}
        {step('Older', currentPage + 1)}
      </HStack>
    )
  );
}

export function Component(): ReactNode {
  const { viewer, releaseNotes: notes } = usePreloadedQuery<ReleaseNotesScreenQuery>(
    query,
    useLoaderData<PreloadedQuery<ReleaseNotesScreenQuery>>(),
  );
  // What an impersonator opens stays unread for the user.
  const marksRead = !useWorkspace().viewer.isImpersonating;
  const [markRead] = useMutation<ReleaseNotesScreenReadMutation>(graphql`
    mutation ReleaseNotesScreenReadMutation($input: ReleaseNoteInput!) {
      releaseNoteMarkRead(input: $input) {
        releaseNote {
          isRead
        }
        viewer {
          unreadReleaseNoteCount
        }
        userErrors {
          message
        }
      }
    }
  `);
  const select = ([id]: string[]): void => {
    if (!id || !marksRead || notes?.nodes.find((note) => note.id === id)?.isRead) return;
    markRead({
      variables: { input: { id } },
      optimisticUpdater: (store) => void store.get(id)?.setValue(true, 'isRead'),
      ...announce({ failure: 'Could not mark the note as read' }),
    });
  };
  return (
    <Screen
      title="Release Notes"
      description="What has changed, newest first."
      actions={marksRead && Boolean(viewer?.unreadReleaseNoteCount) && <MarkAllButton />}
    >
      <Panel flush>
        {notes?.nodes.length ? (
          <Accordion.Root collapsible lazyMount onValueChange={({ value }) => select(value)}>
            {notes.nodes.map((note) => (
              <Accordion.Item key={note.id} value={note.id} _last={{ borderBottomWidth: '0' }}>
                <Heading as="h2" textStyle="sm">
                  <Accordion.ItemTrigger
                    px="5"
                    py="3.5"
                    gap="4"
                    fontSize="sm"
                    cursor="pointer"
                    rounded="0"
                    focusVisibleRing="inside"
                    _hover={{ bg: 'bg.subtle' }}
                  >
                    <Flex
                      as="span"
                      minW="28"
                      gap="2"
                      align="center"
                      flexShrink="0"
                      fontWeight="semibold"
                    >
                      {note.version} {!note.isRead && <Badge colorPalette="brand">New</Badge>}
                    </Flex>
                    <Text
                      as="span"
                      flex="1"
                      textAlign="start"
                      fontWeight="normal"
                      color={note.isRead ? 'fg.muted' : 'fg'}
                      css={{ '[aria-expanded=true] > &': { visibility: 'hidden' } }}
                      truncate
                    >
                      {excerptOf(note.text)}
                    </Text>
                    <Text as="span" color="fg.muted" fontWeight="normal" flexShrink="0">
                      {note.publishedAt && formatDate(note.publishedAt)}
                    </Text>
                    <Accordion.ItemIndicator />
                  </Accordion.ItemTrigger>
                </Heading>
                <Accordion.ItemContent>
                  <Accordion.ItemBody ps="9.25rem" pe="5" pb="6" maxW="5xl">
                    <Markdown text={note.text} />
                  </Accordion.ItemBody>
                </Accordion.ItemContent>
              </Accordion.Item>
            ))}
          </Accordion.Root>
        ) : (
          <Empty
            icon={<Sparkles />}
            title="No release notes yet"
            hint="When your provider publishes one, your account menu says so."
          />
        )}
      </Panel>
      {notes && <Pages {...notes.pageInfo} />}
    </Screen>
  );
}

import { Button, Code, HStack, NativeSelect, Text } from '@chakra-ui/react';
import { Mail } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData } from 'react-router';
import type { MailDrawer_mail$key } from '../../__generated__/MailDrawer_mail.graphql';
import type { OutboxScreenQuery } from '../../__generated__/OutboxScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { useRefresh } from '../../app/use-refresh';
import { Time } from '../../ui/displays';
import { titleCase } from '../../ui/format';
import { Notice } from '../../ui/Notice';
import { Panel } from '../../ui/Panel';
import { Screen } from '../../ui/Screen';
import { Empty } from '../../ui/states';
import { DataTable } from '../../ui/table/DataTable';
import { Pagination } from '../../ui/table/Pagination';
import { SearchBox } from '../../ui/table/SearchBox';
import { useAddressChange } from '../../ui/table/use-address';
import { readSearch, tableVariables } from '../../ui/table/view';
import { MailDrawer } from './MailDrawer';
import { MailStatusBadge } from './MailStatusBadge';

const query = graphql`
  query OutboxScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $status: MailStatus
    $search: String
    $first: Int
    $page: Int
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    mailDelivery {
      server
      sender
      keptForDays
    }
    mails(status: $status, search: $search, first: $first, page: $page) {
      totalCount
      pageInfo {
        currentPage
        lastPage
      }
      nodes {
        id
        recipient
        subject
        status
        error
        createdAt
        ...MailDrawer_mail
      }
    }
  }
`;

const STATUSES = ['QUEUED', 'HELD', 'SENT', 'FAILED'] as const;
const REFRESH_MS = 2000;

export const loader = screenLoader<OutboxScreenQuery>(query, ({ url }) => {
  const { first, page } = tableVariables(url, [{ key: 'CREATED_AT', direction: 'DESC' }]);
  const status = STATUSES.find((known) => known === url.searchParams.get('status')?.toUpperCase());
  return { first, page, status, search: readSearch(url.searchParams) };
});

export function Component(): ReactNode {
  const queryRef = useLoaderData<PreloadedQuery<OutboxScreenQuery>>();
  const { mails, mailDelivery: delivery } = usePreloadedQuery<OutboxScreenQuery>(query, queryRef);
  const changeAddress = useAddressChange();
  const [opened, setOpened] = useState<MailDrawer_mail$key>();
  const rows = mails?.nodes ?? [];
  const { status, search } = queryRef.variables;
  useRefresh(
    query,
    queryRef.variables,
    rows.some((mail) => mail.status === 'QUEUED') ? REFRESH_MS : null,
  );
  const route = delivery?.server
    ? `It is sent from ${delivery.sender}, through ${delivery.server} (SMTP_URL).`
    : '';
  return (
    <Screen
      title="Outbox"
      description={delivery && `The mail of the last ${delivery.keptForDays} days. ${route}`}
    >
      {delivery && !delivery.server && (
        <Notice tone="info" title="No mail server is set, so mail is held here">
          Open a message to copy its link, and pass that on to its recipient. To have mail sent, set{' '}
          <Code>SMTP_URL</Code> to an address such as{' '}
          <Code>smtps://user:password@mail.example.com</Code>, set <Code>MAIL_FROM</Code> to the
          sender, and restart Parapet.
        </Notice>
      )}
      <HStack>
        <SearchBox placeholder="Search recipients and subjects" />
        <NativeSelect.Root size="sm" w="40">
          <NativeSelect.Field
            aria-label="Status"
            placeholder="Any status"
            bg="bg.panel"
            value={status ?? ''}
            onChange={({ currentTarget }) =>
              changeAddress({ status: currentTarget.value.toLowerCase() || null })
            }
          >
            {STATUSES.map((known) => (
              <option key={known} value={known}>
                {titleCase(known)}
              </option>
            ))}
          </NativeSelect.Field>
          <NativeSelect.Indicator />
        </NativeSelect.Root>
      </HStack>
      <Panel flush>
        {mails && rows.length > 0 ? (
          <>
            <DataTable
              label="Outbox"
              rows={rows}
              onOpen={setOpened}
              columns={[
                {
                  header: 'Status',
                  width: '28',
                  cell: (mail) => <MailStatusBadge status={mail.status} />,
                },
                { header: 'Recipient', width: '30%', cell: (mail) => mail.recipient },
                {
                  header: 'Subject',
                  cell: ({ subject, error }) => (
                    <>
                      <Text fontWeight="medium" truncate>
                        {subject}
                      </Text>
                      {error && (
                        <Text color="fg.error" fontSize="xs" truncate>
                          {error}
                        </Text>
                      )}
                    </>
                  ),
                },
                { header: 'Written', width: '36', cell: (mail) => <Time value={mail.createdAt} /> },
                {
                  header: 'Actions',
                  hideHeader: true,
                  width: '20',
                  cell: (mail) => (
                    <Button
                      size="2xs"
                      variant="outline"
                      aria-label={`Open the message to ${mail.recipient}`}
                      onClick={() => setOpened(mail)}
                    >
                      Open
                    </Button>
                  ),
                },
              ]}
            />
            <Pagination totalCount={mails.totalCount} pageInfo={mails.pageInfo} />
          </>
        ) : (
          <Empty
            icon={<Mail />}
            title={status || search ? 'No results found.' : 'No items yet'}
            hint="Messages appear here when Parapet writes them, such as a link that verifies a domain."
          />
        )}
      </Panel>
      {opened && (
        <MailDrawer
          mail={opened}
          hasServer={Boolean(delivery?.server)}
          onClose={() => setOpened(undefined)}
        />
      )}
    </Screen>
  );
}

import { Button, Menu } from '@chakra-ui/react';
import { Download, Pencil, Send } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { graphql, useFragment, useMutation } from 'react-relay';
import { Link, useNavigate, useRevalidator } from 'react-router';
import type { QuoteActionsAcceptMutation } from '../../__generated__/QuoteActionsAcceptMutation.graphql';
import type { QuoteActionsDeclineMutation } from '../../__generated__/QuoteActionsDeclineMutation.graphql';
import type { QuoteActionsDeleteMutation } from '../../__generated__/QuoteActionsDeleteMutation.graphql';
import type { QuoteActionsSendMutation } from '../../__generated__/QuoteActionsSendMutation.graphql';
import type { QuoteActionsWithdrawMutation } from '../../__generated__/QuoteActionsWithdrawMutation.graphql';
import type { QuoteActions_quote$key } from '../../__generated__/QuoteActions_quote.graphql';
import { downloadFile } from '../../app/files';
import { useWorkspace } from '../../app/workspace';
import { Confirm } from '../../ui/dialogs';
import { formatDate } from '../../ui/format';
import { DropMenu, MenuButton } from '../../ui/menus';
import { announce } from '../../ui/outcome';
import { useDelivery } from '../invitations/use-delivery';
import { AcceptDialog, DeclineDialog } from './AnswerDialogs';
import { formatMoney, quotesPath } from './labels';

const fragment = graphql`
  fragment QuoteActions_quote on Quote {
    id
    uuid
    status
    contactName
    contactEmail
    currency
    validUntil
    pricing {
      total
    }
  }
`;

const sendMutation = graphql`
  mutation QuoteActionsSendMutation($input: QuoteSendInput!) {
    quoteSend(input: $input) {
      delivery {
        isMailed
        link
      }
      userErrors {
        field
        message
      }
    }
  }
`;

const acceptMutation = graphql`
  mutation QuoteActionsAcceptMutation($input: QuoteAcceptInput!) {
    quoteAccept(input: $input) {
      delivery {
        isMailed
        link
      }
      userErrors {
        field
        message
      }
    }
  }
`;

const declineMutation = graphql`
  mutation QuoteActionsDeclineMutation($input: QuoteDeclineInput!) {
    quoteDecline(input: $input) {
      userErrors {
        field
        message
      }
    }
  }
`;

const withdrawMutation = graphql`
  mutation QuoteActionsWithdrawMutation($id: ID!) {
    quoteWithdraw(input: { id: $id }) {
      userErrors {
        field
        message
      }
    }
  }
`;

const deleteMutation = graphql`
  mutation QuoteActionsDeleteMutation($id: ID!) {
    quoteDelete(input: { id: $id }) {
      userErrors {
        field
        message
      }
    }
  }
`;

type Question = 'send' | 'accept' | 'decline' | 'withdraw' | 'delete';

export function QuoteActions({ quote: key }: { quote: QuoteActions_quote$key }): ReactNode {
  const workspace = useWorkspace();
  const { can, path } = workspace;
  const { id, uuid, status, contactName, contactEmail, currency, validUntil, pricing } =
    useFragment(fragment, key);
  const navigate = useNavigate();
  const { revalidate } = useRevalidator();
  const [question, ask] = useState<Question>();
  const [tellOfLink, linkDialog] = useDelivery(
    `Whoever has it can accept the quote, until ${formatDate(validUntil)}.`,
  );
  const [tellOfInvitation, invitationDialog] = useDelivery();
  const [send, isSending] = useMutation<QuoteActionsSendMutation>(sendMutation);
  const [accept, isAccepting] = useMutation<QuoteActionsAcceptMutation>(acceptMutation);
  const [decline, isDeclining] = useMutation<QuoteActionsDeclineMutation>(declineMutation);
  const [withdraw] = useMutation<QuoteActionsWithdrawMutation>(withdrawMutation);
  const [remove] = useMutation<QuoteActionsDeleteMutation>(deleteMutation);
  const close = (): void => ask(undefined);
  const reload = (): void => void revalidate();
  const finish = (): void => {
    close();
    reload();
  };
  const [isDraft, isSent] = [status === 'DRAFT', status === 'SENT'];
  const mayUpdate = can('quotes:update');
  const items: ([string, () => void] | false)[] = [
    isSent && mayUpdate && ['Send again', () => ask('send')],
    isSent && can('quotes:approve') && ['Record acceptance', () => ask('accept')],
    isSent && mayUpdate && ['Record refusal', () => ask('decline')],
    isSent && mayUpdate && ['Withdraw', () => ask('withdraw')],
    can('quotes:create') && [
      'Copy to a new draft',
      () => void navigate(path(`quotes/new?copy=${uuid}`)),
    ],
    isDraft && can('quotes:delete') && ['Delete', () => ask('delete')],
  ];
  const offered = items.filter((item) => item !== false);
  const sendNow = (): void =>
    void send({
      variables: { input: { id, expectedTotal: pricing?.total } },
      ...announce<QuoteActionsSendMutation['response']>({
        failure: 'The quote was not sent',
        onFailure: reload,
        onSuccess({ quoteSend }) {
          tellOfLink(contactEmail, quoteSend.delivery);
          reload();
        },
      }),
    });
  return (
    <>
      <Button
        size="sm"
        variant="outline"
        onClick={() =>
          void downloadFile(`/v1/quotes/${uuid}/print`, undefined, 'Error generating quote PDF')
        }
      >
        <Download /> PDF
      </Button>
      {offered.length > 0 && (
        <DropMenu trigger={<MenuButton>More</MenuButton>}>
          {offered.map(([label, act]) => (
            <Menu.Item key={label} value={label} onSelect={act}>
              {label}
            </Menu.Item>
          ))}
        </DropMenu>
      )}
      {isDraft && mayUpdate && (
        <>
          <Button asChild size="sm" variant="outline">
            <Link to={path(`quotes/${uuid}/edit`)}>
              <Pencil /> Edit
            </Link>
          </Button>
          <Button
            size="sm"
            colorPalette="brand"
            loading={isSending}
            disabled={!pricing}
            onClick={() => ask('send')}
          >
            <Send /> Send
          </Button>
        </>
      )}
      {question === 'send' && pricing && (
        <Confirm confirmLabel="Send" onConfirm={sendNow} onClose={close}>
          Send this quote for {formatMoney(pricing.total, currency)} to {contactEmail}?{' '}
          {isDraft
            ? 'Its prices, tax and exchange rate are then frozen.'
            : 'The earlier link stops working.'}
        </Confirm>
      )}
      {question === 'withdraw' && (
        <Confirm
          confirmLabel="Withdraw"
          onClose={close}
          onConfirm={() =>
            withdraw({
              variables: { id },
              ...announce({
                success: 'Quote withdrawn',
                failure: 'Could not withdraw the quote',
                onSuccess: reload,
              }),
            })
          }
        >
          Withdraw this quote? It can then no longer be accepted.
        </Confirm>
      )}
      {question === 'delete' && (
        <Confirm
          confirmLabel="Delete"
          onClose={close}
          onConfirm={() =>
            remove({
              variables: { id },
              ...announce({
                success: 'Draft deleted',
                failure: 'Could not delete the draft',
                onSuccess: () => void navigate(quotesPath(workspace)),
              }),
            })
          }
        >
          Delete this draft?
        </Confirm>
      )}
      {question === 'accept' && (
        <AcceptDialog<QuoteActionsAcceptMutation['response']>
          contactName={contactName}
          isSaving={isAccepting}
          onSubmit={(names, callbacks) =>
            accept({ variables: { input: { id, ...names } }, ...callbacks })
          }
          onDone={({ quoteAccept: { delivery } }) => {
            if (delivery) tellOfInvitation(contactEmail, delivery);
            finish();
          }}
          onClose={close}
        >
          Who accepted it? What the quote lists is provisioned at once.
        </AcceptDialog>
      )}
      {question === 'decline' && (
        <DeclineDialog
          isSaving={isDeclining}
          onSubmit={(answer, callbacks) =>
            decline({ variables: { input: { id, ...answer } }, ...callbacks })
          }
          onDone={finish}
          onClose={close}
        >
          Record that the customer said no.
        </DeclineDialog>
      )}
      {linkDialog}
      {invitationDialog}
    </>
  );
}

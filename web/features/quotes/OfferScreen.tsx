import { Button, HStack, Stack } from '@chakra-ui/react';
import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { graphql, RelayEnvironmentProvider, useLazyLoadQuery, useMutation } from 'react-relay';
import { useSearchParams } from 'react-router';
import type { OfferScreenAcceptMutation } from '../../__generated__/OfferScreenAcceptMutation.graphql';
import type { OfferScreenDeclineMutation } from '../../__generated__/OfferScreenDeclineMutation.graphql';
import type { OfferScreenQuery } from '../../__generated__/OfferScreenQuery.graphql';
import { downloadFile } from '../../app/files';
import { currentEnvironment } from '../../app/relay';
import { Notice } from '../../ui/Notice';
import { PublicPage } from '../../ui/PublicPage';
import { Loading, PageSpinner } from '../../ui/states';
import type { Delivery } from '../invitations/use-delivery';
import { readTheme } from '../organisations/theme';
import { AcceptDialog, DeclineDialog } from './AnswerDialogs';
import { formatMoney } from './labels';
import { QuoteSheet } from './QuoteSheet';

const query = graphql`
  query OfferScreenQuery($token: String!) {
    offer(token: $token) {
      reference
      status
      contactName
      contactEmail
      currency
      pricing {
        total
      }
      seller {
        name
        salesEmail
      }
      theme {
        ...theme_theme
      }
      ...QuoteSheet_quote
    }
  }
`;

const acceptMutation = graphql`
  mutation OfferScreenAcceptMutation($input: OfferAcceptInput!) {
    offerAccept(input: $input) {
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
  mutation OfferScreenDeclineMutation($input: OfferDeclineInput!) {
    offerDecline(input: $input) {
      userErrors {
        field
        message
      }
    }
  }
`;

const ENDINGS: Partial<Record<string, string>> = {
  DECLINED: 'This quote was declined.',
  EXPIRED: 'This quote has expired.',
  WITHDRAWN: 'This quote was withdrawn.',
};

function Accepted({
  email,
  invitation,
}: {
  email: string;
  invitation: Delivery | null | undefined;
}): ReactNode {
  const next = invitation?.link && (
    <Button asChild size="sm" colorPalette="brand">
      <a href={invitation.link}>Set up your account</a>
    </Button>
  );
  return (
    <Notice tone="success" title="This quote has been accepted. Thank you." actions={next}>
      {invitation?.isMailed && `An invitation to set up your account is on its way to ${email}.`}
    </Notice>
  );
}

function Offer({ token }: { token: string }): ReactNode {
  const [answers, setAnswers] = useState(0);
  const { offer } = useLazyLoadQuery<OfferScreenQuery>(
    query,
    { token },
    { fetchKey: answers, fetchPolicy: 'store-and-network' },
  );
  const [question, ask] = useState<'accept' | 'decline'>();
  const [invitation, setInvitation] = useState<Delivery | null>();
  const [accept, isAccepting] = useMutation<OfferScreenAcceptMutation>(acceptMutation);
  const [decline, isDeclining] = useMutation<OfferScreenDeclineMutation>(declineMutation);
  if (!offer) {
    return (
      <PublicPage
        title="This link is not valid"
        description="A newer one may have been sent. Ask whoever wrote the quote."
      >
        {null}
      </PublicPage>
    );
  }
  const { seller, status } = offer;
  const close = (): void => ask(undefined);
  const finish = (): void => {
    close();
    setAnswers(answers + 1);
  };
  const ending = ENDINGS[status];
  return (
    <PublicPage
      title={`Quote ${offer.reference}`}
      description={`From ${seller.name}`}
      width="3xl"
      brand={{ ...readTheme(offer.theme), name: seller.name }}
    >
      <Stack gap="6">
        {status === 'ACCEPTED' && <Accepted email={offer.contactEmail} invitation={invitation} />}
        {ending && (
          <Notice tone="warning" title={ending}>
            For a new one, contact {seller.salesEmail ?? seller.name}.
          </Notice>
        )}
        <QuoteSheet quote={offer} />
        <HStack>
          <Button
            size="sm"
            variant="outline"
            me="auto"
            onClick={() =>
              void downloadFile(
                '/v1/offer/print',
                new URLSearchParams({ token }),
                'Error generating quote PDF',
              )
            }
          >
            <Download /> Download PDF
          </Button>
          {status === 'SENT' && (
            <>
              <Button size="sm" variant="outline" onClick={() => ask('decline')}>
                Decline
              </Button>
              <Button size="sm" colorPalette="brand" onClick={() => ask('accept')}>
                Accept quote
              </Button>
            </>
          )}
        </HStack>
      </Stack>
      {question === 'accept' && (
        <AcceptDialog<OfferScreenAcceptMutation['response']>
          contactName={offer.contactName}
          isSaving={isAccepting}
          onSubmit={(names, callbacks) =>
            accept({ variables: { input: { token, ...names } }, ...callbacks })
          }
          onDone={({ offerAccept }) => {
            setInvitation(offerAccept.delivery);
            finish();
          }}
          onClose={close}
        >
          You agree to pay {seller.name} {formatMoney(offer.pricing?.total ?? '', offer.currency)}{' '}
          for what the quote lists. Sign with your name.
        </AcceptDialog>
      )}
      {question === 'decline' && (
        <DeclineDialog
          isSaving={isDeclining}
          onSubmit={(answer, callbacks) =>
            decline({ variables: { input: { token, ...answer } }, ...callbacks })
          }
          onDone={finish}
          onClose={close}
        >
          {seller.name} is told, with your reason if you give one.
        </DeclineDialog>
      )}
    </PublicPage>
  );
}

/** A quote as its customer sees it, with no login. */
export function Component(): ReactNode {
  const token = useSearchParams()[0].get('token')?.slice(0, 255) || 'missing';
  return (
    <RelayEnvironmentProvider environment={currentEnvironment()}>
      <Loading fallback={<PageSpinner />}>
        <Offer token={token} />
      </Loading>
    </RelayEnvironmentProvider>
  );
}

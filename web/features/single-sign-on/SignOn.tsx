import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { graphql } from 'react-relay';
import { useRevalidator, useSearchParams } from 'react-router';
import type { SignOnMutation } from '../../__generated__/SignOnMutation.graphql';
import type { SignOnQuery } from '../../__generated__/SignOnQuery.graphql';
import { runUnstored } from '../../app/unstored';
import { Notice } from '../../ui/Notice';
import { ProviderButtons } from './ProviderButtons';
import type { Provider } from './providers';
import { usePopup } from './use-popup';

const startMutation = graphql`
  mutation SignOnMutation($input: SignInProviderInput!) {
    signOnStart(input: $input) {
      redirectUrl
      userErrors {
        message
      }
    }
  }
`;

const progressQuery = graphql`
  query SignOnQuery {
    viewer {
      uuid
    }
    isMfaChallengePending
  }
`;

/** The login screen's way in through a provider. `?google=true` and its like start one at once. */
export function SignOn({ providers }: { providers: readonly Provider[] }): ReactNode {
  const { revalidate } = useRevalidator();
  const [params] = useSearchParams();
  const { open, waitingFor, problem } = usePopup({
    start: ({ key }, { go, onError }) =>
      void runUnstored<SignOnMutation>(startMutation, { input: { provider: key } }).then(
        ({ signOnStart }) => go(signOnStart),
        onError,
      ),
    async hasSucceeded() {
      const progress = await runUnstored<SignOnQuery>(progressQuery, {});
      return Boolean(progress.viewer ?? progress.isMfaChallengePending);
    },
    // The screen's loader knows where a signed-in visitor goes.
    onSuccess: () => void revalidate(),
  });
  const startAsked = useEffectEvent(() => {
    const asked = providers.find(
      ({ key, isEnabled }) => isEnabled && params.get(key.toLowerCase()) === 'true',
    );
    if (asked) open(asked);
  });
  useEffect(() => startAsked(), []);
  return (
    <>
      <ProviderButtons providers={providers} waitingFor={waitingFor} onChoose={open} />
      {problem && <Notice tone="warning" title={problem} />}
    </>
  );
}

import { useEffect, useEffectEvent, useState } from 'react';
import type { UserError } from '../../ui/outcome';
import { CHANNEL, explainOutcome, type Provider } from './providers';

const CHECK_POPUP_MS = 1000;
const POLL_MS = 2000;
const SETTLE_MS = 1000;
const TIMEOUT_MS = 300_000;

/** What to do with the answer of the mutation that starts a flow. */
export interface Start {
  go: (answer: { redirectUrl?: string | null; userErrors: readonly UserError[] }) => void;
  onError: (error: Error) => void;
}

interface Flow {
  start: (provider: Provider, then: Start) => void;
  /** Asks the server, in case the popup's own word is lost. */
  hasSucceeded: (provider: Provider) => Promise<boolean>;
  onSuccess: () => void;
}

export interface Popup {
  open: (provider: Provider) => void;
  waitingFor: Provider | undefined;
  problem: string | undefined;
}

interface Attempt {
  provider: Provider;
  popup: Window | null;
  /** Unset while it is under way. */
  problem?: string;
  isDone?: boolean;
}

/** Takes the user to a provider in a popup, and hears how it went. */
export function usePopup({ start, hasSucceeded, onSuccess }: Flow): Popup {
  const [attempt, setAttempt] = useState<Attempt>();
  const poll = useEffectEvent(hasSucceeded);
  const leave = useEffectEvent(onSuccess);

  useEffect(() => {
    if (!attempt) return undefined;
    const { provider, popup, problem, isDone } = attempt;
    if (isDone) {
      const timer = setTimeout(() => {
        setAttempt(undefined);
        leave();
      }, SETTLE_MS);
      return () => clearTimeout(timer);
    }
    const end = (outcome: unknown): void =>
      setAttempt((current) => {
        if (current !== attempt) return current;
        return outcome === 'OK'
          ? { provider, popup, isDone: true }
          : { provider, popup, problem: explainOutcome(outcome, provider.label) };
      });
    // Still heard after a failure: some providers' pages make an open popup look closed.
    const channel = new BroadcastChannel(CHANNEL);
    channel.onmessage = ({ data }) => end(data);
    if (problem) return () => channel.close();
    const check = async (otherwise?: string): Promise<void> => {
      const outcome = (await poll(provider).catch(() => false)) ? 'OK' : otherwise;
      if (outcome) end(outcome);
    };
    const timers = [
      setInterval(() => void check(), POLL_MS),
      setInterval(() => popup?.closed && void check('CANCELLED'), CHECK_POPUP_MS),
      setInterval(() => end('FLOW_EXPIRED'), TIMEOUT_MS),
    ];
    return () => {
      channel.close();
      timers.forEach(clearInterval);
    };
  }, [attempt]);

  const open = (provider: Provider): void => {
    // Opened before the server is asked, as a browser allows it only straight after a click.
    const popup = window.open('', '_blank', 'popup,width=520,height=680');
    const onError = ({ message }: UserError): void => {
      popup?.close();
      setAttempt({ provider, popup, problem: message });
    };
    if (!popup) return onError({ message: 'Popup blocked. Please allow popups for this site.' });
    popup.opener = null;
    setAttempt({ provider, popup });
    start(provider, {
      onError,
      go({ redirectUrl, userErrors: [refusal] }) {
        if (redirectUrl) popup.location.replace(redirectUrl);
        else onError(refusal ?? { message: explainOutcome(null, provider.label) });
      },
    });
  };
  return {
    open,
    waitingFor: attempt?.problem ? undefined : attempt?.provider,
    problem: attempt?.problem,
  };
}

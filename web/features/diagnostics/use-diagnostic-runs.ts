import { useState } from 'react';
import { commitMutation, graphql, useRelayEnvironment } from 'react-relay';
import type { useDiagnosticRunsMutation } from '../../__generated__/useDiagnosticRunsMutation.graphql';
import { announce } from '../../ui/outcome';

const mutation = graphql`
  mutation useDiagnosticRunsMutation($key: String!) {
    diagnosticRun(input: { key: $key }) {
      diagnostic {
        isOn
        ...DiagnosticRow_diagnostic
      }
      userErrors {
        message
      }
    }
  }
`;

/** A browser has few connections, and a dead server holds one for seconds. */
const AT_ONCE = 3;

/** Runs tests by key, each in a request of its own, so that results show as they come. */
export function useDiagnosticRuns(): { running: readonly string[]; run: (keys: string[]) => void } {
  const environment = useRelayEnvironment();
  const [running, setRunning] = useState<readonly string[]>([]);
  const takeNext = (waiting: string[]): void => {
    const key = waiting.shift();
    if (key === undefined) return;
    const end = (): void => {
      setRunning((keys) => keys.filter((other) => other !== key));
      takeNext(waiting);
    };
    commitMutation<useDiagnosticRunsMutation>(environment, {
      mutation,
      variables: { key },
      ...announce({ failure: 'The test could not be run', onSuccess: end, onFailure: end }),
    });
  };
  const run = (keys: string[]): void => {
    const waiting = [...keys];
    setRunning((before) => [...before, ...keys]);
    for (let lane = 0; lane < AT_ONCE; lane += 1) takeNext(waiting);
  };
  return { running, run };
}

import { graphql, useMutation } from 'react-relay';
import { useNavigate, useSearchParams } from 'react-router';
import type { useLogInMutation } from '../../__generated__/useLogInMutation.graphql';
import { onTheWayTo } from '../../app/guards';
import { useOnward } from './visitor';

const EMAIL = /^[^\s@]+@[^\s@]+$/;

export function isEmail(text: string): boolean {
  return EMAIL.test(text.trim());
}

type LogIn = (
  input: { email: string; password: string },
  refuse: (message: string) => void,
) => void;

/** Signs in with a password, and goes on to the challenge or into the app. */
export function useLogIn(): [logIn: LogIn, isLoggingIn: boolean] {
  const navigate = useNavigate();
  const onward = useOnward();
  const next = useSearchParams()[0].get('next');
  const [commit, isLoggingIn] = useMutation<useLogInMutation>(graphql`
    mutation useLogInMutation($input: SessionCreateInput!) {
      sessionCreate(input: $input) {
        viewer {
          isAdmin
        }
        isMfaChallengePending
        userErrors {
          code
          message
        }
      }
    }
  `);
  const logIn: LogIn = (input, refuse) =>
    void commit({
      variables: { input },
      onError: (error) => refuse(error.message),
      onCompleted({ sessionCreate: { viewer, isMfaChallengePending, userErrors } }) {
        const [refusal] = userErrors;
        if (isMfaChallengePending) void navigate(onTheWayTo('/confirm-login', next));
        else if (viewer) onward(viewer.isAdmin);
        else
          refuse(
            !refusal || refusal.code === 'INVALID_CREDENTIALS'
              ? 'Invalid Credentials'
              : refusal.message,
          );
      },
    });
  return [logIn, isLoggingIn];
}

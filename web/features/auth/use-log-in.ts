import { useState } from 'react';
import { graphql } from 'react-relay';
import { useNavigate, useSearchParams } from 'react-router';
import type { useLogInMutation } from '../../__generated__/useLogInMutation.graphql';
import { onTheWayTo } from '../../app/guards';
import { runUnstored } from '../../app/unstored';
import { useOnward } from './visitor';

const logInMutation = graphql`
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
`;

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
  const [isLoggingIn, setLoggingIn] = useState(false);
  const logIn: LogIn = (input, refuse) => {
    const proceed = ({ sessionCreate }: useLogInMutation['response']): void => {
      const { viewer, isMfaChallengePending, userErrors } = sessionCreate;
      const [refusal] = userErrors;
      if (isMfaChallengePending) void navigate(onTheWayTo('/confirm-login', next));
      else if (viewer) onward(viewer.isAdmin);
      else if (!refusal || refusal.code === 'INVALID_CREDENTIALS') refuse('Invalid Credentials');
      else refuse(refusal.message);
    };
    setLoggingIn(true);
    void runUnstored<useLogInMutation>(logInMutation, { input })
      .then(proceed, (error: Error) => refuse(error.message))
      .finally(() => setLoggingIn(false));
  };
  return [logIn, isLoggingIn];
}

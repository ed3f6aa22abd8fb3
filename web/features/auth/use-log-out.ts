import { graphql, useMutation } from 'react-relay';
import { useNavigate } from 'react-router';
import type { useLogOutMutation } from '../../__generated__/useLogOutMutation.graphql';
import { forgetStored } from '../../ui/stored';
import { FILTERS_KEY } from '../../ui/table/filters';

/** Goes to the login screen even if the server cannot be told. */
export function useLogOut(): () => void {
  const navigate = useNavigate();
  const [commit] = useMutation<useLogOutMutation>(graphql`
    mutation useLogOutMutation {
      sessionDelete {
        __typename
      }
    }
  `);
  const leave = (): void => {
    forgetStored(FILTERS_KEY);
    void navigate('/login');
  };
  return () => void commit({ variables: {}, onCompleted: leave, onError: leave });
}

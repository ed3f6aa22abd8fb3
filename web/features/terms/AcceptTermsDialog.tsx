import { Button, HStack, Stack, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { graphql, useMutation } from 'react-relay';
import type { AcceptTermsDialogMutation } from '../../__generated__/AcceptTermsDialogMutation.graphql';
import { useWorkspace } from '../../app/workspace';
import { Modal } from '../../ui/dialogs';
import { Tick } from '../../ui/fields';
import { announce } from '../../ui/outcome';
import { Loading } from '../../ui/states';
import { LogOutButton } from '../auth/VisitorPage';
import { PolicyText } from './PolicyText';
import { usePolicies } from './use-policies';

function DuePolicies({
  companyUuid,
  onClose,
}: {
  companyUuid: string;
  onClose?: () => void;
}): ReactNode {
  // A refusal means that a new version came out meanwhile.
  const [refusals, setRefusals] = useState(0);
  const due = usePolicies(companyUuid, refusals).filter(
    ({ isRequired, acceptance }) => isRequired && !acceptance,
  );
  const [ids, setIds] = useState<string[]>([]);
  const [commit, isSaving] = useMutation<AcceptTermsDialogMutation>(graphql`
    mutation AcceptTermsDialogMutation($input: PoliciesAcceptInput!) {
      policiesAccept(input: $input) {
        viewer {
          company {
            hasPendingTerms
          }
        }
        userErrors {
          message
        }
      }
    }
  `);
  const isComplete = due.every(({ id }) => ids.includes(id));
  const accept = (): void =>
    void commit({
      variables: { input: { ids } },
      ...announce({
        success: 'Policies accepted.',
        failure: 'Could not accept the policies',
        onRefusal: () => setRefusals(refusals + 1),
      }),
    });
  return (
    <Stack gap="6">
      {due.map((policy) => (
        <PolicyText key={policy.id} policy={policy}>
          <Tick
            checked={ids.includes(policy.id)}
            disabled={Boolean(onClose)}
            onChange={(isTicked) =>
              setIds(isTicked ? [...ids, policy.id] : ids.filter((id) => id !== policy.id))
            }
          >
            I accept {policy.name}
          </Tick>
        </PolicyText>
      ))}
      <HStack>
        <Text color="fg.muted" me="auto">
          {onClose
            ? 'Only the company’s own users can accept.'
            : !isComplete && 'You must accept all policies to continue.'}
        </Text>
        {onClose ? (
          <Button size="sm" variant="outline" onClick={onClose}>
            Close
          </Button>
        ) : (
          <LogOutButton />
        )}
        <Button
          size="sm"
          colorPalette="brand"
          disabled={!isComplete}
          loading={isSaving}
          onClick={accept}
        >
          Continue
        </Button>
      </HStack>
    </Stack>
  );
}

/** Stands before every screen until the user's own company has accepted. Only an impersonator can close it. */
export function AcceptTermsDialog(): ReactNode {
  const { company, isImpersonating } = useWorkspace().viewer;
  const [isClosed, setClosed] = useState(false);
  if (!company || isClosed) return null;
  const close = (): void => setClosed(isImpersonating);
  return (
    <Modal title="Accept Terms" size="lg" role="alertdialog" onClose={close}>
      <Text color="fg.muted" mb="5">
        You accept these for {company.name}. Nothing is scanned until somebody has.
      </Text>
      <Loading>
        <DuePolicies companyUuid={company.uuid} onClose={isImpersonating ? close : undefined} />
      </Loading>
    </Modal>
  );
}

import { Button } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useMutation } from 'react-relay';
import type {
  ScopeStepKind,
  SkipButtonMutation,
} from '../../__generated__/SkipButtonMutation.graphql';
import { useWorkspace } from '../../app/workspace';
import { announce } from '../../ui/outcome';
import { STEPS } from './steps';

/** Lets a company that has nothing to enter finish a step. */
export function SkipButton({
  step: { kind, count, isSkipped },
}: {
  step: { readonly kind: ScopeStepKind; readonly count: number; readonly isSkipped: boolean };
}): ReactNode {
  const { can, company } = useWorkspace();
  const [commit, isSaving] = useMutation<SkipButtonMutation>(graphql`
    mutation SkipButtonMutation($input: ScopeStepSkipInput!) {
      scopeStepSkip(input: $input) {
        company {
          ...ScopeFrame_company
        }
        userErrors {
          message
        }
      }
    }
  `);
  if (!company || kind === 'DOMAINS' || count > 0 || !can('domains:update')) return null;
  const label = isSkipped ? 'Mark as needed' : 'Mark as not needed';
  const toggle = (): void => {
    if (isSaving) return;
    commit({
      variables: { input: { companyId: company.id, step: kind, isSkipped: !isSkipped } },
      ...announce({ failure: 'Could not update Settings' }),
    });
  };
  return (
    <Button
      size="sm"
      variant="ghost"
      color="fg.muted"
      aria-label={`${label}: ${STEPS[kind].label}`}
      onClick={toggle}
    >
      {label}
    </Button>
  );
}

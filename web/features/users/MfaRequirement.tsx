import { useState, type ReactNode } from 'react';
import { graphql, useFragment, useMutation } from 'react-relay';
import { useRevalidator } from 'react-router';
import type { MfaRequirement_company$key } from '../../__generated__/MfaRequirement_company.graphql';
import type { MfaRequirementMutation } from '../../__generated__/MfaRequirementMutation.graphql';
import { useWorkspace } from '../../app/workspace';
import { Confirm } from '../../ui/dialogs';
import { announce } from '../../ui/outcome';
import { Toggle } from '../../ui/Toggle';

export function MfaRequirement({
  company: companyKey,
}: {
  company: MfaRequirement_company$key;
}): ReactNode {
  const { can } = useWorkspace();
  const { revalidate } = useRevalidator();
  const { id, name, isMfaRequired } = useFragment(
    graphql`
      fragment MfaRequirement_company on Company {
        id
        name
        isMfaRequired
      }
    `,
    companyKey,
  );
  const [isAsking, setAsking] = useState(false);
  const [commit] = useMutation<MfaRequirementMutation>(graphql`
    mutation MfaRequirementMutation($input: CompanyMfaRequirementChangeInput!) {
      companyMfaRequirementChange(input: $input) {
        company {
          isMfaRequired
        }
        userErrors {
          message
        }
      }
    }
  `);
  const change = (isRequired: boolean): void =>
    void commit({
      variables: { input: { id, isMfaRequired: isRequired } },
      optimisticUpdater: (store) => void store.get(id)?.setValue(isRequired, 'isMfaRequired'),
      ...announce({
        success: 'Settings updated',
        failure: 'Could not update Settings',
        onSuccess: () => void revalidate(),
      }),
    });
  return (
    <>
      <Toggle
        checked={isMfaRequired}
        disabled={!can('users:update')}
        onChange={(isOn) => (isOn ? setAsking(true) : change(false))}
      >
        Require MFA of everyone
      </Toggle>
      {isAsking && (
        <Confirm onClose={() => setAsking(false)} onConfirm={() => change(true)}>
          Each user of {name} who has no second factor must set one up before doing anything else.
          Logins through single sign-on are left to their provider.
        </Confirm>
      )}
    </>
  );
}

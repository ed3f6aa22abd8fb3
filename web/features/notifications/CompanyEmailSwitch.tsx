import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useFragment, useMutation } from 'react-relay';
import type { CompanyEmailSwitchMutation } from '../../__generated__/CompanyEmailSwitchMutation.graphql';
import type { CompanyEmailSwitch_company$key } from '../../__generated__/CompanyEmailSwitch_company.graphql';
import { announce } from '../../ui/outcome';
import { Panel } from '../../ui/Panel';
import { Toggle } from '../../ui/Toggle';

const fragment = graphql`
  fragment CompanyEmailSwitch_company on Company {
    id
    name
    emailNotifications {
      isEnabled
      canChange
    }
  }
`;

const mutation = graphql`
  mutation CompanyEmailSwitchMutation($input: CompanyEmailNotificationsSwitchInput!) {
    companyEmailNotificationsSwitch(input: $input) {
      company {
        ...CompanyEmailSwitch_company
      }
      userErrors {
        message
      }
    }
  }
`;

export function CompanyEmailSwitch({
  company,
}: {
  company: CompanyEmailSwitch_company$key;
}): ReactNode {
  const { id, name, emailNotifications: emails } = useFragment(fragment, company);
  const [commit] = useMutation<CompanyEmailSwitchMutation>(mutation);
  if (!emails) return null;
  const change = (isEnabled: boolean): void =>
    void commit({
      variables: { input: { id, isEnabled } },
      optimisticUpdater: (store) =>
        void store.get(id)?.getLinkedRecord('emailNotifications')?.setValue(isEnabled, 'isEnabled'),
      ...announce({
        success: `Email notifications ${isEnabled ? 'enabled' : 'disabled'}`,
        failure: 'Email notifications could not be changed',
      }),
    });
  return (
    <Panel title={`Everyone at ${name}`}>
      <Toggle checked={emails.isEnabled} disabled={!emails.canChange} onChange={change}>
        Email notifications
      </Toggle>
      <Text mt="2" color="fg.muted" fontSize="sm">
        {emails.canChange
          ? 'While this is off, none are mailed to its users or forwarded to its organisation. The bell still shows them.'
          : 'Only Account Admins can Enable or Disable email notifications'}
      </Text>
    </Panel>
  );
}

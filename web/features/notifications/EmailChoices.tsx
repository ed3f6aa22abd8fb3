import { Flex, SegmentGroup, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useFragment, useMutation } from 'react-relay';
import type { EmailChoicesMutation } from '../../__generated__/EmailChoicesMutation.graphql';
import type { EmailChoices_viewer$key } from '../../__generated__/EmailChoices_viewer.graphql';
import { SeverityBadge } from '../../ui/badges';
import { titleCase } from '../../ui/format';
import { announce } from '../../ui/outcome';
import { Panel } from '../../ui/Panel';

const fragment = graphql`
  fragment EmailChoices_viewer on Viewer {
    id
    email
    notificationSettings {
      critical
      high
      medium
      low
      informational
    }
  }
`;

const mutation = graphql`
  mutation EmailChoicesMutation($input: NotificationSettingsChangeInput!) {
    notificationSettingsChange(input: $input) {
      viewer {
        ...EmailChoices_viewer
      }
      userErrors {
        message
      }
    }
  }
`;

const ROWS = [
  { severity: 'CRITICAL', field: 'critical' },
  { severity: 'HIGH', field: 'high' },
  { severity: 'MEDIUM', field: 'medium' },
  { severity: 'LOW', field: 'low' },
  { severity: 'INFORMATIONAL', field: 'informational' },
] as const;

const CHOICES = [
  { value: 'IMMEDIATE', label: 'At once' },
  { value: 'DIGEST', label: 'Daily digest' },
  { value: 'NEVER', label: 'No email' },
] as const;

export function EmailChoices({ viewer }: { viewer: EmailChoices_viewer$key }): ReactNode {
  const { id, email, notificationSettings: settings } = useFragment(fragment, viewer);
  const [commit] = useMutation<EmailChoicesMutation>(mutation);
  if (!settings) return null;
  function choose({ severity, field }: (typeof ROWS)[number], chosen: string | null): void {
    const choice = CHOICES.find(({ value }) => value === chosen)?.value;
    if (!choice) return;
    commit({
      variables: { input: { severity, choice } },
      optimisticUpdater: (store) =>
        void store.get(id)?.getLinkedRecord('notificationSettings')?.setValue(choice, field),
      ...announce({ failure: 'Your choice could not be saved' }),
    });
  }
  return (
    <Panel title="Your email">
      <Text color="fg.muted" fontSize="sm" mb="4">
        Sent to {email}. The digest goes out at 07:00 UTC, without what you have read by then.
        Takedowns count as high.
      </Text>
      <Stack gap="2" maxW="lg">
        {ROWS.map((row) => (
          <Flex key={row.field} align="center" justify="space-between" gap="4">
            <SeverityBadge severity={row.severity} />
            <SegmentGroup.Root
              size="sm"
              aria-label={titleCase(row.severity)}
              value={settings[row.field]}
              onValueChange={({ value }) => choose(row, value)}
            >
              <SegmentGroup.Indicator />
              <SegmentGroup.Items items={[...CHOICES]} />
            </SegmentGroup.Root>
          </Flex>
        ))}
      </Stack>
    </Panel>
  );
}

import { Button, Flex, Stack, Text } from '@chakra-ui/react';
import { Search } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { graphql, useFragment, useMutation } from 'react-relay';
import type { LiveRiskSearch_workspace$key } from '../../__generated__/LiveRiskSearch_workspace.graphql';
import type { LiveRiskSearchMutation } from '../../__generated__/LiveRiskSearchMutation.graphql';
import { TextField } from '../../ui/fields';
import { Form, showingErrorsIn } from '../../ui/Form';
import { Panel } from '../../ui/Panel';
import { Loading } from '../../ui/states';
import { LiveResult } from './LiveResult';

const fragment = graphql`
  fragment LiveRiskSearch_workspace on Workspace {
    recentLiveSearches {
      uuid
      domain
    }
  }
`;

const mutation = graphql`
  mutation LiveRiskSearchMutation($input: LiveSearchStartInput!) {
    liveSearchStart(input: $input) {
      liveSearch {
        uuid
      }
      userErrors {
        field
        message
      }
    }
  }
`;

/** A look at any domain from outside, for staff. */
export function LiveRiskSearch({
  workspace,
}: {
  workspace: LiveRiskSearch_workspace$key;
}): ReactNode {
  const recent = useFragment(fragment, workspace).recentLiveSearches;
  const form = useForm({ defaultValues: { domain: '' } });
  const [start, isStarting] = useMutation<LiveRiskSearchMutation>(mutation);
  const [shownUuid, show] = useState<string>();
  const submit = ({ domain }: { domain: string }): void =>
    void start({
      variables: { input: { domain: domain.trim() } },
      ...showingErrorsIn(form, ({ liveSearchStart }: LiveRiskSearchMutation['response']) =>
        show(liveSearchStart.liveSearch?.uuid),
      ),
    });
  if (!recent) return null;
  const latest = recent.filter(
    ({ domain }, index) => recent.findIndex((other) => other.domain === domain) === index,
  );
  return (
    <Panel title="Live Risk Search">
      <Stack gap="4">
        <Form form={form} onSubmit={submit}>
          <Flex gap="3" align="start" maxW="2xl">
            <TextField
              name="domain"
              label="Domain"
              required
              input={{ placeholder: 'example.com' }}
              hint="Only what any visitor or mail server can see. Nothing is added to a company."
            />
            <Button type="submit" size="sm" colorPalette="brand" mt="1.625rem" loading={isStarting}>
              <Search /> Search
            </Button>
          </Flex>
        </Form>
        {latest.length > 0 && (
          <Flex gap="2" align="center" wrap="wrap">
            <Text color="fg.muted">Recent</Text>
            {latest.map(({ uuid, domain }) => (
              <Button
                key={uuid}
                size="xs"
                variant={uuid === shownUuid ? 'surface' : 'outline'}
                aria-pressed={uuid === shownUuid}
                onClick={() => show(uuid)}
              >
                {domain}
              </Button>
            ))}
          </Flex>
        )}
        {shownUuid && (
          <Loading key={shownUuid}>
            <LiveResult uuid={shownUuid} />
          </Loading>
        )}
      </Stack>
    </Panel>
  );
}

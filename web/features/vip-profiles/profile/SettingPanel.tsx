import { Button, Flex, HStack, Stack, Text } from '@chakra-ui/react';
import { Lock, Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { graphql, useFragment, useMutation } from 'react-relay';
import type { SettingPanel_group$key } from '../../../__generated__/SettingPanel_group.graphql';
import type { SettingPanelAddMutation } from '../../../__generated__/SettingPanelAddMutation.graphql';
import type { SettingPanelRemoveMutation } from '../../../__generated__/SettingPanelRemoveMutation.graphql';
import { OutsideLink } from '../../../ui/displays';
import { TextField } from '../../../ui/fields';
import { Form, showingErrorsIn } from '../../../ui/Form';
import { IconAction } from '../../../ui/IconAction';
import { announce } from '../../../ui/outcome';
import { Panel } from '../../../ui/Panel';

const KINDS = {
  DARK_WEB_TERMS: [
    'Dark Web Terms',
    'Dark web term',
    'Looked for in pastes, leaks and stealer logs: a full name, a nickname, a telephone number.',
  ],
  SURFACE_WEB_TERMS: [
    'Surface Web Terms',
    'Surface web term',
    'Looked for in the news and on ransomware leak sites.',
  ],
  SOCIAL_MEDIA: [
    'Social Media',
    'Profile address',
    'The genuine accounts, to tell an impostor by. They are not visited.',
  ],
  NOTES: ['Notes', 'Note', 'Anything worth keeping with the profile.'],
} as const;

const fragment = graphql`
  fragment SettingPanel_group on VipSettingGroup {
    type
    withheldCount
    entries {
      id
      value
    }
  }
`;
const addMutation = graphql`
  mutation SettingPanelAddMutation($input: VipSettingAddInput!) {
    vipSettingAdd(input: $input) {
      vipProfile {
        settings {
          ...SettingPanel_group
        }
      }
      userErrors {
        field
        message
      }
    }
  }
`;
const removeMutation = graphql`
  mutation SettingPanelRemoveMutation($settingId: ID!) {
    vipSettingRemove(input: { settingId: $settingId }) {
      vipProfile {
        settings {
          ...SettingPanel_group
        }
      }
      userErrors {
        message
      }
    }
  }
`;

interface SettingPanelProps {
  group: SettingPanel_group$key;
  vipProfileId: string;
  mayEdit: boolean;
}

export function SettingPanel({ group, vipProfileId, mayEdit }: SettingPanelProps): ReactNode {
  const { type, entries, withheldCount } = useFragment(fragment, group);
  const [title, label, purpose] = KINDS[type];
  const form = useForm({ defaultValues: { value: '' } });
  const [commitAdd, isAdding] = useMutation<SettingPanelAddMutation>(addMutation);
  const [commitRemove] = useMutation<SettingPanelRemoveMutation>(removeMutation);
  const add = ({ value }: { value: string }): void => {
    commitAdd({
      variables: { input: { vipProfileId, type, value } },
      ...showingErrorsIn(form, () => form.reset()),
    });
  };
  const remove = (settingId: string): void => {
    commitRemove({
      variables: { settingId },
      ...announce({ success: 'Settings updated', failure: 'Could not update Settings' }),
    });
  };
  return (
    <Panel title={title}>
      <Stack gap="3">
        <Text color="fg.muted">{purpose}</Text>
        {entries.length > 0 && (
          <Stack as="ul" gap="1">
            {entries.map(({ id, value }) => (
              <HStack as="li" key={id} minH="8">
                <Text flex="1" overflowWrap="anywhere">
                  {type === 'SOCIAL_MEDIA' ? <OutsideLink href={value} /> : value}
                </Text>
                {mayEdit && (
                  <IconAction
                    size="2xs"
                    label={`Remove ${value.slice(0, 60)}`}
                    onClick={() => remove(id)}
                  >
                    <X />
                  </IconAction>
                )}
              </HStack>
            ))}
          </Stack>
        )}
        {withheldCount > 0 && (
          <HStack color="fg.muted">
            <Lock size={13} /> {withheldCount} {entries.length > 0 && 'more '}private to the VIP
          </HStack>
        )}
        {mayEdit && (
          <Form form={form} onSubmit={add}>
            <Flex gap="2" align="start">
              <TextField name="value" label={label} required input={{ maxLength: 2000 }} />
              <Button type="submit" size="sm" variant="outline" mt="1.625rem" loading={isAdding}>
                <Plus /> Add
              </Button>
            </Flex>
          </Form>
        )}
      </Stack>
    </Panel>
  );
}

import { Box, Button, Flex, HStack, Input, Text } from '@chakra-ui/react';
import { useId, useState, type ReactNode } from 'react';
import { graphql, useFragment, useMutation } from 'react-relay';
import type { SettingRow_setting$key } from '../../__generated__/SettingRow_setting.graphql';
import type { SettingRowMutation } from '../../__generated__/SettingRowMutation.graphql';
import { useWorkspace } from '../../app/workspace';
import { announce } from '../../ui/outcome';
import { Toggle } from '../../ui/Toggle';
import { useUnsavedWork } from '../../ui/unsaved';

const fragment = graphql`
  fragment SettingRow_setting on Setting {
    key
    label
    description
    ... on NumberSetting {
      value
      defaultValue
      range {
        unit
        minimum
        maximum
      }
    }
    ... on SwitchSetting {
      isOn
    }
  }
`;

const mutation = graphql`
  mutation SettingRowMutation($input: SettingUpdateInput!) {
    settingUpdate(input: $input) {
      setting {
        ...SettingRow_setting
      }
      userErrors {
        message
      }
    }
  }
`;

export function SettingRow({ setting }: { setting: SettingRow_setting$key }): ReactNode {
  const { key, label, description, value, defaultValue, range, isOn } = useFragment(
    fragment,
    setting,
  );
  const [commit, isSaving] = useMutation<SettingRowMutation>(mutation);
  const [typed, setTyped] = useState<string>();
  const isLocked = !useWorkspace().can('settings:update');
  const hintId = useId();
  const save = (change: { value: number } | { isOn: boolean }): void => {
    commit({
      variables: { input: { key, ...change } },
      ...announce({
        success: 'Settings updated',
        failure: 'Could not update Settings',
        onSuccess: () => setTyped(undefined),
      }),
    });
  };
  const isModified = typed !== undefined && typed !== String(value);
  useUnsavedWork(isModified);
  return (
    <Flex px="5" py="3" gap="6" align="center" justify="space-between" borderTopWidth="1px">
      <Box minW="0">
        <Text fontWeight="medium">{label}</Text>
        <Text id={hintId} color="fg.muted" fontSize="xs">
          {description} {range && `The default is ${defaultValue}.`}
        </Text>
      </Box>
      {range ? (
        <HStack asChild flexShrink="0">
          <form
            onSubmit={(event) => {
              event.preventDefault();
              if (isModified) save({ value: Number(typed) });
            }}
          >
            <Input
              type="number"
              size="sm"
              w="20"
              required
              min={range.minimum}
              max={range.maximum}
              aria-label={label}
              aria-describedby={hintId}
              disabled={isLocked}
              value={typed ?? value}
              onChange={({ target }) => setTyped(target.value)}
            />
            <Text color="fg.muted" w="16">
              {range.unit}
            </Text>
            <Button
              type="submit"
              size="xs"
              colorPalette="brand"
              aria-label={`Save: ${label}`}
              visibility={isModified ? 'visible' : 'hidden'}
              loading={isSaving}
            >
              Save
            </Button>
          </form>
        </HStack>
      ) : (
        <Box flexShrink="0" w="13.25rem">
          <Toggle
            checked={isOn === true}
            disabled={isLocked || isSaving}
            onChange={(checked) => save({ isOn: checked })}
          >
            <Text as="span" srOnly>
              {label}
            </Text>
            <span aria-hidden>{isOn ? 'On' : 'Off'}</span>
          </Toggle>
        </Box>
      )}
    </Flex>
  );
}

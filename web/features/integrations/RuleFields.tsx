import { Button, HStack, Heading, Stack, Text } from '@chakra-ui/react';
import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFieldArray } from 'react-hook-form';
import type { AlertRuleKind } from '../../__generated__/IntegrationDrawer_integration.graphql';
import type { Severity } from '../../ui/badges';
import { ChoicesField } from '../../ui/ChoicesField';
import { SelectField } from '../../ui/fields';
import { type Option } from '../../ui/options';
import { IconAction } from '../../ui/IconAction';
import { CHANGES, THRESHOLDS } from './services';

interface Rule {
  kinds: AlertRuleKind[];
  minSeverity: Severity;
}

export const FIRST_RULE: Rule = { kinds: ['NEW', 'REOPENED', 'ESCALATED'], minSeverity: 'HIGH' };
const MAX_RULES = 10;
const OF_OTHER_SUBJECTS = ['TAKEDOWN_MOVED', 'SUPPLIER_DOWNGRADED'];

function optionsIn(labels: Record<string, string>): Option[] {
  return Object.entries(labels).map(([value, label]) => ({ value, label }));
}

export function RuleFields({ isJira }: { isJira: boolean }): ReactNode {
  const { fields, append, remove } = useFieldArray<{ rules: Rule[] }>({ name: 'rules' });
  const changes = optionsIn(CHANGES).filter(
    ({ value }) => !isJira || !OF_OTHER_SUBJECTS.includes(value),
  );
  return (
    <Stack gap="3">
      <Heading as="h3" size="sm">
        Alert rules
      </Heading>
      <Text color="fg.muted">
        An alert is sent when any rule matches.{' '}
        {isJira
          ? 'Each risk gets its own ticket, however many arrive at once.'
          : 'More than ten at once arrive as one summary.'}
      </Text>
      {fields.map(({ id }, index) => (
        <Stack
          key={id}
          role="group"
          aria-label={`Rule ${index + 1}`}
          gap="3"
          p="3"
          borderWidth="1px"
          rounded="md"
        >
          <ChoicesField name={`rules.${index}.kinds`} label="Changes" options={changes} />
          <HStack align="end">
            <SelectField
              name={`rules.${index}.minSeverity`}
              label="Severity"
              options={optionsIn(THRESHOLDS)}
            />
            <IconAction label={`Remove rule ${index + 1}`} onClick={() => remove(index)}>
              <Trash2 />
            </IconAction>
          </HStack>
        </Stack>
      ))}
      <Button
        size="xs"
        variant="outline"
        alignSelf="start"
        disabled={fields.length >= MAX_RULES}
        onClick={() => append({ kinds: ['OVERDUE'], minSeverity: 'MEDIUM' })}
      >
        <Plus /> Add rule
      </Button>
    </Stack>
  );
}

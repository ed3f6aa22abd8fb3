import { Button, Flex, Stack, Text } from '@chakra-ui/react';
import { Plus, Trash2 } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { useFieldArray, useFormContext, useFormState, useWatch } from 'react-hook-form';
import { TextField, TickField } from '../../ui/fields';
import { IconAction } from '../../ui/IconAction';
import { RiskPicker, type PickedRisk } from './RiskPicker';

export interface StepValues {
  title: string;
  detail: string;
  techniques: string;
  risks: PickedRisk[];
  isFix: boolean;
}

export const BLANK_STEP: StepValues = {
  title: '',
  detail: '',
  techniques: '',
  risks: [],
  isFix: false,
};

const [MIN_STEPS, MAX_STEPS] = [2, 8];

export function techniquesIn(text: string): string[] {
  return text.split(/[\s,;]+/).filter(Boolean);
}

function checkTechniques(text: string): true | string {
  const wrong = techniquesIn(text).find((id) => !/^T\d{4}(\.\d{3})?$/i.test(id));
  return !wrong || `"${wrong}" is not written like T1078 or T1078.001.`;
}

export function StepFields({ companyUuid }: { companyUuid: string }): ReactNode {
  const { fields, append, remove } = useFieldArray<{ steps: StepValues[] }>({ name: 'steps' });
  const problem = useFormState<{ steps: StepValues[] }>().errors.steps?.message;
  const { clearErrors } = useFormContext<{ steps: StepValues[] }>();
  const steps = useWatch<{ steps: StepValues[] }>({ name: 'steps' });
  // No validation clears a refusal of the whole list, which would block Save for good.
  useEffect(() => clearErrors('steps'), [steps, clearErrors]);
  return (
    <>
      {fields.map(({ id }, index) => (
        <Stack
          key={id}
          role="group"
          aria-label={`Step ${index + 1}`}
          gap="3"
          p="3.5"
          borderWidth="1px"
          rounded="lg"
        >
          <Flex justify="space-between" align="center">
            <Text fontWeight="semibold">Step {index + 1}</Text>
            <IconAction
              size="2xs"
              label={`Remove step ${index + 1}`}
              disabled={fields.length <= MIN_STEPS}
              onClick={() => remove(index)}
            >
              <Trash2 />
            </IconAction>
          </Flex>
          <TextField
            name={`steps.${index}.title`}
            label="What the attacker does"
            required
            input={{ maxLength: 255 }}
          />
          <TextField
            name={`steps.${index}.detail`}
            label="Why it works"
            input={{ maxLength: 1000 }}
          />
          <TextField
            name={`steps.${index}.techniques`}
            label="ATT&CK techniques"
            validate={checkTechniques}
            input={{ placeholder: 'T1078, T1133' }}
          />
          <RiskPicker name={`steps.${index}.risks`} companyUuid={companyUuid} />
          <TickField name={`steps.${index}.isFix`} label="The fix removes this step" />
        </Stack>
      ))}
      {problem && (
        <Text
          role="alert"
          color="fg.error"
          ref={(alert) => alert?.scrollIntoView({ block: 'nearest' })}
        >
          {problem}
        </Text>
      )}
      <Button
        size="sm"
        variant="outline"
        disabled={fields.length >= MAX_STEPS}
        onClick={() => append(BLANK_STEP)}
      >
        <Plus /> Add step
      </Button>
    </>
  );
}

import { Button, Field, RadioGroup, Stack, Text, Textarea } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { Defanged } from '../../ui/Defanged';
import { Modal } from '../../ui/dialogs';
import { titleCase } from '../../ui/format';

export const STATUS_NOTE = 'Please Note: Updating the takedown status will trigger notifications';

const OUTCOMES = [
  ['TAKEN_DOWN', 'Its risk is resolved, and the site is watched in case it comes back.'],
  ['NOT_REMOVED', 'The registrar and the host declined, or did not answer.'],
  ['WITHDRAWN', 'It is no longer wanted. The site is not watched any more.'],
] as const;

export interface Finishing {
  url: string;
  liveness: 'ONLINE' | 'OFFLINE' | 'PENDING';
}

export interface Ending {
  outcome: (typeof OUTCOMES)[number][0];
  outcomeNote: string;
}

interface FinishDialogProps {
  takedown: Finishing;
  onFinish: (ending: Ending) => void;
  onClose: () => void;
}

export function FinishDialog({ takedown, onFinish, onClose }: FinishDialogProps): ReactNode {
  const [chosen, setChosen] = useState<string | null>(
    takedown.liveness === 'OFFLINE' ? 'TAKEN_DOWN' : null,
  );
  const [outcomeNote, setNote] = useState('');
  const outcome = OUTCOMES.find(([value]) => value === chosen)?.[0];
  const finish = (): void => {
    if (outcome) onFinish({ outcome, outcomeNote });
    onClose();
  };
  const footer = (
    <>
      <Button size="sm" variant="outline" onClick={onClose}>
        Cancel
      </Button>
      <Button size="sm" colorPalette="brand" disabled={!outcome} onClick={finish}>
        Finish
      </Button>
    </>
  );
  return (
    <Modal title="Finish this takedown" onClose={onClose} footer={footer}>
      <Stack gap="4">
        <Defanged value={takedown.url} lineClamp="3" />
        <RadioGroup.Root
          size="sm"
          colorPalette="brand"
          value={chosen}
          onValueChange={({ value }) => setChosen(value)}
        >
          <RadioGroup.Label fontWeight="medium">Outcome</RadioGroup.Label>
          <Stack gap="3" mt="2">
            {OUTCOMES.map(([value, meaning]) => {
              const isUntrue = value === 'TAKEN_DOWN' && takedown.liveness === 'ONLINE';
              return (
                <RadioGroup.Item key={value} value={value} disabled={isUntrue} alignItems="start">
                  <RadioGroup.ItemHiddenInput />
                  <RadioGroup.ItemIndicator
                    mt="0.5"
                    borderColor={chosen === value ? undefined : 'fg.subtle'}
                  />
                  <RadioGroup.ItemText>
                    {titleCase(value)}
                    <Text
                      as="span"
                      display="block"
                      color="fg.muted"
                      fontWeight="normal"
                      fontSize="xs"
                    >
                      {isUntrue
                        ? 'The site is still online. Check it again, or mark it offline.'
                        : meaning}
                    </Text>
                  </RadioGroup.ItemText>
                </RadioGroup.Item>
              );
            })}
          </Stack>
        </RadioGroup.Root>
        <Field.Root>
          <Field.Label>Note</Field.Label>
          <Textarea
            size="sm"
            maxLength={10_000}
            value={outcomeNote}
            onChange={(event) => setNote(event.target.value)}
          />
          <Field.HelperText>The WHOIS and the screenshots become read-only.</Field.HelperText>
        </Field.Root>
        <Text color="fg.muted" fontSize="xs">
          {STATUS_NOTE}
        </Text>
      </Stack>
    </Modal>
  );
}

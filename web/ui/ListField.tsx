import { Button, Field, Flex, HStack, Input, Tag } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { useController } from 'react-hook-form';

interface ListFieldProps {
  name: string;
  label: string;
  hint?: string;
  /** Keeps the spaces around a value, as a password needs. */
  isExact?: boolean;
}

/** A list of texts, typed one at a time. One that is left in the box is added on leaving it. */
export function ListField({ name, label, hint, isExact }: ListFieldProps): ReactNode {
  const { field, fieldState } = useController<Record<string, readonly string[]>>({ name });
  const [typed, setTyped] = useState('');
  const value = isExact ? typed : typed.trim();
  const isRepeat = field.value.includes(value);
  const add = (): void => {
    if (value.trim() === '' || isRepeat) return;
    field.onChange([...field.value, value]);
    setTyped('');
  };
  const error = isRepeat ? 'This value already exists' : fieldState.error?.message;
  return (
    <Field.Root invalid={Boolean(error)}>
      <Field.Label>{label}</Field.Label>
      <HStack w="full">
        <Input
          ref={field.ref}
          size="sm"
          autoComplete="off"
          spellCheck={false}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          onBlur={add}
          onKeyDown={(event) => {
            if (event.key !== 'Enter') return;
            event.preventDefault();
            add();
          }}
        />
        <Button size="sm" variant="outline" aria-label={`Add to ${label}`} onClick={add}>
          Add
        </Button>
      </HStack>
      <Field.ErrorText>{error}</Field.ErrorText>
      {field.value.length > 0 && (
        <Flex wrap="wrap" gap="1.5">
          {field.value.map((item, index) => (
            <Tag.Root key={index} size="lg" maxW="full">
              <Tag.Label wordBreak="break-all">{item}</Tag.Label>
              <Tag.EndElement>
                <Tag.CloseTrigger
                  type="button"
                  cursor="pointer"
                  aria-label={`Remove ${item}`}
                  onClick={() => field.onChange(field.value.filter((_, at) => at !== index))}
                />
              </Tag.EndElement>
            </Tag.Root>
          ))}
        </Flex>
      )}
      {hint && <Field.HelperText>{hint}</Field.HelperText>}
    </Field.Root>
  );
}

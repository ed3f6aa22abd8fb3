import { Flex, HStack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { Check, Circle } from 'lucide-react';
import { PasswordField } from './PasswordField';

// The API has the last word. These only say so sooner.
const REQUIREMENTS: [label: string, pattern: RegExp][] = [
  ['10 characters', /^.{10,}$/su],
  ['upper case', /\p{Lu}/u],
  ['lower case', /\p{Ll}/u],
  ['a number', /\p{N}/u],
  ['a special character', /[^\p{L}\p{N}]/u],
];

export const NO_PASSWORD = { password: '', confirmation: '' };

/** For a form whose values include those of `NO_PASSWORD`. */
export function NewPasswordFields({ label = 'New password' }: { label?: string }): ReactNode {
  const password = useWatch<typeof NO_PASSWORD, 'password'>({ name: 'password' });
  const checklist = (
    <Flex as="span" wrap="wrap" columnGap="3" rowGap="0.5">
      {REQUIREMENTS.map(([requirement, pattern]) => {
        const isMet = pattern.test(password);
        return (
          <HStack as="span" key={requirement} gap="1" color={isMet ? 'low.fg' : undefined}>
            {isMet ? <Check size={12} aria-label="Has" /> : <Circle size={12} aria-label="Needs" />}
            {requirement}
          </HStack>
        );
      })}
    </Flex>
  );
  return (
    <>
      <PasswordField
        isNew
        name="password"
        label={label}
        missing="Please enter a new password."
        hint={checklist}
        validate={(text) =>
          REQUIREMENTS.every(([, pattern]) => pattern.test(text)) ||
          'You do not meet the password requirements.'
        }
      />
      <PasswordField
        isNew
        name="confirmation"
        label="Confirm password"
        missing="Please enter your new password confirmation."
        validate={(text) => text === password || 'Please ensure your passwords match.'}
      />
    </>
  );
}

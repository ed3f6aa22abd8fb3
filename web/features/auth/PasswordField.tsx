import { useState, type ReactNode } from 'react';
import { Eye, EyeOff } from 'lucide-react';
import { TextField } from '../../ui/fields';
import { IconAction } from '../../ui/IconAction';

interface PasswordFieldProps {
  name: string;
  label: string;
  /** The message for when it is left empty. */
  missing: string;
  isNew?: boolean;
  size?: 'sm' | 'md';
  hint?: ReactNode;
  validate?: (text: string) => true | string;
}

export function PasswordField({
  missing,
  isNew,
  size = 'sm',
  validate,
  ...props
}: PasswordFieldProps): ReactNode {
  const [isShown, setShown] = useState(false);
  const toggle = (
    <IconAction
      label={isShown ? 'Hide' : 'Show'}
      size="2xs"
      me="-1"
      onClick={() => setShown(!isShown)}
    >
      {isShown ? <EyeOff /> : <Eye />}
    </IconAction>
  );
  return (
    <TextField
      {...props}
      validate={(text: string) => (text === '' ? missing : (validate?.(text) ?? true))}
      endElement={toggle}
      input={{
        size,
        type: isShown ? 'text' : 'password',
        autoComplete: isNew ? 'new-password' : 'current-password',
        spellCheck: false,
      }}
    />
  );
}

export function CurrentPasswordField({ name }: { name: string }): ReactNode {
  return (
    <PasswordField
      name={name}
      label="Current password"
      missing="Please enter your current password"
    />
  );
}
